"""The moves of Dice Sheet, and their notation."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar

from games.contract import CHANCE, Move
from games.dice.sheet import GREEN, YELLOW, Mark, Zone
from games.faults import Unreadable, Why
from games.notation import Plain, tidy


class Die(IntEnum):
    """A die. A coloured one has the number of its zone."""

    YELLOW = 0
    BLUE = 1
    GREEN = 2
    ORANGE = 3
    PURPLE = 4
    WHITE = 5


DICE = tuple(Die)


def cell_name(cell: int) -> str:
    return f"{'abcd'[cell % 4]}{cell // 4 + 1}"


@dataclass(frozen=True)
class Roll(Move):
    """A roll of the dice in hand."""

    faces: tuple[tuple[Die, int], ...]
    """In the order written, which settles ties in a solo game's passive turn."""

    def __str__(self) -> str:
        return " ".join(["roll", *(f"{die.name[0]}{pips}" for die, pips in self.faces)])


@dataclass(frozen=True)
class Use(Move):
    """A mark that a die makes in a zone. Only yellow names a cell."""

    die: Die
    zone: Zone
    cell: int | None = None
    verb: ClassVar[str]

    def __str__(self) -> str:
        cell = "" if self.cell is None else f" {cell_name(self.cell)}"
        return f"{self.seat + 1} {self.verb} {self.die.name[0]} {self.zone.name.lower()}{cell}"


class Take(Use):
    """The use of a die that is on offer."""

    verb = "take"


class Extra(Use):
    """The use of a die by a +1."""

    verb = "extra"


@dataclass(frozen=True)
class Bonus(Move):
    """A mark that was won."""

    mark: Mark
    follows_on = True

    def __str__(self) -> str:
        zone, value = self.mark
        detail = "" if zone is GREEN else f" {cell_name(value) if zone is YELLOW else value}"
        return f"{self.seat + 1} bonus {zone.name.lower()}{detail}"


class Pass(Plain):
    """The choice of no die."""


class Reroll(Plain):
    """The spending of a reroll."""


class Done(Plain):
    """The end of a seat's part of the turn."""

    follows_on = True


_LETTERS = {die.name[0].lower(): die for die in DICE}
_CELLS = {cell_name(cell): cell for cell in range(16)}
_PLAIN = {"pass": Pass, "reroll": Reroll, "done": Done}
_NOTATION = re.compile(
    r"roll( [ybgopw][1-6])+|[1-9]\d{0,8} (pass|reroll|done"
    r"|(take|extra) [ybgopw] (yellow [a-d][1-4]|blue|green|orange|purple)"
    r"|bonus (yellow [a-d][1-4]|green|(blue|orange|purple) \d{1,9}))"
)


def read(text: str) -> Move:
    """The move that a text writes. Raises Unreadable."""
    text = tidy(text)
    if not _NOTATION.fullmatch(text):
        raise Unreadable(Why.NOT_A_MOVE)
    first, *words = text.split()
    if first == "roll":
        return Roll(CHANCE, tuple((_LETTERS[face[0]], int(face[1])) for face in words))
    seat, (verb, *details) = int(first) - 1, words
    if verb in _PLAIN:
        return _PLAIN[verb](seat)
    if verb == "bonus":
        zone = Zone[details[0].upper()]
        value = _CELLS[details[1]] if zone is YELLOW else 0 if zone is GREEN else int(details[1])
        return Bonus(seat, Mark(zone, value))
    kind = Take if verb == "take" else Extra
    return kind(seat, _LETTERS[details[0]], Zone[details[1].upper()], _CELLS.get(details[-1]))
