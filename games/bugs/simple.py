"""The bugs that look no further than this round. They differ only in the card that they keep."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random

from games.bugs.bug import CARDS, Bug, Card
from games.bugs.moves import Done, Keep
from games.bugs.race import Phase, View
from games.bugs.walking import results, walked
from games.contract import Move


def easy(view: View, rng: Random) -> Sequence[Move]:
    """Any card."""
    return _play(view, rng, lambda bug, card: 0)


def medium(view: View, rng: Random) -> Sequence[Move]:
    """The card with the most feet on it. It often overlooks that some of them are stuck."""
    if rng.random() < 0.4:
        return _play(view, rng, lambda bug, card: bug.after([card]).leg_sum)
    return _play(view, rng, lambda bug, card: len(card))


def greedy(view: View, rng: Random) -> Sequence[Move]:
    """The card that gives the most steps this round, over all the cards that may come with it."""
    return _play(view, rng, _steps_with_another)


@lru_cache(maxsize=1 << 15)
def _steps_with_another(bug: Bug, card: Card) -> int:
    return sum(
        max(bug.after(order).leg_sum for order in permutations([card, other]))
        for other in set(CARDS)
    )


def _play(view: View, rng: Random, liking: Callable[[Bug, Card], int]) -> Sequence[Move]:
    seat = view.seat
    assert seat is not None
    runner = view.race.runners[seat]
    ends = results(runner, view.hand.kept)
    best = max(ends, key=lambda order: (ends[order].home, ends[order].leg_sum, ends[order].body))
    if view.race.phase is not Phase.DRAFT:
        return [*walked(seat, runner, best), Done(seat)]
    likings = [liking(ends[best], card) for card in view.hand.offered]
    liked = [
        card for card, one in zip(view.hand.offered, likings, strict=True) if one == max(likings)
    ]
    return [Keep(seat, rng.choice(liked))]
