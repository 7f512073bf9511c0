"""Drawing the table top, the gate and the finish line. Each canvas here is in millimetres."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import FRect

from games.worms.table import HEIGHT, LINE_LENGTH, WIDTH, Line, Thing, direction, heading_of
from sprites import painted
from sprites.painted import FALL
from sprites.palette import Colour
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, grouped

TABLE_TOP = FRect(0, 0, WIDTH, HEIGHT)
CLOSEST = 2.9
"""Units to a millimetre, at most, unless a hand zooms in."""
DENSITY = 10
"""Pixels to a millimetre in the pictures of the pieces."""
_STRIP_DENSITY, _DRESSING_DENSITY = 8, 4
_INLAY: list[tuple[float, float, Colour]] = [(0, 1.2, (236, 204, 150)), (1.2, 5, (74, 44, 28))]
_DRESSING = [
    ("napkin", -105 + 130j),
    ("biscuits", -105 + 130j),
    ("biscuit", -60 + 560j),
    ("biscuit", 480 - 50j),
    ("napkin", WIDTH + 105 + 540j),
    ("biscuit", WIDTH + 100 + 530j),
    ("biscuits", WIDTH + 75 + 170j),
    ("biscuits", 760 + (HEIGHT + 65) * 1j),
]
_MARKS = [
    ("sun", 300 + 232j),
    ("rings", 455 + 222j),
    ("rainbow", 560 + 236j),
    ("flowers", 450 + 478j),
    ("stars", 640 + 468j),
    ("rings", 880 + 480j),
    ("stars", 930 + 200j),
    ("flowers", 1060 + 590j),
    ("stars", 430 + 530j),
    ("rainbow", 560 + 526j),
    ("flowers", 672 + 526j),
]
"""Chalk and stains, which are flat, and so may lie where worms crawl."""
_CLOTHS, _UNDER_THE_SPOON = (745 + 165j, 265 + 545j), 696 + 484j
"""Flat too, but among a course's things one would be taken for another, unless it is under it."""
_OVERLAP = 88  # between the middles of a thing and of what it lies on
_STROKE = 7.6  # what one stroke of chalk covers
Dressing = tuple[tuple[str, complex], ...]
"""Pictures, each with its place."""
LOOSE_DRESSING: Dressing = (*_DRESSING, *_MARKS)


def dressing_among(things: Sequence[Thing]) -> Dressing:
    """Without the marks of which only scraps would show."""

    def covered(spot: complex, by: Iterable[complex]) -> bool:
        return any(abs(other - spot) < _OVERLAP for other in by)

    middles = [thing.middle for thing in things]
    lain_on = [spot for spot in (*_CLOTHS, _UNDER_THE_SPOON) if covered(spot, middles)]
    cloths = lain_on if things else _CLOTHS
    marks = (mark for mark in _MARKS if not covered(mark[1], [*middles, *cloths]))
    return (*_DRESSING, *marks, *(("napkin", spot) for spot in cloths))


def draw_table_top(canvas: Canvas, camera: Camera, dressing: Dressing) -> None:
    """`canvas` is the screen's. An inlaid band is the edge, beyond which nothing matters."""
    camera.draw_wood(canvas)
    _draw_surround(camera.view(canvas), dressing)


@grouped
def _draw_surround(table: Canvas, dressing: Dressing) -> None:
    for inner, outer, colour in _INLAY:
        table.border(TABLE_TOP.inflate(2 * outer, 2 * outer), outer - inner, colour)
    for name, spot in dressing:
        table.picture(f"table/{name}", spot, _DRESSING_DENSITY)


@grouped
def draw_start_line(table: Canvas, a: complex, b: complex) -> None:
    _chalk(table, ((a + (b - a) * dash / 16, heading_of(b - a)) for dash in range(1, 16)), 0.6)


@grouped
def draw_outline(table: Canvas, corners: tuple[complex, ...]) -> None:
    """In faint chalk, from each corner to the next."""
    for a, b in pairwise(corners):
        dashes = round(abs(b - a) / (2 * _STROKE))
        _chalk(
            table,
            ((a + (b - a) * (n + 0.5) / dashes, heading_of(b - a)) for n in range(dashes)),
            0.5,
        )


@grouped
def draw_arc(table: Canvas, pin: complex, start: float, sweep: float) -> None:
    """In faint chalk, clockwise from a heading, with a tick across each end."""
    strokes = int(sweep * LINE_LENGTH / 57.3 / _STROKE)
    headings = [start + sweep * (stroke + 0.5) / strokes for stroke in range(strokes)]
    _chalk(table, ((pin + LINE_LENGTH * direction(h), h + 90) for h in headings), 0.55)
    ends = (start, start + sweep) if sweep < 360 else ()
    _chalk(table, ((pin + LINE_LENGTH * direction(h), h) for h in ends), 0.8)


def draw_arrowhead(table: Canvas, tip: complex, heading: float) -> None:
    barbs = (heading + side for side in (-32, 32))
    _chalk(table, ((tip - _STROKE / 2 * direction(barb), barb) for barb in barbs), 0.9)


@grouped
def draw_trace(table: Canvas, line: Line) -> None:
    """Where the line was."""
    along = (line.a + (line.b - line.a) * dash / 9 for dash in range(10))
    _chalk(table, ((spot, line.heading) for spot in along), 0.55)


def _chalk(table: Canvas, strokes: Iterable[tuple[complex, float]], opacity: float) -> None:
    for spot, heading in strokes:
        table.picture("table/chalk", spot, DENSITY, opacity, 3 * round(heading / 3) % 180)


def draw_start_post(table: Canvas, at: complex) -> None:
    table.picture("worms/start-post-shadow", at, DENSITY)
    table.picture("worms/start-post", at, DENSITY)


def draw_ghost(table: Canvas, line: Line) -> None:
    table.picture("worms/strip", line.middle, _STRIP_DENSITY, 0.28, line.heading)


def draw_line(table: Canvas, line: Line) -> None:
    shadow = painted.picture("worms/strip-shadow", table.scale / _STRIP_DENSITY)
    table.stamp(painted.shadow(shadow, line.heading % 180), line.middle + 1.6 * FALL)
    table.picture("worms/strip", line.middle, _STRIP_DENSITY, turn=line.heading)
    for post in sorted((line.a, line.b), key=lambda post: post.imag):
        table.picture("worms/post-shadow", post, DENSITY)
        table.picture("worms/post", post, DENSITY)
