"""Looking back from the finish: the crawl that decided a race, and its awards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby

from games.awards import Award, greatest, leaders
from games.contract import Played
from games.worms import events
from games.worms.moves import NUMBERS, Reverse, Step, Swing
from games.worms.outlook import steps_to_go
from games.worms.paths import distance
from games.worms.race import Ending, Race, moving_order

_REACH = max(NUMBERS)
_SHORTLIST = 4  # counting steps exactly is slow, so only the likeliest moves are counted


class Kind(Enum):
    """The awards, each with what it counts."""

    SNATCH = auto()  # steps added to the way of a rival who could have finished
    SWING = auto()  # steps added to a rival's way
    BLOCK = auto()  # the same, by a crawl
    COMEBACK = auto()  # steps by which the winner once trailed
    CLOSE = auto()  # steps to go
    UNLUCKY = auto()  # cancelled bids
    SLY = auto()  # bids that nobody else made
    SEVENS = auto()  # crawls of seven steps
    TRAVELLER = auto()  # steps


def deciding(history: Sequence[Played]) -> range:
    """The winner's last crawl. A race that ran out of rounds has none."""
    if history[-1].after.race.outcome.reason is not Ending.TOUCHED:
        return range(0)
    return range(len(history) - len(_crawls(history)[-1]), len(history))


def awards(history: Sequence[Played]) -> Iterator[Award]:
    last: Race = history[-1].after.race
    crawls, swings = _crawls(history), [[one] for one in history if isinstance(one.move, Swing)]
    swung = list(_setbacks(Kind.SWING, swings))
    near = (one for one, was in swung if was <= _REACH < was + one.size)
    snatches = (one._replace(kind=Kind.SNATCH) for one in near)
    yield from greatest(snatches, 1) or greatest((one for one, _was in swung), 2)
    yield from greatest((one for one, _was in _setbacks(Kind.BLOCK, crawls)), 2)
    yield from greatest(_comebacks(history), _REACH)
    to_go = {seat: left for seat in last.seats if (left := steps_to_go(last, seat))}
    if (nearest := min(to_go.values(), default=0)) <= 3 and deciding(history):
        yield from (Award(Kind.CLOSE, seat, n) for seat, n in to_go.items() if n == nearest)
    rounds = [e.bids for one in history for e in one.events if isinstance(e, events.Revealed)]
    stood = Counter(seat for bids in rounds for seat in moving_order(bids))
    steps = [(run[0].move.seat, sum(isinstance(one.move, Step) for one in run)) for run in crawls]
    yield from leaders(Kind.UNLUCKY, (len(rounds) - stood[seat] for seat in last.seats), 2)
    yield from leaders(Kind.SLY, (stood[seat] for seat in last.seats), 2)
    yield from leaders(Kind.SEVENS, (steps.count((seat, _REACH)) for seat in last.seats), 2)
    crawled = (sum(n for own, n in steps if own == seat) for seat in last.seats)
    yield from leaders(Kind.TRAVELLER, crawled, _REACH)


def _crawls(history: Sequence[Played]) -> list[list[Played]]:
    """Bids come between any two crawls of a seat."""
    runs = groupby(history, lambda one: (isinstance(one.move, Step | Reverse), one.move.seat))
    return [list(run) for (crawling, _seat), run in runs if crawling]


def _setbacks(kind: Kind, turns: Sequence[Sequence[Played]]) -> Iterator[tuple[Award, int]]:
    """What the harshest turns cost a rival, each with the steps that the rival had to go before."""
    tries = [
        (turn[0].move.seat, rival, turn[0].before.race, turn[-1].after.race)
        for turn in turns
        for rival in turn[0].before.race.seats
        if rival != turn[0].move.seat and not turn[-1].after.race.outcome
    ]
    tries.sort(key=lambda t: round(distance(t[2].table, t[1]) - distance(t[3].table, t[1]), 6))
    for seat, rival, before, after in tries[:_SHORTLIST]:
        if (was := steps_to_go(before, rival)) and (now := steps_to_go(after, rival)):
            yield Award(kind, seat, now - was, rival), was


def _comebacks(history: Sequence[Played]) -> Iterator[Award]:
    """Between rounds, when everyone has had as many turns."""
    last: Race = history[-1].after.race
    assert last.outcome
    races = [one.after.race for one in history if one.after.race.round > one.before.race.round]
    if races:
        for seat in last.outcome.winners:
            race, rival = max(
                ((race, rival) for race in races for rival in last.seats),
                key=lambda t: round(distance(t[0].table, seat) - distance(t[0].table, t[1]), 6),
            )
            if (own := steps_to_go(race, seat)) and (other := steps_to_go(race, rival)):
                yield Award(Kind.COMEBACK, seat, own - other, rival)
