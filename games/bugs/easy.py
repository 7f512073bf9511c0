"""The easy bug: it keeps any card, and plays its cards in the better order."""

from collections.abc import Sequence
from random import Random

from games.bugs.moves import Done, Keep
from games.bugs.race import Phase, View
from games.bugs.walking import results, walked
from games.contract import Move


def easy(view: View, rng: Random) -> Sequence[Move]:
    seat = view.seat
    assert seat is not None
    if view.race.phase is Phase.DRAFT:
        return [Keep(seat, rng.choice(view.hand.offered))]
    runner = view.race.runners[seat]
    ends = results(runner, view.hand.kept)
    best = max(ends, key=lambda order: (ends[order].home, ends[order].leg_sum, ends[order].body))
    return [*walked(seat, runner, best), Done(seat)]
