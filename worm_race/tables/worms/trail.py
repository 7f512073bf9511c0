"""The path that a person lays for a worm, and the segment about to be placed."""

from itertools import takewhile

from games.live import LiveDraft
from games.worms import judge
from games.worms.judge import Obstacle
from games.worms.moves import Step
from games.worms.race import Phase, Race, View
from games.worms.table import RADIUS, SEGMENTS, STEP, Table, Worm, direction, heading_of, next_spot
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import turn_to
from worm_race.engine.targets import Handle
from worm_race.tables.worms.hinge import Hinge

_NUDGE = 15


class Trail(Handle):
    """The handle for a worm's head. It only ever drafts steps that the judge has called free."""

    def __init__(self, draft: LiveDraft[View], camera: Camera) -> None:
        self._draft = draft
        self._camera = camera
        self._seat = draft.seat
        self.hinge: Hinge | None = None
        self._rolled_on: Table | None = None
        self._free: tuple[Table, frozenset[int]] | None = None
        self._aim: float | None = None

    @property
    def race(self) -> Race:
        return self._draft.view.race

    @property
    def worm(self) -> Worm:
        return self.race.table.worms[self._seat]

    @property
    def open(self) -> bool:
        """Whether another step is due."""
        return self.race.phase is Phase.CRAWL and not self._draft.complete

    @property
    def held(self) -> complex | None:
        """Where the segment about to be placed is, as it rolls round the head."""
        current = self._aim is not None and self._rolled_on is self.race.table
        return next_spot(self.worm, self.hinge.angle) if self.hinge and current else None

    @property
    def obstacle(self) -> Obstacle | None:
        """What is in the way of the step that is aimed at."""
        if self._aim is None or not self.open:
            return None
        return judge.step_obstacle(self.race.table, self._seat, round(self._aim))

    def aim_at(self, spot: complex | None) -> None:
        """Hold the next segment towards a spot, or put it away."""
        self._aim = None if spot is None else heading_of(spot - self.worm[0])

    def step(self) -> None:
        """Place the segment at the legal whole degree that is nearest to the aim."""
        if (heading := self._nearest_free()) is not None:
            self._draft.add(Step(self._seat, heading))

    def update(self, seconds: float) -> bool:
        heading = self._nearest_free()
        if heading is None or self._aim is None:
            was, self.hinge = self.hinge, None
            return was is not None
        hinge = self.hinge
        if hinge and self._rolled_on is self.race.table:
            landing = hinge.landing + turn_to(hinge.landing, heading)
            if hinge.stops[0] <= landing <= hinge.stops[1]:
                hinge.aim = landing + turn_to(landing, self._aim)
                return hinge.update(seconds)
        # A new head, or the hand has lifted the segment over what stopped it.
        self.hinge = Hinge.segment(self._stops_round(heading), heading)
        self._rolled_on = self.race.table
        return True

    def grab(self, at: complex) -> None:
        self._aim = heading_of(self.worm[0] - self.worm[1])

    def move(self, at: complex) -> None:
        """Lay steps up to the pointer, or take them back if it returns along the path."""
        spot = self._camera.to_table(at)
        self._take_back_to(spot)
        while self.open and all(abs(spot - segment) >= STEP - 2 for segment in self.worm):
            self.aim_at(spot)
            heading, far = self._nearest_free(), abs(spot - self.worm[0])
            if heading is None or abs(spot - next_spot(self.worm, heading)) > far - 2:
                break
            self.step()
        self.aim_at(spot if abs(spot - self.worm[0]) > RADIUS / 2 else None)

    def nudge(self, way: complex) -> None:
        """Left and right steer, up takes a step, and down takes one back."""
        if way == -1j:
            self.step()
        elif way == 1j and self._laid():
            self._draft.undo()
        if way.imag or self._aim is None:
            self.grab(0)
        self._aim = (self._aim or 0) + _NUDGE * way.real

    def drop(self) -> None:
        self._aim = None

    def _laid(self) -> int:
        """How many steps the draft ends in."""
        return len(list(takewhile(lambda move: isinstance(move, Step), self._draft.moves[::-1])))

    def _take_back_to(self, spot: complex) -> None:
        laid, worm = self._laid(), self.worm
        path = list(worm[: laid + 1])
        if laid == SEGMENTS:  # the first head has been lifted too
            first = self._draft.moves[-laid]
            assert isinstance(first, Step)
            path.append(worm[-1] - STEP * direction(first.heading))
        gaps = [abs(spot - segment) for segment in path]
        if min(gaps) < RADIUS:
            while self._draft.can_undo and self._laid() > laid - gaps.index(min(gaps)):
                self._draft.undo()

    def _free_headings(self) -> frozenset[int]:
        table = self.race.table
        if not self._free or self._free[0] is not table:
            self._free = table, frozenset(judge.free_headings(table, self._seat))
        return self._free[1]

    def _nearest_free(self) -> int | None:
        if (aim := self._aim) is None or not self.open:
            return None
        if not self.obstacle:
            return round(aim) % 360
        return min(self._free_headings(), key=lambda h: abs(turn_to(aim, h)), default=None)

    def _stops_round(self, heading: int) -> tuple[int, int]:
        """The ends of the run of free headings that this one is in. The neck always ends it."""
        free, low, high = self._free_headings(), heading, heading
        while (low - 1) % 360 in free:
            low -= 1
        while (high + 1) % 360 in free:
            high += 1
        return low, high
