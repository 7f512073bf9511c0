"""How `hard` rates a position: each worm's share of the lead, from how far each has to go.

It makes far more of a lead than `odds` does, since most rivals do not gang up on the leader.
"""

import numpy as np

from games.worms.outline import Numbers, Points
from games.worms.paths import distance, steps_as_the_crow_flies
from games.worms.race import Race
from games.worms.table import Table

# What steps to go are worth. Any bid covers four, and none covers eight.
_STEPS = (0, 4, 5, 6, 7, 8, 11, 12, 1000)
_FELT = (2.6, 3.4, 4.6, 5.8, 7.2, 9.2, 11.2, 12.2, 1000)
_EXPOSED = 0.3  # about the chance that a rival swings the nearer post away in time


def shares(steps: Numbers, exposure: Numbers | float = 0) -> Numbers:
    """At a round's start. The last axis is the seats."""
    felt = (
        np.interp(0.7 * np.ceil(steps) + 0.3 * (steps + 0.5), _STEPS, _FELT) + _EXPOSED * exposure
    )
    nearest = felt.min(axis=-1, keepdims=True)
    weights = np.exp((nearest - felt) / (2.2 + 0.13 * nearest))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def exposures(a: Points | complex, b: Points | complex, heads: Points) -> Numbers:
    """The steps that a swing about the further post would add."""
    further = np.maximum(*(steps_as_the_crow_flies(post, post, heads) for post in (a, b)))
    return np.asarray(further - steps_as_the_crow_flies(a, b, heads))


def heads_of(table: Table) -> Points:
    return np.array([worm[0] for worm in table.worms])


def exposures_on(table: Table) -> Numbers:
    return exposures(table.line.a, table.line.b, heads_of(table))


def distances(table: Table) -> Numbers:
    return np.array([distance(table, seat) for seat in range(len(table.worms))])


def after_the_round(
    race: Race, steps: Numbers, exposure: Numbers, movers: tuple[int, ...]
) -> Numbers:
    """The shares once these movers have crawled straight on."""
    reach = np.array([race.reach(seat) * (seat in movers) for seat in race.seats])
    rated = shares(np.maximum(0, steps - reach), exposure)
    for seat in reversed(movers):
        finishes = (reach[seat] > 0) & (steps[..., seat] <= reach[seat])
        rated = np.where(finishes[..., None], np.eye(len(reach))[seat], rated)
    return rated
