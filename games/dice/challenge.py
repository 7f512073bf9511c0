"""The dice that a challenge's code gives, whatever the player chooses."""

from collections.abc import Sequence
from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from games.contract import CHANCE, Move
from games.dice.moves import Die, Reroll, Roll
from games.faults import Illegal

PASSIVE_ROLL = 4
"""The number of a round's last roll. Those of the active turn count from 1."""


class Why(Enum):
    """The reasons for refusing a roll in a challenge."""

    ANOTHER_ROLL = auto()
    ANOTHER_ORDER = auto()


class Challenge(NamedTuple):
    """What chance knows in a challenge, and no seat does."""

    code: str
    rerolls: int = 0
    """How many have been spent on the roll that is in play."""

    def roll(self, round: int, number: int, hand: Sequence[Die]) -> Roll:
        def drawn(die: Die) -> int:
            text = f"{self.code} {round} {number} {self.rerolls} {die.name[0]}"
            return int.from_bytes(sha256(text.encode()).digest(), "big")

        dice = sorted(hand, key=drawn) if number == PASSIVE_ROLL else hand
        return Roll(CHANCE, tuple((die, drawn(die) % 6 + 1) for die in dice))

    def check(self, round: int, number: int, roll: Roll) -> None:
        """Raises Illegal, which never tells what the roll should have been."""
        due = self.roll(round, number, [die for die, _ in roll.faces])
        if roll != due:
            same_pips = set(roll.faces) == set(due.faces)
            raise Illegal(Why.ANOTHER_ORDER if same_pips else Why.ANOTHER_ROLL)

    def after(self, move: Move) -> "Challenge":
        if isinstance(move, Roll):
            return self
        return Challenge(self.code, self.rerolls + 1 if isinstance(move, Reroll) else 0)
