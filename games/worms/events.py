"""What can happen in a race."""

from dataclasses import dataclass

from games.contract import Event, OfASeat
from games.worms.moves import Face
from games.worms.table import Post


@dataclass(frozen=True)
class Covered(OfASeat):
    """A seat set its die. Only that seat sees the face."""

    face: Face | None
    ends_turn = True

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Covered(self.seat, None)


@dataclass(frozen=True)
class Revealed(Event):
    """The dice were turned over."""

    bids: tuple[Face, ...]
    reveals = True


class TurnBegan(OfASeat):
    """The seat is the mover now."""


@dataclass(frozen=True)
class Chose(OfASeat):
    """The seat took a number for its X."""

    number: int


class NoNumber(OfASeat):
    """All four numbers were bid, so X does not crawl."""


class Stepped(OfASeat):
    """Its tail became its head."""


class Reversed(OfASeat):
    """Its head and tail swapped roles."""


class Stuck(OfASeat):
    """Neither end has a legal step, so the rest of the move is lost."""


@dataclass(frozen=True)
class Swung(OfASeat):
    """The seat swung the finish line."""

    pin: Post
    degrees: int


class Left(OfASeat):
    """It left the finish line where it was."""


@dataclass(frozen=True)
class RoundBegan(Event):
    """A round began."""

    round: int
    ends_turn = True
