"""The two ways to crawl by hand: carrying the tail to the head, and leading the head."""

from collections.abc import Callable
from dataclasses import dataclass
from math import copysign

from games.contract import Move
from games.worms.judge import Obstacle
from games.worms.moves import Reverse, Step
from games.worms.table import RADIUS, SEGMENTS, STEP, Worm, direction, heading_of, next_spot
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import clamp, turn_to
from worm_race.engine.targets import Handle
from worm_race.tables.worms.characters import Spot
from worm_race.tables.worms.steps import Steps

_NUDGE = 15
_FLICK = 1.2 * RADIUS  # the least way for one; a shorter drag puts the tail back
_SEATED = 2.4 * STEP  # from the head, within which the segment goes round it
_PUSH = 13  # degrees by which it can be pushed past the last free heading
_ONWARDS = 100  # degrees either side of straight ahead
_PRESSED = 0.8 * STEP  # from the head, within which the hand presses the segment to it
_LOW = 0.2  # its height then
_CLEAR, _UNDER = 2.3 * RADIUS, 9j  # from its landing place; being lifted, it is seen further up
_SHYING = 55  # degrees by which it keeps away from what is in the way
_OVER_THE_NECK = 135  # degrees from straight ahead
_SHOVE = 0.45  # seconds
_ARC = 8  # points


def carrying(worm: Worm, heading: int) -> list[complex]:
    """A hand's way with the tail: up and over the worm, and in to the head from that heading."""
    tail, spot = worm[-1], worm[0] + 0.95 * _PRESSED * direction(heading)
    over, outside = (tail + spot) / 2 - 0.35j * abs(spot - tail), spot + STEP * direction(heading)
    shares = (n / _ARC for n in range(1, _ARC + 1))
    return [
        tail * (1 - t) ** 3 + 3 * t * (1 - t) * (over * (1 - t) + outside * t) + spot * t**3
        for t in shares
    ]


class TailGrip(Handle):
    """The handle of the tail, or of a blocked worm's head, which becomes the tail when lifted."""

    def __init__(self, steps: Steps, camera: Camera) -> None:
        self._steps, self._camera = steps, camera
        self.held = False
        self.turned_back = False
        """Whether letting go has just undone a reverse, which is all that an undo then means."""
        self._reversed = False
        self._from = 0j  # on the screen
        self._shove = self._furthest = 0.0
        self._hand: complex | None = None  # none while keys steer

    @property
    def against(self) -> Obstacle | None:
        """What is in the way, if it is something that gives."""
        found = self._steps.obstacle
        return (
            found if found and (found.thing or found.seat not in (None, self._steps.seat)) else None
        )

    @property
    def hand(self) -> Spot | None:
        """Where the segment is held.

        By the head it hovers clear of its landing place, unless it is pressed to the head or is
        shoving what is in the way.
        """
        steps, hand = self._steps, self._hand
        if not (self.held and steps.open):
            return None
        if (heading := self.seated) is None:
            return Spot(steps.worm[-1] if hand is None else hand, 1)
        if (against := self.against) and self._shove:
            push = clamp(self._beyond, -_PUSH, _PUSH) * min(1, 2 * self._shove)
            return Spot(next_spot(steps.worm, heading + push), _LOW)
        landing = next_spot(steps.worm, heading)
        if hand is not None and RADIUS / 2 < abs(hand - steps.worm[0]) < _PRESSED:
            return Spot(landing, _LOW)
        away = -copysign(_SHYING, self._beyond) if against else 0
        return Spot(landing + _CLEAR * direction(heading + away) + _UNDER, 1)

    @property
    def seated(self) -> int | None:
        """The heading at which the segment goes round the head, once it is held near that."""
        near = self.held and (self._hand is None or self._near(self._hand))
        return self._steps.heading if near else None

    def update(self, seconds: float) -> bool:
        """True as a shove begins. One comes of aiming further into something, and soon ends."""
        was, self.turned_back = self._shove, False
        beyond = abs(self._beyond) if self.seated is not None else 0
        self._shove = max(0, was - seconds / _SHOVE)
        if beyond > self._furthest + 2:
            self._shove, self._furthest = 1, beyond
        self._furthest = min(self._furthest, beyond)
        return not was and bool(self._shove)

    def lift_head(self) -> None:
        """Reverse, just before a grab."""
        self._steps.lay(Reverse(self._steps.seat))
        self._reversed = True

    def grab(self, at: complex) -> None:
        """With no pointer, the segment goes straight to the head."""
        self.held, self._steps.aim = True, None if at else self._steps.ahead
        self._from, self._hand = at, self._camera.to_table(at) if at else None

    def move(self, at: complex) -> None:
        steps = self._steps
        self._hand = spot = self._camera.to_table(at)
        if abs(at - self._from) < _FLICK * self._camera.zoom:
            steps.aim = None
        elif abs(spot - steps.worm[0]) < RADIUS / 2:
            steps.aim = steps.ahead
        elif self._by_the_head(spot):
            steps.aim_at(spot)
        else:
            steps.aim = heading_of(at - self._from)

    def nudge(self, way: complex) -> None:
        """Left and right steer, up takes a step, and down takes one back."""
        steps, self._hand, self._reversed = self._steps, None, False
        if way == -1j:
            steps.step()
        elif way == 1j and steps.laid:
            steps.draft.undo()
        steps.aim = steps.ahead if way.imag or steps.aim is None else steps.aim
        steps.aim += _NUDGE * way.real

    def drop(self) -> None:
        if self._steps.aim is not None:
            self._steps.step()
        self.held, self._reversed, self._steps.aim = False, False, None

    def cancel(self) -> None:
        if self._reversed:
            self._steps.draft.undo()
            self.turned_back = True
        self._steps.aim = None
        self.drop()

    @property
    def _beyond(self) -> float:
        """Degrees by which the aim is past the nearest free heading."""
        heading, aim = self._steps.heading, self._steps.aim
        return 0 if heading is None or aim is None else turn_to(heading, aim)

    def _by_the_head(self, spot: complex) -> bool:
        head, *body = self._steps.worm[:-1]
        way, nearest = spot - head, min(abs(spot - one) for one in body)
        passing = abs(turn_to(self._steps.ahead, heading_of(way))) > _OVER_THE_NECK
        return abs(way) < RADIUS / 2 or (abs(way) < nearest + RADIUS / 3 and not passing)

    def _near(self, spot: complex) -> bool:
        return self._by_the_head(spot) and abs(spot - self._steps.worm[0]) < _SEATED


@dataclass(frozen=True)
class GripAfter(Handle):
    """A handle whose grabbing makes moves first: a reverse, or a route's steps up to there."""

    first: Callable[[], None]
    grip: Handle

    def grab(self, at: complex) -> None:
        self.first()
        self.grip.grab(at)

    def move(self, at: complex) -> None:
        self.grip.move(at)

    def nudge(self, way: complex) -> None:
        self.grip.nudge(way)

    def drop(self) -> None:
        self.grip.drop()

    def cancel(self) -> None:
        self.grip.cancel()


class HeadGrip(Handle):
    """The handle that leads the head, for a whole crawl in one stroke."""

    def __init__(self, steps: Steps, camera: Camera) -> None:
        self._steps, self._camera = steps, camera
        self.held = False
        self._before: list[Move] = []

    def grab(self, at: complex) -> None:
        self.held, self._steps.aim, self._before = True, None, self._steps.draft.moves

    def put_back(self) -> None:
        draft = self._steps.draft
        while draft.can_undo and draft.moves != self._before[: len(draft.moves)]:
            draft.undo()
        self._steps.lay(*self._before[len(draft.moves) :])
        self.drop()

    def move(self, at: complex) -> None:
        """Lay steps up to the pointer, or take them back if it returns along the path."""
        steps, spot = self._steps, self._camera.to_table(at)
        self._take_back_to(spot)
        while steps.open and all(abs(spot - segment) >= STEP - 2 for segment in steps.worm):
            steps.aim_at(spot)
            landing = steps.landing
            if landing is None or abs(spot - landing) > abs(spot - steps.worm[0]) - 2:
                break
            steps.step()
        steps.aim_at(spot if abs(spot - steps.worm[0]) > RADIUS / 2 else None)

    def drop(self) -> None:
        self.held, self._steps.aim = False, None

    def _take_back_to(self, spot: complex) -> None:
        steps = self._steps
        laid, worm = steps.laid, steps.worm
        path = list(worm[: laid + 1])
        if laid == SEGMENTS:  # the first head has been lifted too
            first = steps.draft.moves[-laid]
            assert isinstance(first, Step)
            path.append(worm[-1] - STEP * direction(first.heading))
        gaps = [abs(spot - segment) for segment in path]
        if min(gaps) < RADIUS:
            while steps.draft.can_undo and steps.laid > laid - gaps.index(min(gaps)):
                steps.draft.undo()


class BlockedHeadGrip(Handle):
    """The handle of a blocked worm's head: led onwards it bends, and carried back it reverses."""

    def __init__(self, steps: Steps, camera: Camera, tail: TailGrip, head: HeadGrip) -> None:
        self._steps, self._camera, self._tail, self._head = steps, camera, tail, head
        self._grip: Handle | None = None

    def grab(self, at: complex) -> None:
        """Which it is shows once the hand has left the head."""

    def move(self, at: complex) -> None:
        head = self._steps.worm[0]
        way = self._camera.to_table(at) - head
        if not self._grip and abs(way) > _FLICK:
            steps, heading = self._steps, heading_of(way)
            to_a_gap = any(abs(turn_to(free, heading)) < _PUSH for free in steps.free)
            onwards = to_a_gap or abs(turn_to(steps.ahead, heading)) < _ONWARDS
            self._grip = self._head if onwards else GripAfter(self._tail.lift_head, self._tail)
            self._grip.grab(self._camera.to_screen(head))
        if self._grip:
            self._grip.move(at)

    def drop(self) -> None:
        if self._grip:
            self._grip.drop()

    def cancel(self) -> None:
        if self._grip:
            self._grip.cancel()
