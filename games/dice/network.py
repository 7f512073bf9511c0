"""The learned part of the dice player: a standing's expected final score.

Weights and heights are whole numbers, which floats multiply and add exactly and in any order.
So every machine gets the same answer, and a seed the same game.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from games.dice.features import AMOUNTS, KINDS, ROUND, fields

WEIGHTS = files("games.dice") / "weights.npz"
BEGINNERS = files("games.dice") / "beginners.npz"
"""The same network, trained further on careless games. It plays a little worse, but knows the poor
sheets that the first has never met."""
GRAIN = 4096
"""The whole number that stands for 1."""

Numbers = NDArray[np.float64]

_OFFSETS = np.cumsum([0, *KINDS, *AMOUNTS])
_MOST = np.diff(_OFFSETS) - 1


@cache
def read_layers(poor: bool) -> list[Numbers]:
    weights = BEGINNERS if poor else WEIGHTS
    with weights.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        table, *rest = arrays.values()
    return [table.astype(np.float32), *(one.astype(np.float64) for one in rest)]


def prospects(standings: Sequence[Sequence[int]], poor: bool = False) -> tuple[Numbers, Numbers]:
    """Each one's points so far, and those still to come. `poor` sheets need `BEGINNERS`."""
    columns = np.array(standings).T
    total, values = fields(columns)
    table, *layers = read_layers(poor)
    chosen = np.zeros((len(standings), len(table)), np.float32)
    np.put_along_axis(chosen, np.clip(np.array(values).T, 0, _MOST) + _OFFSETS[:-1], 1, axis=1)
    heights = (chosen @ table).astype(np.float64)
    for weights, bias in zip(layers[::2], layers[1::2], strict=True):
        heights = np.floor(np.maximum(heights, 0) @ weights / GRAIN) + bias
    return total, np.where(columns[ROUND], heights[:, 0] / GRAIN, 0)
