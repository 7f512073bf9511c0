"""What choosing at the same time asks of a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.contract import Move
from worm_race.engine.canvas import Canvas
from worm_race.table.prompt import Prompt


class Offer(NamedTuple):
    """The moves that one of a person's own five keys makes, while several choose at once."""

    moves: Sequence[Move] = ()
    at: complex | None = None
    """Where on the table to show the key."""
    picture: Callable[[Canvas, complex], None] | None = None
    """Paints what it chooses, where that is not on the table."""
    secret: bool = False
    """Whether it is held back until all are ready, and can be changed until then."""


class TurnKey(NamedTuple):
    """What one of a person's own five keys does in their open turn, while others have theirs."""

    icon: str
    press: Callable[[], None]
    main: bool = False
    """Whether a gamepad's confirming button does it too."""


class Simultaneous:
    """The part of a table at which people choose at the same time."""

    def offers(self, seat: int) -> Sequence[Offer]:
        """The seat's choices, if the decision that is due is one that seats make together."""
        return ()

    def offering(self) -> Prompt | None:
        """The bar while moves are on offer, or None until the table shows what they are about."""
        return None

    def ahead(self) -> bool:
        """Whether all the people who can decide get a turn now, ahead of the rules' order."""
        return False

    def turn_keys(self, seat: int) -> Sequence[TurnKey]:
        """The keys that work the seat's turn, while people decide `ahead`."""
        return ()
