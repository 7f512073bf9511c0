"""The one path finder, behind ghost paths, steps to go and computer worms.

It crawls a whole front of worms at once with numpy, a step at a time, and of those whose heads
land in one small cell it keeps the nearest to the line. It only proposes: the judge decides.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from games.contract import Move
from games.worms.guide import guide
from games.worms.moves import Reverse, Step
from games.worms.outline import Numbers, Points, nearest_on
from games.worms.table import (
    GAP,
    HEIGHT,
    LINE_RADIUS,
    RADIUS,
    SEGMENTS,
    STEP,
    TOLERANCE,
    WIDTH,
    Table,
    Worm,
    direction,
    stepped,
)

Indices = NDArray[np.intp]

_STEPS = np.array([STEP * direction(heading) for heading in range(360)])
_TOUCH = RADIUS + LINE_RADIUS
_DOUBT = TOLERANCE / 100  # stay this far on the safe side of the judge's rounding
_LEEWAY = TOLERANCE - _DOUBT
_NEAR, _DETOUR, _NO_LIMIT = 14, 10, 1000  # steps


@dataclass(frozen=True)
class Way:
    """Legal moves that end at the finish line."""

    moves: tuple[Move, ...]

    @property
    def steps(self) -> int:
        return sum(isinstance(move, Step) for move in self.moves)


@dataclass(frozen=True)
class Care:
    """How finely to search: worms kept at each step, the size of a cell, degrees between tries."""

    worms: int | None
    cell: int
    degrees: int


_QUICK = Care(worms=12, cell=5, degrees=10)
_WIDER = Care(worms=60, cell=6, degrees=10)
_EVERYWHERE = Care(worms=None, cell=6, degrees=10)
_FINE = Care(worms=300, cell=2, degrees=2)


@lru_cache(maxsize=64)
def shortest_way(table: Table, seat: int, just_reversed: bool = False) -> Way | None:
    """The way of fewest steps if the rest of the table stood still, or None if it is shut.

    Only a squeeze through a gap with under a millimetre to spare is likely to be missed.
    """
    search = Search(table, seat, just_reversed)
    if straight := search.straight():
        return straight
    way = search.run(_QUICK, search.likely + _DETOUR) or search.run(_EVERYWHERE, _NO_LIMIT)
    # A fine search of a long way round things would take seconds.
    far = way and table.clutter and way.steps > _NEAR
    if way and way.steps > (search.likely if far else search.least):
        return search.run(_WIDER if far else _FINE, way.steps - 1) or way
    return way


@lru_cache(maxsize=256)
def distance(table: Table, seat: int) -> float:
    """Steps to go, quickly, and with their fraction where the way is straight."""
    search = Search(table, seat, False)
    if search.straight():
        return float(
            steps_as_the_crow_flies(table.line.a, table.line.b, np.array(table.worms[seat][0]))
        )
    if table.clutter and search.likely > _NEAR:
        steps = search.estimate(_QUICK)
        return steps if steps <= search.likely + 1 else min(steps, search.estimate(_WIDER))
    way = search.run(_QUICK, search.likely + _DETOUR)
    if not way or way.steps > search.likely + 1:  # the quick search makes too much of a block
        way = search.run(_WIDER, way.steps - 1 if way else search.likely + _DETOUR) or way
    return way.steps - 0.5 if way else search.likely + 2.0 * _DETOUR


def steps_as_the_crow_flies(a: Points | complex, b: Points | complex, spots: Points) -> Numbers:
    """From segments to the finish lines from `a` to `b`."""
    return np.asarray((np.abs(nearest_on(a, b, spots) - spots) - _TOUCH - _LEEWAY) / STEP)


def steps_round_things(table: Table, spots: Points) -> Numbers:
    """Roughly, and as if there were no worms."""
    if not table.clutter:
        return steps_as_the_crow_flies(table.line.a, table.line.b, spots)
    return guide(table.things, table.line).to_go(spots) / STEP


def landings(worm: Worm, moves: Iterable[Move]) -> list[complex]:
    """Where each of a crawl's steps lands."""
    spots = []
    for move in moves:
        if isinstance(move, Step):
            worm = stepped(worm, move.heading)
            spots.append(worm[0])
        else:
            worm = worm[::-1]
    return spots


@dataclass(frozen=True)
class _Layer:
    """How each worm of a front came from the front before."""

    parents: Indices
    reversed: NDArray[np.bool_]
    headings: Indices


class Search:
    """One worm's search of one table, to be run with more or less care."""

    def __init__(self, table: Table, seat: int, just_reversed: bool) -> None:
        self._seat = seat
        self._just_reversed = just_reversed
        self._line = table.line.a, table.line.b
        self._start = np.array([table.worms[seat]])
        # Every obstacle is a rod with a distance to keep. A thing needs only its outline,
        # since no step is long enough to cross one.
        rivals = (worm for other, worm in enumerate(table.worms) if other != seat)
        rods = [(spot, spot, float(RADIUS)) for worm in rivals for spot in worm]
        for thing in table.things:
            ends = zip(thing.corners, thing.corners[1:] + thing.corners[:1], strict=True)
            rods += [(a, b, thing.radius) for a, b in ends]
        self._a, self._b, radii = map(np.array, zip(*rods, strict=True))
        self._keep = radii + RADIUS + GAP
        self._middles = (self._a + self._b) / 2
        self._reach = np.abs(self._a - self._middles) + self._keep + STEP
        self.least = max(1, math.ceil(self._to_go(self._start[0, [0, -1]]).min() / STEP))
        """No way can be shorter than a straight line from the nearer end."""
        self._table = table

    @cached_property
    def likely(self) -> int:
        """The steps that the things alone account for."""
        if not self._table.clutter:
            return self.least
        return max(self.least, math.ceil(steps_round_things(self._table, self._start[0, :1])[0]))

    def straight(self) -> Way | None:
        """The commonest way, which needs no search: straight at the line, with nothing between."""
        heading = int(self._aims(self._start[:, 0])[0])
        spots = self._start[0, 0] + _STEPS[heading] * np.arange(self.least, 0, -1)
        worms = sliding_window_view(np.concatenate([spots[1:], self._start[0]]), SEGMENTS)
        if self._to_go(spots[:1])[0] <= 0 and self._fits(worms, spots[:, None], _LEEWAY).all():
            return Way((Step(self._seat, heading),) * self.least)
        return None

    def crawled(self, headings: Indices) -> tuple[Indices, Points]:
        """Which rows of headings are legal crawls, and the worms that they leave."""
        rows, worms = np.arange(len(headings)), self._start.repeat(len(headings), axis=0)
        for column in headings.T:
            spots = worms[:, :1] + _STEPS[column[rows], None]
            fits = self._fits(worms, spots, _LEEWAY)[:, 0]
            rows, worms = rows[fits], np.column_stack([spots, worms[:, :-1]])[fits]
        return rows, worms

    def run(self, care: Care, limit: int) -> Way | None:
        """A way of at most `limit` steps."""
        layers = []
        for layer, _heads, arrived in self._fronts(care, limit):
            layers.append(layer)
            if arrived is not None:
                return self._trace(layers, arrived)
        return None

    def estimate(self, care: Care) -> float:
        """The steps of a long way, by the map after its start. Worms further on will have moved."""
        for steps, (_layer, heads, arrived) in enumerate(self._fronts(care, _NO_LIMIT), 1):
            if steps == _NEAR or arrived is not None:
                return steps + round(float(steps_round_things(self._table, heads).min()), 3)
        return self.likely + 2.0 * _DETOUR

    def _fronts(self, care: Care, limit: int) -> Iterator[tuple[_Layer, Points, int | None]]:
        """After each step, the worms that are kept, their heads, and the one that has arrived."""
        seen = np.zeros((WIDTH // care.cell + 1) * (HEIGHT // care.cell + 1), dtype=bool)
        worms, reverses = self._start, np.zeros(1)
        for steps_left in reversed(range(limit)):
            first = worms is self._start
            # The first step tries every degree, so that it misses no way out of a tight spot.
            worms, layer = self._step(worms, 1 if first else care.degrees, first)
            reverses = reverses[layer.parents] + layer.reversed
            to_go = self._to_go(worms[:, 0])
            if (to_go <= 0).any():
                yield layer, worms[:, 0], int(np.lexsort((to_go, reverses, to_go > 0))[0])
                return
            cells = self._cells(worms[:, 0], care.cell)
            # A worm that is blocked on the way may go on from its tail.
            hope = np.minimum(to_go, self._to_go(worms[:, -1])) <= steps_left * STEP
            kept = np.flatnonzero(hope & ~seen[cells])
            guided = self._table.clutter and care.worms
            far = STEP * steps_round_things(self._table, worms[kept, 0]) if guided else to_go[kept]
            kept = kept[np.argsort(far + reverses[kept], kind="stable")]
            _, firsts = np.unique(cells[kept], return_index=True)
            kept = kept[np.sort(firsts)[: care.worms]]
            if not len(kept):
                return
            seen[cells[kept]] = True
            worms, reverses = worms[kept], reverses[kept]
            layer = _Layer(layer.parents[kept], layer.reversed[kept], layer.headings[kept])
            yield layer, worms[:, 0], None

    def _step(self, worms: Points, degrees: int, first: bool) -> tuple[Points, _Layer]:
        """Every worm that one more step can make, after a reverse where that is allowed."""
        ahead = 2 * worms[:, :1] - worms[:, 1:2]
        blocked = ~self._fits(worms, ahead, TOLERANCE + _DOUBT)[:, 0]
        turning = np.flatnonzero(blocked & (not (first and self._just_reversed)))
        parents = np.concatenate([np.arange(len(worms)), turning])
        ends = np.concatenate([worms, worms[turning, ::-1]])
        heads = ends[:, 0]
        headings = (self._aims(heads)[:, None] + np.arange(0, 360, degrees)) % 360
        spots = heads[:, None] + _STEPS[headings]
        rows, columns = np.nonzero(self._fits(ends, spots, _LEEWAY))
        crawled = np.column_stack([spots[rows, columns], ends[rows, :-1]])
        return crawled, _Layer(parents[rows], rows >= len(worms), headings[rows, columns])

    def _fits(self, worms: Points, spots: Points, leeway: float) -> NDArray[np.bool_]:
        """Which of each worm's row of spots could take its next segment."""
        edge = RADIUS - leeway
        fits = (np.abs(spots.real - WIDTH / 2) <= WIDTH / 2 - edge) & (
            np.abs(spots.imag - HEIGHT / 2) <= HEIGHT / 2 - edge
        )
        heads, body = worms[:, :1], worms[:, 1:-1]
        # Only what lies within a step of a head can matter to it.
        rows, own = np.nonzero(np.abs(body - heads) < 2 * STEP)
        pairs, columns = np.nonzero(np.abs(spots[rows] - body[rows, own, None]) < STEP - leeway)
        fits[rows[pairs], columns] = False
        rows, rods = np.nonzero(np.abs(self._middles - heads) < self._reach)
        gaps = np.abs(nearest_on(self._a[rods], self._b[rods], heads[rows, 0]) - heads[rows, 0])
        near = gaps < self._keep[rods] + STEP
        rows, rods = rows[near], rods[near]
        if len(rows):
            nearest = nearest_on(self._a[rods, None], self._b[rods, None], spots[rows])
            too_near = np.abs(nearest - spots[rows]) < self._keep[rods, None] - leeway
            pairs, columns = np.nonzero(too_near)
            fits[rows[pairs], columns] = False
        return fits

    def _aims(self, heads: Points) -> Indices:
        towards = np.angle(nearest_on(*self._line, heads) - heads, deg=True)
        return np.asarray(np.rint(towards).astype(np.intp) % 360)

    def _to_go(self, spots: Points) -> Numbers:
        return STEP * steps_as_the_crow_flies(*self._line, spots)

    @staticmethod
    def _cells(spots: Points, size: int) -> Indices:
        column, row = (spots.real / size).astype(np.intp), (spots.imag / size).astype(np.intp)
        return np.asarray(column * (HEIGHT // size + 1) + row)

    def _trace(self, layers: list[_Layer], index: int) -> Way:
        moves: list[Move] = []
        for layer in reversed(layers):
            moves.append(Step(self._seat, int(layer.headings[index])))
            if layer.reversed[index]:
                moves.append(Reverse(self._seat))
            index = int(layer.parents[index])
        return Way(tuple(reversed(moves)))
