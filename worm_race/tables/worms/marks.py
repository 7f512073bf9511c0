"""What is marked on the table round a crawling worm. Each canvas here is in millimetres."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from games.worms import judge
from games.worms.table import GAP, RADIUS, STEP, Table, Worm, direction, heading_of
from sprites import worms
from sprites.palette import ACCENT, ALARM, INK, PAPER, WHITE
from sprites.worms import Arc
from worm_race.engine.canvas import CENTRE, Canvas, Style

_FAN = 3.1 * STEP
_DOTS = 20


def draw_fan(table: Canvas, laid: Table, seat: int) -> None:
    """Where the next segment can go, and where something is in the way."""
    table.stamp(worms.fan(table.px(_FAN), *_arcs(laid, seat)), laid.worms[seat][0])


@lru_cache(maxsize=16)
def _arcs(laid: Table, seat: int) -> tuple[tuple[Arc, ...], tuple[Arc, ...]]:
    head, neck = laid.worms[seat][:2]
    behind = round(heading_of(neck - head))
    headings, free = range(behind + 60, behind + 301), set(judge.free_headings(laid, seat))
    runs = [(ok, list(run)) for ok, run in groupby(headings, lambda one: one % 360 in free)]
    return (
        tuple((run[0], run[-1]) for ok, run in runs if ok),
        tuple((run[0] + 2, run[-1] - 2) for ok, run in runs if not ok and len(run) > 8),
    )


def draw_landing(table: Canvas, spot: complex) -> None:
    table.stamp(worms.dashed_ring(table.px(2 * RADIUS - 1), 14, 0.1, WHITE), spot)


def draw_gap(table: Canvas, spot: complex) -> None:
    """Where the tail was."""
    table.stamp(worms.dashed_ring(table.px(2 * RADIUS - 2), 18, 0.05, PAPER), spot, 0.7)


def draw_carry(table: Canvas, worm: Worm, carried: complex) -> None:
    """Dots through the air, from where the tail was to where it is held."""
    spot = worm[-1]
    span, along = carried - spot, direction(heading_of(worm[0] - spot))
    down = 1 if along.real > 0 else -1
    below = down * (span / along).imag  # it bows upwards, unless the hand goes below the worm
    bulge = span * 0.9j * down * (1 if below > 1.5 * RADIUS else -1)
    dots = (spot + span * t + bulge * t * (1 - t) for t in (n / _DOTS for n in range(_DOTS)))
    clear = [dot for dot in dots if min(abs(dot - spot), abs(dot - carried)) > 1.4 * RADIUS]
    table.dots(clear, 1.25, PAPER)


def draw_invitation(table: Canvas, spot: complex) -> None:
    """Under the segment to pick up."""
    table.disc(spot, RADIUS + 4, ACCENT, 0.75)
    table.ring(spot, RADIUS + 4.6, WHITE, 0.9)


def draw_no_touch_ring(table: Canvas, segment: complex) -> None:
    """The ring round a segment that no rival may enter."""
    table.stamp(worms.dashed_ring(table.px(2 * (RADIUS + GAP)), 18, 0.08, ALARM), segment)


def draw_route(table: Canvas, spots: Sequence[complex], first: int, lit: int) -> None:
    """This crawl's steps, numbered from `first`, with that many `lit`."""
    for number, spot in enumerate(spots):
        table.disc(spot, RADIUS - 1.5, ACCENT if number < lit else PAPER, 0.85)
        table.text(str(first + number), spot, Style(9.5, INK, bold=True), CENTRE)
