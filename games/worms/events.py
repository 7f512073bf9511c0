"""What can happen in a race."""

from dataclasses import dataclass

from games.contract import Event
from games.worms.moves import Face
from games.worms.table import Post


@dataclass(frozen=True)
class Covered(Event):
    """A seat set its die. Only that seat sees the face."""

    seat: int
    face: Face | None
    ends_turn = True

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Covered(self.seat, None)


@dataclass(frozen=True)
class Revealed(Event):
    bids: tuple[Face, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True)
class Chose(Event):
    seat: int
    number: int


@dataclass(frozen=True)
class NoNumber(Event):
    """All four numbers were bid, so X does not crawl."""

    seat: int


@dataclass(frozen=True)
class Stepped(Event):
    seat: int


@dataclass(frozen=True)
class Reversed(Event):
    seat: int


@dataclass(frozen=True)
class Stuck(Event):
    """Neither end has a legal step, so the rest of the move is lost."""

    seat: int


@dataclass(frozen=True)
class Swung(Event):
    seat: int
    pin: Post
    degrees: int


@dataclass(frozen=True)
class Left(Event):
    seat: int


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    ends_turn = True
