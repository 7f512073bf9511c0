"""Where a race stands."""

from dataclasses import dataclass
from enum import Enum, auto

from games.contract import Outcome
from games.worms.moves import NUMBERS, Face
from games.worms.table import Table

LAST_ROUND = 100

Faces = tuple[Face | None, ...]
"""A face or none for each seat."""


class Phase(Enum):
    """A part of a round."""

    BID = auto()
    CHOOSE = auto()
    CRAWL = auto()
    SWING = auto()
    OVER = auto()


class Ending(Enum):
    """A way for a race to end."""

    TOUCHED = auto()
    NEAREST = auto()


def moving_order(bids: tuple[Face, ...]) -> tuple[int, ...]:
    """The seats whose bids nobody else made, lowest bid first."""
    alone = [seat for seat, face in enumerate(bids) if bids.count(face) == 1]
    return tuple(sorted(alone, key=bids.__getitem__))


def open_numbers(bids: tuple[Face, ...]) -> tuple[int, ...]:
    """What X may choose."""
    return tuple(number for number in NUMBERS if number not in bids)


def barred_after(bids: tuple[Face, ...]) -> Faces:
    return tuple(face if bids.count(face) == 1 else None for face in bids)


@dataclass(frozen=True)
class Race:
    """All that everyone at the table can see."""

    table: Table
    barred: Faces
    round: int = 1
    phase: Phase = Phase.BID
    covered: frozenset[int] = frozenset()
    """The seats whose dice are set but not yet turned over."""
    bids: tuple[Face, ...] = ()
    """The dice as they were last turned over."""
    earlier: tuple[tuple[Face, ...], ...] = ()
    """The bids of the rounds that are over."""
    movers: tuple[int, ...] = ()
    """The seat that is moving, then those still to move this round."""
    steps_left: int = 0
    just_reversed: bool = False
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(len(self.table.worms))

    @property
    def mover(self) -> int:
        return self.movers[0]

    def allowed_faces(self, seat: int) -> list[Face]:
        return [face for face in Face if face is not self.barred[seat]]

    def reach(self, seat: int) -> int:
        """The most steps that a seat could still take this round."""
        if self.phase is Phase.BID:
            return max(NUMBERS)  # a seat barred from 7 can still get it through X
        if seat not in self.movers:
            return 0
        if seat == self.mover and self.phase is not Phase.CHOOSE:
            return self.steps_left
        if self.bids[seat] is Face.X:
            return max(open_numbers(self.bids), default=0)
        return self.bids[seat].value


@dataclass(frozen=True)
class State:
    """A race with its secret bids."""

    race: Race
    secret_bids: Faces


@dataclass(frozen=True)
class View:
    """A race with one seat's bid, or with none."""

    race: Race
    seat: int | None
    own_bid: Face | None
