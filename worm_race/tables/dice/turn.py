"""A person's turn: what can be marked, and the targets that mark it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from games.contract import CHANCE, Move
from games.dice import rules
from games.dice.moves import DICE, Bonus, Die, Done, Pass, Reroll, Use
from games.dice.sheet import BLUE, YELLOW, ZONES, Mark
from games.dice.state import Phase, State
from games.faults import Illegal
from games.live import LiveDraft
from worm_race.engine.geometry import box_at, distance_to, middle, xy
from worm_race.engine.targets import Handle, Target
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import MAIN, Gesture, Turn
from worm_race.tables.dice.icons import use_name
from worm_race.tables.dice.layout import CORNER, DIE, PAGE, ZONE_BOXES, cell_box
from worm_race.tables.dice.tray import places
from worm_race.words import _


def die_name(die: Die) -> str:
    return f"{die.name.lower()} die"


def mark_name(mark: Mark) -> str:
    return str(Bonus(0, mark)).removeprefix("1 bonus ")


class DiceTurn(Turn[State]):
    """A seat's part of a turn."""

    def __init__(
        self, table: Tabletop[State, object], draft: LiveDraft[State], on_show: Callable[[], bool]
    ) -> None:
        """`on_show` says whether the large sheet is this seat's."""
        super().__init__(table, draft)
        self._on_show = on_show
        self.chosen: Die | None = None
        """A die that waits for its cell or zone."""
        self.dragged: dict[Die, complex] = {}

    @property
    def state(self) -> State:
        return self.draft.view

    @property
    def owed(self) -> list[Mark]:
        """The marks that a bonus could make, if one is waiting for a choice."""
        legal = () if self.draft.complete else rules.legal_moves(self.state, self.seat)
        return [move.mark for move in legal if isinstance(move, Bonus)] if self.state.due else []

    @property
    def picking(self) -> bool:
        """Whether this is the time for a die, by a take or a +1."""
        state = self.state
        return not (self.draft.complete or state.due) and state.phase in (Phase.TAKE, Phase.EXTRA)

    @property
    def usable(self) -> list[Die]:
        return [die for die in DICE if self.picking and not rules.against(self.state, die)]

    @property
    def considered(self) -> Die | None:
        """The die whose marks and cost are on show."""
        hot = next((die for die in DICE if self.input.hot == die_name(die)), None)
        return (self.chosen if hot is None or self.dragged else hot) if self.picking else None

    @property
    def objection(self) -> Illegal | None:
        """Why the considered die can't be used.

        Pointing is no try once a seat is done, or at the die that it has just used.
        """
        state, die = self.state, self.considered
        idle = state.phase is Phase.EXTRA and not state.sheet.plus_ones
        used = any(isinstance(move, Use) and move.die is die for move in self.draft.moves)
        return None if die is None or idle or used else rules.against(state, die)

    @property
    def offered(self) -> list[Mark]:
        """The marks to light up."""
        die = self.considered
        return self.state.marks(die) if die is not None and die in self.usable else self.owed

    def targets(self) -> list[Target]:
        if not (self.picking or self._on_show()):  # a die brings back one's own sheet
            return []
        marks = self.owed if self.chosen is None else self.state.marks(self.chosen)
        return [*self._mark_targets(marks), *self._die_targets()]  # the focus starts on a mark

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        move = moves[0] if moves else None
        if self.draft.complete or not move:
            finished = self.draft.complete and (move or rules.actors(self.state) != (CHANCE,))
            return Gesture(MAIN, clears=True) if finished else None
        if move.seat != self.seat:
            return None
        match move:
            case Use() if self.picking:
                return self._using(move)
            case Bonus(mark=mark):
                return Gesture(mark_name(mark), says=_("Hint: put it where the ring is"))
            case Done():
                return Gesture(MAIN, clears=True)
            case Pass():
                return Gesture("pass")
            case Reroll():
                return Gesture("reroll", clears=True)
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        gesture, move = self.gesture(moves), moves[0]
        if gesture and isinstance(move, Use):
            marks = self.state.marks(move.die)
            [mark] = [one for one in marks if rules.use(self.state, move.die, one) == move]
            takes, spends = _("Hint: take {die}"), _("Hint: spend a +1 on {die}")
            says = spends if self.state.phase is Phase.EXTRA else takes
            says = says.format(die=use_name(self.state, move.die, mark.zone))
            says = says if self.chosen is None else _("Hint: put it where the ring is")
            return Gesture(gesture.target, place=self.cell(mark).move(xy(CORNER)), says=says)
        return gesture

    def put_down(self) -> None:
        self.chosen = None

    def strays_from(self, moves: Sequence[Move]) -> bool:
        advised = moves[0].die if moves and isinstance(moves[0], Use) else None
        return self.chosen not in (None, advised)

    def _using(self, move: Use) -> Gesture | None:
        """For a refused move, never a press that would make a legal one instead."""
        state, die, zone = self.state, move.die, move.zone
        fitting = {rules.use(state, die, m): m for m in state.marks(die) if m.zone is zone}
        if die not in self.usable:
            return Gesture(die_name(die))
        if not fitting:
            return Gesture(die_name(die), [CORNER + middle(ZONE_BOXES[zone])])
        if move not in fitting:
            return None
        return Gesture(mark_name(fitting[move]) if self.chosen is die else die_name(die))

    @property
    def input_context(self) -> Hashable:
        return self.state.phase, self.state.extras  # the same die now costs a +1

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo or self.chosen is not None

    def undo(self) -> None:
        if self.chosen is None:
            super().undo()
        self.chosen = None

    def redo(self) -> None:
        self.chosen = None
        super().redo()

    def click(self, die: Die) -> None:
        was, self.chosen = self.chosen, None
        self.refusal = rules.against(self.state, die)
        if self.refusal or die is was:
            return
        self.chosen, marks = die, self.state.marks(die)
        if len(marks) == 1:
            self.mark(marks[0])
        elif self.input.pointer is None:
            self.input.choose_focus(mark_name(marks[0]))

    def mark(self, mark: Mark) -> None:
        die, self.chosen, self.input.focus = self.chosen, None, ""
        self.attempt(Bonus(self.seat, mark) if die is None else rules.use(self.state, die, mark))

    def drop(self, die: Die, spot: complex) -> None:
        """On a zone, it makes the nearest mark that it can there."""
        spot -= CORNER
        if not PAGE.collidepoint(xy(spot)):
            return
        zone = min(ZONES, key=lambda zone: distance_to(ZONE_BOXES[zone], spot))
        marks = [mark for mark in self.state.marks(die) if mark.zone is zone]
        misfit = None if marks else rules.misfit(self.state, die, zone)
        self.refusal = rules.against(self.state, die) or misfit
        if not self.refusal:
            self.chosen = die
            self.mark(min(marks, key=lambda mark: abs(spot - complex(*self.cell(mark).center))))

    def click_table(self) -> None:
        """A zone that is not lit says why."""
        if self.chosen is not None and self.input.pointer is not None:
            self.drop(self.chosen, self.camera.to_table(self.input.pointer))

    def key_of(self, die: Die) -> str:
        """The dice on offer count from the left."""
        state = self.state
        offer = state.on_offer() if state.phase is Phase.TAKE else DICE
        in_order = [other for other in places(state) if other in offer]
        return str(in_order.index(die) + 1) if die in offer else ""

    def cell(self, mark: Mark) -> FRect:
        return cell_box(mark.zone, self.state.sheet.cell_for(mark))

    def _die_targets(self) -> list[Target]:
        usable = self.usable
        return [
            Target(
                name=die_name(die),
                box=self.camera.box_on_screen(box_at(place, DIE + 4, DIE + 4)),
                press=partial(self.click, die),
                handle=_Carry(self, die),
                shortcut=self.key_of(die),
                refused=die not in usable,
                guarded=True,
            )
            for die, place in places(self.state).items()
            if self.picking
        ]

    def _mark_targets(self, marks: list[Mark]) -> list[Target]:
        """The whole zone where it has one mark. Two orange bonuses are told apart in the bar."""
        counts = Counter(mark.zone for mark in marks)
        return [
            Target(
                name=mark_name(mark),
                box=self.camera.box_on_screen(
                    (ZONE_BOXES[mark.zone] if alone else self.cell(mark).inflate(4, 4)).move(
                        xy(CORNER)
                    )
                ),
                press=partial(self.mark, mark),
            )
            for mark in marks
            if (alone := counts[mark.zone] == 1) or mark.zone in (YELLOW, BLUE)
        ]


@dataclass(frozen=True)
class _Carry(Handle):
    """The handle of a die."""

    turn: DiceTurn
    die: Die

    def grab(self, at: complex) -> None:
        self.turn.chosen = self.die
        self.move(at)

    def move(self, at: complex) -> None:
        self.turn.dragged = {self.die: self.turn.camera.to_table(at)}

    def drop(self) -> None:
        spot = self.turn.dragged[self.die]
        self.cancel()
        self.turn.drop(self.die, spot)

    def cancel(self) -> None:
        self.turn.chosen, self.turn.dragged = None, {}
