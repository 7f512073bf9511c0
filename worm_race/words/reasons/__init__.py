"""The coach's reasons in plain words."""

from collections.abc import Sequence
from enum import Enum
from typing import Any

from games.contract import Reason
from games.reasons import Why
from worm_race.words import N_, NN_, _, ngettext
from worm_race.words.dice import COLOURS
from worm_race.words.reasons import bugs, dice, worms

REASONS: dict[Enum, str] = {
    Why.ONLY_MOVE: N_("There is nothing else to do."),
    Why.BETTER_LATER: N_("{move} is likely to work out better in the end."),
    Why.MORE_LATER: N_("{move} should give you about {points} more by the end."),
    **bugs.REASONS,
    **dice.REASONS,
    **worms.REASONS,
}

_COUNTS = {
    "steps": NN_("{n} step", "{n} steps"),
    "points": NN_("{n} point", "{n} points"),
    "dice": NN_("{n} die", "{n} dice"),
    "marks": NN_("{n} mark", "{n} marks"),
    "bonuses": NN_("{n} bonus", "{n} bonuses"),
    "legs": NN_("{n} leg", "{n} legs"),
}


def sentences(reason: Reason, names: Sequence[str]) -> list[str]:
    """What speaks for the advice, and what the other option does, if there is one."""
    return [_said(one, names) for one in (reason, reason.against) if one]


def counted(things: str, number: int) -> str:
    return ngettext(*_COUNTS[things], number).format(n=number)


def steps_wasted(steps: int) -> str:
    said = _("That was {steps} further from the line than the best way.")
    return said.format(steps=counted("steps", steps))


def _said(reason: Reason, names: Sequence[str]) -> str:
    words = {key: _fact(key, fact, names) for key, fact in reason.facts.items()}
    return _(REASONS[reason.why]).format(**words)


def _fact(key: str, fact: Any, names: Sequence[str]) -> str:
    if isinstance(fact, Reason):
        name = _said(fact, names)
        return name[0].upper() + name[1:] if key == "move" else name
    if key in _COUNTS:
        return counted(key, fact)
    return names[fact] if key == "rival" else _(COLOURS[fact]) if key == "colour" else str(fact)
