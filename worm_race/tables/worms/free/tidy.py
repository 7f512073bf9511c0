"""The nearest legal layout. Pieces are grown by the gaps that they must keep, and pushed apart."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pymunk

from games.faults import BadSetup
from games.worms.course import Course, start_of
from games.worms.courses import LANES
from games.worms.position import race_from
from games.worms.table import (
    GAP,
    HEIGHT,
    LINE_LENGTH,
    LINE_RADIUS,
    POST_RADIUS,
    RADIUS,
    STEP,
    WIDTH,
    Worm,
    direction,
    laid_out,
)
from worm_race.engine.geometry import xy
from worm_race.engine.physics.world import Pose, shape_of, walls
from worm_race.tables.worms.free.layout import Layout, moved, placing

_SPARE = 0.3  # for the rounding of a file's numbers
_CLEAR = GAP / 2 + _SPARE
_ROUNDS, _STEPS = 20, 25
_FURTHEST = 45  # that a piece is moved; any more would be another layout
_WALL, _THING, _SOLID, _CORE = 1, 2, 4, 8
_HEAVY = 40


def tidied(layout: Layout) -> Layout:
    """One that a race can start from. Raises BadSetup, whose `at` is where that is prevented."""
    return _nearest(layout, lambda one: race_from(one.course, one.position))


def tidied_course(course: Course) -> Course:
    """One that has room at its gate for five worms. Raises BadSetup in the same way."""
    return _nearest(Layout(course, (), ()), lambda one: start_of(one.course, LANES)).course


def _nearest(layout: Layout, check: Callable[[Layout], object]) -> Layout:
    try:
        check(layout)
    except BadSetup:
        space = _Space(layout)
        for _ in range(_ROUNDS):
            if space.push() > _FURTHEST:
                break
            with suppress(BadSetup):
                check(nearer := space.layout())
                return nearer
        raise
    return layout


class _Space:
    """A layout as bodies that only give way, and never gather speed."""

    def __init__(self, layout: Layout) -> None:
        """With no worms, the gate keeps room for five."""
        self._space, self._layout, course = pymunk.Space(), layout, layout.course
        self._space.damping, self._space.collision_slop, self._space.iterations = 0, 0, 20
        self._starts: dict[pymunk.Body, Pose] = {}
        for wall in walls(self._space, WIDTH, HEIGHT):
            wall.filter = pymunk.ShapeFilter(0, _WALL, _SOLID)
        self._gate = self._body(Pose(complex(*course.gate[:2]), course.gate[2]), 10 * _HEAVY, 100)
        lanes = laid_out(0 if layout.worms else LANES, gate=0)
        for post in lanes.gate:
            self._shape(self._gate, post.corners, POST_RADIUS + _CLEAR, _THING, _SOLID)
        for worm in lanes.worms:
            self._shape(self._gate, [worm[0], worm[-1]], RADIUS + _CLEAR, _SOLID, ~_CORE)
        half = LINE_LENGTH / 2
        middle = complex(*course.finish[:2]) + half * direction(course.finish[2])
        self._line = self._body(Pose(middle, course.finish[2]), _HEAVY / 4, half)
        self._shape(self._line, [-half, half], LINE_RADIUS + _SPARE, _SOLID, ~_CORE)
        self._things = []
        for thing in (item.thing for item in course.things):  # which may lie on each other
            middle = thing.middle
            corners = [corner - middle for corner in thing.corners]
            self._things.append(body := self._body(Pose(middle), _HEAVY, math.inf))
            self._shape(body, corners, thing.radius + _CLEAR, _THING, _SOLID)
        self._worms = [self._worm(worm, seat) for seat, worm in enumerate(layout.worms)]

    def push(self) -> float:
        """Let the things push each other apart, and return the furthest that any has gone."""
        for _ in range(_STEPS):
            self._space.step(1 / 60)
        return max(abs(_pose(body).at - start.at) for body, start in self._starts.items())

    def layout(self) -> Layout:
        course, line = self._layout.course, _pose(self._line)
        post = line.at - LINE_LENGTH / 2 * direction(line.heading)
        things = (
            moved(item, self._starts[body], _pose(body))
            for item, body in zip(course.things, self._things, strict=True)
        )
        gate = placing(*_pose(self._gate), course.gate)
        finish = placing(post, line.heading, course.finish)
        worms = tuple(tuple(_pose(body).at for body in worm) for worm in self._worms)
        return replace(
            self._layout, course=Course(course.name, gate, finish, tuple(things)), worms=worms
        )

    def _worm(self, worm: Worm, seat: int) -> list[pymunk.Body]:
        """A segment keeps a gap from all else, but may touch the cores of its own worm's."""
        bodies = [self._body(Pose(spot), 1, math.inf) for spot in worm]
        for body in bodies:
            self._shape(body, [0j], RADIUS + _CLEAR, _SOLID, ~_CORE, group=seat + 1)
            self._shape(body, [0j], RADIUS + _SPARE, _CORE, _CORE)
        for a, b in pairwise(bodies):
            self._space.add(joint := pymunk.PinJoint(a, b))
            joint.distance, joint.collide_bodies = STEP, False
        return bodies

    def _body(self, pose: Pose, mass: float, reach: float) -> pymunk.Body:
        self._space.add(body := pymunk.Body(mass, mass * reach**2))
        body.position, body.angle = xy(pose.at), math.radians(pose.heading)
        self._starts[body] = pose
        return body

    def _shape(
        self,
        body: pymunk.Body,
        corners: Sequence[complex],
        radius: float,
        kind: int,
        meets: int,
        group: int = 0,
    ) -> None:
        self._space.add(shape := shape_of(body, corners, radius))
        shape.filter = pymunk.ShapeFilter(group, kind, meets & 0xF)


def _pose(body: pymunk.Body) -> Pose:
    return Pose(complex(*body.position), math.degrees(body.angle))
