"""The ways in which a piece is moved: flown to its home, carried, or pulled along the table."""

import math
from collections.abc import Collection

import pymunk

from worm_race.engine.geometry import clamp, ease, turn_to, xy
from worm_race.engine.physics.world import TICK, Contact, Drive, Piece, Pose

_LANDING = 330  # the speed at which a piece is heard to be put down
_FOLLOW, _FASTEST_HAND = 42, 1400  # a carried piece's lag shrinks by e this often a second
_PULL, _GRIP = 26_000, 60_000  # forces, for a mass of 1
_RISING, _FALLING = 18, 9  # heights a second


class Flight(Drive):
    """A hop through the air to a new home."""

    holds, ends = False, True

    def __init__(
        self,
        piece: Piece,
        home: Pose,
        seconds: float,
        delay: float = 0,
        wobble: complex = 0,
        hop: float = 1,
    ) -> None:
        """`wobble` is the velocity that it is left with. With a `hop` of 0 it slides there."""
        super().__init__(piece)
        piece.slide(home)
        piece.set_solid(False)
        heading = home.heading + turn_to(home.heading, piece.heading)
        self._start, self._height = Pose(piece.at, heading), piece.height
        self._arc = min(1, abs(home.at - piece.at) / (6 * piece.radius))
        self._seconds, self._wobble = max(TICK, seconds * (0.3 + 0.7 * self._arc)), wobble
        self.elapsed, self._hop = -delay, hop

    def tick(self) -> None:
        self.elapsed += TICK
        piece, share = self.piece, clamp(self.elapsed / self._seconds, 0, 1)
        (start, heading), home, gone = self._start, piece.home, ease(share)
        piece.place(
            Pose(start + (home.at - start) * gone, heading + (home.heading - heading) * gone)
        )
        piece.height = max(
            self._height * (1 - gone), self._hop * self._arc * math.sin(math.pi * share)
        )
        if share == 1:
            piece.set_drive(None)
            piece.place(home, 0 if piece.world.calm else self._wobble)
            piece.world.contacts.append(Contact(piece, None, _LANDING, landing=True))


class Carry(Drive):
    """A hand that has a round piece in the air, or low enough to push others."""

    def __init__(self, piece: Piece, margin: float, passes: Collection[Piece]) -> None:
        """It keeps others a `margin` away, but for those that it `passes`."""
        super().__init__(piece)
        self.passes, self._to, self._height = passes, piece.at, 1.0
        assert isinstance(piece.shape, pymunk.Circle)
        self._circle = piece.shape
        self._circle.unsafe_set_radius(piece.radius + margin)
        piece.set_solid(False)
        piece.world.disturb()

    def move(self, to: complex, height: float) -> None:
        """It comes down to that `height` as it arrives, and under 1 it is solid."""
        if (to, height) != (self._to, self._height):
            self._to, self._height = to, height
            self.piece.world.wake()

    def tick(self) -> None:
        piece, gap = self.piece, self._to - self.piece.at
        low = self._height < 1 and abs(gap) < 1.6 * piece.radius
        piece.set_solid(low)
        piece.height += ((self._height if low else 1) - piece.height) * 26 * TICK
        piece.body.velocity = xy(gap * min(_FOLLOW, _FASTEST_HAND / max(abs(gap), 1)))

    def end(self) -> None:
        self._circle.unsafe_set_radius(self.piece.radius)


class Pull(Drive):
    """A finger that drags a piece by a point of it, against its springs."""

    tied = True

    def __init__(self, piece: Piece, at: complex) -> None:
        super().__init__(piece)
        self._joint = pymunk.PivotJoint(piece.world.space.static_body, piece.body, xy(at))
        self._joint.max_force, self._joint.max_bias = _PULL * piece.body.mass**0.2, 900
        self._joint.error_bias = 0.6**60
        piece.world.space.add(self._joint)
        piece.world.disturb()

    def move(self, to: complex) -> None:
        self._joint.anchor_a = xy(to)
        self.piece.world.wake()

    def end(self) -> None:
        self.piece.world.space.remove(self._joint)


class Tug(Pull):
    """A short pull towards a spot, which lets go by itself."""

    ends = True

    def __init__(self, piece: Piece, to: complex, seconds: float) -> None:
        super().__init__(piece, piece.at)
        self.move(to)
        self._left = seconds

    def tick(self) -> None:
        self._left -= TICK
        if self._left <= 0:
            self.piece.set_drive(None)


class Hold(Pull):
    """A firm grip on a loose piece, which follows at once and flies on when it is let go."""

    def __init__(
        self, piece: Piece, at: complex, load: int = 1, steady: bool = False, lifted: bool = False
    ) -> None:
        """It drags a `load` of so many such pieces. Unless it is `steady`, the piece may swing."""
        super().__init__(piece, at)
        body, self.lifted = piece.body, lifted
        self._joint.max_force, self._joint.max_bias = _GRIP * body.mass * load**0.5, _FASTEST_HAND
        self._twist = pymunk.GearJoint(piece.world.space.static_body, body, body.angle, 1)
        self._twist.max_force, self._twist.max_bias = 900 * body.moment, 12
        self._twist.error_bias = self._joint.error_bias
        self._twists = [self._twist] if steady and math.isfinite(body.moment) else []
        piece.world.space.add(*self._twists)
        piece.set_solid(not lifted)

    @property
    def at(self) -> complex:
        """The point of the piece that is held."""
        return complex(*self.piece.body.local_to_world(self._joint.anchor_b))

    def turn(self, heading: float) -> None:
        self._twist.phase = math.radians(heading)

    def tick(self) -> None:
        if self.lifted:
            self.piece.height = min(1, self.piece.height + _RISING * TICK)

    def release(self) -> None:
        if self.lifted:
            _Fall(self.piece)
        else:
            self.piece.set_drive(None)
        self.piece.world.disturb()

    def end(self) -> None:
        super().end()
        self.piece.world.space.remove(*self._twists)


class _Fall(Drive):
    """A short drop on to the table, or on to whatever must then give way."""

    tied, ends = True, True

    def __init__(self, piece: Piece) -> None:
        super().__init__(piece)
        piece.set_solid(False)
        piece.place(piece.pose)

    def tick(self) -> None:
        self.piece.height -= _FALLING * TICK
        if self.piece.height <= 0:
            self.piece.set_drive(None)
            self.piece.world.contacts.append(Contact(self.piece, None, _LANDING, landing=True))
