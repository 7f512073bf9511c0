"""A worm as bodies: seven segments, pinned into a chain, that follow it from place to place."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pymunk

from games.worms.table import GAP, RADIUS, STEP, Worm
from worm_race.engine.geometry import xy
from worm_race.engine.physics.drives import Carry, Flight
from worm_race.engine.physics.world import Material, Piece, Pose, World
from worm_race.tables.worms.characters import Bead, Spot

_BEAD = Material("bead")
_HOP, _IN_THE_AIR = 0.16, 0.66  # the least seconds for a step, and the share of its time
_WOBBLE = 20 + 48j  # as a segment lands: onwards, and to one side


class Follower:
    """What rides on one piece at a time, and hops to the next: a face, or a glove."""

    def __init__(self, piece: Piece, pace: float) -> None:
        """The way that is left to hop shrinks by e `pace` times a second."""
        self.piece, self._pace, self._offset = piece, pace, 0j

    @property
    def spot(self) -> Spot:
        hop = min(0.8, max(0, abs(self._offset) - STEP) / (3 * STEP))
        return Spot(self.piece.at + self._offset, max(self.piece.height, hop))

    def put(self, piece: Piece) -> None:
        self.piece, self._offset = piece, 0j

    def update(self, seconds: float, piece: Piece) -> bool:
        """True if it is on its way."""
        moving = piece is not self.piece or bool(self._offset)
        offset = (self.spot.at - piece.at) * math.exp(-self._pace * seconds)
        self.piece, self._offset = piece, offset if abs(offset) > 0.3 else 0j
        return moving


class Chain:
    """One worm's bodies. Whichever are not needed where they lie are flown to its new places."""

    def __init__(self, world: World, worm: Worm) -> None:
        self._world = world
        self.beads = [Piece(world, [0j], RADIUS, Pose(spot), _BEAD) for spot in worm]
        self.segments = list(self.beads)
        """The beads, head first."""
        self.face = Follower(self.segments[0], pace=20)
        self._joints: dict[tuple[Piece, Piece], pymunk.PinJoint] = {}
        self._wait = 0.0  # until the next segment may leave
        self._carry: Carry | None = None
        self._join()

    @property
    def places(self) -> Worm:
        return tuple(piece.home.at for piece in self.segments)

    @property
    def moving(self) -> Piece | None:
        """The segment that is carried, or else the first to land."""
        flying = (one for one in reversed(self.segments) if isinstance(one.drive, Flight))
        return self._carry.piece if self._carry else next(flying, None)

    def spots(self, hops: Sequence[float]) -> tuple[Bead, ...]:
        """Head first, with each raised by its hop."""
        face = self.face.piece if self.face.spot.at == self.face.piece.at else None
        return tuple(
            Bead(one.at, one.height, hop, None if one is face else self.beads.index(one))
            for one, hop in zip(self.segments, hops, strict=True)
        )

    def put(self, worm: Worm) -> None:
        self.segments, self._carry, self._wait = list(self.beads), None, 0
        for piece, spot in zip(self.segments, worm, strict=True):
            piece.put(Pose(spot))
        self.face.put(self.segments[0])
        self._join()

    def lay(self, worm: Worm, pace: float) -> None:
        """One segment leaves every `pace` seconds, from the tail on."""
        if worm == self.places:
            return
        staying = {piece.home.at: piece for piece in self.segments if piece.home.at in worm}
        spare = [piece for piece in self.segments if staying.get(piece.home.at) is not piece]
        self.segments = []
        for spot in reversed(worm):
            if not (piece := staying.pop(spot, None)):
                piece = spare.pop()
                onwards = (spot - self.segments[0].home.at) / STEP if self.segments else 0j
                side = _WOBBLE if self.beads.index(piece) % 2 else _WOBBLE.conjugate()
                Flight(piece, Pose(spot), max(_HOP, _IN_THE_AIR * pace), self._wait, onwards * side)
                self._wait += pace
            self.segments.insert(0, piece)
        self._join()

    def carry(self, hand: tuple[complex, float] | None, passes: list[Piece]) -> None:
        """Hold the tail at a spot and a height, to push what it does not pass; or let go."""
        tail, carry = self.segments[-1], self._carry
        if not (hand or carry):
            return
        if carry and (not hand or carry.piece is not tail or carry.piece.drive is not carry):
            if carry.piece.drive is carry:
                Flight(carry.piece, carry.piece.home, _HOP)
            carry = None
        if hand:
            carry = carry or Carry(tail, GAP, [*self.segments, *passes])
            carry.move(*hand)
        self._carry = carry
        self._join()

    def shudder(self, speed: float) -> None:
        """A wave runs through it."""
        for number, (piece, behind) in enumerate(pairwise(self.segments)):
            if not piece.drive:
                sideways = (piece.home.at - behind.home.at) * 1j / STEP
                piece.body.velocity += xy(sideways * speed * math.cos(1.7 * number))
        self._world.wake()

    def update(self, seconds: float) -> bool:
        self._wait = max(0, self._wait - seconds)
        self._join()
        landed = (piece for piece in self.segments if _on_the_table(piece))
        return self.face.update(seconds, next(landed, self.face.piece))

    def _join(self) -> None:
        """Each pair of neighbours that lie on the table."""
        pairs = [pair for pair in pairwise(self.segments) if all(map(_on_the_table, pair))]
        for pair in self._joints.keys() - pairs:
            self._world.space.remove(self._joints.pop(pair))
        for a, b in pairs:
            if (a, b) not in self._joints:
                joint = self._joints[a, b] = pymunk.PinJoint(a.body, b.body)
                joint.distance, joint.collide_bodies, joint.max_bias = STEP, False, 200
                if self._world.loose:  # or whatever is dropped on it would wedge it apart
                    joint.error_bias, joint.max_bias = 0.2**60, math.inf
                self._world.space.add(joint)


def _on_the_table(piece: Piece) -> bool:
    return not piece.drive or piece.drive.tied
