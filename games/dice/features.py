"""What the learned player looks at: one seat's standing as a row of small whole numbers.

It is plain arithmetic, so that numpy can run it on columns here and numba on numbers in training.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.dice.sheet import (
    BLUE,
    BLUE_POINTS,
    GREEN_POINTS,
    PRIZES,
    YELLOW,
    YELLOW_COLUMNS,
    YELLOW_POINTS,
)

# The columns of a standing. Yellow and blue are sets of cells, as bits.
Y, B, G, O, O_SUM, P, P_SUM, P_LEAST, REROLLS, PLUS_ONES, WOLVES = range(11)  # noqa: E741
PIPS = 11
"""The first of six, which are 0 for a die in hand."""
ROUND, TURN, STAGE, TURNS, OWN_TURN, SOLO = range(17, 23)
COLUMNS = 23
GIFT_DUE = 3
"""The stage before round 4's choice. The others count the rolls that have been used."""


def bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def _patterns(width: int, lines: list[frozenset[int]]) -> NDArray[np.int64]:
    """For every set of cells, which cells of each line it has."""
    sets = np.arange(1 << width, dtype=np.uint16)  # narrow, since every start waits for this
    columns = [sum((sets >> cell & 1) << i for i, cell in enumerate(sorted(one))) for one in lines]
    return np.array(columns).T.astype(np.int64, order="C")


_YELLOW_LINES = [*YELLOW_COLUMNS, *(prize.cells for prize in PRIZES if prize.zone is YELLOW)]
_BLUE_LINES = [prize.cells for prize in PRIZES if prize.zone is BLUE]
_YELLOW, _BLUE = _patterns(16, _YELLOW_LINES), _patterns(13, _BLUE_LINES)
_YELLOW_SCORE = (_YELLOW[:, :4] == 7) @ np.array(YELLOW_POINTS)
_CROSSES = np.bitwise_count(np.arange(1 << 13)).astype(np.int64)
_BLUE_SCORE, _GREEN_SCORE = np.array(BLUE_POINTS), np.array(GREEN_POINTS)

KINDS = (*(1 << len(line) for line in _YELLOW_LINES + _BLUE_LINES), *[7] * 6, 13, 8, 11)
"""How many values each of the first fields has. These have no order."""
AMOUNTS = (12, 12, 12, 12, 7, 31, 46, 34, 67, 6, 8, 8, 7, 7, 7, 13, 4)
"""The same for the rest, in which near values are alike."""


def fields(s: Any) -> Any:
    """The total so far, and the network's inputs. `s` is indexed by column."""
    y, b, crosses = s[Y], s[B], _CROSSES[s[B]]
    yellow, blue, green = _YELLOW_SCORE[y], _BLUE_SCORE[crosses], _GREEN_SCORE[s[G]]
    lowest = np.minimum(np.minimum(yellow, blue), np.minimum(green, np.minimum(s[O_SUM], s[P_SUM])))
    total = yellow + blue + green + s[O_SUM] + s[P_SUM] + s[WOLVES] * lowest
    dice = s[PIPS], s[PIPS + 1], s[PIPS + 2], s[PIPS + 3], s[PIPS + 4], s[PIPS + 5]
    in_hand = 6
    for pips in dice:
        in_hand = in_hand - np.sign(pips)
    later_rounds = np.minimum(6, 8 - s[TURNS]) - s[ROUND]
    own_turns = later_rounds + (s[TURN] <= s[OWN_TURN])
    other_turns = (later_rounds + 1) * s[TURNS] - s[TURN] - own_turns
    return total, (
        *(_YELLOW[y, 0], _YELLOW[y, 1], _YELLOW[y, 2], _YELLOW[y, 3], _YELLOW[y, 4]),
        *(_YELLOW[y, 5], _YELLOW[y, 6], _YELLOW[y, 7], _YELLOW[y, 8]),
        *(_BLUE[b, 0], _BLUE[b, 1], _BLUE[b, 2], _BLUE[b, 3], _BLUE[b, 4], _BLUE[b, 5]),
        _BLUE[b, 6],
        *dice,
        (dice[1] + dice[5]) * (dice[1] * dice[5] > 0),
        s[STAGE] + 4 * (s[TURN] == s[OWN_TURN]),
        (s[TURNS] * (s[TURNS] - 1) // 2 + s[OWN_TURN]) * (1 - s[SOLO]),
        *(crosses, s[G], s[O], s[P], s[P_LEAST]),
        *(yellow // 2, np.minimum(s[O_SUM] // 2, 45), s[P_SUM] // 2, lowest),
        *(s[WOLVES], s[REROLLS], s[PLUS_ONES], in_hand),
        *(s[ROUND], own_turns, other_turns, (s[OWN_TURN] - s[TURN]) % s[TURNS]),
    )
