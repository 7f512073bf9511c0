"""The ways in which a piece is moved: flown to its home, carried, or pulled along the table."""

import math
from collections.abc import Collection

import pymunk

from worm_race.engine.geometry import clamp, ease, turn_to, xy
from worm_race.engine.physics.world import TICK, Contact, Drive, Piece, Pose

_LANDING = 330  # the speed at which a piece is heard to be put down
_FOLLOW, _FASTEST_HAND = 42, 1400  # a carried piece's lag shrinks by e this often a second
_PULL = 26_000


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
        self.passes, self._to, self._low = passes, piece.at, False
        assert isinstance(piece.shape, pymunk.Circle)
        self._circle = piece.shape
        self._circle.unsafe_set_radius(piece.radius + margin)
        piece.set_solid(False)
        piece.world.disturb()

    def move(self, to: complex, low: bool) -> None:
        if (to, low) != (self._to, self._low):
            self._to, self._low = to, low
            self.piece.world.wake()

    def tick(self) -> None:
        piece, gap = self.piece, self._to - self.piece.at
        low = self._low and abs(gap) < 1.6 * piece.radius
        piece.set_solid(low)
        piece.height += ((0.12 if low else 1) - piece.height) * 26 * TICK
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
