"""Solo games cut at the same rolls, so that they can be compared."""

from collections.abc import Sequence
from typing import NamedTuple

from games.contract import Played
from games.dice.moves import Roll
from games.dice.state import Phase, State


class Step(NamedTuple):
    """One roll of a round, with its rerolls and marks. Roll 0 is a round's gift."""

    round: int
    roll: int
    moves: tuple[range, ...]
    """For each game, the places in its history: none if its hand was empty by then."""


def steps(histories: Sequence[Sequence[Played]]) -> list[Step]:
    games = list(map(_rolls, histories))
    return [
        Step(
            *roll,
            tuple(range(sum(r < roll for r in own), sum(r <= roll for r in own)) for own in games),
        )
        for roll in sorted({roll for own in games for roll in own})
    ]


def _rolls(history: Sequence[Played]) -> list[tuple[int, int]]:
    """The round and the roll that each move belongs to."""
    found: list[tuple[int, int]] = []
    for played in history:
        state: State = played.before
        if state.phase is Phase.GIFT:
            found.append((state.round, 0))
        else:
            found.append(
                (state.round, state.roll_number) if isinstance(played.move, Roll) else found[-1]
            )
    return found
