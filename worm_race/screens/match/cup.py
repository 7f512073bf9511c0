"""A cup between its stages: the standings, the way on, and at last the trophy."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from games.cup import Plan, seated
from games.faults import BadSetup
from games.head_start import SIZES
from games.live import LiveMatch
from games.match import Seat, new_seed
from sprites import pieces
from sprites.icons import icon
from sprites.palette import (
    ACCENT,
    PAINTS,
    PAPER,
    SAND,
    SOFT_ALARM,
    SOFT_INK,
    STONE,
    WHITE,
    mix,
)
from worm_race.engine.app import App
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, RIGHT, SCREEN, Canvas, Style
from worm_race.engine.cards import draw_ribbon
from worm_race.engine.confetti import SECONDS, draw_confetti
from worm_race.engine.geometry import box_at
from worm_race.engine.photos import Photo, draw_felt, place_photos
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token, back_button
from worm_race.storage.cups import Cup
from worm_race.tables import cups as shown
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of
from worm_race.words.seats import seat_colours

Table = Callable[[App, LiveMatch[Any]], Scene]
"""What makes the scene of a match."""
_SHEET = FRect(40, 314, 800, 392)
_HEAD, _COLUMN, _TOTAL = 52, 56, 104
_ASIDE = 1062
_STARS: list[list[complex]] = [
    [],
    [0],
    [-1, 1],
    [-1j, -1 + 1j, 1 + 1j],
    [-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j],
]


class CupScreen(Scene):
    """The scene with a cup's stages and standings."""

    stage: App

    def __init__(self, stage: App, cup: Cup, table: Table) -> None:
        super().__init__(stage)
        self.cup, self._table = cup, table
        self._colours = seat_colours(shown.CAST.game.name, cup.entrants)
        self._helped = False
        """Whether the last-placed get a head start in the next stage."""
        self._age = 0.0
        if cup.champions:
            stage.sound("fanfare")

    @property
    def _offered(self) -> list[int]:
        """Those who could be given one more head start."""
        cup = self.cup
        fresh = cup.due is not None and cup.due not in cup.begun
        return [n for n in cup.trailing if fresh and cup.plan.head_starts[n] < SIZES[-1]]

    @property
    def _head_starts(self) -> list[int]:
        helped = self._offered if self._helped else []
        return [size + (n in helped) for n, size in enumerate(self.cup.plan.head_starts)]

    def arrange(self) -> None:
        """Finding what fits is too slow for every frame."""
        cup, due, self._lowered = self.cup, self.cup.due, ""
        if due is not None and due not in cup.begun:
            self._lowered = shown.lowered_in(cup.plan, due, cup.names, self._head_starts)

    def _toggle_the_offer(self) -> None:
        self._helped = not self._helped
        self.arrange()

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        return bool(self.cup.champions) and before < SECONDS and not self.stage.settings.calm

    def targets(self) -> list[Target]:
        cup, due = self.cup, self.cup.due
        photos = [
            Photo(
                name=f"stage {index + 1}",
                picture=partial(shown.draw_stage, stage),
                label=f"{index + 1}. {shown.stage_title(stage)}",
                chosen=index == due,
                ticked=index in cup.results,
            )
            for index, stage in enumerate(cup.plan.stages)
        ]
        place_photos(photos, self._at(640 + 178j), SCREEN[0] - 32)
        back = back_button("back", self.back)
        onward = Token(name="home", label=_("Main menu"), press=self.back, main=True, letters=28)
        onward.box = box_at(self._at(_ASIDE + 660j), 380, 88)
        if due is not None:
            label = _("Go on with stage {n}") if due in cup.begun else _("Play stage {n}")
            onward.name, onward.sign, onward.label = "go", "play", label.format(n=due + 1)
            onward.press = partial(self._play, due)
        if not (offered := self._offered):
            return [back, *photos, onward]
        label = _("For this stage, one more head start for {who}").format(
            who=all_of(cup.names[n] for n in offered)
        )
        offer = Token(
            name="offer", sign="tick" if self._helped else "plus", label=label, letters=18
        )
        offer.press = self._toggle_the_offer
        offer.box = box_at(self._at(_ASIDE + 570j), 380, 68)
        return [back, *photos, offer, onward]

    def draw(self, canvas: Canvas) -> None:
        cup = self.cup
        draw_bare_table(canvas)
        draw_felt(canvas, self._at(76j).imag, 228)
        canvas.chrome("card", box_at(self._at(640 + 40j), 1080, 60), 27)
        canvas.text(self._title(), self._at(640 + 40j), Style(30, bold=True), CENTRE, 1030)
        style = Style(18, SOFT_ALARM if self._lowered else PAPER, bold=bool(self._lowered))
        words = f"{self._lowered} {self._note()}".strip()
        canvas.paragraph(words, box_at(self._at(640 + 282j), 1240, 30), style, CENTRE)
        self._draw_standings(canvas)
        if champions := cup.champions:
            shown.draw_trophy(canvas, self._at(_ASIDE + 460j), 250)
            paint, at = PAINTS[self._colours[champions[0]]], self._at(_ASIDE + 580j)
            draw_ribbon(canvas, at, 300, paint.colour)
            who, style = all_of(cup.names[n] for n in champions), Style(34, paint.ink, bold=True)
            canvas.paragraph(who, box_at(at - 5j, 280, 54), style, CENTRE)
            for number, entrant in enumerate(champions):
                at = self._at(_ASIDE + 346j + 62 * (number - (len(champions) - 1) / 2))
                shown.draw_entrant(canvas, self._colours[entrant], at, 76)
        else:
            room = 0 if self._offered else 76
            shown.draw_trophy(canvas, self._at(_ASIDE + 378j + 0.5j * room), 120 + room)
            self._draw_order(canvas, box_at(self._at(_ASIDE + 484j + 1j * room), 380, 84))

    def draw_over(self, canvas: Canvas) -> None:
        if self.cup.champions and not self.stage.settings.calm:
            colours = [PAINTS[self._colours[n]].colour for n in self.cup.champions * 2]
            draw_confetti(canvas, self._at(_ASIDE + 360j), [*colours, ACCENT, WHITE], self._age)

    def back(self) -> None:
        self.stage.go_home()

    def _at(self, point: complex) -> complex:
        return self.origin + point

    def _title(self) -> str:
        cup, title = self.cup, shown.cup_title(self.cup.plan.name)
        if champions := [cup.names[n] for n in cup.champions]:
            won = (
                _("{who} wins the trophy!") if len(champions) == 1 else _("{who} share the trophy!")
            )
            return f"{title}: {won.format(who=all_of(champions))}"
        return shown.stage_heading(cup.plan, cup.due or 0)

    def _note(self) -> str:
        cup = self.cup
        if len(set(cup.totals)) < len(set(cup.places)):
            return _("With equal points, whoever has won more stages is ahead.")
        leaving = _("You can leave now, and go on another day.")
        return "" if cup.due is None or self._lowered else leaving

    def _draw_order(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, PAPER, 18, lift=3)
        top, colours = complex(*box.midtop), seated(self._colours, self.cup.due or 0)
        canvas.text(_("Now you sit in this order"), top + 16j, Style(17, SOFT_INK), CENTRE, 350)
        for seat, colour in enumerate(colours):
            at = top + 56j + 72 * (seat - (len(colours) - 1) / 2)
            shown.draw_entrant(canvas, colour, at, 38)
            if seat:
                canvas.stamp(icon(canvas.px(13), "play", SOFT_INK), at - 36)

    def _draw_standings(self, canvas: Canvas) -> None:
        cup, sheet = self.cup, self.placed(_SHEET)
        results, places, count = cup.results, cup.places, len(cup.plan.stages)
        total = sheet.right - 16 - _TOTAL / 2
        columns = [total - _TOTAL / 2 - _COLUMN * (count - n - 0.5) for n in range(count)]
        canvas.panel(sheet, PAPER, 22, lift=4)
        heads, head = sheet.top + _HEAD / 2 + 6, Style(17, SOFT_INK, bold=True)
        room = columns[0] - _COLUMN / 2 - sheet.left
        note = _("A star for each rival beaten")
        canvas.text(note, complex(sheet.left + 28, heads), Style(17, SOFT_INK), room=room - 30)
        canvas.text(_("Points"), complex(total, heads), head, CENTRE, _TOTAL)
        for stage, x in zip(cup.plan.stages, columns, strict=True):
            shown.draw_stage(stage, canvas, box_at(complex(x, heads), _COLUMN - 6, 34))
        pitch = min(104, (sheet.height - _HEAD - 14) / len(places))
        for row, n in enumerate(sorted(range(len(places)), key=places.__getitem__)):
            y, paint = sheet.top + _HEAD + pitch * (row + 0.5), PAINTS[self._colours[n]]
            ground = mix(PAPER, paint.colour, 0.3) if places[n] == 1 and results else SAND
            canvas.panel(box_at(complex(sheet.centerx, y), sheet.width - 28, pitch - 8), ground, 16)
            at = complex(sheet.left, y)
            canvas.text(str(places[n]), at + 42, Style(30, bold=True), CENTRE)
            shown.draw_entrant(canvas, paint.name, at + 104, min(62, pitch - 20))
            size = self._head_starts[n]
            canvas.text(
                cup.names[n], at + 150 - 10j * bool(size), Style(26, bold=True), room=room - 180
            )
            if size:
                words = _("Head start {n}").format(n=size)
                canvas.text(words, at + 150 + 17j, Style(16, grows=False), room=room - 180)
            for index, x in enumerate(columns):
                _draw_stars(canvas, results[index][n] if index in results else None, complex(x, y))
            canvas.stamp(pieces.star(canvas.px(36), ACCENT), complex(total + 26, y))
            canvas.text(str(cup.totals[n]), complex(total + 4, y), Style(38, bold=True), RIGHT)

    def _play(self, index: int) -> None:
        app, cup = self.stage, self.cup
        if index not in cup.begun:
            play_stage(app, self._table, cup.plan, index, cup.entrants, self._head_starts)
        elif live := app.home.library.resume(cup.begun[index]):
            app.replace(self._table(app, live))
        else:
            self.back()  # its file is damaged, and people have been told


def _draw_stars(canvas: Canvas, points: int | None, at: complex) -> None:
    """Points, which a number would let a child take for a place. None for a stage to come."""
    if points is None:
        canvas.disc(at, 3, STONE)
    elif not points:
        canvas.line(at - 6, at + 6, SOFT_INK, 2)
    for spot in _STARS[points or 0]:
        canvas.stamp(pieces.star(canvas.px(23), ACCENT), at + 11 * spot)


def play_stage(
    app: App, table: Table, plan: Plan, index: int, entrants: Sequence[Seat], sizes: Sequence[int]
) -> None:
    """In place of the scene on top. `sizes` are the entrants' head starts."""
    try:
        match = plan.match(index, entrants, sizes, new_seed())
    except BadSetup as fault:
        app.tell(
            _("Stage {n} can't be played. {reason}").format(n=index + 1, reason=explain(fault))
        )
        return
    app.replace(table(app, app.home.library.keep(LiveMatch(match))))
