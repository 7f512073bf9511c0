"""Challenges: the option whose code fixes a solo game's luck, for everyone who plays it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from random import Random
from typing import Any

from games import head_start
from games.faults import BadSetup
from games.match import Match, Seat, new_seed
from games.simulation import play_out

KEY = "challenge"
_LONGEST = 32
_PLAIN = "BCDFGHJKMNPQRSTVWXZ23456789"  # none looks like another, and they spell no word


class Why(Enum):
    """The reasons for refusing a challenge."""

    CODE_NOT_TEXT = auto()
    CODE_LENGTH = auto()
    CODE_LETTER = auto()
    NOT_ALONE = auto()
    WITH_A_HEAD_START = auto()


def read_code(written: object) -> str:
    """In capitals. Raises BadSetup."""
    if not isinstance(written, str):
        raise BadSetup(Why.CODE_NOT_TEXT, value=repr(written))
    code = written.strip()
    if stray := re.search("[^A-Za-z0-9-]", code):
        raise BadSetup(Why.CODE_LETTER, letter=stray[0], code=f"U+{ord(stray[0]):04X}")
    if not 1 <= len(code) <= _LONGEST:
        raise BadSetup(Why.CODE_LENGTH, most=_LONGEST, count=len(code))
    return code.upper()


def code_in(options: Mapping[str, Any], seats: int = 1) -> str:
    """Empty if they are not a challenge's. Raises BadSetup."""
    if KEY not in options:
        return ""
    code = read_code(options[KEY])
    if seats != 1:
        raise BadSetup(Why.NOT_ALONE, count=seats)
    if head_start.KEY in options:
        raise BadSetup(Why.WITH_A_HEAD_START)
    return code


def new_code() -> str:
    letters = "".join(Random(new_seed()).choices(_PLAIN, k=6))
    return f"{letters[:3]}-{letters[3:]}"


def day_of(code: str) -> date | None:
    """The day whose code it is. That is its `isoformat`, and no other way to write it."""
    with suppress(ValueError):
        if (day := date.fromisoformat(code)).isoformat() == code:
            return day
    return None


def without_code(match: Match) -> Match:
    """A copy whose luck to come is left to chance, so that playing on gives nothing away."""
    if KEY not in match.options:
        return match.copy()
    options = {key: value for key, value in match.options.items() if key != KEY}
    copy = Match(match.game, match.seats, options, match.seed, match.extras)
    copy.play_all(match.moves)
    return copy


def played_by(level: str, start: Match) -> Match:
    """A computer player's whole game of a challenge, which is the same for whoever asks."""
    play_out(match := Match(start.game, [Seat(level)], start.options, seed=0))
    return match
