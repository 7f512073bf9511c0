"""What can happen in a game of Dice Sheet."""

from dataclasses import dataclass

from games.contract import Event
from games.dice.moves import Die
from games.dice.sheet import Mark, Prize
from games.dice.state import Due


@dataclass(frozen=True)
class Rolled(Event):
    """These dice were rolled."""

    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Marked(Event):
    """A die or a bonus made a mark."""

    mark: Mark
    cell: int
    source: Die | Due


@dataclass(frozen=True)
class Kept(Event):
    """A prize gave a reroll, a +1 or a wolf."""

    prize: Prize


@dataclass(frozen=True)
class Lost(Event):
    """A bonus mark had no free cell."""

    due: Due


class Passed(Event):
    """The seat made no mark."""


class Rerolled(Event):
    """A reroll was spent."""


class Finished(Event):
    """The seat's part of the turn is over."""

    ends_turn = True


@dataclass(frozen=True)
class RoundBegan(Event):
    """A round began, with its gift."""

    round: int
