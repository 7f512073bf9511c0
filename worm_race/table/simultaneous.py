"""What choosing at the same time asks of a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.contract import Move
from worm_race.engine.canvas import Canvas
from worm_race.table.prompt import Prompt


class Offer(NamedTuple):
    """What one of a person's own five keys does, while several people choose at once."""

    moves: Sequence[Move] = ()
    at: complex | None = None
    """Where on the table to show the key."""
    picture: Callable[[Canvas, complex], None] | None = None
    """Paints what it chooses, where that is not on the table."""
    secret: bool = False
    """Whether it is held back until all are ready, and can be changed until then."""
    act: Callable[[], None] | None = None
    """In place of moves: what it does in the seat's open turn."""
    main: bool = False
    """Whether a gamepad's confirming button does it too."""


class Simultaneous(ABC):
    """The part of a table at which people choose at the same time."""

    @abstractmethod
    def offers(self, seat: int) -> Sequence[Offer]:
        """None unless the decision that is due is one that seats make at the same time."""

    def offering(self) -> Prompt | None:
        """The bar while moves are on offer, or None until the table shows what they are about."""
        return None

    def ahead(self) -> bool:
        """Whether all the people who can decide get a turn now, ahead of the rules' order."""
        return False
