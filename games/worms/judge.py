"""The judge of everything geometric: no-touch, the swing's free arc and the finish.

It asks a pymunk space, with point queries only: against a `Poly`, shape and segment queries
miss overlaps where whole-number coordinates line up.
"""

import math
import threading
from collections.abc import Container, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pymunk

from games.worms.table import (
    GAP,
    HEIGHT,
    LINE_LENGTH,
    LINE_RADIUS,
    RADIUS,
    SEGMENTS,
    STEP,
    TOLERANCE,
    WIDTH,
    Line,
    Post,
    Table,
    Thing,
    Worm,
    next_spot,
)

MOST_DEGREES = 359
_DEGREE = math.radians(1)
_FAR = 100_000
_ANYTHING = pymunk.ShapeFilter()


class Kind(Enum):
    """A kind of obstacle."""

    EDGE = auto()
    THING = auto()
    WORM = auto()


class Obstacle(NamedTuple):
    """What is in the way, and the point of it that is nearest. A worm has a `seat`."""

    kind: Kind
    at: complex
    seat: int | None = None
    thing: Thing | None = None


class Stop(NamedTuple):
    """How far the line can swing one way, and what it would hit a degree further on."""

    degrees: int
    obstacle: Obstacle | None


def step_obstacle(table: Table, seat: int, heading: float) -> Obstacle | None:
    """What forbids a step, or None if it is legal."""
    room, obstacle = _space(table).room_to_step(seat, next_spot(table.worms[seat], heading))
    return obstacle if room < 0 else None


def free_headings(table: Table, seat: int) -> Iterator[int]:
    """The headings of all legal steps, rising."""
    heading = 0
    while heading < 360:
        room, _ = _space(table).room_to_step(seat, next_spot(table.worms[seat], heading))
        # A spot that moves by less than its room keeps its verdict.
        alike = min(int(abs(room) / (STEP * _DEGREE)) + 1, 360 - heading)
        if room >= 0:
            yield from range(heading, heading + alike)
        heading += alike


def can_step(table: Table, seat: int) -> bool:
    return next(free_headings(table, seat), None) is not None


def blocked(table: Table, seat: int) -> bool:
    """Whether the step straight ahead is forbidden, or every step is."""
    head, neck = table.worms[seat][:2]
    room, _ = _space(table).room_to_step(seat, 2 * head - neck)
    return room < 0 or not can_step(table, seat)


def gap_to_line(table: Table, spot: complex) -> float:
    """Between the finish line and a segment at that spot. Negative if they overlap."""
    return _space(table).strip.point_query(_xy(spot)).distance - RADIUS


def touches_line(table: Table, spot: complex) -> bool:
    return gap_to_line(table, spot) <= TOLERANCE


@lru_cache(maxsize=16)
def swing_stop(table: Table, pin: Post, way: int) -> Stop:
    """The furthest legal swing, clockwise for a `way` of 1 and anticlockwise for -1."""
    space = _space(table)
    near = space.shapes_near(table.line.post(pin), LINE_LENGTH + LINE_RADIUS + 1)
    degrees = 1
    while near and degrees <= MOST_DEGREES:
        space.lay_line(table.line.swung(pin, way * degrees))
        room, obstacle = min(map(space.room_for_line, near), key=lambda found: found[0])
        if room < 0:
            return Stop(way * (degrees - 1), obstacle)
        degrees += int(room / (LINE_LENGTH * _DEGREE)) + 1
    return Stop(way * MOST_DEGREES, None)


def free_arc(table: Table, pin: Post) -> range:
    """The degrees through which the line can turn about a post, 0 among them."""
    return range(swing_stop(table, pin, -1).degrees, swing_stop(table, pin, 1).degrees + 1)


def under_a_worm(table: Table, seats: Iterable[int]) -> Obstacle | None:
    """What a segment of those seats lies too near, as it may on a badly laid table."""
    spots = ((seat, spot) for seat in seats for spot in table.worms[seat])
    rooms = (_space(table).room_to_step(seat, spot, range(SEGMENTS)) for seat, spot in spots)
    return next((obstacle for room, obstacle in rooms if room < 0), None)


def under_the_line(table: Table) -> Obstacle | None:
    space = _space(table)
    rooms = map(space.room_for_line, space.shapes_near(table.line.a, LINE_LENGTH + LINE_RADIUS + 1))
    return next((obstacle for room, obstacle in rooms if room < 0), None)


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


class _Space:
    """A table as pymunk bodies. Building one is slow, so it is rearranged instead."""

    def __init__(self, seats: int, things: tuple[Thing, ...]) -> None:
        self._space = pymunk.Space()
        self._worms: list[Worm] = [()] * seats
        self._line: Line | None = None
        self._segments = [
            [pymunk.Circle(self._body(), RADIUS) for _ in range(SEGMENTS)] for _ in range(seats)
        ]
        self._places: dict[pymunk.Shape, tuple[int, int]] = {
            shape: (seat, index)
            for seat, shapes in enumerate(self._segments)
            for index, shape in enumerate(shapes)
        }
        self._things = {self._solid(thing): thing for thing in things}
        # The line stops no step, so it is a sensor and `shapes_near` passes it over.
        self.strip = pymunk.Segment(self._body(), (0, 0), (LINE_LENGTH, 0), LINE_RADIUS)
        self.strip.sensor = True
        floor = [
            pymunk.Poly.create_box_bb(self._space.static_body, pymunk.BB(*box))
            for box in [
                (-_FAR, -_FAR, 0, _FAR),
                (WIDTH, -_FAR, _FAR, _FAR),
                (-_FAR, -_FAR, _FAR, 0),
                (-_FAR, HEIGHT, _FAR, _FAR),
            ]
        ]
        self._space.add(*self._places, *self._things, *floor, self.strip)

    def arrange(self, table: Table) -> None:
        for seat, worm in enumerate(table.worms):
            if worm is not self._worms[seat]:
                self._worms[seat] = worm
                for shape, centre in zip(self._segments[seat], worm, strict=True):
                    self._place(shape, centre)
        if table.line is not self._line:
            self.lay_line(table.line)

    def lay_line(self, line: Line) -> None:
        self._line = line
        self._place(self.strip, line.a, math.radians(line.heading))

    def shapes_near(self, point: complex, reach: float) -> list[pymunk.Shape]:
        found = self._space.point_query(_xy(point), reach, _ANYTHING)
        return [hit.shape for hit in found if not hit.shape.sensor]

    def room_to_step(
        self, seat: int, spot: complex, ignored: Container[int] = (0, SEGMENTS - 1)
    ) -> tuple[float, Obstacle | None]:
        """How much a new segment has to spare, at least; negative if it is too near something."""
        room, nearest = float(RADIUS), None
        for hit in self._space.point_query(_xy(spot), room + RADIUS + GAP, _ANYTHING):
            owner, index = self._places.get(hit.shape, (None, None))
            # The head is touched by design, and the tail has been lifted.
            if hit.shape.sensor or (owner == seat and index in ignored):
                continue
            keeps_gap = hit.shape in self._things or owner not in (None, seat)
            spare = hit.distance - RADIUS - (GAP if keeps_gap else 0) + TOLERANCE
            if spare < room:
                room, nearest = spare, hit
        return room, nearest and self._obstacle(nearest.shape, complex(*nearest.point))

    def room_for_line(self, shape: pymunk.Shape) -> tuple[float, Obstacle]:
        """How much the line has to spare from a shape. Two convex shapes meet at a corner."""
        assert self._line
        a, b = self._line.a, self._line.b
        abreast = [((corner - a) / (b - a)).real for corner in self._corners(shape)]
        spots = [a, b, *(a + share * (b - a) for share in abreast if 0 < share < 1)]
        hits = [shape.point_query(_xy(spot)) for spot in spots]
        hit = min(hits, key=lambda hit: hit.distance)
        obstacle = self._obstacle(shape, complex(*hit.point))
        # The line may reach the edge, but may not touch anything else.
        leeway = TOLERANCE if obstacle.kind is Kind.EDGE else -TOLERANCE
        return hit.distance - LINE_RADIUS + leeway, obstacle

    def _corners(self, shape: pymunk.Shape) -> tuple[complex, ...]:
        if shape in self._places:
            seat, index = self._places[shape]
            return (self._worms[seat][index],)
        return self._things[shape].corners if shape in self._things else ()

    def _obstacle(self, shape: pymunk.Shape, at: complex) -> Obstacle:
        if shape in self._places:
            return Obstacle(Kind.WORM, at, self._places[shape][0])
        thing = self._things.get(shape)
        return Obstacle(Kind.THING if thing else Kind.EDGE, at, thing=thing)

    def _body(self) -> pymunk.Body:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._space.add(body)
        return body

    def _solid(self, thing: Thing) -> pymunk.Shape:
        body, corners = self._space.static_body, [_xy(corner) for corner in thing.corners]
        # A Poly without area gives nonsense distances.
        if len(corners) == 1:
            return pymunk.Circle(body, thing.radius, corners[0])
        if len(corners) == 2:
            return pymunk.Segment(body, corners[0], corners[1], thing.radius)
        return pymunk.Poly(body, corners, radius=thing.radius)

    def _place(self, shape: pymunk.Shape, point: complex, angle: float = 0) -> None:
        body = shape.body
        assert body
        body.position, body.angle = _xy(point), angle
        self._space.reindex_shapes_for_body(body)  # or queries see its old place


@lru_cache(maxsize=8)
def _built(thread: int, seats: int, things: tuple[Thing, ...]) -> _Space:
    """One for each thread, since a query must not meet a space that another is rearranging."""
    return _Space(seats, things)


def _space(table: Table) -> _Space:
    space = _built(threading.get_ident(), len(table.worms), table.things)
    space.arrange(table)
    return space
