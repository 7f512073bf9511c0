"""Every position of a bug on a track, and how it is likely to finish from there."""

from functools import lru_cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from games.bugs.bug import BODY_LENGTH, CARDS, LEGS, Bug, Part

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

KINDS = sorted(set(CARDS))
ROUNDS = 48


class PositionTable:
    """Every position of a bug, and how soon each gets home.

    Positions have their body as far on as it goes. A bug is taken to keep its better card.
    """

    def __init__(self, levels: int, cards: int) -> None:
        bugs = _positions(levels)
        self._numbers = {bug: number for number, bug in enumerate(bugs)}
        self._after = self._card_table(bugs)
        self._home = np.array([bug.home for bug in bugs])
        self._legs = np.array([bug.leg_sum for bug in bugs])
        self.rounds: Numbers = np.where(self._home, 0, 1 + (self._legs.max() - self._legs) / 4)
        """From each position, the expected rounds of two cards until it is home."""
        for _ in range(3):  # each policy's values give a better policy
            round_of_two = self._policy()
            going = round_of_two * ~self._home[:, None]
            self.rounds = np.linalg.solve(np.eye(len(bugs)) - going, 1.0 * ~self._home).round(7)
        self.moves: Numbers = np.linalg.matrix_power(round_of_two, cards // 2)
        """The chance of going from each position to each in a round."""
        self.finishes = self._finishes()
        """From each position at a round's end, the chance of each finish, the best first."""

    def number(self, bug: Bug) -> int:
        return self._numbers[bug.after([()])]

    def best_after(self, position: int | Indices, hands: Indices) -> Indices:
        """Where each hand takes a bug, in its best order. The last axis lists its cards' kinds."""
        best = None
        for order in permutations(range(hands.shape[-1])):
            end = np.asarray(position)
            for index in order:
                end = self._after[end, hands[..., index]]
            best = end if best is None else np.where(self._rank(end) < self._rank(best), end, best)
        return np.asarray(best)

    def _rank(self, positions: Indices) -> Numbers:
        return np.asarray(self.rounds[positions] - self._legs[positions] * 1e-5)

    def _card_table(self, bugs: list[Bug]) -> Indices:
        """Each card walked from each position, put together from the steps of single legs."""
        stepped = np.array([[self._numbers[bug.after([(leg,)])] for leg in LEGS] for bug in bugs])
        table = np.empty((len(bugs), len(KINDS)), np.intp)
        for kind, card in enumerate(KINDS):
            at, owed = np.arange(len(bugs)), np.ones((len(LEGS), len(bugs)), bool)
            for leg in card * len(card):
                end = np.where(owed[leg], stepped[at, leg], at)
                owed[leg] &= end == at
                at = end
            table[:, kind] = at
        return table

    def _policy(self) -> Numbers:
        count, kinds = len(self._after), len(KINDS)
        pairs = np.moveaxis(np.indices((kinds, kinds)), 0, -1)
        ends = self.best_after(np.arange(count)[:, None, None], pairs)
        # What is passed on is more often the smaller card.
        passed = shares(np.array([[len(card) for card in KINDS]]) * 1.0)[0]
        kept = shares(self.rounds[ends] @ passed)
        chances = kept[:, :, None] * passed
        cells = np.arange(count)[:, None, None] * count + ends
        return np.asarray(np.bincount(cells.ravel(), chances.ravel(), count**2), float).reshape(
            count, -1
        )

    def _finishes(self) -> Numbers:
        sums = np.unique(self._legs[self._home])[::-1]
        rounds = [1.0 * (self._home[:, None] & (self._legs[:, None] == sums))]
        for _ in range(ROUNDS):
            rounds.append(self.moves @ rounds[-1] * ~self._home[:, None])
        return np.concatenate(rounds, axis=1)


atlas = lru_cache(maxsize=1)(PositionTable)


def shares(costs: Numbers, stack: Numbers | None = None) -> Numbers:
    """For each row, how often each kind of card is the cheaper of two that are drawn."""
    weights = np.ones(len(KINDS)) if stack is None else stack
    cheaper = np.sign(costs[:, None, :].round(7) - costs[:, :, None].round(7)) + 1
    chances = weights * (cheaper @ weights)
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def chances(finishes: Numbers) -> Numbers:
    """Each bug's chance of winning, from a row of finishes for each."""
    beaten = np.maximum(1e-12, 1 - np.cumsum(finishes, axis=1) + finishes / 2)
    return np.asarray((finishes * beaten.prod(axis=0) / beaten).sum(axis=1))


def _positions(levels: int) -> list[Bug]:
    bugs = []
    for body in range(1, levels + 2):
        notches = range(min(body + BODY_LENGTH, levels + BODY_LENGTH), max(0, body - 2), -1)
        sides = list(combinations(notches, 3))
        bugs += [Bug(levels, (*left, *right, body)) for left in sides for right in sides]
    return [bug for bug in bugs if bug.snag(Part.BODY)]
