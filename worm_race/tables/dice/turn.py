"""A person's turn: what can be marked, and the targets that mark it."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial

from pygame import FRect

from games.contract import CHANCE, Move
from games.dice import rules
from games.dice.moves import DICE, Die, Done, Pass, Take, Use
from games.dice.sheet import BLUE, YELLOW, ZONES, Mark
from games.dice.state import Phase, State
from games.faults import Illegal
from games.live import LiveDraft
from worm_race.engine.geometry import box_at, distance_to, xy
from worm_race.engine.targets import Target
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture, Turn
from worm_race.tables.dice import gestures
from worm_race.tables.dice.grips import DieGrip, Scoop
from worm_race.tables.dice.icons import die_name, mark_name
from worm_race.tables.dice.instead import Instead
from worm_race.tables.dice.layout import DIE, LARGE_DIE, Layout, picked
from worm_race.tables.dice.options import Option, for_cell, options, why_none
from worm_race.tables.dice.printed import PAGE, ZONE_BOXES, cell_at, cell_box

_KEYS = "zxcvbn"  # not digits, which would be read as a die's value


class DiceTurn(Turn[State]):
    """A seat's part of a turn."""

    def __init__(
        self, table: Tabletop[State, "DiceTurn"], draft: LiveDraft[State], layout: Layout
    ) -> None:
        super().__init__(table, draft)
        self._table, self.layout, self.page = table, layout, layout.pages[draft.seat]
        self.chosen: Die | None = None
        """A die that waits for its cell or zone."""
        self.asking: list[Option] = []
        """The dice that fit a cell that was clicked, if there are several."""
        self.remark = ""
        """Why no die fits the cell that was clicked."""
        self.dragged: dict[Die, complex] = {}
        self.scoop: complex | None = None
        self._cursor: int | None = None
        self._warned = False
        self._options: tuple[State | None, list[Option]] = None, []
        self.instead = Instead(self)

    @property
    def state(self) -> State:
        return self.draft.view

    @property
    def options(self) -> list[Option]:
        if self.draft.complete:
            return []
        if self._options[0] is not (state := self.state):  # a frame asks for them many times
            self._options = state, options(state)
        return self._options[1]

    @property
    def owed(self) -> list[Mark]:
        """The marks that a bonus could make, if one is waiting for a choice."""
        return [one.mark for one in self.options] if self.state.due else []

    @property
    def at_once(self) -> bool:
        """Whether others act meanwhile, so that a press is not meant to skip what they do."""
        shown = self.playback.beside(self.seat)
        return bool(shown and shown.draft is self.draft)

    @property
    def taking(self) -> bool:
        """Whether it has still to take a die."""
        return self.picking and self.state.phase is Phase.TAKE

    @property
    def taken(self) -> Die | None:
        """The die that it has taken in this draft."""
        return next((move.die for move in self.draft.moves if isinstance(move, Take)), None)

    @property
    def ready_to_roll(self) -> bool:
        state = self.state
        return self.draft.complete and rules.actors(state) == (CHANCE,) and state.seat == self.seat

    @property
    def cursor(self) -> Option | None:
        """The option that the person's own keys have come to."""
        found = self.options
        return found[self._cursor % len(found)] if found and self._cursor is not None else None

    def move_cursor(self, way: int) -> None:
        self._cursor = min(0, way) if self._cursor is None else self._cursor + way

    def mark_at_cursor(self) -> None:
        """The first press only shows what the next would mark."""
        if cursor := self.cursor:
            self.make(cursor)
        else:
            self._cursor = 0

    def finish(self) -> None:
        """Pass if no die is taken yet, and otherwise be done. A last +1 is first warned of."""
        self.put_down()
        unwarned = self.last_chance and not (self.asked or self._warned)
        self._warned |= unwarned
        # With a pointer, so that half a double click is not the next press.
        if unwarned or self.input.pointer is not None:
            self.take_the_bar()
        if self.taking:
            self.attempt(Pass(self.seat))
        elif not unwarned:
            self.confirm(Done(self.seat))

    @property
    def _sharing(self) -> Mapping[int, "DiceTurn"]:
        """The turns that are made with the same pointer."""
        return {} if self.remote else self._table.turns

    @property
    def asked(self) -> bool:
        """Whether the bar speaks to it. The shared pointer and focus are then its own."""
        return self._table.turn is self

    def take_the_bar(self) -> None:
        self._table.turn = self

    def pointed_at(self, name: str) -> bool:
        return self.asked and self.hot == name

    def owner_of(self, spot: complex) -> "DiceTurn":
        """The open turn whose sheet lies there, or else this one. The bar then asks it."""
        seat = self.layout.seat_at(spot)
        self._table.turn = turn = self if seat is None else self._table.turns.get(seat, self)
        return turn

    @property
    def picking(self) -> bool:
        """Whether this is the time for a die, by a take or a +1."""
        state = self.state
        return not (self.draft.complete or state.due) and state.phase in (Phase.TAKE, Phase.EXTRA)

    @property
    def last_chance(self) -> bool:
        """Whether a +1 that is not spent now is lost."""
        return self.state.phase is Phase.EXTRA and self.state.last_turn and bool(self.usable)

    @property
    def usable(self) -> list[Die]:
        return sorted({one.die for one in self.options if one.die is not None})

    @property
    def considered(self) -> Die | None:
        """The die whose marks and cost are on show."""
        hot = next((die for die in DICE if self.pointed_at(die_name(die))), None)
        meant = not (hot is None or self.dragged or self.instead.just_taken)
        return (hot if meant else self.chosen) if self.picking else None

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
        if self.ready_to_roll:
            tray = self.camera.box_on_screen(self.layout.tray)
            roll = Target(name="tray", box=tray, handle=Scoop(self), guarded=True)
            roll.press = self.instead.click_or_roll
            return [roll, *self.instead.targets()]
        marks = self.owed if self.chosen is None else self.state.marks(self.chosen)
        targets = [*self._mark_targets(marks), *self._die_targets()]  # the focus starts on a mark
        for target in targets:
            target.interrupts = self.at_once
            target.guarded |= self.at_once
        return targets

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        return gestures.gesture(self, moves)

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        return gestures.pointer(self, moves)

    def put_down(self) -> None:
        self.chosen, self.asking, self.remark, self._cursor = None, [], "", None

    def strays_from(self, moves: Sequence[Move]) -> bool:
        advised = moves[0].die if moves and isinstance(moves[0], Use) else None
        return self.chosen not in (None, advised)

    @property
    def input_context(self) -> Hashable:
        return self.state.phase, self.state.extras  # the same die now costs a +1

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo or self.chosen is not None or bool(self.asking)

    def undo(self) -> None:
        if self.chosen is None and not self.asking:
            super().undo()
        self.put_down()

    def redo(self) -> None:
        self.put_down()
        super().redo()

    def click(self, die: Die) -> None:
        for turn in [self, *self._sharing.values()]:
            if answer := next((one for one in turn.asking if one.die is die), None):
                turn.make(answer)
                return
        if self._sharing.keys() - {self.seat} and self.input.pointer is not None:
            self._offer_to_all(die)
            return
        if die in self.instead.dice and not self.state.sheet.plus_ones:
            self.instead.take(die)
            return
        was = self.chosen
        self.put_down()
        own = YELLOW if die is Die.WHITE else ZONES[die]
        self.refuse(rules.use(self.state, die, Mark(own, 0)), rules.against(self.state, die))
        if self.refusal or die is was:
            return
        self.chosen, marks = die, self.state.marks(die)
        if len(marks) == 1:
            self.mark(marks[0])
        elif self.input.pointer is None:
            self.input.choose_focus(mark_name(marks[0]))

    def mark(self, mark: Mark) -> None:
        self.input.focus, option = "", Option(self.chosen, mark)
        for turn in self._sharing.values():
            turn.chosen = None
        self.make(option)

    def _offer_to_all(self, die: Die) -> None:
        """Nothing says whose hand is on the mouse, so the die waits for a click on a sheet."""
        turns, again = self._sharing.values(), self.chosen is die
        asked = foremost(turns)
        takers = [turn for turn in asked if die in turn.usable]
        for turn in turns:
            turn.chosen, turn.remark = die if turn in takers and not again else None, ""
        self._table.turn = first = self if self in takers else (takers or asked)[0]
        first.refusal = rules.against(first.state, die)

    def make(self, option: Option) -> None:
        self.put_down()
        self.attempt(option.move(self.state))

    def drop(self, die: Die, spot: complex) -> None:
        """On a zone, it makes the nearest mark that it can there."""
        spot = self.page.to_page(spot)
        if not PAGE.collidepoint(xy(spot)):
            return
        zone = min(ZONES, key=lambda zone: distance_to(ZONE_BOXES[zone], spot))
        marks = [mark for mark in self.state.marks(die) if mark.zone is zone]
        misfit = None if marks else rules.misfit(self.state, die, zone)
        tried = rules.use(self.state, die, Mark(zone, 0))
        self.refuse(tried, rules.against(self.state, die) or misfit)
        if not self.refusal:
            self.chosen = die
            self.mark(min(marks, key=lambda mark: abs(spot - complex(*self.cell(mark).center))))

    def click_table(self) -> None:
        """A cell takes the die that fits it, or asks which, or says why none does."""
        if self.input.pointer is None:
            return
        spot = self.camera.to_table(self.input.pointer)
        if self.chosen is not None:
            self.drop(self.chosen, spot)
        elif (cell := cell_at(self.page.to_page(spot))) and not self.draft.complete:
            self.put_down()
            self.refusal, fitting = None, for_cell(self.state, *cell)
            free = self.taking and self.state.passive  # so that one die is as good as another
            if len({one.mark for one in fitting} if free else fitting) == 1:
                self.make(fitting[0])
            elif fitting and fitting[0].die is not None:
                self.asking = fitting
            elif self.taking:
                self.remark = why_none(self.state, *cell)

    def key_of(self, die: Die) -> str:
        """The dice on offer count from the left."""
        state = self.state
        offer = state.on_offer() if state.phase is Phase.TAKE else DICE
        in_order = [other for other in self.layout.dice(state) if other in offer]
        return _KEYS[in_order.index(die)] if die in offer else ""

    def cell(self, mark: Mark) -> FRect:
        return cell_box(mark.zone, self.state.sheet.cell_for(mark))

    def _die_targets(self) -> list[Target]:
        usable, state = self.usable, self.state
        large = state.platter if picked(state) else ()
        return [
            Target(
                name=die_name(die),
                box=self.camera.box_on_screen(
                    box_at(place, *[4 + (LARGE_DIE if die in large else DIE)] * 2)
                ),
                press=partial(self.click, die),
                handle=DieGrip(self, die),
                shortcut=self.key_of(die),
                refused=die not in usable,
                guarded=True,
            )
            for die, place in self.layout.dice(state).items()
            if self.picking
        ]

    def _mark_targets(self, marks: list[Mark]) -> list[Target]:
        """The whole zone where it has one mark. Two orange bonuses are told apart in the bar."""
        counts = Counter(mark.zone for mark in marks)
        return [
            Target(
                name=mark_name(mark),
                box=self.camera.box_on_screen(
                    self.page.box(ZONE_BOXES[mark.zone] if alone else self.cell(mark).inflate(4, 4))
                ),
                press=partial(self.mark, mark),
            )
            for mark in marks
            if (alone := counts[mark.zone] == 1) or mark.zone in (YELLOW, BLUE)
        ]


def foremost(turns: Collection[DiceTurn]) -> list[DiceTurn]:
    """Those to whom the dice are offered. A +1 can wait, unless the bar is warning of its loss."""
    takers = [turn for turn in turns if turn.taking]
    warned = [turn for turn in turns if turn.asked and turn.last_chance]
    return takers + warned or list(turns)
