"""Bidding: every way that the round could go, and a mix that is hard to read."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.worms import odds, rating, swings
from games.worms.moves import NUMBERS, Face
from games.worms.outline import Numbers
from games.worms.race import Race, barred_after

FACES = list(Face)
_ITERATIONS, _DAMPING = 60, 0.1
_NEARLY = 0.045  # a face that is worse by this share is bid e times less often
_NEAR = 12  # steps; from further off, a swing is likely to be undone by another
_BAR = 0.12  # steps lost for each pip above 4 in a bid that is barred next round

# The kinds of rival. Each habit lists the faces in the order that it likes them.
_THINKER = np.array([0.09, 0.15, 0.23, 0.31, 0.22])
_HABITS = [
    [Face(face) for face in liked] for liked in ([7, 6], [7, 8], [8, 7], [6, 7], [6, 5], [5, 6])
]
_PRIOR = np.array([0.34, 0.54, *[0.02] * len(_HABITS)])  # thinker, anything, the habits
_FAITHFUL = 0.85
_DOUBT = 0.2  # a rival may break with its past, most of all when the race is at stake


class Round:
    """The round to come, as a game in which all bid at once."""

    def __init__(self, race: Race) -> None:
        self._race, self._seats = race, len(race.seats)
        self.steps = rating.distances(race.table)
        self._bids, reach = _all_bids(self._seats)
        self.alone = _counts(self._bids) == 1
        self._allowed = np.array([[face is not barred for face in FACES] for barred in race.barred])
        # A swing's effect is judged on the table as it is now.
        swinger = (self._bids == FACES.index(Face.X)) & self.alone
        shifts = np.array([swings.shift(race.table, seat, self.steps) for seat in race.seats])
        lasting = min(1, _NEAR / self.steps.min())
        left = np.maximum(0.01, self.steps - reach + lasting * swinger @ shifts)
        self._left, self._reach = left, reach
        exposure = rating.exposures_on(race.table)
        barred = _BAR * self._bids * (reach > 0) * ~swinger
        self._payoffs = rating.shares(left + barred, exposure)
        place = np.where((reach > 0) & (reach >= self.steps), self._bids, len(FACES))
        self.finishers = (place == place.min(axis=1, keepdims=True)) & (place < len(FACES))
        self._payoffs = np.where(
            self.finishers.any(axis=1, keepdims=True), self.finishers, self._payoffs
        )

    @cached_property
    def chances(self) -> Numbers:
        """For every way to bid, each seat's chance of winning the race."""
        barred = self.alone * np.array(FACES)[self._bids]
        later = odds.chances(self._left, barred, odds.fitted(self._seats).weights)
        moves_first = (
            self._bids == np.where(self.alone, self._bids, len(FACES)).min(axis=1)[:, None]
        )
        unblocked = odds.getting_there(self._reach - self.steps, self._seats)
        won = self.finishers * np.where(moves_first, 1, unblocked)
        return np.asarray(won + (1 - won.sum(axis=1, keepdims=True)) * later)

    def solve(self, seat: int) -> tuple[Numbers, Numbers]:
        """The seat's mix, and what it expects of each seat."""
        mixes, expected = self._solved
        return mixes[seat], expected

    def worths(self, expected: Numbers, of: NDArray[np.generic] | None = None) -> Numbers:
        """For each seat and face, its mean payoff, or mean `of`, if the others bid as expected."""
        return _means(_own_bid_first(self._payoffs if of is None else of), expected)

    @cached_property
    def _solved(self) -> tuple[Numbers, Numbers]:
        """Each seat's mix, and what others expect of it. Rivals think, or keep to a habit.

        A thinker bids a face more often the better it does against the rest: a logit equilibrium.
        The plain best reply would be one face, which a person would soon spot and cancel.
        """
        thinks, habits = map(np.array, zip(*map(self._read, self._race.seats), strict=True))
        mixes = self._allowed / self._allowed.sum(axis=1, keepdims=True)
        payoffs = _own_bid_first(self._payoffs)
        for _ in range(_ITERATIONS):
            expected = thinks[:, None] * mixes + habits
            worths = _means(payoffs, expected) * self._allowed
            best = worths.max(axis=1, keepdims=True)
            replies = np.exp((worths - best) / (_NEARLY * best + 1e-9)) * self._allowed
            mixes += _DAMPING * (replies / replies.sum(axis=1, keepdims=True) - mixes)
        return mixes, expected

    def _read(self, seat: int) -> tuple[float, Numbers]:
        """From its bids so far, the chance that a seat thinks, and its faces' chances otherwise."""
        belief, barred = _PRIOR.copy(), None
        for bids in self._race.earlier[-12:]:
            belief *= _kinds(barred)[:, FACES.index(bids[seat])]
            barred = barred_after(bids)[seat]
        belief = (1 - _DOUBT) * belief / belief.sum() + _DOUBT * _PRIOR
        return belief[0], belief[1:] @ _kinds(self._race.barred[seat])[1:]


def round_of(race: Race) -> Round:
    """It is the same for every seat, whoever has bid, and so is worked out once."""
    return _round(replace(race, covered=frozenset()))


_round = lru_cache(maxsize=16)(Round)


def _own_bid_first(values: NDArray[np.generic]) -> Numbers:
    """For each seat, its value in every way to bid, with the seats turned so that it is first."""
    seats = np.arange(values.shape[1])
    cubes = values.T.reshape(-1, *[len(FACES)] * len(seats))
    return np.array([cubes[seat].transpose(np.roll(seats, -seat)) for seat in seats], float)


def _means(values: Numbers, expected: Numbers) -> Numbers:
    """Those values for each seat and face, over the others' bids, taken from the last."""
    seats = np.arange(count := len(expected))
    for later in range(count - 1, 0, -1):
        values = values.reshape(count, -1, len(FACES)) @ expected[(seats + later) % count, :, None]
    return values[..., 0]


@cache
def _kinds(barred: Face | None) -> Numbers:
    """Each kind's chance of each face."""
    allowed = np.array([face is not barred for face in FACES])
    anything = allowed / allowed.sum()
    favourites = [next(face for face in liked if face is not barred) for liked in _HABITS]
    habits = [_FAITHFUL * np.equal(FACES, face) + (1 - _FAITHFUL) * anything for face in favourites]
    return np.array([_THINKER * allowed / (_THINKER @ allowed), anything, *habits])


def _counts(bids: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.asarray((bids[:, :, None] == bids[:, None, :]).sum(axis=2))


@cache
def _all_bids(seats: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Every way to bid, as places in FACES, and the steps that each seat then crawls."""
    bids = np.array(list(product(range(len(FACES)), repeat=seats)))
    numbers = np.array(NUMBERS)
    open_to_x = (numbers * (bids[:, :, None] != np.arange(len(numbers))).all(axis=1)).max(axis=1)
    steps = np.where(bids == FACES.index(Face.X), open_to_x[:, None], bids + numbers[0])
    return bids, steps * (_counts(bids) == 1)
