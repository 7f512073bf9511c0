"""Challenges: the option that fixes a solo game's dice by a code, whatever the player chooses."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from hashlib import sha256
from typing import Any, NamedTuple

from games import head_start
from games.contract import CHANCE, Move
from games.dice.moves import Die, Reroll, Roll
from games.faults import BadSetup, Illegal

KEY = "challenge"
LONGEST = 32
PASSIVE_ROLL = 4
"""The number of a round's last roll. Those of the active turn count from 1."""


class Why(Enum):
    """The reasons for refusing a challenge, or a roll in one."""

    CODE_NOT_TEXT = auto()
    CODE_LENGTH = auto()
    CODE_LETTER = auto()
    NOT_ALONE = auto()
    WITH_A_HEAD_START = auto()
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


def read_code(written: object) -> str:
    """In capitals. Raises BadSetup."""
    if not isinstance(written, str):
        raise BadSetup(Why.CODE_NOT_TEXT, value=repr(written))
    code = written.strip()
    if stray := re.search("[^A-Za-z0-9-]", code):
        raise BadSetup(Why.CODE_LETTER, letter=stray[0], code=f"U+{ord(stray[0]):04X}")
    if not 1 <= len(code) <= LONGEST:
        raise BadSetup(Why.CODE_LENGTH, most=LONGEST, count=len(code))
    return code.upper()


def challenge_of(options: Mapping[str, Any], seats: int) -> Challenge | None:
    """Raises BadSetup."""
    if KEY not in options:
        return None
    code = read_code(options[KEY])
    if seats != 1:
        raise BadSetup(Why.NOT_ALONE, count=seats)
    if head_start.KEY in options:
        raise BadSetup(Why.WITH_A_HEAD_START)
    return Challenge(code)
