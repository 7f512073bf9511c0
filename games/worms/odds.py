"""Each worm's chance of winning if `hard` plays every seat from here.

The weights are fitted to such races, by `tools.training.worms`.
"""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.worms import rating, swings
from games.worms.moves import NUMBERS, Face
from games.worms.outline import Numbers
from games.worms.outlook import way_of
from games.worms.race import Faces, Phase, Race, barred_after

FITTED = files("games.worms") / "odds.json"
_NEAR = 10  # steps
_ANY_LEAD = 0.01  # a step: rivals who gang up make a lead worth little, but never nothing
_FAR_BEHIND, _BEYOND = 18, 0.15  # steps, which such races hardly show, and the same past them


class Fit(NamedTuple):
    """What was learned from races with one number of seats."""

    weights: list[float]
    """For each of the `features`."""
    unblocked: list[float]
    """How often a worm with enough steps gets there when others move first: with none to spare,
    with one, and with more."""


@cache
def fitted(seats: int) -> Fit:
    return Fit(**json.loads(FITTED.read_bytes())[str(seats)])


def features(steps: Numbers, barred: NDArray[np.intp]) -> Numbers:
    """What counts at a round's start, along a new last axis. More is never worse."""
    needed = np.maximum(min(NUMBERS), np.ceil(steps))
    needed += needed == barred
    # The lowest bid moves first, so a worm that alone can finish by a 4 or a 5 is hard to stop.
    lowest = needed == needed.min(axis=-1, keepdims=True)
    alone = lowest & (lowest.sum(axis=-1, keepdims=True) == 1) & (needed <= 5)
    open_race = ~(alone & (needed == 4)).any(axis=-1, keepdims=True)
    nearest = steps.min(axis=-1, keepdims=True)
    behind, late = steps - nearest, np.interp(nearest, [7, 16], [1, 0])
    columns = [
        alone * (needed == 4),
        alone * (needed == 5),
        open_race * np.clip(8 - steps, 0, 4) / 4,
        open_race * np.clip(16 - steps, 0, 8) / 8,
        open_race * late * np.minimum(0, 5 - behind) / 5,
        np.minimum(0, 12 - behind) / 5,
    ]
    return np.stack(columns, axis=-1)


def chances(steps: Numbers, barred: NDArray[np.intp], weights: list[float]) -> Numbers:
    """At a round's start. The last axis is the seats."""
    beyond = np.maximum(0, steps - steps.min(axis=-1, keepdims=True) - _FAR_BEHIND)
    scores = features(steps, barred) @ weights - _ANY_LEAD * steps - _BEYOND * beyond
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def numbers(barred: Faces) -> NDArray[np.intp]:
    return np.array([face or 0 for face in barred])


def steps_to_go(race: Race) -> Numbers:
    steps = rating.distances(race.table)
    for seat in race.seats:
        # Near the line a step decides the race, so the quick count must agree with the cards'.
        if steps[seat] < _NEAR and (way := way_of(race, seat)):
            steps[seat] = np.clip(steps[seat], way.steps - 0.99, way.steps)
    return steps


def getting_there(spare: Numbers, seats: int) -> Numbers:
    """The chance of finishing with these steps to spare, for a worm that moves after others."""
    places = np.clip(np.floor(spare), -1, 2).astype(np.intp)
    return np.array([*fitted(seats).unblocked, 0])[places]


def standing(race: Race) -> Numbers:
    """At any moment, with the crawls and the swing that are still to come this round."""
    seats = len(race.seats)
    if race.outcome:
        return np.isin(race.seats, race.outcome.winners) / len(race.outcome.winners)
    steps, weights = steps_to_go(race), fitted(seats).weights
    if race.phase is Phase.BID:
        return chances(steps, numbers(race.barred), weights)
    reach = np.array([race.reach(seat) for seat in race.seats])
    left = np.maximum(0.01, steps - reach)
    if race.bids[last := race.movers[-1]] is Face.X:
        left = np.maximum(0.01, left + swings.shift(race.table, last, left))
    odds = chances(left, numbers(barred_after(race.bids)), weights)
    finishes = getting_there(reach - steps, seats)
    finishes[race.mover] = np.ceil(finishes[race.mover])  # nobody is left to block it
    for seat in reversed(race.movers):
        odds += finishes[seat] * (reach[seat] > 0) * (np.eye(seats)[seat] - odds)
    return odds
