"""Where a game stands. Without its challenge, it is its own view."""

from enum import Enum, auto
from typing import NamedTuple

from games.dice.challenge import PASSIVE_ROLL, Challenge
from games.dice.moves import DICE, Die
from games.dice.sheet import BLUE, ZONES, Free, Mark, Prize, Sheet, Zone
from games.tuples import replaced

ROUNDS = {1: 6, 2: 6, 3: 5, 4: 4}
ROLLS = 3


class Phase(Enum):
    """A part of a turn."""

    GIFT = auto()
    ROLL = auto()
    TAKE = auto()
    EXTRA = auto()
    OVER = auto()


class Ending(Enum):
    """A way for the winner to be decided."""

    TOTAL = auto()
    BEST_ZONE = auto()
    SHARED = auto()


class Due(NamedTuple):
    """A mark that is owed, as any one of `choices`. With no prize, it is a round's gift."""

    choices: tuple[Free, ...]
    prize: Prize | None = None


class State(NamedTuple):
    """The sheets, the dice, and whose turn it is."""

    sheets: tuple[Sheet, ...]
    round: int = 0
    active: int = 0
    seat: int = 0
    """Whose part of the turn it is."""
    passive: bool = False
    phase: Phase = Phase.ROLL
    due: tuple[Due, ...] = ()
    """These come before whatever the phase asks for."""
    pips: tuple[int, ...] = (0,) * len(DICE)
    """Of each die; 0 before a turn's first roll."""
    hand: tuple[Die, ...] = DICE
    taken: tuple[Die, ...] = ()
    platter: tuple[Die, ...] = ()
    rolls: int = 0
    """How many of the turn's three have been used up."""
    extras: tuple[Die, ...] = ()
    """The dice that this seat has used by +1 in this turn."""
    challenge: Challenge | None = None
    """The one secret. The rules leave it to `DiceSheet`."""

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def rounds(self) -> int:
        return ROUNDS[len(self.sheets)]

    @property
    def roll_number(self) -> int:
        """Of the roll that is due, in a solo game's round."""
        return PASSIVE_ROLL if self.passive else self.rolls + 1

    @property
    def last_turn(self) -> bool:
        """Whether the seat will not act again after it is done."""
        seats = len(self.sheets)
        return (
            self.round == self.rounds and self.active == seats - 1 and (seats > 1 or self.passive)
        )

    def with_sheet(self, sheet: Sheet) -> tuple[Sheet, ...]:
        return replaced(self.sheets, self.seat, sheet)

    def pips_for(self, die: Die, zone: Zone) -> int:
        return self.pips[Die.BLUE] + self.pips[Die.WHITE] if zone is BLUE else self.pips[die]

    def marks(self, die: Die) -> list[Mark]:
        """What a die could write on the seat's sheet. It is usable if there is anything."""
        sheet = self.sheet
        return [
            mark for zone in zones_of(die) for mark in sheet.marks(zone, self.pips_for(die, zone))
        ]

    def on_offer(self) -> tuple[Die, ...]:
        """The dice that the seat may take, usable or not."""
        if not self.passive:
            return self.hand
        return self.platter if any(map(self.marks, self.platter)) else self.platter + self.taken

    def cost(self, die: Die) -> tuple[Die, ...]:
        """The lower dice, which taking this one sends to the platter."""
        return () if self.passive else tuple(d for d in self.hand if self.pips[d] < self.pips[die])


def zones_of(die: Die) -> tuple[Zone, ...]:
    return ZONES if die is Die.WHITE else ZONES[die : die + 1]
