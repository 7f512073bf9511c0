"""A rough map of how far it is to the line round the things, which steers the path finder.

Without it, the worms that look nearest are those that are stuck behind a book.
"""

from functools import lru_cache

import numpy as np

from games.worms.outline import Numbers, Points, gaps, nearest_on
from games.worms.table import GAP, HEIGHT, LINE_RADIUS, RADIUS, WIDTH, Line, Thing

_CELL = 10
_THROUGH = 400  # millimetres added for each cell inside a thing
_UNREACHED = 1e9
_HOPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if np.gcd(x, y) == 1]
_SPOTS = np.arange(0, WIDTH + 1, _CELL) + 1j * np.arange(0, HEIGHT + 1, _CELL)[:, None]
_CORNERS = np.array([0, 1, _SPOTS.shape[1], _SPOTS.shape[1] + 1])


class Guide:
    """A rough map of the distance to the line, round the things."""

    def __init__(self, things: tuple[Thing, ...], line: Line) -> None:
        self._room = _room(things)
        toll = np.where(self._room < -1, _THROUGH, 0).astype(np.float32)
        far = np.abs(nearest_on(line.a, line.b, _SPOTS) - _SPOTS) - RADIUS - LINE_RADIUS
        start = np.where(far < _CELL, far + toll, _UNREACHED).astype(np.float32)
        # In one long row, a hop is a shift. A margin that is never reached keeps the rows apart.
        padded, tolls = (np.pad(one, 3, constant_values=_UNREACHED) for one in (start, toll))
        width = padded.shape[1]
        inner = np.s_[3 * width : -3 * width]
        field = padded.ravel()[inner]
        hops = [
            (
                padded.ravel()[(3 + y) * width + x :][: len(field)],
                tolls.ravel()[inner] + np.float32(_CELL * abs(complex(x, y))),
            )
            for x, y in _HOPS
        ]
        before = field + 1
        while (field < before).any():
            before = field.copy()
            for beside, length in hops:
                np.minimum(field, beside + length, out=field)
        self._far = padded[3:-3, 3:-3].copy()

    def to_go(self, spots: Points) -> Numbers:
        """In millimetres, by way of the best of the four map points round each."""
        column = spots.real.clip(0, WIDTH - 1).astype(np.intp) // _CELL
        row = spots.imag.clip(0, HEIGHT - 1).astype(np.intp) // _CELL
        corners = np.add.outer(_CORNERS, row * _SPOTS.shape[1] + column)
        ways = self._far.take(corners) + np.abs(_SPOTS.take(corners) - spots)
        return np.asarray(ways.min(axis=0))

    def tightest(self, start: complex) -> complex:
        """Where the likeliest way from there has least room."""
        way = [np.unravel_index(np.abs(_SPOTS - start).argmin(), _SPOTS.shape)]
        while True:
            row, column = way[-1]
            near = [(row + y, column + x) for x, y in _HOPS]
            near = [
                at for at in near if 0 <= at[0] < _SPOTS.shape[0] and 0 <= at[1] < _SPOTS.shape[1]
            ]
            best = min(near, key=lambda at: self._far[at] + abs(_SPOTS[at] - _SPOTS[way[-1]]))
            if self._far[best] >= self._far[way[-1]]:
                return complex(_SPOTS[min(way, key=self._room.__getitem__)])
            way.append(best)


guide = lru_cache(maxsize=16)(Guide)


@lru_cache(maxsize=2)
def _room(things: tuple[Thing, ...]) -> Numbers:
    """What a segment at each map point would have to spare."""
    edge = np.minimum(
        WIDTH / 2 - np.abs(_SPOTS.real - WIDTH / 2), HEIGHT / 2 - np.abs(_SPOTS.imag - HEIGHT / 2)
    )
    return np.asarray(np.min([edge, *map(_gaps_from, things)], axis=0) - RADIUS)


@lru_cache(maxsize=64)  # in the editor, most things have not moved
def _gaps_from(thing: Thing) -> Numbers:
    return gaps(thing, _SPOTS) - GAP
