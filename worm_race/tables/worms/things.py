"""Drawing the things on a course."""

from functools import lru_cache

from games.worms.course import hull
from games.worms.table import Thing, direction, heading_of
from sprites import things
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import xy

_LARGEST = 700  # millimetres across; a picture of more would only fill the memory


def draw_thing(table: Canvas, thing: Thing, at: complex = 0, heading: float = 0) -> None:
    """`table` is in millimetres. The thing's own corners count from `at`, turned to `heading`."""
    centre, along, corners = _pose(thing)
    if max(map(abs, corners)) + thing.radius > _LARGEST / 2:
        _draw_flat(
            table, [at + corner * direction(heading) for corner in thing.corners], thing.radius
        )
        return
    sprite = things.thing(thing.kind, corners, max(thing.radius, 1), table.scale)
    table.stamp(sprite, at + centre * direction(heading), turn=along + heading)


@lru_cache(maxsize=128)
def _pose(thing: Thing) -> tuple[complex, float, tuple[complex, ...]]:
    """Its middle, the heading in which it is thinnest, and its corners as seen that way."""
    corners = thing.corners
    edges = [b - a for a, b in zip(corners, corners[1:] + corners[:1], strict=True) if a != b]
    longest = max((a - b for a in corners for b in corners), key=abs)
    along = (
        max(edges, key=lambda edge: round(abs(edge)), default=1)
        if len(corners) == 4
        else longest or 1
    )
    seen = [corner / direction(heading_of(along)) for corner in corners]
    xs, ys = zip(*map(xy, seen), strict=True)
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    # The broad end goes first, as a spoon's bowl does.
    flip = -1 if sum(xs) / len(xs) < middle.real - 1 else 1
    local = tuple(complex(round(c.real), round(c.imag)) * flip for c in (s - middle for s in seen))
    return (
        middle * direction(heading_of(along)),
        heading_of(along * flip),
        tuple(dict.fromkeys(local)),
    )


def _draw_flat(table: Canvas, corners: list[complex], radius: float) -> None:
    rim = [c + max(radius, 1) * direction(turn) for c in corners for turn in range(0, 360, 10)]
    table.polygon(hull(rim), things.PLAIN)
