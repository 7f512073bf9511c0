"""A course with physics on: pymunk bodies that slide on the table, shove each other and settle."""

import math

import pymunk
from msgspec.structs import replace

from games.worms.course import Course, Item, Placing
from games.worms.courses import placed
from games.worms.table import GAP, HEIGHT, LINE_LENGTH, LINE_RADIUS, WIDTH, Thing, direction
from worm_race.engine.geometry import clamp, xy
from worm_race.engine.physics.world import shape_of

_TICK = 1 / 120
_FRICTION = 2600  # millimetres a second lost in a second
_PULL, _FASTEST = 60_000, 1600
_CLEAR = GAP + 1.5  # round the gate and the line, so that what settles against them is legal
_GATE = [-126 - 81j, -6 - 106j, 6 - 106j, 6 + 106j, -6 + 106j, -126 + 81j]
_WALL, _FIXTURE, _THING = 1, 2, 4


class Piece:
    """The gate, the line or a thing. `corners` lie about its body."""

    def __init__(
        self, space: pymunk.Space, corners: list[complex], radius: float, kind: str | None
    ) -> None:
        """The gate and the line have no `kind`."""
        self.corners, self.radius, self.kind = corners, radius, kind
        self.outline = Thing(tuple(corners), radius, kind or "")
        self.still_for = math.inf
        """Seconds."""
        self.body = body = pymunk.Body()
        self.shape = shape_of(body, corners, max(radius, 1))
        fixture = kind is None
        self.shape.mass = 400 if fixture else clamp(self.shape.area / 1500, 1, 20)
        self.shape.friction, self.shape.elasticity = 0.4, 0.3
        # Things may hang over the edge.
        self.shape.filter = pymunk.ShapeFilter(
            0, _FIXTURE if fixture else _THING, _FIXTURE | _THING | _WALL * fixture
        )
        space.add(body, self.shape)
        sliding = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        turning = pymunk.GearJoint(space.static_body, body, 0, 1)
        sliding.max_bias = turning.max_bias = 0  # they only brake
        sliding.max_force = _FRICTION * body.mass
        turning.max_force = _FRICTION * math.sqrt(body.mass * body.moment)
        self.brakes = sliding, turning
        space.add(*self.brakes)

    @property
    def at(self) -> complex:
        return complex(*self.body.position)

    @property
    def heading(self) -> float:
        return math.degrees(self.body.angle)

    @property
    def reach(self) -> float:
        return max(map(abs, self.corners)) + self.radius

    def put(self, at: complex, heading: float) -> None:
        self.body.position, self.body.angle = xy(at), math.radians(heading)

    def placing(self, point: complex = 0) -> Placing:
        at = self.at + point * direction(round(self.heading))
        return round(at.real, 1), round(at.imag, 1), round(self.heading) % 360

    def item(self) -> Item:
        turn = direction(self.heading)
        return placed(
            self.kind or "", [self.at + corner * turn for corner in self.corners], self.radius
        )


class CourseWorld:
    """The editor's pymunk space."""

    def __init__(self, course: Course) -> None:
        self._space = space = pymunk.Space()
        self._name, self._calm, self._owed = course.name, math.inf, 0.0
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._joints: list[pymunk.Constraint] = []
        self.knock = 0.0
        """The hardest bump of the last update, in millimetres a second."""
        space.iterations = 20
        space.on_collision(begin=self._bump)
        ring = [
            (-200, -200),
            (WIDTH + 200, -200),
            (WIDTH + 200, HEIGHT + 200),
            (-200, HEIGHT + 200),
        ]
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
            wall = pymunk.Segment(space.static_body, a, b, 200)
            wall.filter = pymunk.ShapeFilter(0, _WALL)
            space.add(wall)
        self.gate = Piece(space, _GATE, _CLEAR, None)
        self.gate.put(complex(*course.gate[:2]), course.gate[2])
        self.line = Piece(
            space, [-LINE_LENGTH / 2 + 0j, LINE_LENGTH / 2 + 0j], LINE_RADIUS + _CLEAR, None
        )
        self.line.put(
            complex(*course.finish[:2]) + LINE_LENGTH / 2 * direction(course.finish[2]),
            course.finish[2],
        )
        self.things = [self._thing(item) for item in course.things]

    @property
    def moving(self) -> bool:
        return bool(self._joints) or self._calm < 0.2

    @property
    def pieces(self) -> list[Piece]:
        return [self.gate, self.line, *self.things]

    def bare_course(self) -> Course:
        return Course(self._name, self.gate.placing(), self.line.placing(-LINE_LENGTH / 2))

    def course(self) -> Course:
        return replace(self.bare_course(), things=tuple(piece.item() for piece in self.things))

    def add(self, item: Item) -> Piece:
        self.things.append(self._thing(item))
        self._calm = 0
        return self.things[-1]

    def remove(self, piece: Piece) -> None:
        self.let_go()
        self.things.remove(piece)
        self._space.remove(*piece.brakes, piece.shape, piece.body)

    def hold(self, piece: Piece, at: complex, steady: bool, firm: float = 1) -> None:
        """Unless it is held `steady`, it swings about the fingers."""
        self.let_go()
        self._hand.position, self._hand.angle = xy(at), piece.body.angle
        pull = pymunk.PivotJoint(self._hand, piece.body, xy(at))
        pull.max_force, pull.max_bias, pull.error_bias = (
            firm * _PULL * piece.body.mass,
            _FASTEST,
            0.7**60,
        )
        twist = pymunk.GearJoint(self._hand, piece.body, 0, 1)
        twist.max_force, twist.max_bias = 600 * piece.body.moment * steady, 12
        self._joints = [pull, twist]
        self._space.add(*self._joints)

    def pull(self, to: complex) -> None:
        self._hand.position = clamp(to.real, 0, WIDTH), clamp(to.imag, 0, HEIGHT)

    def turn(self, degrees: float) -> None:
        self._hand.angle += math.radians(degrees)

    @property
    def held_at(self) -> tuple[complex, float]:
        return complex(*self._hand.position), math.degrees(self._hand.angle)

    def let_go(self) -> None:
        self._space.remove(*self._joints)
        self._joints, self._calm = [], 0

    def update(self, seconds: float) -> bool:
        """A course that nobody has touched lies as it is, even with things on top of each other."""
        self.knock = 0
        if not self.moving:
            return False
        pieces = self.pieces
        before = [(piece.at, piece.heading) for piece in pieces]
        ticks, self._owed = divmod(self._owed + seconds, _TICK)
        for _ in range(int(ticks)):
            self._space.step(_TICK)
        for piece, (was, heading) in zip(pieces, before, strict=True):
            at = piece.at
            if at != was and not (0 <= at.real <= WIDTH and 0 <= at.imag <= HEIGHT):
                piece.body.position = clamp(at.real, 0, WIDTH), clamp(at.imag, 0, HEIGHT)
                piece.body.velocity = 0, 0
            stirred = abs(piece.at - was) + abs(piece.heading - heading) > 3 * seconds
            piece.still_for = 0 if stirred else piece.still_for + seconds
        self._calm = min(self._calm + seconds, *(piece.still_for for piece in pieces))
        return True

    def _thing(self, item: Item) -> Piece:
        corners = item.thing.corners
        middle = sum(corners) / len(corners)
        piece = Piece(self._space, [corner - middle for corner in corners], item.radius, item.kind)
        piece.put(middle, 0)
        return piece

    def _bump(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        a, b = arbiter.bodies
        self.knock = max(self.knock, (a.velocity - b.velocity).length)
