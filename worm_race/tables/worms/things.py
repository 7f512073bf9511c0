"""Drawing the things on a course."""

from functools import lru_cache
from typing import NamedTuple

from games.worms.course import hull
from games.worms.courses import TRAY, item
from games.worms.table import Thing, direction, heading_of
from sprites import painted, things
from sprites.painted import FALL
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import xy

_LARGEST = 700  # millimetres across; a picture of more would only fill the memory
_DENSITY = 6
_MOST_STRETCH = 2.5
_HEIGHTS = {"book": 4, "pencil": 2.5, "spoon": 2, "eraser": 2.5}  # of those that can be turned


class _Look(NamedTuple):
    """A thing's middle, the heading in which it is longest, and its corners as seen that way."""

    centre: complex
    along: float
    corners: tuple[complex, ...]


def draw_thing(table: Canvas, thing: Thing, at: complex = 0, heading: float = 0) -> None:
    """`table` is in millimetres. The thing's own corners count from `at`, turned to `heading`."""
    centre, along, corners = _look(thing)
    centre, turn = at + centre * direction(heading), along + round(heading)
    if max(map(abs, corners)) + thing.radius > _LARGEST / 2:
        _draw_flat(table, [at + c * direction(heading) for c in thing.corners], thing.radius)
    elif fit := _fit(thing):
        height, name = _HEIGHTS.get(thing.kind, 0), f"things/{thing.kind}"
        turn, scale = turn if height else 0, table.scale / _DENSITY * fit[0]
        shadow = _picture(f"{name}-shadow", fit[1], scale)
        table.stamp(painted.shadow(shadow, turn) if height else shadow, centre + height * FALL)
        table.stamp(_picture(name, fit[1], scale), centre, turn=turn)
    else:
        table.stamp(things.block(corners, max(thing.radius, 1), table.scale), centre, turn=turn)


def _picture(name: str, thickness: float, scale: float) -> Sprite:
    if thickness == 1:
        return painted.picture(name, scale)
    return Sprite(painted.stretched, (name, 1, thickness), scale)


@lru_cache(maxsize=128)
def _fit(thing: Thing) -> tuple[float, float] | None:
    """How much larger it is than its kind's picture, and how much thicker for its length.

    None if it has another shape, since a picture must show what worms have to go round.
    """
    if thing.kind not in TRAY:
        return None
    (size, fullness), (usual, full) = _measure(thing), _measure(item(thing.kind, 0).thing)
    larger = size.real / usual.real
    thicker = size.imag / usual.imag / larger
    if abs(fullness - full) > 0.05 or not 1 / _MOST_STRETCH < thicker < _MOST_STRETCH:
        return None
    if thing.kind not in _HEIGHTS and abs(thicker - 1) > 0.03:  # round, and never turned
        return None
    larger, thicker = (1 if abs(one - 1) < 0.03 else round(one, 2) for one in (larger, thicker))
    return larger, thicker


def _measure(thing: Thing) -> tuple[complex, float]:
    """Half the box round it, and the share of that box that it fills."""
    corners, radius = _look(thing).corners, max(thing.radius, 1)
    half, rim = things.half_size(corners, radius), _rim(list(corners), radius)
    area = sum((a.conjugate() * b).imag for a, b in zip(rim, rim[1:] + rim[:1], strict=True)) / 2
    return half, abs(area) / (4 * half.real * half.imag)


@lru_cache(maxsize=128)
def _look(thing: Thing) -> _Look:
    corners = thing.corners
    edges = [b - a for a, b in thing.edges if a != b]
    longest = max((a - b for a in corners for b in corners), key=abs)
    if len(corners) > 4:  # a spoon's longest diagonal is not its axis, but there are two of them
        spans = sorted((a - b for a in corners for b in corners), key=abs)[-4:]
        longest = sum(span for span in spans if (span / longest).real > 0)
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
    return _Look(
        middle * direction(heading_of(along)),
        heading_of(along * flip),
        tuple(dict.fromkeys(local)),
    )


def _draw_flat(table: Canvas, corners: list[complex], radius: float) -> None:
    table.polygon(_rim(corners, max(radius, 1)), things.PLAIN)


def _rim(corners: list[complex], radius: float) -> list[complex]:
    return list(hull([c + radius * direction(turn) for c in corners for turn in range(0, 360, 10)]))
