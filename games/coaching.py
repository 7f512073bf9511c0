"""What the coach makes of the moves that a seat has just confirmed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from games import review
from games.contract import AnyGame, Reason
from games.match import Match
from games.review import Decision


class Verdict(NamedTuple):
    """A decision, with the reason for a better move or else for the one that was made."""

    decision: Decision
    view: Any
    mistake: bool
    reason: Reason


def verdict_job(match: Match, seat: int, since: int) -> Callable[[], Verdict | None]:
    """The work of judging the seat's moves after the first `since`. None if it had no choice."""
    moves = enumerate(match.history[since:], since)
    views = {at: match.game.view(one.before, seat) for at, one in moves if one.move.seat == seat}
    turns = list(review.decisions(match, seat, since))
    return partial(_verdict, match.game, turns, views, review.least_cost(match))


def _verdict(
    game: AnyGame,
    turns: Sequence[Callable[[], list[Decision]]],
    views: Mapping[int, Any],
    least: float,
) -> Verdict | None:
    """On the worst mistake, or with none, on the decision in which most was at stake."""
    found = [one for turn in turns for one in turn()]
    mistakes = (one for one in found if one.is_mistake(least))
    if worst := max(mistakes, key=lambda one: one.gravity, default=None):
        view = views[worst.at]
        return Verdict(worst, view, True, game.reason(view, worst.advice))
    if not (decision := max(filter(_stake, found), key=_stake, default=None)):
        return None
    view, advice = views[decision.at], decision.advice
    beaten = [one for one in decision.others if one.worth < decision.made.worth - 1e-9]
    if beaten or advice.sound or decision.as_good_as_any:
        advice = decision.advice_against(beaten or decision.others)
    return Verdict(decision, view, False, game.reason(view, advice))


def _stake(decision: Decision) -> float:
    return round(decision.best.worth - decision.advice.options[-1].worth, 7)
