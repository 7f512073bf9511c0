"""The easy computer worm. Stronger players are measured against it, so its habits stay fixed."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from games.contract import Move
from games.worms import judge
from games.worms.moves import Bid, Choose, Leave, Swing
from games.worms.outline import nearest_on
from games.worms.outlook import SHUT, best_crawl
from games.worms.paths import distance, shortest_way
from games.worms.race import Phase, View, open_numbers
from games.worms.rating import heads_of
from games.worms.table import Line, Post, Table


def easy(view: View, rng: Random) -> Sequence[Move]:
    """Bid any allowed face, take the highest number, crawl the shortest way, swing to gain."""
    race, seat = view.race, view.seat
    assert seat is not None
    if race.phase is Phase.BID:
        return [Bid(seat, rng.choice(race.allowed_faces(seat)))]
    if race.phase is Phase.CHOOSE:
        return [Choose(seat, max(open_numbers(race.bids)))]
    if race.phase is Phase.CRAWL:
        return best_crawl(race)
    return [swing(race.table, seat)]


def swing(table: Table, seat: int) -> Move:
    """The best-looking swing about each post, if by the worms' real ways it beats leaving."""
    lines: dict[Move, Line] = {Leave(seat): table.line}
    for pin in Post:
        turns = sorted(filter(None, judge.free_arc(table, pin)), key=abs)
        if swung := {Swing(seat, pin, turn): table.line.swung(pin, turn) for turn in turns}:
            best = list(swung)[_best_looking(table, seat, list(swung.values()))]
            lines[best] = swung[best]
    return max(lines, key=lambda move: _standing(table.with_line(lines[move]), seat))


def _best_looking(table: Table, seat: int, lines: list[Line]) -> int:
    """Which line gives the greatest lead as the crow flies, and then the shortest way."""
    a, b = np.array([(line.a, line.b) for line in lines]).T[:, :, None]
    heads = heads_of(table)
    far = np.abs(nearest_on(a, b, heads) - heads)
    lead = np.delete(far, seat, axis=1).min(axis=1) - far[:, seat]
    return int(np.lexsort((np.round(far[:, seat]), -np.round(lead)))[0])


def _standing(table: Table, seat: int) -> tuple[int, int]:
    """The lead in steps over the nearest rival, and then nearness to the line."""
    steps = [_steps(table, other) for other in range(len(table.worms))]
    own = steps.pop(seat)
    return min(steps) - own, -own


def _steps(table: Table, seat: int) -> int:
    if table.clutter:  # fifteen whole ways round forty things would take seconds
        return math.ceil(distance(table, seat))
    return way.steps if (way := shortest_way(table, seat, False)) else SHUT
