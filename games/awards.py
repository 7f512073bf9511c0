"""Awards: what a finished match's own events earned its seats. An award is data."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

MOST = 3


class Award(NamedTuple):
    """One thing that a seat did. Its kind says what `size` counts."""

    kind: Enum
    seat: int
    size: int
    rival: int | None = None
    """To whom it was done."""


def greatest(candidates: Iterable[Award], least: int) -> list[Award]:
    """Those that none of the others beats, if that is at least so much."""
    enough = [award for award in candidates if award.size >= least]
    most = max((award.size for award in enough), default=least)
    return [award for award in enough if award.size == most]


def leaders(kind: Enum, sizes: Iterable[int], least: int) -> list[Award]:
    """The greatest awards of a kind, from a size for each seat."""
    return greatest((Award(kind, seat, size) for seat, size in enumerate(sizes)), least)


def given(earned: Iterable[Award]) -> list[Award]:
    """A few of those earned, which come the finest first: one of a kind, spread over the seats."""
    earned, chosen = list(earned), list[Award]()
    while len(chosen) < MOST and (
        left := [one for one in earned if all(one.kind is not other.kind for other in chosen)]
    ):
        chosen.append(min(left, key=lambda one: sum(one.seat == other.seat for other in chosen)))
    return sorted(chosen, key=earned.index)
