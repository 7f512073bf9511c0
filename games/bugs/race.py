"""Where a bug race stands."""

from enum import Enum, auto
from typing import NamedTuple

from games.bugs.bug import Bug, Card, Part
from games.contract import Outcome


class Phase(Enum):
    """A part of a round."""

    DEAL = auto()
    DRAFT = auto()
    WALK = auto()
    OVER = auto()


class Ending(Enum):
    """A way for a race to end."""

    ALONE = auto()
    PHOTO_FINISH = auto()


class Runner(NamedTuple):
    """What everyone can see of a seat in this round."""

    start: Bug
    kept: int = 0
    offered: int = 0
    played: tuple[Card, ...] = ()
    owed: tuple[Part, ...] = ()
    """The legs on the card being played that have not stepped."""
    steps: tuple[Part, ...] = ()
    done: bool = False

    @property
    def bug(self) -> Bug:
        return self.start.stepped(self.steps)

    @property
    def free_parts(self) -> list[Part]:
        """The owed legs, and then the body, as far as they can step now."""
        bug = self.bug
        return [part for part in (*self.owed, Part.BODY) if not bug.snag(part)]

    def stepped(self, part: Part) -> "Runner":
        owed = tuple(leg for leg in self.owed if leg is not part)
        return self._replace(owed=owed, steps=(*self.steps, part))


class Race(NamedTuple):
    """All that everyone at the table can see."""

    cards: int
    runners: tuple[Runner, ...]
    round: int = 1
    phase: Phase = Phase.DEAL
    passes: int = 0
    discards: tuple[Card, ...] = ()
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(len(self.runners))

    @property
    def next_dealt(self) -> int:
        return sum(bool(runner.offered) for runner in self.runners)


class Hand(NamedTuple):
    """A seat's secret: the cards it has kept and not played, and those it may keep."""

    kept: tuple[Card, ...] = ()
    offered: tuple[Card, ...] = ()


class State(NamedTuple):
    """A race with its secrets."""

    race: Race
    hands: tuple[Hand, ...]
    stack: tuple[Card, ...]
    """Sorted, not shuffled: a deal draws from it at random."""


class View(NamedTuple):
    """A race with one seat's secrets, or with none."""

    race: Race
    seat: int | None
    hand: Hand
