"""Looking back at a match: how each seat stood, and what each decision cost.

A decision is judged from its seat's view at the time, so bad luck is never a mistake.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, count, groupby
from random import Random
from typing import Any

from games.contract import Advice, AnyGame, Move
from games.match import Match

_VIEWS_A_JOB = 12


@dataclass(frozen=True)
class Decision:
    """A choice that a seat made, as the strongest player weighs it."""

    at: int
    """How many moves came before it."""
    advice: Advice

    @property
    def cost(self) -> float:
        made = self.advice.made
        return self.advice.options[0].worth - made.worth if made and not self.advice.sound else 0


def standings(match: Match) -> Iterator[Callable[[], list[tuple[float, ...]]]]:
    """Pieces of work that give each seat's prospects at each stop, fit for another process."""
    stops = match.stops()
    for start in range(0, len(stops), _VIEWS_A_JOB):
        states = map(match.state_after, stops[start : start + _VIEWS_A_JOB])
        yield partial(_prospects, match.game, [match.game.view(one, None) for one in states])


def decisions(match: Match, seat: int) -> Iterator[Callable[[], list[Decision]]]:
    """The same for a seat's decisions, a turn at a time."""
    ends = (any(event.ends_turn for event in played.events) for played in match.history)
    movers = (played.move.seat for played in match.history)
    numbered = zip(movers, accumulate(ends, initial=0), count())
    for (mover, _turn), places in groupby(numbered, key=lambda one: one[:2]):
        if mover == seat:
            start, *_ = ats = [at for *_, at in places]
            views = [match.game.view(match.history[at].before, seat) for at in ats]
            moves = [match.history[at].move for at in ats]
            yield partial(_weigh_turn, match.game, start, views, moves)


def weighing(match: Match, seat: int, made: Sequence[Move]) -> Callable[[], Advice]:
    """The work of weighing another try at the decision that the seat now faces."""
    view, at = match.game.view(match.state, seat), len(match.history)
    return partial(match.game.advise, view, Random(at), made)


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
        if (
            len({option.moves for option in advice.options} | {advice.made and advice.made.moves})
            > 1
        ):
            found.append(Decision(start + index, advice))
        index += len(advice.made.moves) if advice.made else 1
    return found
