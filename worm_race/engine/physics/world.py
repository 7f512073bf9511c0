"""One pymunk space of pieces, each tied by springs to its place in the rules."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import pymunk

from worm_race.engine.geometry import xy

TICK = 1 / 240
_STIFFNESS = 300  # for a mass of 1
_DRAG, _CALM_DRAG = 11, 35  # speed shrinks by e this often a second; at 35 nothing overshoots
_LOOSE_DRAG, _JAMMED = 7, 2.5  # for loose pieces; and the seconds for which they may jostle
_FASTEST = 500  # after a blow, so that none throws a piece far
_TICKS_A_CHECK = 8
_PATIENCE = 0.4  # seconds until a piece that is still away may pass through others
_HOME, _STILL, _STILL_CHECKS = 0.08, 0.008, 2


class Pose(NamedTuple):
    """Where a piece is, and its heading in degrees."""

    at: complex
    heading: float = 0


class Material(NamedTuple):
    """What a piece is like to knock."""

    sound: str
    mass: float = 1
    turns: bool = False


class Contact(NamedTuple):
    """A blow that a piece took: from another, or else from the table or a finger."""

    piece: Piece
    other: Piece | None
    speed: float
    landing: bool = False

    @property
    def sound(self) -> str:
        """That of the heavier one."""
        return max(self.piece, self.other or self.piece, key=lambda one: one.body.mass).sound


class Drive:
    """Whatever moves a piece other than its springs: a hand, or a flight."""

    tied = False
    """Whether the springs go on pulling."""
    holds = True
    """Whether it may keep other pieces from their places for as long as it likes."""
    ends = False
    """Whether it will end by itself, so that the space must not sleep."""
    passes: Collection[Piece] = ()

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        piece.set_drive(self)

    def tick(self) -> None:
        """The space has taken a step."""

    def rest(self) -> None:
        """The space is going to sleep."""

    def end(self) -> None:
        """It no longer has the piece."""


class Piece:
    """A body with a home. It is every point within `radius` of the convex `corners` about it."""

    def __init__(
        self,
        world: World,
        corners: Sequence[complex],
        radius: float,
        home: Pose,
        material: Material,
        layer: int = 0,
    ) -> None:
        """It only meets those of its own `layer`."""
        self.world, self.sound, self.radius = world, material.sound, radius
        self.corners = tuple(corners)
        self.reach = max(map(abs, corners)) + radius
        self.height = 0.0
        """From 0 on the table to 1 at the top of a hop."""
        self.drive: Drive | None = None
        self.overlaps: set[Piece] = set()
        """Those that it overlaps at home, and so never collides with."""
        self.solid, self._layer = True, 1 << layer
        moment = material.mass * self.reach**2 / 3 if material.turns else math.inf
        self.body = body = pymunk.Body(material.mass, moment)
        self.shape = shape_of(body, corners, radius)
        self.shape.elasticity = 0.6
        self.shape.filter = pymunk.ShapeFilter(0, self._layer, self._layer)
        ground = world.space.static_body
        self._spring = pymunk.DampedSpring(ground, body, (0, 0), (0, 0), 0, 0, 0)
        self._twist = pymunk.DampedRotarySpring(body, ground, 0, 0, 0) if material.turns else None
        world.space.add(body, self.shape, self._spring)
        if self._twist:
            world.space.add(self._twist)
        world.pieces[body] = self
        self.home = home
        self.put(home)

    @property
    def at(self) -> complex:
        if (at := self.world.spots.get(self)) is None:
            at = self.world.spots[self] = complex(*self.body.position)
        return at

    @property
    def angle(self) -> float:
        """In radians. One that never turns need not ask pymunk."""
        return self.body.angle if self._twist else self._angle

    @property
    def heading(self) -> float:
        return math.degrees(self.angle)

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.heading)

    @property
    def velocity(self) -> complex:
        return complex(*self.body.velocity)

    @property
    def away(self) -> float:
        """The most by which any part of it is from home."""
        turned = abs(self.angle - math.radians(self.home.heading))
        return abs(self.at - self.home.at) + turned * self.reach

    @property
    def joints(self) -> list[pymunk.Constraint]:
        return [joint for joint in self.body.constraints if joint in self.world.space.constraints]

    @property
    def touches(self) -> list[complex]:
        """Where it pushes against another."""
        points: list[pymunk.ContactPoint] = []
        self.body.each_arbiter(lambda arbiter: points.extend(arbiter.contact_point_set.points))
        return [complex(*point.point_a) for point in points]

    def put(self, home: Pose) -> None:
        """At a new home, at once."""
        self.set_drive(None)
        self.slide(home)
        self.place(home)

    def slide(self, home: Pose) -> None:
        """To a new home, by its springs."""
        if home != self.home:
            for other in self.overlaps:
                other.overlaps.discard(self)
            self.overlaps = set()
        self.home, self._spring.anchor_a = home, xy(home.at)
        if self._twist:
            self._twist.rest_angle = math.radians(home.heading)
        self.world.wake()

    def place(self, pose: Pose, velocity: complex = 0, spin: float = 0) -> None:
        """Set the body, whatever its home. `spin` is in radians a second."""
        body, self._angle = self.body, math.radians(pose.heading)
        body.position, body.angle = xy(pose.at), self._angle
        body.velocity, body.angular_velocity = xy(velocity), spin
        self.world.spots.pop(self, None)

    def knock(self, velocity: complex, at: complex, by: Piece | None = None) -> None:
        """Strike a point of it, as hard as would give a mass of 1 that velocity."""
        self.world.contacts.append(Contact(self, by, abs(velocity)))
        if not self.world.calm and velocity:
            impulse = velocity * min(1, _FASTEST / abs(velocity)) * self.body.mass**0.55
            self.body.apply_impulse_at_world_point(xy(impulse), xy(at))
            self.world.disturb()

    def set_drive(self, drive: Drive | None) -> None:
        if self.drive:
            self.drive.end()
        self.drive, self.height = drive, self.height if drive else 0
        stiffness = _STIFFNESS if (not drive or drive.tied) and not self.world.loose else 0
        self._spring.stiffness = stiffness * self.body.mass
        if self._twist:
            self._twist.stiffness = stiffness * self.body.moment
        self.set_solid(True)
        self.world.driven.pop(self, None)
        if drive:
            self.world.driven[self] = drive
        self.world.wake()

    def set_solid(self, solid: bool) -> None:
        if solid != self.solid:
            self.solid = solid
            self.shape.filter = pymunk.ShapeFilter(0, self._layer, self._layer * solid)

    def distance(self, point: complex) -> float:
        """From its outline, negative inside."""
        self.shape.cache_bb()  # or the query sees where it was before it was last placed
        return self.shape.point_query(xy(point)).distance


class World:
    """A table's space, stepped at a fixed rate. It sleeps when nothing moves."""

    def __init__(self, loose: bool = False) -> None:
        """If it is `loose`, no spring pulls, and a piece's home is wherever it stops."""
        self.space, self.loose = pymunk.Space(), loose
        self.space.iterations *= 1 + loose  # a hand may drag a whole heap
        self.fenced: set[Piece] = set()
        """The pieces that walls stop."""
        self.space.on_collision(begin=self._begin)
        self.pieces: dict[pymunk.Body, Piece] = {}
        self.driven: dict[Piece, Drive] = {}
        self.spots: dict[Piece, complex] = {}
        """Where bodies have been found since the last step. Asking pymunk is slow."""
        self.contacts: list[Contact] = []
        """Whoever sounds them takes them out."""
        self.calm = False
        """Whether pieces go home without a wobble, and blows do not move them."""
        self._owed = self._undisturbed = 0.0
        self._ticks = self._still = 0
        self._checked: list[tuple[complex, float]] = []

    @property
    def asleep(self) -> bool:
        return self._still >= _STILL_CHECKS

    def wake(self) -> None:
        self._still = 0

    def fence(self, width: float, height: float, pieces: Iterable[Piece]) -> None:
        """Keep some pieces within a box at the origin."""
        walls(self.space, width, height)
        self.fenced.update(pieces)

    def remove(self, piece: Piece) -> None:
        piece.set_drive(None)
        self.space.remove(*piece.joints, piece.shape, piece.body)
        del self.pieces[piece.body]

    def disturb(self) -> None:
        """Something is about to push: all that lies on the table must be there to meet it."""
        self._undisturbed = 0
        self.wake()
        for piece in self.pieces.values():
            if not piece.drive:
                piece.set_solid(True)

    def settle(self) -> None:
        """Put everything at home, note what overlaps there, and sleep."""
        for piece in self.pieces.values():
            piece.put(piece.home)
        self._step(1e-9)
        self._sleep()

    def update(self, seconds: float) -> bool:
        """True unless it slept throughout."""
        if self.asleep:
            return False
        self.space.damping = math.exp(
            -(_CALM_DRAG if self.calm else _LOOSE_DRAG if self.loose else _DRAG)
        )
        self._owed += seconds
        while self._owed >= TICK - 1e-9 and not self.asleep:
            self._owed -= TICK
            self._tick()
        return True

    def _step(self, seconds: float) -> None:
        self.spots.clear()  # before, since its callbacks come once the bodies have moved
        self.space.step(seconds)

    def _tick(self) -> None:
        blows = len(self.contacts)
        self._step(TICK)
        if len(self.contacts) > blows:
            for piece in self.pieces.values():
                if not piece.drive and (speed := piece.body.velocity.length) > _FASTEST:
                    piece.body.velocity *= _FASTEST / speed
        for drive in list(self.driven.values()):
            drive.tick()
        self._ticks += 1
        if self._ticks % _TICKS_A_CHECK == 0:
            self._check_rest()

    def _check_rest(self) -> None:
        """Let what is trapped behind another piece through, and count the time at rest."""
        held = any(drive.holds for drive in self.driven.values())
        self._undisturbed = 0 if held else self._undisturbed + _TICKS_A_CHECK * TICK
        pieces, before = self.pieces.values(), self._checked
        flying = any(drive.ends for drive in self.driven.values())
        self._checked = [] if flying else [(p.at, p.height + p.angle) for p in pieces]
        still = len(before) == len(self._checked) and all(
            abs(at - was) + abs(rest - earlier) * 50 < _STILL
            for (at, rest), (was, earlier) in zip(self._checked, before, strict=True)
        )
        still |= self.loose and self._undisturbed > _JAMMED
        away = (p for p in pieces if not (held or self.loose or p.drive) and p.away > _HOME)
        if self._undisturbed > _PATIENCE:
            for piece in away:
                piece.set_solid(False)
                still = False
        self._still = self._still + 1 if still and not (flying or any(away)) else 0
        if self.asleep:
            self._sleep()

    def _sleep(self) -> None:
        for piece in self.pieces.values():
            if piece.drive:
                piece.drive.rest()
            elif piece.away <= _HOME:
                piece.place(piece.home)
                piece.set_solid(True)
            elif self.loose:
                piece.put(piece.pose)
        self._still, self._owed = _STILL_CHECKS, 0

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        a, *others = (self.pieces[body] for body in arbiter.bodies if body in self.pieces)
        if not others:
            arbiter.process_collision = a in self.fenced
            return
        [b] = others
        touch = arbiter.contact_point_set
        depth = -min(point.distance for point in touch.points)
        if not (a.drive or b.drive) and depth > a.away + b.away + 1e-6:
            a.overlaps.add(b)
            b.overlaps.add(a)
        passing = any(one.drive and other in one.drive.passes for one, other in [(a, b), (b, a)])
        if passing or b in a.overlaps:
            arbiter.process_collision = False
        elif (speed := (a.body.velocity - b.body.velocity).dot(touch.normal)) > 0:
            slower, faster = sorted([a, b], key=lambda one: (bool(one.drive), abs(one.velocity)))
            self.contacts.append(Contact(slower, faster, speed))


def walls(space: pymunk.Space, width: float, height: float) -> list[pymunk.Poly]:
    """Adds four round a box at the origin, too thick for anything to pass."""
    far = 10 * (width + height)
    boxes = [
        (-far, -far, 0, far),
        (width, -far, far, far),
        (-far, -far, far, 0),
        (-far, height, far, far),
    ]
    shapes = [pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(*box)) for box in boxes]
    space.add(*shapes)
    return shapes


def shape_of(
    body: pymunk.Body, corners: Sequence[complex], radius: float
) -> pymunk.Poly | pymunk.Segment | pymunk.Circle:
    """A `Poly` without area would give nonsense."""
    points = list(map(xy, corners))
    if len(points) > 2:
        return pymunk.Poly(body, points, radius=radius)
    if len(points) == 2:
        return pymunk.Segment(body, points[0], points[1], radius)
    return pymunk.Circle(body, radius, points[0])
