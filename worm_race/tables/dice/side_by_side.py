"""Two games on the same dice, replayed in step: a sheet each, with a score pad between them."""

from collections.abc import Sequence

from pygame import FRect

from games.contract import CHANCE, Event
from games.dice import events
from games.dice.challenge import PASSIVE_ROLL
from games.dice.in_step import Step, steps
from games.dice.moves import Die
from games.dice.sheet import Sheet
from games.dice.state import ROLLS, State
from games.live import LiveMatch, SeenMove
from games.match import Match
from sprites.palette import ACCENT, PAINTS, PAPER, SAND, SOFT_INK, Paint
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.cards import draw_card
from worm_race.engine.geometry import box_at, clamp, ease, middle
from worm_race.engine.photos import draw_felt
from worm_race.engine.player import player_row
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.timeline import MotionTrack
from worm_race.engine.widgets import Button
from worm_race.table.playback import EventMotion
from worm_race.tables.dice import page
from worm_race.tables.dice.icons import draw_badge, draw_cube
from worm_race.tables.dice.log import log
from worm_race.tables.dice.motions import draw_motion
from worm_race.tables.dice.printed import PAGE
from worm_race.tables.dice.writing import draw_written, write
from worm_race.words import _
from worm_race.words.seats import player_name, seat_colours, seat_names

_FOOT = 74
_CORNERS, _PAD = (24 + 136j, 786 + 136j), FRect(514, 12, 252, 618)
_TRAY, _DIE = FRect(0, -126, PAGE.width, 116), 40
_SECONDS = {events.Rolled: 0.8, events.Marked: 0.55, events.Kept: 0.4}
_REST = 1.1  # seconds between steps


class Side:
    """One player's dice and sheet, as far as they have been shown."""

    def __init__(self, match: Match, name: str, paint: Paint, stage: Stage) -> None:
        self.name, self.paint, self._stage = name, paint, stage
        self.track = MotionTrack[EventMotion[State]](self._seconds, self._began)
        self._history = LiveMatch[State].scripted(match).viewer().since(0)
        self._step = range(0)

    def show(self, step: range, at_once: bool) -> None:
        """`step` is the places of its moves in the history."""
        self._step = step
        self.track.finish()
        for played in () if at_once else self._played:
            self.track.add(
                *(EventMotion(e, played.before, played.after, {}, False) for e in played.events)
            )

    @property
    def sheet(self) -> Sheet:
        """A mark is not on it until the pencil has finished."""
        if motion := self.track.current:
            return (motion.before if type(motion.event) is events.Marked else motion.after).sheet
        return self.sheet_after(self._step.stop)

    def sheet_after(self, moves: int) -> Sheet:
        return (self._history[moves - 1].after if moves else self._history[0].before).sheet

    def draw(self, paper: Canvas) -> None:
        sheet = self.sheet
        page.draw_blank(paper, self.name, self.paint)
        page.draw_tokens(paper, sheet)
        draw_written(paper, sheet, self.sheet_after(self._step.start))
        paper.chrome("rail", _TRAY, 16)
        shown = self._shown()
        self._draw_dice(paper, shown)
        words = box_at(complex(*_TRAY.midbottom) - 27j, _TRAY.width - 36, 36)
        paper.paragraph(self._told(shown), words, Style(17, PAPER), CENTRE)
        if motion := self.track.current:
            draw_motion(paper, motion, self.paint, middle(_TRAY))

    @property
    def _played(self) -> list[SeenMove[State]]:
        return self._history[self._step.start : self._step.stop]

    def _shown(self) -> list[SeenMove[State]]:
        """The step's moves, up to the one in motion."""
        played, motion = self._played, self.track.current
        reached = (n for n, one in enumerate(played, 1) if motion and one.after is motion.after)
        return played[: next(reached, None)]

    def _draw_dice(self, paper: Canvas, shown: Sequence[SeenMove[State]]) -> None:
        """The last roll, with any die that a +1 has used. Those off a platter are small."""
        if not (rolls := [one for one in shown if one.mover == CHANCE]):
            return
        state = rolls[-1].after
        marks = (event for one in shown for event in one.events if type(event) is events.Marked)
        used = {mark.source for mark in marks if isinstance(mark.source, Die)}
        rising = sorted({*rolls[-1].before.hand, *used}, key=lambda die: (state.pips[die], die))
        dice, aside = (state.platter + state.taken, state.taken) if state.passive else (rising, ())
        motion = self.track.current
        rolling = motion.progress if motion and type(motion.event) is events.Rolled else 1
        for place, die in enumerate(dice):
            off = 60 * (place - (len(dice) - 1) / 2) + (14 if die in aside else -14) * bool(aside)
            at, size = complex(_TRAY.centerx + off, _TRAY.top + 37), _DIE - 10 * (die in aside)
            if die in used:
                paper.panel(box_at(at + 3j, size + 14, size + 18), ACCENT, 12)
            left = 1 - ease(rolling, 0.04 * place, 0.3 + 0.04 * place)
            draw_cube(paper, die, state.pips[die], at - 44 * left, size, round(-12 * left) * 15)
            if not left:
                draw_badge(paper, die, at + size / 2 * (1 + 1j), 7)

    def _told(self, shown: Sequence[SeenMove[State]]) -> str:
        if not self._step:
            return _("No dice are left to roll.")
        said = (
            sentence
            for one in shown
            for sentence in log(
                list(filter(_is_a_choice, one.events)), one.before, one.after, [self.name]
            )
        )
        return " ".join(said)

    def _seconds(self, motion: EventMotion[State]) -> float:
        return _SECONDS.get(type(motion.event), 0)

    def _began(self, motion: EventMotion[State]) -> None:
        if type(motion.event) is events.Marked:
            self._stage.sound("pencil")


class SideBySide(Scene):
    """The scene that plays both games a roll at a time."""

    def __init__(self, stage: Stage, own: Match, rival: Match) -> None:
        super().__init__(stage)
        paint = PAINTS[seat_colours(own.game.name, own.seats)[0]]
        other = PAINTS["teal" if paint.name == "slate" else "slate"]
        self.sides = [
            Side(own, seat_names(own)[0], paint, stage),
            Side(rival, player_name(rival.seats[0].player), other._replace(symbol="star"), stage),
        ]
        self.steps = steps([own.history, rival.history])
        self.playing, self.pace = True, 1.0
        self._paused = False
        self._show(0, at_once=False)

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def plays_itself(self) -> bool:
        return self.playing

    @property
    def legend_at(self) -> complex:
        return complex(*self.stage.canvas.box.midbottom) - (_FOOT + 6) * 1j

    def go_to(self, index: int, at_once: bool = True) -> None:
        self.playing = False
        self._show(int(clamp(index, 0, self.last)), at_once)

    def step(self) -> None:
        self.go_to(self.index + 1, at_once=self.index == self.last)

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.index == self.last and not self._paused:
            self._show(0, at_once=False)
        self._paused = not self.playing

    def update(self, seconds: float) -> bool:
        if self._paused:
            return False
        if sum(side.track.update(seconds * self.pace) for side in self.sides):
            return True
        self._rest -= seconds * self.pace
        if not self.playing or self._rest > 0:
            return False
        self.playing = self.index < self.last
        if self.playing:
            self._show(self.index + 1, at_once=False)
        return True

    def targets(self) -> list[Target]:
        canvas = self.stage.canvas
        close = Button(name="close", label=_("Close"), press=self.back)
        return [*player_row(canvas, self, canvas.box.bottom - _FOOT / 2, [close])]

    def draw(self, canvas: Canvas) -> None:
        draw_bare_table(canvas)
        draw_felt(canvas, canvas.box.bottom - _FOOT, _FOOT + 12)
        table = canvas.inset(self.origin)
        self._draw_pad(table, self.steps[self.index])
        for side, corner in zip(self.sides, _CORNERS, strict=True):
            side.draw(table.inset(corner))

    def _draw_pad(self, canvas: Canvas, now: Step) -> None:
        """Each round's totals are written in as it ends."""
        draw_card(canvas, _PAD)
        top, room = complex(*_PAD.midtop), _PAD.width - 36
        canvas.text(
            _("Round {n}").format(n=now.round), top + 46j, Style(32, bold=True), CENTRE, room
        )
        canvas.text(_heading(now), top + 82j, Style(19, SOFT_INK, bold=True), CENTRE, room)
        ends = {step.round: step for step in self.steps}
        for number in ends:
            at = top + (128 + 56 * number) * 1j
            canvas.panel(
                box_at(at, room, 48), ACCENT if number == now.round else SAND, 12, opacity=0.6
            )
            canvas.text(str(number), at, Style(17, SOFT_INK, bold=True), CENTRE)
        for place, side in enumerate(self.sides):
            column = top + 124 * (place - 0.5)
            canvas.panel(box_at(column + 131j, 92, 32), side.paint.colour, 16)
            canvas.text(side.name, column + 131j, Style(16, side.paint.ink, True), CENTRE, 86)
            for number in range(1, now.round + 1):
                sheet = side.sheet_after(ends[number].moves[place].stop)
                total = (side.sheet if number == now.round else sheet).total()
                write(canvas, str(total), column + (128 + 56 * number) * 1j, 30)
        canvas.paragraph(self._lead(), box_at(top + 548j, room, 84), Style(22, bold=True), CENTRE)

    def _lead(self) -> str:
        behind, ahead = sorted(self.sides, key=lambda side: side.sheet.total())
        lead = ahead.sheet.total() - behind.sheet.total()
        return (
            _("{name} is {n} ahead").format(name=ahead.name, n=lead) if lead else _("Neck and neck")
        )

    def _show(self, index: int, at_once: bool) -> None:
        self.index, self._rest, self._paused = index, _REST, False
        calm = self.stage.settings.calm
        self._rest += _REST * calm  # there is as much to read
        for side, moves in zip(self.sides, self.steps[index].moves, strict=True):
            side.show(moves, at_once or calm)


def _heading(step: Step) -> str:
    if step.roll == PASSIVE_ROLL:
        return _("Platter")
    return (
        _("Roll {n} of {all}").format(n=step.roll, all=ROLLS)
        if step.roll
        else _("The round's gift")
    )


def _is_a_choice(event: Event) -> bool:
    """Rolls are seen in the tray, and bonuses on the sheet."""
    if isinstance(event, events.Marked):
        return isinstance(event.source, Die) or not event.source.prize
    return isinstance(event, events.Passed | events.Rerolled)
