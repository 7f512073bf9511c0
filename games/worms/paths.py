"""The one path finder, behind routes, steps to go and computer worms.

It crawls a whole front of worms at once with numpy, a step at a time, and of those whose heads
land in one small cell it keeps the nearest to the line. It only proposes: the judge decides.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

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
_ROUND = sliding_window_view(np.arange(720) % 360, 360)  # from each heading, once round
_TOUCH = RADIUS + LINE_RADIUS
_DOUBT = TOLERANCE / 100  # stay this far on the safe side of the judge's rounding
_LEEWAY = TOLERANCE - _DOUBT
_NEAR, _DETOUR, _NO_LIMIT = 14, 10, 1000  # steps


@dataclass(frozen=True)
class Way:
    """Legal moves that end at the finish line."""

    moves: tuple[Move, ...]

    @cached_property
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


@lru_cache(maxsize=512)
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


@lru_cache(maxsize=512)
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
            rods += [(a, b, thing.radius) for a, b in thing.edges]
        starts, ends, radii = map(np.array, zip(*rods, strict=True))
        self._keep = radii + RADIUS + GAP
        self._middles, self._halves = (starts + ends) / 2, np.abs(ends - starts) / 2
        self._levelling = np.exp(-1j * np.angle(ends - starts))
        self._reach = self._halves + self._keep + STEP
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
        firsts = np.empty(len(seen), dtype=np.intp)
        worms, reverses = self._start, np.zeros(1)
        for steps_left in reversed(range(limit)):
            first = worms is self._start
            # The first step tries every degree, so that it misses no way out of a tight spot.
            ends, parents, rows, headings = self._step(worms, 1 if first else care.degrees, first)
            turned = np.arange(len(ends)) >= len(worms)
            heads = ends[:, 0][rows] + _STEPS[headings]
            to_go, reverses = self._to_go(heads), (reverses[parents] + turned)[rows]
            if (to_go <= 0).any():
                arrived = int(np.lexsort((to_go, reverses, to_go > 0))[0])
                yield _Layer(parents[rows], turned[rows], headings), heads, arrived
                return
            cells, left = self._cells(heads, care.cell), steps_left * STEP
            # A worm that is blocked on the way may go on from its tail.
            hope = (to_go <= left) | (self._to_go(ends[:, -2]) <= left)[rows]
            kept = (hope & ~seen[cells]).nonzero()[0]
            guided = self._table.clutter and care.worms
            far = STEP * steps_round_things(self._table, heads[kept]) if guided else to_go[kept]
            kept = kept[(far + reverses[kept]).argsort(kind="stable")]
            firsts[cells[kept[::-1]]] = kept[::-1]  # the last write to a cell stays
            kept = kept[firsts[cells[kept]] == kept][: care.worms]
            if not len(kept):
                return
            seen[cells[kept]] = True
            rows, reverses = rows[kept], reverses[kept]
            worms = np.concatenate([heads[kept, None], ends[rows, :-1]], axis=1)
            yield _Layer(parents[rows], turned[rows], headings[kept]), worms[:, 0], None

    def _step(
        self, worms: Points, degrees: int, first: bool
    ) -> tuple[Points, Indices, Indices, Indices]:
        """The worms, and then reversed those that may; each one's parent; and every step that fits.

        A step is a row of those worms and a heading.
        """
        headings, spots = self._fan(worms[:, 0], degrees)
        # Whether the way ahead is free is asked along with the rest, as one more spot.
        spots = np.concatenate([spots, 2 * worms[:, :1] - worms[:, 1:2]], axis=1)
        fits = self._fits(worms, spots, _leeways(degrees))
        turning = (~fits[:, -1] & (not (first and self._just_reversed))).nonzero()[0]
        parents, fits = np.concatenate([np.arange(len(worms)), turning]), fits[:, :-1]
        if len(turning):
            turned = worms[turning, ::-1]
            more, spots = self._fan(turned[:, 0], degrees)
            fits = np.concatenate([fits, self._fits(turned, spots, _LEEWAY)])
            worms, headings = np.concatenate([worms, turned]), np.concatenate([headings, more])
        return worms, parents, np.arange(len(worms)).repeat(fits.sum(axis=1)), headings[fits]

    def _fan(self, heads: Points, degrees: int) -> tuple[Indices, Points]:
        """For each head, the headings to try, from the one at the line, and where they land."""
        headings = _ROUND[self._aims(heads), ::degrees]
        return headings, heads[:, None] + _STEPS[headings]

    def _fits(self, worms: Points, spots: Points, leeway: Numbers | float) -> NDArray[np.bool_]:
        """Which of each worm's row of spots could take its next segment."""
        edge = RADIUS - leeway
        fits = (np.abs(spots.real - WIDTH / 2) <= WIDTH / 2 - edge) & (
            np.abs(spots.imag - HEIGHT / 2) <= HEIGHT / 2 - edge
        )
        heads, body = worms[:, :1], worms[:, 1:-1]
        fits &= np.abs(spots - body[:, :1]) >= STEP - leeway
        # Past the neck, only what lies within a step of a head can matter to it.
        rows, own = _where(np.abs(body[:, 1:] - heads) < 2 * STEP)
        _rule_out(fits, rows, np.abs(spots[rows] - body[rows, own + 1, None]) < STEP - leeway)
        rows, rods = _where(np.abs(self._middles - heads) < self._reach)
        if len(rows):
            near = self._within(rods[:, None], heads[rows], STEP)[:, 0]
            rows, rods = rows[near], rods[near, None]
            _rule_out(fits, rows, self._within(rods, spots[rows], -leeway))
        return fits

    def _within(self, rods: Indices, spots: Points, margin: Numbers | float) -> NDArray[np.bool_]:
        """Which of each rod's row of spots are nearer to it than its distance and a margin."""
        level = (spots - self._middles[rods]) * self._levelling[rods]
        beyond = np.maximum(np.abs(level.real) - self._halves[rods], 0)
        return np.asarray(beyond**2 + level.imag**2 < (self._keep[rods] + margin) ** 2)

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


@cache
def _leeways(degrees: int) -> Numbers:
    """For a fan of steps, and last for the look ahead. Each errs on its own safe side."""
    return np.array([*[_LEEWAY] * len(range(0, 360, degrees)), TOLERANCE + _DOUBT])


def _where(table: NDArray[np.bool_]) -> tuple[Indices, Indices]:
    """Rows and columns, several times as fast as `nonzero` gives them."""
    return np.divmod(table.ravel().nonzero()[0], table.shape[1])


def _rule_out(fits: NDArray[np.bool_], rows: Indices, too_near: NDArray[np.bool_]) -> None:
    pairs, columns = _where(too_near)
    fits[rows[pairs], columns] = False
