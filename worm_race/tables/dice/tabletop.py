"""Dice Sheet's table in the match screen."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from games.contract import CHANCE, Event, Move, Outcome
from games.dice import events
from games.dice.moves import DICE, Roll
from games.dice.sheet import Sheet, Token
from games.dice.state import Ending, Phase, State
from games.live import LiveDraft
from sprites import dice
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.roster import Roster
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import ChanceSlots, Teachable
from worm_race.tables.dice import layout, preview, prompts, score_pad, tray
from worm_race.tables.dice.commentary import commentary
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import CORNER, DIE, Layout
from worm_race.tables.dice.legend import Legend, explain_at
from worm_race.tables.dice.minis import draw_mini
from worm_race.tables.dice.motions import draw_motion
from worm_race.tables.dice.page import draw_heading, draw_page, points
from worm_race.tables.dice.turn import DiceTurn, die_name
from worm_race.words import N_, _

# Seconds for a computer's event, and for a person's.
_SECONDS: dict[type[Event], tuple[float, float]] = {
    events.Rolled: (0.45, tray.ROLL_SECONDS),
    events.Marked: (0.3, 0.3),
    events.Kept: (0.3, 0.3),
    events.Lost: (1.0, 1.0),
    events.Passed: (0.5, 0.5),
    events.Rerolled: (0.3, 0),
    events.Finished: (0.25, 0),
    events.RoundBegan: (0.9, 0.9),
}
_ENDINGS = {
    Ending.TOTAL: N_("The highest total wins."),
    Ending.BEST_ZONE: N_("The totals are level, so the best single zone wins."),
    Ending.SHARED: N_("The totals are level, and so are the best zones."),
}


class DiceTabletop(Tabletop[State, DiceTurn], Teachable):
    """The tray, one large sheet, and every sheet in small."""

    presentation = Presentation(
        shows_drafts=True,
        unfolding=(events.Finished,),
        sounds={
            events.Rolled: "dice",
            events.Marked: "pencil",
            events.Kept: "prize",
            events.RoundBegan: "prize",
        },
        tall=True,
    )

    def __init__(self, stage: Stage, playback: Playback[State], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        self._layout = Layout(len(roster.paints))
        self.camera = Camera(box_at(middle(self._layout.whole), 2100, 1500), closest=2)
        self._legend = Legend(self.state.rounds)
        self._peek: int | None = None
        """A seat whose sheet was asked for, in place of the acting seat's."""
        self.tray = tray.Tray(self.state)
        self._earlier = list(self.state.sheets)
        """Each seat's sheet before its latest turn, so that what it did can be looked at."""
        self._part: Hashable = None
        playback.after_a_jump.append(self._restart)

    def _restart(self) -> None:
        self._earlier, self._part = list(self.state.sheets), None

    def new_turn(self, draft: LiveDraft[State]) -> DiceTurn:
        self._peek = None
        return DiceTurn(self, draft, lambda: self.shown == self.acting)

    @property
    def state(self) -> State:
        return self.playback.shown

    @property
    def acting(self) -> int:
        motion = self.playback.motion
        if motion and not isinstance(motion.event, events.RoundBegan):
            return motion.before.seat
        if outcome := self.playback.outcome:
            return outcome.winners[0]
        return self.turn.seat if self.turn else self.state.seat

    @property
    def shown(self) -> int:
        """Whose sheet is large. Reaching for a die brings back one's own."""
        turn, playback = self.turn, self.playback
        if self._peek is not None and not (turn and turn.considered is not None):
            return self._peek
        # A turn's last mark stays in sight until the next seat does something.
        between = (
            not (turn or playback.motion or playback.outcome) and playback.last_mover != CHANCE
        )
        return playback.last_mover if between else self.acting

    def subject(self) -> FRect:
        return self._layout.whole

    def places(self) -> dict[str, FRect]:
        lying = {die_name(die): box_at(at, DIE, DIE) for die, at in self.tray.at.items()}
        return {**self._layout.places, **lying}

    def rule(self) -> str:
        state, die = self.state, self.turn.considered if self.turn else None
        if state.due:
            return "chain" if state.due[0].prize else "gifts"
        if state.phase is Phase.OVER:
            return "wolves"
        if state.phase is Phase.EXTRA and state.sheet.plus_ones:
            return "plus-one"
        if die is not None:
            return die.name.lower()
        if state.passive:
            return "platter" if len(state.sheets) > 1 else "solo"
        return "turn"

    def chance_slots(self, move: Move) -> ChanceSlots:
        assert isinstance(move, Roll)
        rolled, pips = zip(*move.faces, strict=True)

        def paint(canvas: Canvas, at: complex, slot: int, choice: int) -> None:
            canvas.stamp(dice.pip_die(canvas.px(DIE), dice.PAINTS[rolled[slot]], choice + 1), at)

        def roll(chosen: Sequence[int]) -> Move:
            return Roll(CHANCE, tuple((die, n + 1) for die, n in zip(rolled, chosen, strict=True)))

        return ChanceSlots(_("Set the dice"), tuple(face - 1 for face in pips), 6, paint, roll)

    def update(self, seconds: float) -> bool:
        turn = self.turn
        motion = self.playback.motion
        start = motion.before if motion else self.playback.view
        if self._part != (part := (start.round, start.active, start.seat, start.passive)):
            self._part, self._earlier[start.seat] = part, start.sheet
        moved = self.tray.update(
            seconds,
            self.state,
            None if self.stage.settings.calm else motion,
            turn.dragged if turn else {},
        )
        if turn and (turn.chosen is not None or self.playback.motion):
            self._peek = None
        return moved

    def targets(self) -> list[Target]:
        minis = [
            Target(
                name=f"sheet {seat + 1}",
                box=self.camera.box_on_screen(box),
                press=partial(self._look_at, seat),
                interrupts=True,
            )
            for seat, box in enumerate(self._layout.minis)
        ]
        box = self.camera.box_on_screen(self._layout.places["wolves"])
        read = partial(self.stage.input.pick_up, self._legend)
        legend = Target(name="legend", box=box, press=read, interrupts=True)
        by_keys = [legend] if self.turn and self.stage.input.by_keys else []
        return [*minis, *by_keys]

    def seconds(self, motion: EventMotion[State], speed: float) -> float:
        return _SECONDS[type(motion.event)][motion.before.seat in self.roster.people] / speed

    def prompt(self) -> Prompt:
        motion, names = self.playback.motion, self.roster.names
        told = commentary(
            motion.before if motion else self.state, motion.event if motion else None, names
        )
        if not (turn := self.turn):
            return told
        prompt = prompts.ask(turn, names)
        if motion:
            prompt.title, prompt.hint, prompt.alarm = told.title, "", ""
        elif self.shown != self.acting:
            prompt.title = _("You are looking at {name}'s sheet").format(name=names[self.shown])
            prompt.hint = _("It is {name}'s turn.").format(name=turn.name)
            back = partial(self._look_at, self.acting)
            prompt.controls.insert(0, Button(name="own sheet", label=_("My sheet"), press=back))
        elif self._legend.spot is not None:
            prompt.title = _("What do the pictures mean?")
            prompt.hint, prompt.alarm = explain_at(self._legend.spot, self.state.rounds), ""
        elif turn.input.hot == "legend":
            prompt.hint = _(
                "Press this to go round the pictures on the sheet, and see what they mean."
            )
        elif (pointer := turn.input.pointer) is not None and turn.input.hot == "table":
            legend = explain_at(self.camera.to_table(pointer), self.state.rounds)
            prompt.hint = legend or prompt.hint
        return prompt

    def mat(self, seat: int) -> Mat:
        sheet = self.sheet(seat)
        gained = (total := sheet.total()) - self._earlier[seat].total()
        if seat == self.acting:
            status = _("+{n} this turn") if gained else _("is playing")
        else:
            status = _("+{n} last turn") if gained else ""
        status = "" if self.playback.outcome else status.format(n=gained)
        look = partial(self._look_at, seat) if self._layout.minis else None
        return Mat(points(total), status, partial(_draw_tokens, sheet), press=look)

    def announcement(self, outcome: Outcome) -> Announcement:
        spot, sheets = self.camera.to_screen(middle(layout.SHEET) + 120), self.state.sheets
        if len(sheets) > 1:
            return Announcement(_(_ENDINGS[Ending(outcome.reason)]), spot, banner=False)
        total = sheets[0].total()
        title = _("{points}: {title}").format(
            points=points(total), title=score_pad.solo_title(total)
        )
        return Announcement(
            _("The five zones, and the lowest again for each wolf."), spot, title, False
        )

    def draw(self, canvas: Canvas) -> None:
        state, turn, shown, roster = self.state, self.turn, self.shown, self.roster
        sheet, earlier = self.sheet(shown), self._earlier[shown]

        self.camera.draw_wood(canvas, per_millimetre=2.4)
        tray.draw_fixtures(table := self.camera.view(canvas))
        draw_page(page := table.inset(CORNER), sheet, earlier, roster.paints[shown])
        draw_heading(page, sheet, roster.name(shown), roster.paints[shown])
        for seat, box in enumerate(self._layout.minis):
            hot = self.stage.input.hot == f"sheet {seat + 1}"
            edge = "hot" if hot else "shown" if seat == shown else ""
            draw_mini(table, box, self.sheet(seat), roster.name(seat), roster.paints[seat], edge)
        if outcome := self.playback.outcome:
            score_pad.draw_pad(table, state.sheets, outcome, roster)
            return
        tray.draw_labels(table, state)
        if self._legend.spot is not None:
            table.mark(box_at(self._legend.spot, 42, 30))
        if turn and not self.playback.motion:
            if shown == self.acting:
                preview.draw_on_sheet(page, turn)
            preview.draw_dice(table, turn, self.tray)
            return
        for die in DICE:
            self.tray.draw_die(table, die)
        if self.playback.motion and shown == self.acting:
            draw_motion(page, self.playback.motion)

    def sheet(self, seat: int) -> Sheet:
        """A mark is not on the sheet until the pen has finished it."""
        motion = self.playback.motion
        state = motion.before if motion and isinstance(motion.event, events.Marked) else self.state
        return state.sheets[seat]

    def _look_at(self, seat: int) -> None:
        if turn := self.turn:
            turn.chosen = None
        self._peek = None if turn and seat == self.acting else seat


def _draw_tokens(sheet: Sheet, canvas: Canvas, at: complex) -> None:
    for token, count, row in [
        (Token.REROLL, sheet.rerolls, -15j),
        (Token.PLUS_ONE, sheet.plus_ones, 15j),
    ]:
        draw_bonus(canvas, token, at + row - 10)
        canvas.text(str(count), at + row + 7, Style(18, bold=True))
