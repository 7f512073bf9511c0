"""The network as it learns: gradient descent with Adam on the squared error."""

import io
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.dice.features import AMOUNTS, KINDS
from games.dice.network import GRAIN
from tools.training.fast import fast
from tools.training.selfplay import FIELDS, OFFSETS, POINTS, Floats
from worm_race.storage.files import write_whole

WIDTHS = (384, 64, 32, 1)
_ROWS = sum(KINDS) + sum(AMOUNTS)
_ORDERED = np.array(
    [
        row
        for o, n in zip(OFFSETS[len(KINDS) :], AMOUNTS, strict=True)
        for row in range(o + 1, o + n)
    ]
)
"""Rows learned as a difference from the row before, so that near amounts learn together."""


class Learner:
    """The network while it is trained."""

    def __init__(self, rng: np.random.Generator) -> None:
        table = rng.normal(0, 0.08, (_ROWS, WIDTHS[0]))
        table[_ORDERED] *= 0.2
        self._weights = [table.astype(np.float32)]
        for below, above in pairwise(WIDTHS):
            weights = rng.normal(0, below**-0.5, (below, above))
            self._weights += [weights.astype(np.float32), np.zeros(above, np.float32)]
        self._moments = [np.zeros((2, one.size), np.float32) for one in self._weights]
        self._steps = 0

    def net(self) -> tuple[Floats, ...]:
        return _summed(self._weights[0]), *self._weights[1:]

    def learn(self, rows: NDArray[np.int16], targets: Floats, rate: float) -> float:
        """One step. Returns the error before it, in points."""
        table, *layers = self.net()
        heights = [_gathered(table, rows)]
        for weights, bias in zip(layers[::2], layers[1::2], strict=True):
            np.maximum(heights[-1], 0, out=heights[-1])
            heights.append(heights[-1] @ weights + bias)
        error = heights.pop() - targets[:, None]
        blame, slopes = error / len(rows), list[Floats]()
        for weights, below in zip(layers[-2::-2], heights[::-1], strict=True):
            slopes[:0] = [below.T @ blame, blame.sum(axis=0)]
            blame = blame @ weights.T
            blame *= below > 0
        self._steps += 1
        rate *= min(1, self._steps / 300)
        for one, slope, moments in zip(
            self._weights, [_scattered(blame, rows), *slopes], self._moments, strict=True
        ):
            _adam(one.reshape(-1), slope.reshape(-1), moments, np.float32(rate))
        return float(POINTS * np.sqrt(np.mean(error**2)))

    def load(self, path: Path) -> None:
        with np.load(path) as arrays:
            table, *hidden, weights, bias = (one / GRAIN for one in arrays.values())
        table[_ORDERED] -= table[_ORDERED - 1]
        loaded = [table, *hidden, weights / POINTS, bias / POINTS]
        self._weights = [one.astype(np.float32) for one in loaded]

    def save(self, path: Path) -> None:
        """As whole numbers, with the output in points."""
        *hidden, weights, bias = self.net()
        arrays = [
            np.rint(one * GRAIN).astype(np.int32)
            for one in [*hidden, POINTS * weights, POINTS * bias]
        ]
        np.savez_compressed(packed := io.BytesIO(), *arrays)
        write_whole(path, packed.getvalue())


@fast
def _summed(differences: Floats) -> Floats:
    table = differences.copy()
    for row in _ORDERED:
        for j in range(table.shape[1]):
            table[row, j] += table[row - 1, j]
    return table


@fast
def _gathered(table: Floats, rows: NDArray[np.int16]) -> Floats:
    out = np.zeros((len(rows), table.shape[1]), np.float32)
    for sample in range(len(rows)):
        into = out[sample]
        for field in range(FIELDS):
            row = table[rows[sample, field]]
            for j in range(len(into)):
                into[j] += row[j]
    return out


@fast
def _scattered(blame: Floats, rows: NDArray[np.int16]) -> Floats:
    slope = np.zeros((_ROWS, blame.shape[1]), np.float32)
    for sample in range(len(rows)):
        own = blame[sample]
        for field in range(FIELDS):
            row = slope[rows[sample, field]]
            for j in range(len(own)):
                row[j] += own[j]
    for later in _ORDERED[::-1]:
        for j in range(slope.shape[1]):
            slope[later - 1, j] += slope[later, j]
    return slope


@fast
def _adam(weights: Floats, slope: Floats, moments: Floats, rate: np.float32) -> None:
    mean, square, number = moments[0], moments[1], np.float32
    for i in range(len(weights)):
        # The tiny terms keep an unused row's moments from sinking to slow subnormal numbers.
        mean[i] += (slope[i] + number(1e-20) - mean[i]) * number(0.1)
        square[i] += (slope[i] * slope[i] + number(1e-14) - square[i]) * number(0.002)
        weights[i] -= rate * (
            mean[i] / (np.sqrt(square[i]) + number(1e-6)) + number(0.01) * weights[i]
        )
