"""A die in the hand, and one that is thrown. Chance has drawn the face on which it will rest."""

import math

from pygame import FRect

from worm_race.engine.geometry import nearest_in, xy
from worm_race.engine.physics.world import TICK, Contact, Drive, Piece, Pose

_RINGS = ((1, 2, 6, 5), (1, 3, 6, 4))  # the faces that come up as a die rolls, about two axes
_STAGES = 3  # pictures to a quarter turn
_BOUNCE, _HOPS = 0.85, 3
_GRIP = 420


class Scooped(Drive):
    """A cupped hand, in which dice fall towards the middle and so rattle against each other."""

    def __init__(self, piece: Piece, grip: float) -> None:
        """Dice with another `grip` follow the hand sooner or later."""
        super().__init__(piece)
        self._hand, self._grip = piece.at, grip * _GRIP

    def move(self, to: complex) -> None:
        if to != self._hand:
            self._hand = to
            self.piece.world.wake()

    def tick(self) -> None:
        piece = self.piece
        piece.height += (0.7 - piece.height) * 20 * TICK
        piece.body.velocity += xy((self._hand - piece.at) * self._grip * TICK)
        piece.body.angular_velocity = piece.velocity.real * (self._grip - _GRIP) / 4000


class Throw(Drive):
    """A die that rolls, bounces and knocks about within the felt, for a set time."""

    holds, ends = False, True

    def __init__(
        self, piece: Piece, felt: FRect, pips: int, seconds: float, velocity: complex, turns: int
    ) -> None:
        """It makes that many quarter `turns`."""
        super().__init__(piece)
        self._felt = felt.inflate(-2 * piece.radius, -2 * piece.radius)
        rings = [ring for ring in _RINGS if pips in ring]
        self._ring, self._pips = rings[turns % len(rings)], pips
        self._seconds, self._turns, self._left = seconds, turns, 1.0
        piece.place(piece.pose, velocity, spin=velocity.imag / 90)

    @property
    def faces(self) -> tuple[int, int, int]:
        """The face that is up, the one that is coming, and how many stages it has come by."""
        ring, to_go = self._ring, round(_STAGES * self._turns * self._left**1.7)
        place, stage = divmod(_STAGES * ring.index(self._pips) - to_go, _STAGES)
        return ring[place % 4], ring[(place + 1) % 4], stage

    def tick(self) -> None:
        piece = self.piece
        hop, self._left = int(_HOPS * self._left), max(0, self._left - TICK / self._seconds)
        piece.height = self._left * abs(math.sin(_HOPS * math.pi * self._left))
        at, velocity = piece.at, piece.velocity * (1 + 6 * TICK * self._left)  # rolling is easy
        inside = nearest_in(self._felt, at)
        if inside != at:
            wall = (inside - at) / abs(inside - at)
            blow = max(0, -(velocity / wall).real)
            velocity += (1 + _BOUNCE) * blow * wall
            piece.world.contacts.append(Contact(piece, None, blow))
        if hop != int(_HOPS * self._left):
            piece.world.contacts.append(Contact(piece, None, 150 * hop, landing=True))
        piece.place(Pose(inside, piece.heading), velocity, piece.body.angular_velocity)
