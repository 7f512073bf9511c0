"""What can happen in a bug race. No event names a card before it is played."""

from dataclasses import dataclass

from games.bugs.bug import Card, Part
from games.bugs.race import Runner
from games.contract import Event, OfASeat


class Shuffled(Event):
    """The discards became the stack."""


class Dealt(OfASeat):
    """The seat got its cards."""


class Kept(OfASeat):
    """The seat kept a card."""

    ends_turn = True


class Passed(Event):
    """Every seat passed the rest of its cards to the next."""

    reveals = True


@dataclass(frozen=True)
class CardPlayed(OfASeat):
    """The seat played a card."""

    card: Card


@dataclass(frozen=True)
class Stepped(OfASeat):
    """A part of the seat's bug stepped."""

    part: Part


class Finished(OfASeat):
    """The seat's walk is over."""

    ends_turn = True


@dataclass(frozen=True)
class AllWalked(Event):
    """The round is over, and left the bugs so."""

    runners: tuple[Runner, ...]
