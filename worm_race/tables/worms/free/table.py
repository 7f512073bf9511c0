"""The free table: lay out any position, and race or teach from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from games.faults import BadSetup
from games.match import Match, Seat
from games.tuples import replaced
from games.worms.course import Course
from games.worms.game import WormRace
from games.worms.moves import Face
from games.worms.paths import shortest_way
from sprites.palette import SAND
from worm_race.engine.dialog import MenuItem
from worm_race.engine.geometry import box_round
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.widgets import Button, Widget
from worm_race.table.entry import WaysOn
from worm_race.table.prompt import Prompt
from worm_race.tables.worms.free import tray
from worm_race.tables.worms.free.layout import Layout
from worm_race.tables.worms.free.scene import LooseTable
from worm_race.tables.worms.free.tidy import tidied, tidied_course
from worm_race.tables.worms.scenery import TABLE_TOP
from worm_race.words import N_, _
from worm_race.words.seats import seat_colours

_COUNTS = WormRace.seat_counts
_BARS = [None, *Face]
_ROOM = 55  # round the pieces, so that there is always somewhere to drag one


class FreeTable(LooseTable):
    """The worms' table with no rules."""

    heading = N_("Free table")

    def __init__(
        self,
        stage: Stage,
        layout: Layout,
        seats: Sequence[Seat],
        ways: WaysOn,
        save: Callable[[Scene, Course], None],
    ) -> None:
        """`save` is asked to keep the things, the gate and the line as a course."""
        pairs = zip(seats, seat_colours("worms", seats), strict=True)
        painted = [replace(seat, colour=colour) for seat, colour in pairs]
        super().__init__(stage, layout, painted + [Seat("easy")] * (_COUNTS[-1] - len(seats)))
        self._ways, self._save = ways, save
        self._then: Callable[[], None] | None = None
        """What follows once the pieces have been seen to be tidied."""

    def asking(self) -> Prompt:
        race, record = (partial(self._start, way) for way in self._ways)
        hot = self.stage.input.hot
        hint = _("Drag, bend or flick anything. Click a piece to lift it or turn it.")
        if hot.startswith("mat "):
            hint = _("Click to choose a bid that is barred in round 1.")
        controls: list[Widget] = [
            Button(name="record", label=_("Make a demo"), press=record, colour=SAND),
            Button(name="race", label=_("Race from here"), press=race, main=True),
        ]
        return Prompt(_("Lay the pieces as you like"), hint, None, controls)

    def subject(self) -> FRect:
        table = (self.board.layout() if self.hand.holding else self.layout).table
        spots = [table.line.a, table.line.b, *(spot for worm in table.worms for spot in worm)]
        things = [box_round(thing.corners, thing.radius / 2) for thing in table.clutter]
        whole = box_round(spots, _ROOM).unionall(things)
        return whole.clip(TABLE_TOP.inflate(20, 20))

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("line up", _("Line the worms up at the start"), self._line_up, "flag"),
            MenuItem("save", _("Save as a course"), self._save_course, "pencil"),
            MenuItem(
                "leave",
                _("Back to the match") if self.of_a_match else _("Leave the table"),
                self.stage.pop,
                "door",
            ),
        ]

    def mat(self, seat: int) -> tray.WormMat:
        return super().mat(seat)._replace(press=partial(self._bar, seat))

    def mat_buttons(self) -> list[Button]:
        count = len(self.layout.worms)
        return [
            Button(
                name=name,
                icon=name,
                label=label,
                press=press,
                enabled=can,
                guarded=False,
                colour=SAND,
            )
            for name, label, press, can in [
                ("minus", _("One worm fewer"), self._remove_a_worm, count - 1 in _COUNTS),
                ("plus", _("One more worm"), self._add_a_worm, count + 1 in _COUNTS),
            ]
        ]

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._then and (self.hand.holding or self.board.world.asleep):
            then, self._then = self._then, None
            if not self.hand.holding:
                then()
        return changed

    def _start(self, way: Callable[[Match], None]) -> None:
        self._then = None
        self.rest()
        try:
            layout = tidied(self.layout)
        except BadSetup as refusal:
            self.refusal = refusal
            return
        if any(shortest_way(layout.table, seat) for seat in layout.race.seats):
            self.lay(layout)
            self._then = partial(way, layout.match(self.seats[: len(layout.worms)]))

    def _save_course(self) -> None:
        try:
            self._save(self, tidied_course(self.layout.course))
        except BadSetup as refusal:
            self.refusal = refusal

    def _line_up(self) -> None:
        layout = self.layout
        self.lay(replace(layout, worms=layout.course.table(len(layout.worms)).worms))

    def _bar(self, seat: int) -> None:
        self.rest()
        barred = self.layout.barred
        face = _BARS[(_BARS.index(barred[seat]) + 1) % len(_BARS)]
        self.lay(replace(self.layout, barred=replaced(barred, seat, face)))

    def _add_a_worm(self) -> None:
        self.rest()
        course, worms, barred = self.layout.course, self.layout.worms, self.layout.barred
        self.lay(Layout(course, (*worms, self.board.room_for_a_worm()), (*barred, None)))

    def _remove_a_worm(self) -> None:
        self.rest()
        self.lay(Layout(self.layout.course, self.layout.worms[:-1], self.layout.barred[:-1]))
