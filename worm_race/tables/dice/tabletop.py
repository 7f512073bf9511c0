"""Dice Sheet's table in the match screen."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from games.contract import CHANCE, Event, Move, Outcome
from games.dice import events
from games.dice.moves import Roll
from games.dice.sheet import Sheet, Token
from games.dice.state import Ending, Phase, State
from games.faults import Illegal
from games.live import LiveDraft, Viewer
from sprites import pieces
from sprites.palette import ACCENT
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.geometry import box_at, clamp, ease, middle
from worm_race.engine.physics.contacts import sound_contacts
from worm_race.engine.physics.drawing import draw_bodies
from worm_race.engine.physics.pokes import Pokes
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.remote import Page, Remote
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Simultaneous, TurnKey
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Action, ChanceSlots, Teachable
from worm_race.table.turn import Turn
from worm_race.tables.dice import by_hand, preview, printed, prompts, remote, score_pad, subjects
from worm_race.tables.dice.commentary import commentary
from worm_race.tables.dice.cubes import Cubes
from worm_race.tables.dice.icons import die_name, draw_bonus
from worm_race.tables.dice.layout import Layout, lay_out, lay_out_the_end, picked
from worm_race.tables.dice.legend import Legend, explain_at
from worm_race.tables.dice.sheets import Sheets, same_picks
from worm_race.tables.dice.tray import draw_middle
from worm_race.tables.dice.turn import DiceTurn
from worm_race.words import N_, _
from worm_race.words.phrases import points

# Seconds for a computer's event, and for a person's.
_SECONDS: dict[type[Event], tuple[float, float]] = {
    events.Rolled: (0.6, 1.0),
    events.Marked: (0.3, 0.3),
    events.Kept: (0.3, 0.3),
    events.Lost: (1.0, 1.0),
    events.Passed: (0.5, 0.5),
    events.Rerolled: (0.3, 0),
    events.Finished: (0.25, 0),
    events.RoundBegan: (0.9, 0.9),
}
_PLATTER_SECONDS = _LINING_UP = 0.3
_ENDINGS = {
    Ending.TOTAL: N_("The highest total wins."),
    Ending.BEST_ZONE: N_("The totals are level, so the best single zone wins."),
    Ending.SHARED: N_("The totals are level, and so are the best zones."),
}


class DiceTabletop(Tabletop[State, DiceTurn], Teachable, Simultaneous, Remote[State]):
    """The dice, the tray and the platter, between the sheets."""

    readable, fine_print = 320, True
    presentation = Presentation(
        shows_drafts=True,
        unfolding=(events.Finished,),
        sounds={
            events.Marked: "pencil",
            events.Kept: "prize",
            events.RoundBegan: "prize",
        },
        tall=True,
    )

    def __init__(self, stage: Stage, playback: Playback[State], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        self.camera = Camera(box_at(middle(self.layout.whole), 2100, 1500), closest=3.4)
        self.cubes = Cubes(self.layout, self.state, thrown=not roster.match.real_dice)
        self._pokes = Pokes(stage, list(self.cubes.pieces.values()), self.camera.to_table)
        self._legend: Legend | None = None
        self._peek: int | None = None
        """A seat whose sheet was asked for, which the camera closes in on if it is small."""
        self._peeking: DiceTurn | None = None
        """That seat's open turn, if it had one."""
        self._finish = self.state.phase is Phase.OVER, self.ended
        self._restart()
        playback.after_a_jump.append(self._restart)

    def _restart(self) -> None:
        self.sheets = Sheets(self.playback, self.roster)
        self._picking = float(picked(self.state))
        """How far the platter has come to the centre."""
        self.cubes.put(self.layout, self.state)

    def new_turn(self, draft: LiveDraft[State]) -> DiceTurn:
        self._peek = None
        return DiceTurn(self, draft, self.layout)

    def ahead(self) -> bool:
        """From when the roller is seen to be done. A lesson takes one seat at a time."""
        real, motion = self.playback.view, self.playback.motion
        shared = len(real.sheets) > 1 and real.phase is not Phase.OVER and not self.roster.teaching
        return shared and same_picks(real, motion.before if motion else real)

    def turn_keys(self, seat: int) -> list[TurnKey]:
        return prompts.turn_keys(self.turns[seat]) if self.ahead() and seat in self.turns else []

    def page(self, seat: int, viewer: Viewer[State], turn: Turn[State] | None) -> Page:
        if isinstance(turn, DiceTurn):
            return remote.choosing(turn, self.sheets.earlier[seat])
        return remote.waiting(self.sheets[seat], self.sheets.earlier[seat], self.state)

    @property
    def layout(self) -> Layout:
        seats = len(self.roster.paints)
        return lay_out_the_end(seats) if self.ended else lay_out(seats, tuple(self.roster.people))

    @property
    def state(self) -> State:
        return self.playback.shown

    @property
    def acting(self) -> int:
        motion = None if self.turn and self.turn.at_once else self.playback.motion
        if motion and not isinstance(motion.event, events.RoundBegan):
            return motion.before.seat
        if outcome := self.playback.outcome:
            return outcome.winners[0]
        return self.turn.seat if self.turn else self.state.seat

    @property
    def shown(self) -> int:
        """Whose sheet a demo points at."""
        turn, playback = self.turn, self.playback
        if self._peek is not None:
            return self._peek
        # A turn's last mark stays in sight until the next seat does something.
        between = (
            not (turn or playback.motion or playback.outcome) and playback.last_mover != CHANCE
        )
        return playback.last_mover if between else self.acting

    def subject(self) -> FRect:
        return self.layout.pages[self.shown].box() if self._enlarged else self.layout.whole

    def overview(self) -> FRect:
        """More than two sheets in a row would be too small."""
        whole = self.layout.whole
        return FRect(whole.topleft, (min(whole.width, 2.6 * whole.height), whole.height))

    def places(self) -> dict[str, FRect]:
        layout, cubes = self.layout, self.cubes
        page = layout.pages[self.shown]
        return {
            "rounds": layout.track,
            "tray": layout.tray,
            "taken": layout.slots,
            "platter": layout.platter(self._picking),
            **{f"sheet {number}": one.box() for number, one in enumerate(layout.pages, 1)},
            **{name: page.box(box) for name, box in printed.PLACES.items()},
            **{
                die_name(die): box_at(piece.at, *[cubes.size(die, self._picking)] * 2)
                for die, piece in cubes.pieces.items()
            },
        }

    def action(self, before: State, after: State) -> Action:
        return subjects.action(self.layout, before, after, self.roster.people)

    def considered(self, view: State, seat: int, refusal: Illegal | None) -> list[FRect]:
        return subjects.considered(self.layout, view, seat, refusal)

    def surroundings(self, place: FRect) -> FRect:
        return subjects.surroundings(self.layout, place)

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
        return by_hand.slots(move, self.layout.tray, self.playback, self.roster)

    def update(self, seconds: float) -> bool:
        turn, state, motion, cubes = self.turn, self.state, self.playback.motion, self.cubes
        self.sheets.update()
        calm = cubes.world.calm = self.stage.settings.calm
        carried, scoop = (turn.dragged, turn.scoop) if turn else ({}, None)
        cubes.lay(self.layout, state, motion, carried, scoop)
        rolling = motion and isinstance(motion.event, events.Rolled)
        was, way = self._picking, 1 if picked(state) and not rolling else -1
        self._picking = clamp(was + way * (1 if calm else seconds / _PLATTER_SECONDS), 0, 1)
        moved = cubes.world.update(seconds)
        sound_contacts(cubes.world, self.stage)
        if turn and (turn.chosen is not None or turn.asking or (motion and not turn.at_once)):
            self._peek = None
        if self._peeking and not self._peeking.draft.open:  # the others need the platter back
            self._peek = self._peeking = None
        if (finish := (state.phase is Phase.OVER, self.ended)) != self._finish:
            self._peek, self._finish = None, finish  # the result is for all to see
        return moved or was != self._picking

    def targets(self) -> list[Target]:
        turn, on_screen = self.turn, self.camera.box_on_screen
        sheets = [
            Target(
                name=f"sheet {seat + 1}",
                box=on_screen(one.box()),
                press=partial(self._press_sheet, seat),
                ground=bool(turn and turn.seat == seat),  # under its own marks
                guarded=seat in self.turns,
                interrupts=seat not in self.turns or self.ahead(),
            )
            for seat, one in enumerate(self.layout.pages)
            if seat in self.turns or one.scale < 1
        ]
        if not (turn and self.stage.input.by_keys):
            return [self._pokes.target("poke"), *sheets]
        box = on_screen(turn.page.box(printed.PLACES["wolves"]))
        return [*sheets, Target(name="legend", box=box, press=self._read_legend, interrupts=True)]

    def seconds(self, motion: EventMotion[State], speed: float) -> float:
        if self.sheets.has_shown(motion):
            return 0
        if isinstance(motion.event, events.Rolled) and not self.cubes.thrown:
            return _LINING_UP / speed
        return _SECONDS[type(motion.event)][motion.before.seat in self.roster.people] / speed

    def prompt(self) -> Prompt:
        motion, names = self.playback.motion, self.roster.names
        told = commentary(
            motion.before if motion else self.state, motion.event if motion else None, names
        )
        turn = self.turn
        prompt = prompts.ask(turn, names) if turn else told
        if self._enlarged:
            prompt.title = _("You are looking at {name}'s sheet").format(name=names[self.shown])
            back = Button(name="whole", label=_("Whole table"), interrupts=True)
            back.press = partial(self._look_at, self.shown)
            prompt.controls.insert(0, back)
        elif turn and motion and not turn.at_once:
            prompt.title, prompt.hint, prompt.alarm = told.title, "", ""
        elif turn:
            if self._several and not self.stage.input.by_keys:
                prompts.address_all(prompt, turn, list(self.turns.values()))
            self._explain(prompt)
        return prompt

    def mat(self, seat: int) -> Mat:
        sheet, turn = self.sheets[seat], self.turns.get(seat)
        gained = (total := sheet.total()) - self.sheets.earlier[seat].total()
        if seat in self.playback.ready:
            status = _("is ready")
        elif turn or seat == self.acting or self._picks_on_a_phone(seat):
            status = _("{points} this turn") if gained else _("is playing")
        else:
            status = _("{points} last turn") if gained else ""
        status = "" if self.playback.outcome else status.format(points=points(gained))
        look = partial(self._look_at, seat) if len(self.roster.paints) > 1 else None
        mat = Mat(points(total), status, partial(_draw_tokens, sheet), press=look)
        if turn and self._several:
            return replace(mat, status="", controls=prompts.own_controls(turn))
        return mat

    def announcement(self, outcome: Outcome) -> Announcement:
        spot = self.camera.to_screen(middle(self.layout.pages[outcome.winners[0]].box()))
        sheets = self.state.sheets
        if len(sheets) > 1:
            return Announcement(_(_ENDINGS[Ending(outcome.reason)]), spot, banner=False)
        total = sheets[0].total()
        title = _("{points}: {title}").format(
            points=points(total), title=score_pad.solo_title(total)
        )
        return Announcement(
            _("The five zones, and the lowest again for each wolf."), spot, title, False
        )

    def moment(self, before: State, after: State) -> FRect:
        page = self.layout.pages[before.seat]
        return page.box().union(self.layout.column) if page.scale == 1 else page.box()

    def draw_figure(self, seat: int, first: bool, canvas: Canvas) -> None:
        """A wolf cub on the seat's bead, with a crown if it is first."""
        plain = self.roster.paints[seat]._replace(symbol="")  # a digit would be read as a place
        canvas.stamp(pieces.bead(canvas.px(28), plain, False), -13j)
        canvas.picture("sheets/wolf", -37j, 3.6)
        if first:
            canvas.stamp(pieces.crown(canvas.px(20)), -57j)

    def draw_physics(self, canvas: Canvas) -> None:
        draw_bodies(self.camera.view(canvas), self.cubes.world.pieces.values())

    def draw(self, canvas: Canvas) -> None:
        state, layout, roster = self.state, self.layout, self.roster
        self.camera.draw_wood(canvas, per_millimetre=2.4)
        table, picking = self.camera.view(canvas), round(ease(self._picking) * 8) / 8
        asked = [turn for turn in self.turns.values() if not self.sheets.motion(turn.seat)]
        if len(layout.pages) > 1:
            for turn in self.turns.values():
                table.outline(turn.page.box().inflate(9, 9), ACCENT, 10)
        self.sheets.draw(table, layout)
        if outcome := self.playback.outcome:
            score_pad.draw_pad(table, layout.column, state.sheets, outcome, roster)
            return
        draw_middle(table, layout, state, roster.name(state.active), picking)
        for turn in asked:
            preview.draw_on_sheet(turn.page.canvas(table), turn)
        if self._legend and self._legend.spot is not None:
            table.mark(box_at(self._legend.spot, 42, 30))
        if self.turn in asked:
            asked.sort(key=lambda turn: turn is not self.turn)
            preview.draw_dice(table, asked, self.cubes, picking)
        else:
            self.cubes.draw(table, picking, (), {})
        self.sheets.draw_motions(table, layout)

    @property
    def _several(self) -> bool:
        """Whether more than one person at the screen picks from this platter."""
        here = set(filter(self.playback.seated, self.roster.people))
        return self.ahead() and len(here - {self.state.active}) > 1

    def _picks_on_a_phone(self, seat: int) -> bool:
        shown = self.playback.beside(seat)
        return bool(shown and shown.draft.remote and shown.draft.open)

    @property
    def _enlarged(self) -> bool:
        return self._peek is not None and self.layout.pages[self._peek].scale < 1

    def _explain(self, prompt: Prompt) -> None:
        """Say what the picture under the pointer means, or the one that the keys have come to."""
        controller = self.stage.input
        explain = partial(explain_at, layout=self.layout, rounds=self.state.rounds)
        if self._legend and self._legend.spot is not None:
            prompt.title = _("What do the pictures mean?")
            prompt.hint, prompt.alarm = explain(self._legend.spot), ""
        elif controller.hot == "legend":
            prompt.hint = _(
                "Press this to go round the pictures on the sheet, and see what they mean."
            )
        elif controller.pointer is not None and controller.hot.startswith(("table", "sheet")):
            prompt.hint = explain(self.camera.to_table(controller.pointer)) or prompt.hint

    def _read_legend(self) -> None:
        self._legend = Legend(self.layout, self.layout.pages[self.acting], self.state.rounds)
        self.stage.input.pick_up(self._legend)

    def _press_sheet(self, seat: int) -> None:
        turn, pointer = self.turns.get(seat), self.stage.input.pointer
        if not turn:
            self._look_at(seat)
            return
        self.turn = turn
        spot = None if pointer is None else turn.page.to_page(self.camera.to_table(pointer))
        if spot is not None and spot.imag < printed.ZONE_BOXES[0].top:  # on its heading
            self._look_at(seat)
        else:
            turn.click_table()

    def _look_at(self, seat: int) -> None:
        if self.turn:
            self.turn.put_down()
        if seat in self.turns and self.turns[seat] is not self.turn:
            self.turn, self._peek = self.turns[seat], None
        else:
            self._peek, self._peeking = None if self._peek == seat else seat, self.turns.get(seat)


def _draw_tokens(sheet: Sheet, canvas: Canvas, at: complex) -> None:
    for token, count, row in [
        (Token.REROLL, sheet.rerolls, -15j),
        (Token.PLUS_ONE, sheet.plus_ones, 15j),
    ]:
        draw_bonus(canvas, token, at + row - 10)
        canvas.text(str(count), at + row + 7, Style(18, bold=True))
