"""Crowded tables, and plain arithmetic to hold the judge against."""

from dataclasses import replace
from random import Random

from games.worms import judge
from games.worms.table import Line, Thing, laid_out, stepped
from tests.helpers import straight


def to_rod(point, a, b):
    share = min(1, max(0, ((point - a) / (b - a)).real)) if a != b else 0
    return abs(point - a - share * (b - a))


def to_thing(point, thing):
    corners = thing.corners
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return min(to_rod(point, a, b) for a, b in edges) - thing.radius


def crowded(seed):
    """Five worms tangled in a corner with a start post, a pencil, a book and the line."""
    rng = Random(seed)
    pencil = Thing((250 + 40j, 330 + 90j), 4)
    book = Thing((300 + 230j, 360 + 230j, 360 + 280j, 300 + 280j), 2)
    line = Line(complex(rng.uniform(255, 280), rng.uniform(130, 170)), rng.randrange(-10, 20))
    worms = tuple(straight(complex(150, 20 + 45 * seat)) for seat in range(5))
    table = replace(laid_out(5), worms=worms, line=line, clutter=(pencil, book))
    for _ in range(60):
        seat, wanted = rng.randrange(5), rng.gauss(0, 80) % 360
        free = list(judge.free_headings(table, seat))
        if free:
            worm = stepped(table.worms[seat], min(free, key=lambda h: abs(h - wanted)))
            if not judge.touches_line(table, worm[0]):
                table = table.with_worm(seat, worm)
    return table
