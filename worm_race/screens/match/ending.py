"""The panel beside a finished match: the ribbon, the podium, the awards and the ways on."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from games.awards import Award
from sprites import pieces
from sprites.palette import FELT, SOFT_INK, WHITE, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.cards import draw_card, draw_ribbon
from worm_race.engine.geometry import box_at, clamp, ease, middle
from worm_race.engine.widgets import BUTTON_HEIGHT, Widget
from worm_race.storage.library import Library
from worm_race.storage.records import PersonalBest, personal_bests
from worm_race.table import bar
from worm_race.table.playback import CELEBRATION
from worm_race.table.podium import Finisher, draw_podium
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of
from worm_race.words.sentences import award_words
from worm_race.workers import Job

_SIZE, _MARGIN, _PADDING = (364, 696), 20, 18
_RIBBON, _WHY, _PODIUM, _AWARDS, _BUTTONS = 50, 93, 360, 376, 568  # from the panel's top
_AWARD = 63
_GOLD: Colour = (255, 208, 88)
_PODIUM_AT, _AWARDS_AT, _NEXT_AWARD = 0.25, 1.3, 0.35  # seconds


class Ending:
    """What a match screen shows in place of its bar and mats, once the match is over."""

    def __init__(self, screen: TableScreen, library: Library) -> None:
        """The worker begins on the awards, which are shown when they come."""
        self._screen, match = screen, screen.match
        self._library, self._places = library, match.places
        self.bests: list[PersonalBest] | None = None
        self.awards: list[Award] = []
        self._job: Job[list[Award]] | None = Job(
            screen.stage.worker, partial(match.game.awards, match.history)
        )

    @property
    def box(self) -> FRect:
        screen = self._screen.stage.canvas.box
        return box_at(complex(*screen.midright) - _MARGIN - _SIZE[0] / 2, *_SIZE)

    @property
    def table_area(self) -> FRect:
        """What the panel and the buttons in the corner leave of the screen."""
        return FRect(8, 58, self.box.left - 24, self._screen.stage.canvas.box.height - 78)

    def update(self) -> bool:
        """True if something new has been found out."""
        screen = self._screen
        if self._job and self._job.done:
            self.awards, self._job = self._job.answer(), None
            return True
        # A large library takes longer than a frame to go through, so it waits until all is still.
        if self.bests is None and (screen.stage.settings.calm or not screen.playback.busy):
            self.bests = personal_bests(self._library, screen.match)
            if self.bests:
                screen.stage.sound("prize")
            return bool(self.bests)
        return False

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def again(self) -> str:
        """The label of the rematch."""
        return _("Play again") if len(self._places) == 1 else _("Rematch")

    def widgets(self) -> list[Widget]:
        """Any of its own, over the ways on."""
        return []

    def place(self, buttons: Sequence[Widget]) -> None:
        """The last is the main one, and lies over a row of the others."""
        *others, main = buttons
        main.box = self._row(_BUTTONS, 58)
        row = self._row(_BUTTONS + 62, BUTTON_HEIGHT)
        pitch = (row.width + 4) / len(others)
        for number, button in enumerate(others):
            button.box = FRect(row.left + pitch * number, row.top, pitch - 4, row.height)

    def draw(self, canvas: Canvas, prompt: Prompt) -> None:
        screen, box = self._screen, self.box
        age = CELEBRATION if screen.stage.settings.calm else screen.playback.celebrated
        draw_card(canvas, box)
        self._draw_ribbon(canvas, prompt)
        canvas.paragraph(self._why(prompt), self._row(_WHY, 40), Style(16, SOFT_INK), CENTRE)
        podium = self._row(_WHY + 40, _PODIUM - _WHY - 40)
        draw_podium(canvas, podium, self._finishers(), age - _PODIUM_AT)
        self._draw_foot(canvas, age)
        if self.bests:
            self._draw_bests(canvas, self.bests)

    def _why(self, prompt: Prompt) -> str:
        return prompt.hint

    def _draw_foot(self, canvas: Canvas, age: float) -> None:
        """Between the podium and the buttons."""
        for number, award in enumerate(self.awards):
            start, row = _AWARDS_AT + _NEXT_AWARD * number, _AWARDS + _AWARD * number
            if age > start:
                slide = round(14 * (1 - ease(age, start, start + 0.25)))
                self._draw_award(canvas, award, self._row(row, _AWARD).move(slide, 0))

    def _draw_bests(self, canvas: Canvas, bests: Sequence[PersonalBest]) -> None:
        """Where the bar was."""
        names, left = self._screen.roster.names, bar.bar_box(canvas).left + 120
        words, style = _best_words(bests, names), Style(17)
        width = clamp(canvas.measure(words, style) + 140, 420, self.box.left - 24 - left)
        box = box_at(complex(max(self.table_area.centerx, left + width / 2), 38), width, 64)
        canvas.chrome("card", box, 27)
        for end in (complex(*box.midleft) + 34, complex(*box.midright) - 34):
            canvas.stamp(pieces.star(canvas.px(42), _GOLD), end)
        title, room = Style(24, bold=True, grows=False), width - 130
        canvas.text(_("A personal best!"), middle(box) - 12j, title, CENTRE, room)
        canvas.text(words, middle(box) + 15j, style, CENTRE, room)

    def _row(self, top: float, height: float) -> FRect:
        box = self.box.inflate(-2 * _PADDING, 0)
        return FRect(box.left, box.top + top, box.width, height)

    def _draw_ribbon(self, canvas: Canvas, prompt: Prompt) -> None:
        paint = None if prompt.seat is None else self._screen.roster.paints[prompt.seat]
        colour, ink = (paint.colour, paint.ink) if paint else (FELT, WHITE)
        at = middle(self._row(_RIBBON, 0))
        draw_ribbon(canvas, at, 320, colour)
        words = box_at(at - 5j, 300, 56)
        canvas.paragraph(prompt.title, words, Style(36, ink, bold=True), CENTRE)

    def _finishers(self) -> list[Finisher]:
        screen, found = self._screen, []
        for seat, place in enumerate(self._places):
            notes = [screen.table.mat(seat).score] if screen.match.scores else []
            if screen.table.ended and place > 1 and (steps := screen.table.to_go(seat)):
                notes.append(_("{n} to go").format(n=steps))
            if wins := screen.tally[seat] if screen.tally else 0:
                notes.append(_("Wins: {n}").format(n=wins))
            figure = partial(screen.table.draw_figure, seat, place == 1)
            name, paint = screen.roster.name(seat), screen.roster.paints[seat]
            found.append(Finisher(place, name, notes, paint, figure))
        return found

    def _draw_award(self, canvas: Canvas, award: Award, row: FRect) -> None:
        paint, at = self._screen.roster.paints[award.seat], complex(*row.midleft) + 28
        canvas.chrome("rosette", box_at(at, 46, 58), 0, paint.colour)
        canvas.chrome("medal", box_at(at - 7j, 28, 28), 0)
        canvas.stamp(pieces.bead(canvas.px(23), paint), at - 7j)
        title, note = award_words(award, self._screen.roster.names)
        left, room = at.real + 33, row.width - 66
        canvas.text(title, complex(left, row.top + 14), Style(19, bold=True), room=room)
        lines = min(2, len(canvas.wrapped(note, style := Style(15, SOFT_INK), room)))
        canvas.paragraph(note, FRect(left, row.top + 26, room, 12 + 12.5 * lines), style)


def _best_words(bests: Sequence[PersonalBest], names: Sequence[str]) -> str:
    if len(bests) > 1:  # there is no room for what each has beaten
        return all_of(f"{names[best.seat]} ({best.value})" for best in bests)
    [best] = bests
    n = best.value
    words = (
        ngettext("{who}: {n} point (was {old})", "{who}: {n} points (was {old})", n)
        if best.in_points
        else ngettext(
            "{who}: won in {n} round (was {old})", "{who}: won in {n} rounds (was {old})", n
        )
    )
    return words.format(who=names[best.seat], n=n, old=best.before)
