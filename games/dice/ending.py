"""Looking back from the end: the die that decided a game, and its awards."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from games.awards import Award, greatest, leaders
from games.contract import Played
from games.dice import events, rules
from games.dice.state import Due, State


class Kind(Enum):
    """The awards, each with what it counts."""

    CHAIN = auto()  # bonus marks that one mark set off
    WOLVES = auto()  # points from wolves
    WINDFALL = auto()  # points from one mark, with its bonuses
    ALL_ROUND = auto()  # points in the lowest zone
    ZONE = auto()  # points in the highest zone
    BUSY = auto()  # marks


class _Chain(NamedTuple):
    """A mark with the bonus marks that it set off, and its seat's total before and after."""

    seat: int
    moves: range
    before: int
    after: int


def deciding(history: Sequence[Played]) -> range:
    """The mark that took the winner out of every rival's reach. Alone, the one that scored most."""
    last: State = history[-1].after
    outcome = rules.outcome(last)
    assert outcome
    totals, seat = [sheet.total() for sheet in last.sheets], outcome.winners[0]
    own, best = [chain for chain in _chains(history) if chain.seat == seat], totals.pop(seat)
    if totals:
        own = [chain for chain in own if chain.after >= min(best, max(totals) + 1)][:1]
    return max(own, key=lambda chain: chain.after - chain.before).moves if own else range(0)


def awards(history: Sequence[Played]) -> Iterator[Award]:
    last: State = history[-1].after
    chains, sheets = _chains(history), last.sheets
    yield from greatest((Award(Kind.CHAIN, one.seat, len(one.moves) - 1) for one in chains), 2)
    yield from leaders(Kind.WOLVES, (sheet.parts()[-1] for sheet in sheets), 20)
    yield from greatest((Award(Kind.WINDFALL, c.seat, c.after - c.before) for c in chains), 12)
    yield from leaders(Kind.ALL_ROUND, (min(sheet.zone_scores()) for sheet in sheets), 10)
    yield from leaders(Kind.ZONE, (max(sheet.zone_scores()) for sheet in sheets), 20)
    yield from leaders(Kind.BUSY, (sum(map(len, sheet.written)) for sheet in sheets), 15)


def _chains(history: Sequence[Played]) -> list[_Chain]:
    """A bonus is marked before anything else happens, so a chain's moves follow each other."""
    chains: list[_Chain] = []
    for index, (move, before, after, happened) in enumerate(history):
        for mark in (event for event in happened if isinstance(event, events.Marked)):
            start, was = index, before.sheets[move.seat].total()
            if isinstance(mark.source, Due) and mark.source.prize:
                start, was = chains[-1].moves.start, chains.pop().before
            total = after.sheets[move.seat].total()
            chains.append(_Chain(move.seat, range(start, index + 1), was, total))
    return chains
