"""What stands out in a seat's review: its best decision, and its best and worst luck."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from games import hints
from games.contract import AnyGame, Option
from games.match import Match
from games.review import Decision, Luck, Split, least_cost

_CANDIDATES = 8


class Praise(NamedTuple):
    """A decision that was right, with the move that it beat."""

    decision: Decision
    beaten: Option
    obvious: bool
    """Whether that was the obvious move. Otherwise it was the best that did worse."""

    @property
    def margin(self) -> float:
        return self.decision.made.worth - self.beaten.worth

    @property
    def steps(self) -> int:
        """How much nearer to the line it got."""
        return self.decision.advice.steps_gained(self.decision.made, self.beaten)


def was_best(match: Match, decision: Decision) -> bool:
    """As far as the judge can tell."""
    return not decision.is_mistake(least_cost(match) / 10)


def praises(match: Match, seat: int, split: Split) -> Iterator[Callable[[], Praise]]:
    """Pieces of work, for the few decisions that beat their runner-up by most, with no hint."""
    found = []
    for one in split.decisions:
        if one.as_good_as_any and not hints.helped(match, one.at, len(one.made.moves)):
            rivals = [Praise(one, other, obvious=False) for other in one.others]
            if rivals and rivals[0].margin < least_cost(match):  # only steps can tell them apart
                rivals = [rival for rival in rivals if rival.steps] or rivals
            found += rivals[:1]
    for praise in sorted(found, key=partial(_merit, match), reverse=True)[:_CANDIDATES]:
        view = match.view_after(praise.decision.at, seat)
        yield partial(_against_the_obvious, match.game, view, praise, least_cost(match))


def finest(match: Match, found: list[Praise]) -> Praise | None:
    return max(found, key=partial(_merit, match), default=None)


def extremes(match: Match, split: Split) -> tuple[Luck | None, Luck | None]:
    """The luckiest and the unluckiest moment, where there was any to speak of."""
    # The last secret move of a round uncovers the others', so their luck comes with it.
    secret = {at for at, played in enumerate(match.history, 1) if not played.move.known_to(None)}
    strokes = [one._replace(start=one.start - (one.start in secret)) for one in split.strokes]
    least = least_cost(match)
    strokes = [one for one in strokes if one.start < one.end and abs(one.amount) >= least]
    good, bad = ([one for one in strokes if one.amount * way > 0] for way in (1, -1))
    return _greatest(good), _greatest(bad)


def _merit(match: Match, praise: Praise) -> tuple[float, ...]:
    """It is finest to see through the obvious move, and next to pick one clearly out of many.

    Where the chances hardly differ, steps count, and a gamble comes last.
    """
    decision = praise.decision
    if praise.margin >= least_cost(match):
        return 1, praise.obvious, len(decision.advice.options) > 2, praise.margin
    return 0, praise.steps, not decision.odds, praise.margin


def _greatest(strokes: list[Luck]) -> Luck | None:
    return max(strokes, key=lambda one: abs(one.amount), default=None)


def _against_the_obvious(game: AnyGame, view: Any, praise: Praise, least: float) -> Praise:
    if praise.decision.odds:  # no gamble is obvious
        return praise
    at, players = praise.decision.at, list(game.players.values())
    middling = players[len(players) // 2]  # who does what looks good at first sight
    advice = game.advise(view, Random(at), middling(view, Random(at)))
    assert advice.made
    seen_through = Praise(praise.decision, advice.option_for(advice.made.moves), obvious=True)
    return seen_through if seen_through.margin >= 2 * least else praise
