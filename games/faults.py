"""Refusals. Each carries its reason as data, which the program translates and points at."""

from enum import Enum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.match import Match


class Why(Enum):
    """Reasons that every game shares. A game adds its own in an enum of its own."""

    # Setting up
    UNKNOWN_GAME = auto()
    SEAT_COUNT = auto()
    UNKNOWN_OPTION = auto()
    OPTION_VALUE = auto()
    HEAD_START_VALUE = auto()
    HEAD_START_COUNT = auto()
    # Moves
    NOT_A_MOVE = auto()
    FOREIGN_LETTER = auto()
    NO_SUCH_SEAT = auto()
    MATCH_OVER = auto()
    TURN_OVER = auto()
    ANOTHERS_MOVE = auto()
    # Files
    TOO_BIG = auto()
    TOO_MANY_MOVES = auto()
    TOO_DEEP = auto()
    TOO_NEW = auto()
    NOT_TEXT = auto()
    BROKEN_JSON = auto()
    BAD_NUMBER = auto()
    REPEATED_KEY = auto()
    WRONG_FORMAT = auto()
    WRONG_SHAPE = auto()
    # Demos
    NOT_A_DEMO = auto()
    STEP_SHAPE = auto()
    STEP_PAST_THE_END = auto()
    TRY_UNREADABLE = auto()
    NOT_REFUSED = auto()
    REFUSED_OTHERWISE = auto()
    AIM_NOT_A_TURN = auto()
    AIM_FORCED = auto()
    AIM_MISSED = auto()
    NOTHING_TO_LAY = auto()
    NO_SUCH_PLACE = auto()


class Fault(Exception):
    """Something refused. The facts `seat` and `rival` are seats, counted from 0."""

    def __init__(self, why: Enum, /, **facts: Any) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts


class Unreadable(Fault):
    """Text that is not a move of this game."""


class Illegal(Fault):
    """A move that the rules do not allow now."""


class BadSetup(Fault):
    """A game, a number of seats or an option that does not exist."""


class BadFile(Fault):
    """Bytes that are not a match file, or a match that is not a sound demo."""


class BadMove(Exception):
    """The first move of a file that cannot be read or played. `number` counts from 1."""

    def __init__(self, number: int, text: str, fault: Fault, match: "Match") -> None:
        super().__init__(number, text, fault)
        self.match = match
        self.number = number
        self.text = text
        self.fault = fault
