"""What lies on the table, in millimetres.

A point is a complex number: x to the right, y downwards. So headings rise clockwise.
"""

import cmath
import math
from dataclasses import dataclass, replace
from enum import Enum

from games.tuples import replaced

WIDTH, HEIGHT = 1200, 700
RADIUS = 9
STEP = 2 * RADIUS
SEGMENTS = 7
GAP = 2
LINE_LENGTH = 100
LINE_RADIUS = 8
POST, POST_RADIUS = "start post", 6
TOLERANCE = 0.001
"""So that rounding never decides a move."""

_LANE = 36
_GATE = complex(160, 350)
_GATE_WIDTH = 200

Worm = tuple[complex, ...]
"""The centres of its segments, head first."""


def direction(heading: float) -> complex:
    return cmath.rect(1, math.radians(heading))


def heading_of(offset: complex) -> float:
    """From -180 to 180."""
    return math.degrees(cmath.phase(offset))


def next_spot(worm: Worm, heading: float) -> complex:
    return worm[0] + STEP * direction(heading)


def stepped(worm: Worm, heading: int) -> Worm:
    return (next_spot(worm, heading), *worm[:-1])


class Post(Enum):
    """An end of the finish line."""

    A = "A"
    B = "B"

    @property
    def other(self) -> "Post":
        return Post.B if self is Post.A else Post.A


@dataclass(frozen=True)
class Line:
    """The finish line: post A, and the heading from it to post B."""

    a: complex
    heading: float

    @property
    def b(self) -> complex:
        return self.a + LINE_LENGTH * direction(self.heading)

    @property
    def middle(self) -> complex:
        return (self.a + self.b) / 2

    def post(self, post: Post) -> complex:
        return self.a if post is Post.A else self.b

    def heading_from(self, pin: Post) -> float:
        return self.heading + (180 if pin is Post.B else 0)

    def swung(self, pin: Post, degrees: float) -> "Line":
        heading = (self.heading + degrees) % 360
        a = self.a if pin is Post.A else self.b - LINE_LENGTH * direction(heading)
        return Line(a, heading)


@dataclass(frozen=True)
class Thing:
    """Something that never moves: every point within `radius` of a convex outline."""

    corners: tuple[complex, ...]
    radius: float
    kind: str = ""
    """Only for its picture and its name."""

    @property
    def middle(self) -> complex:
        return sum(self.corners) / len(self.corners)

    @property
    def edges(self) -> list[tuple[complex, complex]]:
        return list(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))


@dataclass(frozen=True)
class Table:
    """All that lies on the table."""

    worms: tuple[Worm, ...]
    line: Line
    gate: tuple[Thing, Thing]
    clutter: tuple[Thing, ...] = ()

    @property
    def things(self) -> tuple[Thing, ...]:
        return self.gate + self.clutter

    def with_worm(self, seat: int, worm: Worm) -> "Table":
        return replace(self, worms=replaced(self.worms, seat, worm))

    def with_line(self, line: Line) -> "Table":
        return replace(self, line=line)


_FINISH = Line(complex(770, 300), 90)


def laid_out(
    seats: int,
    gate: complex = _GATE,
    heading: float = 0,
    line: Line = _FINISH,
    clutter: tuple[Thing, ...] = (),
) -> Table:
    """The table at the start of a race."""
    lanes, ahead = [_LANE * (seat - (seats - 1) / 2) for seat in range(seats)], direction(heading)
    worms = tuple(
        tuple(gate + ahead * complex(-RADIUS - STEP * i, lane) for i in range(SEGMENTS))
        for lane in lanes
    )
    left, right = (
        Thing((gate + ahead * side * _GATE_WIDTH / 2,), POST_RADIUS, POST) for side in (-1j, 1j)
    )
    return Table(worms, line, (left, right), clutter)
