"""Looking back from the finish: the walk that decided a bug race, and its awards."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, takewhile

from games.awards import Award, greatest, leaders
from games.bugs import events
from games.bugs.race import Phase, Race, Runner
from games.contract import Played


class Kind(Enum):
    """The awards, each with what it counts. Steps are those of legs."""

    COMEBACK = auto()  # steps by which the winner once trailed
    CLOSE = auto()  # steps to go
    STRIDE = auto()  # steps in one round
    LEADER = auto()  # rounds that ended with it alone in front
    SURE_FOOTED = auto()  # rounds on end in which no step was lost
    TANGLED = auto()  # steps that its cards showed and it could not take


def deciding(history: Sequence[Played]) -> range:
    """The last round's walks."""
    walks = takewhile(lambda one: one.before.race.phase is Phase.WALK, reversed(history))
    return range(len(history) - len(list(walks)), len(history))


def awards(history: Sequence[Played]) -> Iterator[Award]:
    last: Race = history[-1].after.race
    assert last.outcome
    rounds = [e.runners for one in history for e in one.events if isinstance(e, events.AllWalked)]
    walks = list(zip(*rounds, strict=True))
    to_go = [[runner.bug.steps_to_go for runner in runners] for runners in rounds]
    comebacks = (
        Award(Kind.COMEBACK, seat, own[seat] - min(own), own.index(min(own)))
        for seat in last.outcome.winners
        for own in to_go
    )
    yield from greatest(comebacks, 4)
    if (nearest := min(filter(None, to_go[-1]), default=0)) in (1, 2):
        yield from (Award(Kind.CLOSE, s, nearest) for s in last.seats if to_go[-1][s] == nearest)
    yield from leaders(Kind.STRIDE, (max(map(_taken, own)) for own in walks), last.cards + 3)
    fronts = [own.index(min(own)) for own in to_go if own.count(min(own)) == 1]
    yield from leaders(Kind.LEADER, map(fronts.count, last.seats), 2)
    runs = (accumulate(own, lambda run, r: 0 if _lost(r) else run + 1, initial=0) for own in walks)
    yield from leaders(Kind.SURE_FOOTED, map(max, runs), 2)
    yield from leaders(Kind.TANGLED, (sum(map(_lost, own)) for own in walks), 5)


def _taken(runner: Runner) -> int:
    return runner.bug.leg_sum - runner.start.leg_sum


def _lost(runner: Runner) -> int:
    return sum(map(len, runner.played)) - _taken(runner)
