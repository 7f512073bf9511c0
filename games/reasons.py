"""What every game's reasons share: two options are played out, and one difference is named."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from games.contract import Advice, Move, Option, Reason


class Why(Enum):
    """The reasons that name nothing on the table."""

    ONLY_MOVE = auto()
    BETTER_LATER = auto()
    MORE_LATER = auto()


class Difference(NamedTuple):
    """Something that the advised option does and another does not, as a sentence on each."""

    weight: float
    """How much it matters, against the others that are found for the same two."""
    pro: Reason
    con: Reason


def say(why: Enum, **facts: Any) -> Reason:
    return Reason(why, facts)


def compared(advice: Advice) -> tuple[Option, list[Option]]:
    """The advised option, and the others: what was played, then those that it beats."""
    advised = advice.option_for(advice.moves)
    played = advice.made and advice.option_for(advice.made.moves)
    options = dict.fromkeys([*([played] if played else []), *advice.options])
    others = [one for one in options if one.moves != advised.moves]
    return advised, sorted(others, key=lambda one: (one != played, one.worth > advised.worth))


def was_played(advice: Advice, moves: tuple[Move, ...]) -> bool:
    return bool(advice.made and moves[: len(advice.made.moves)] == advice.made.moves)


def weightiest(found: Iterable[Difference], advised: Reason, other: Reason) -> Reason:
    """The sentences of the difference that matters most, with the options' names as subjects."""
    if not (most := max(found, key=lambda one: one.weight, default=None)):
        return say(Why.BETTER_LATER, move=advised)
    con = say(most.con.why, move=other, **most.con.facts)
    return Reason(most.pro.why, {"move": advised, **most.pro.facts}, con)
