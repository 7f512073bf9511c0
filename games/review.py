"""Looking back at a match: how each seat stood, and what each decision cost.

A decision is judged from its seat's view at the time, so bad luck is never a mistake. Luck is what
the rolls, deals and rivals' choices between two decisions do to a seat's prospects.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, count, groupby, takewhile
from random import Random
from typing import Any, NamedTuple

from games.contract import Advice, AnyGame, Move, Odds, Option
from games.match import Match

_VIEWS_A_JOB = 12
WASTEFUL = 2
"""So many steps wasted are a mistake, however little they change the chances."""


@dataclass(frozen=True)
class Decision:
    """A choice that a seat made, as the strongest player weighs it."""

    at: int
    """How many moves came before it."""
    advice: Advice
    odds: tuple[Odds, ...] = ()
    """If it was a gamble."""

    @property
    def best(self) -> Option:
        return self.advice.options[0]

    @property
    def made(self) -> Option:
        assert self.advice.made
        return self.advice.made

    @property
    def cost(self) -> float:
        return 0 if self.advice.sound else max(0, self.best.worth - self.made.worth)

    @property
    def as_good_as_any(self) -> bool:
        return self.made.worth > self.best.worth - 1e-6 and not self.advice.wasted

    @property
    def gravity(self) -> tuple[float, int]:
        """For putting mistakes in order."""
        return self.cost, self.advice.wasted

    def is_mistake(self, least: float) -> bool:
        return self.cost >= least or self.advice.wasted >= WASTEFUL

    def advice_against(self, others: Sequence[Option]) -> Advice:
        """As if the move that was made had been advised, so that a reason speaks for it."""
        own = self.advice.option_for(self.made.moves)
        return self.advice._replace(moves=own.moves, options=(own, *others))

    @property
    def others(self) -> list[Option]:
        """The options that were not played, the best first."""
        own = self.advice.option_for(self.made.moves)
        return [one for one in self.advice.options if one.moves != own.moves]

    @property
    def had_a_choice(self) -> bool:
        return len({option.moves for option in (*self.advice.options, self.made)}) > 1


class Luck(NamedTuple):
    """What the moves from `start` up to `end` did for a seat, none of them being its own."""

    start: int
    end: int
    before: float
    after: float

    @property
    def amount(self) -> float:
        return self.after - self.before


class Split(NamedTuple):
    """How a seat got from its first prospects to its last."""

    first: float
    last: float
    decisions: Sequence[Decision]
    strokes: Sequence[Luck]

    @property
    def lost(self) -> float:
        return sum(one.cost for one in self.decisions)

    @property
    def luck(self) -> float:
        return sum(one.amount for one in self.strokes)

    def came_off(self, decision: Decision) -> bool:
        """Whether it was a gamble whose luck, up to the next gamble, made up for its odds."""
        if not decision.odds:
            return False
        start = self.decisions.index(decision) + 1
        between = list(takewhile(lambda one: not one.odds, self.decisions[start:]))
        strokes = self.strokes[start : start + len(between) + 1]
        return sum(one.amount for one in strokes) >= decision.cost

    def mistakes(self, least: float, most: int = 3) -> list[Decision]:
        """The costliest first. A gamble that came off is nothing to hold against anybody."""
        costly = (one for one in self.decisions if one.is_mistake(least) and not self.came_off(one))
        return sorted(costly, key=lambda one: one.gravity, reverse=True)[:most]


def split(match: Match, found: Sequence[Decision], first: float, last: float) -> Split:
    """From all of a seat's decisions, and its prospects before any move and after the last."""
    starts = [(0, first), *((one.at + len(one.made.moves), one.made.worth) for one in found)]
    ends = [*((one.at, one.made.worth + one.cost) for one in found), (len(match.history), last)]
    pairs = zip(starts, ends, strict=True)
    return Split(first, last, found, [Luck(a, b, was, now) for (a, was), (b, now) in pairs])


def round_starts(match: Match) -> list[int]:
    """How many moves came before each round that has been begun."""
    counts = range(len(match.history) + (not match.outcome))
    return [next(ats) for _number, ats in groupby(counts, match.round_after)]


def standings(
    match: Match, stops: Sequence[int]
) -> Iterator[Callable[[], list[tuple[float, ...]]]]:
    """Pieces of work, fit for another process, that give everyone's prospects at these stops."""
    for start in range(0, len(stops), _VIEWS_A_JOB):
        views = [match.view_after(at) for at in stops[start : start + _VIEWS_A_JOB]]
        yield partial(_prospects, match.game, views)


def decisions(match: Match, seat: int, since: int = 0) -> Iterator[Callable[[], list[Decision]]]:
    """Pieces of work, one a turn, that give a seat's decisions after the first `since` moves."""
    history = match.history[since:]
    ends = (played.ends_turn for played in history)
    movers = (played.move.seat for played in history)
    numbered = zip(movers, accumulate(ends, initial=0), count(since))
    for (mover, _turn), places in groupby(numbered, key=lambda one: one[:2]):
        if mover == seat:
            start, *_ = ats = [at for *_, at in places]
            views = [match.view_after(at, seat) for at in ats]
            moves = [match.history[at].move for at in ats]
            yield partial(_weigh_turn, match.game, start, views, moves)


def weighing(match: Match, seat: int, made: Sequence[Move]) -> Callable[[], Advice]:
    """The work of weighing another try at the decision that the seat now faces."""
    view, at = match.game.view(match.state, seat), len(match.history)
    return partial(match.game.advise, view, Random(at), made)


def least_cost(match: Match) -> float:
    """A smaller one is within the judge's own error."""
    return 1 if match.scores else 0.01


def costliest(found: Sequence[Decision], least: float, most: int = 3) -> list[Decision]:
    return sorted((one for one in found if one.cost >= least), key=lambda one: -one.cost)[:most]


def _prospects(game: AnyGame, views: Sequence[Any]) -> list[tuple[float, ...]]:
    return list(map(game.prospects, views))


def _weigh_turn(
    game: AnyGame, start: int, views: Sequence[Any], moves: Sequence[Move]
) -> list[Decision]:
    found, index = [], 0
    while index < len(moves):
        advice = game.advise(views[index], Random(start + index), moves[index:])
        found.append(decision := Decision(start + index, advice, game.odds(views[index])))
        index += len(decision.made.moves)
    return found
