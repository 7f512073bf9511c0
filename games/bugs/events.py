"""What can happen in a bug race. No event names a card before it is played."""

from dataclasses import dataclass

from games.bugs.bug import Card, Part
from games.bugs.race import Runner
from games.contract import Event, OfASeat


@dataclass(frozen=True)
class Shuffled(Event):
    """The discards became the stack."""


@dataclass(frozen=True)
class Dealt(OfASeat):
    """The seat got its cards."""


@dataclass(frozen=True)
class Kept(OfASeat):
    ends_turn = True


@dataclass(frozen=True)
class Passed(Event):
    """Every seat passed the rest of its cards to the next."""

    reveals = True


@dataclass(frozen=True)
class Played(OfASeat):
    card: Card


@dataclass(frozen=True)
class Stepped(OfASeat):
    part: Part


@dataclass(frozen=True)
class Finished(OfASeat):
    ends_turn = True


@dataclass(frozen=True)
class AllWalked(Event):
    runners: tuple[Runner, ...]
