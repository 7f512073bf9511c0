"""Crawling: hundreds of bends judged roughly, so that a few can be judged by the real ways."""

import numpy as np

from games.contract import Move
from games.worms import rating, rules
from games.worms.moves import Step
from games.worms.outline import Numbers, Points, nearest_on
from games.worms.outlook import best_crawl
from games.worms.paths import Search, steps_round_things
from games.worms.race import Phase, Race
from games.worms.table import GAP, STEP

_VEERS = (0, -8, 8, -16, 16, -28, 28, -45, 45)
_BENDS = (0, -25, 25, -50, 50, -75, 75, -100, 100)
_CLEAR = STEP + GAP
LASTING = 0.45
"""How much of a block is still there for a rival that only moves next round."""


def promising(race: Race, count: int) -> list[tuple[Move, ...]]:
    """The shortest way, and the best-looking others. Each veers off it, then bends."""
    shortest, table, seat = best_crawl(race), race.table, race.mover
    way = [move.heading for move in shortest if isinstance(move, Step)]
    if len(way) != len(shortest) or len(way) < race.steps_left:
        return [shortest]  # it backs out, or it finishes
    late = np.arange(len(way)) >= np.arange(len(way))[:, None]
    turns = np.array(_VEERS)[:, None, None, None] + np.array(_BENDS)[:, None, None] * late
    headings = np.unique((turns.reshape(-1, len(way)) + way) % 360, axis=0)
    rows, worms = Search(table, seat, race.just_reversed).crawled(headings)
    line, heads = table.line, np.tile(rating.heads_of(table), (len(rows), 1))
    heads[:, seat] = worms[:, 0]
    steps = steps_round_things(table, heads)
    for rival in race.seats:
        if rival != seat:
            lasting = 1 if rival in race.movers else LASTING
            steps[:, rival] += lasting * _detours(table.worms[rival][0], line.a, line.b, worms)
    exposure = rating.exposures(line.a, line.b, heads)
    shares = rating.after_the_round(race, steps, exposure, race.movers[1:])[:, seat].round(7)
    chosen: list[int] = []
    for index in np.argsort(-shares, kind="stable"):
        if len(chosen) < count and all(abs(worms[index, 0] - worms[c, 0]) > 9 for c in chosen):
            chosen.append(int(index))
    crawls = [tuple(Step(seat, int(heading)) for heading in headings[rows[c]]) for c in chosen]
    return list(dict.fromkeys([shortest, *crawls]))


def _detours(head: complex, a: complex, b: complex, worms: Points) -> Numbers:
    """The extra steps for a head that must go round each of these worms, by its nearer end."""
    goal = complex(nearest_on(a, b, np.array(head)))
    far, forward = abs(goal - head), (goal - head) / abs(goal - head)
    seen = (worms - head) / forward  # along its way, and across it
    ahead = (seen.real > 0) & (seen.real < far)
    lengths = []
    for side in (1, -1):
        reach = np.where(ahead, side * seen.imag + _CLEAR, 0)
        corners = head + forward * (seen.real + 1j * side * reach)
        round_it = np.abs(corners - head) + np.abs(nearest_on(a, b, corners) - corners)
        lengths.append(np.where(reach > 0, round_it, far).max(axis=1))
    return np.asarray(np.maximum(0, np.minimum(*lengths) - far) / STEP)


def played(race: Race, moves: tuple[Move, ...]) -> tuple[Race, tuple[Move, ...]]:
    """The race after as many of the moves as belong to the mover's present decision."""
    phase, seat = race.phase, race.mover
    for count, move in enumerate(moves, 1):
        race = rules.play_openly(race, move)[0]
        if race.phase is not phase or race.movers[:1] != (seat,):
            return race, moves[:count]
    return race, moves


def crawled_on(race: Race, seat: int) -> Race:
    """The race once the seat has crawled its shortest way, if its crawl is due."""
    due = race.phase is Phase.CRAWL and race.mover == seat
    return played(race, best_crawl(race))[0] if due else race
