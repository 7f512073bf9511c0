"""Drawing what is written on a sheet in pencil. Each canvas here counts from its corner."""

from games.dice.sheet import (
    BLUE,
    CELLS,
    GREEN,
    ORANGE,
    ORANGE_FACTORS,
    PRIZES,
    PURPLE,
    YELLOW,
    YELLOW_COLUMNS,
    ZONES,
    Mark,
    Sheet,
    Zone,
)
from sprites import dice, pencil
from sprites.palette import INK, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at, clamp, middle
from worm_race.tables.dice import printed
from worm_race.tables.dice.page import HINT, TINTS, points_place
from worm_race.tables.dice.printed import cell_box, score_box

_FRESH: Colour = (0, 200, 220)
_RISING = Style(15, mix(dice.PAINTS[PURPLE].colour, INK, 0.55), bold=True)
_HANDS, _STAGES = 3, 12


def write(
    canvas: Canvas, signs: str, at: complex, size: float, share: float = 1, opacity: float = 1
) -> complex:
    """That share of them. Returns where the pencil has got to."""
    tip = at
    for index, sign in enumerate(signs):
        centre = at + 0.58 * size * (index - (len(signs) - 1) / 2)
        if own := round(clamp(share * len(signs) - index, 0, 1) * _STAGES) / _STAGES:
            hand = round(centre.real + centre.imag) % _HANDS
            canvas.stamp(pencil.written(canvas.px(size), sign, own, hand), centre, opacity)
            tip = centre + size * pencil.point(sign, own)
    return tip


def draw_mark(
    canvas: Canvas, mark: Mark, cell: int, share: float = 1, opacity: float = 1
) -> complex:
    """Draw a share of a mark, and return where the pencil has got to."""
    box = cell_box(mark.zone, cell)
    if share:  # what is printed there no longer counts
        pale = 0.9 if mark.zone >= ORANGE else 0.6 * (opacity == 1)
        canvas.panel(box.inflate(-4, -4), WHITE, 5, opacity=pale)
    if mark.zone < ORANGE:
        return write(canvas, pencil.CROSS, middle(box), 31, share, opacity)
    number = mark.value * (ORANGE_FACTORS[cell] if mark.zone is ORANGE else 1)
    return write(canvas, str(number), middle(box), 25, share, opacity)


def draw_written(canvas: Canvas, sheet: Sheet, earlier: Sheet) -> None:
    """What has been written since `earlier` stands out."""
    for zone in ZONES:
        marks = tuple(zip(sheet.filled(zone), sheet.written[zone], strict=True))
        _draw_marks(canvas, zone, marks, len(earlier.written[zone]))
    _draw_notes(canvas, sheet)


@grouped
def _draw_marks(canvas: Canvas, zone: Zone, marks: tuple[tuple[int, int], ...], old: int) -> None:
    for number, (cell, value) in enumerate(marks):
        draw_mark(canvas, Mark(zone, value), cell)
        if number >= old:
            canvas.panel(cell_box(zone, cell), _FRESH, 6, opacity=0.22)


@grouped
def _draw_notes(canvas: Canvas, sheet: Sheet) -> None:
    for cell in CELLS[PURPLE][1:]:
        if sheet.written[PURPLE][cell - 1 : cell] != (6,):
            canvas.text("<", middle(cell_box(PURPLE, cell)) - 19.3, _RISING, CENTRE)
    if not sheet.full(PURPLE):
        box = cell_box(PURPLE, len(sheet.written[PURPLE]))
        canvas.text(f"≥{sheet.minimum(PURPLE)}", middle(box) + 1, HINT, CENTRE)
    for prize in PRIZES:
        if prize.cells.issubset(sheet.filled(prize.zone)):
            at = printed.prize_place(prize)
            canvas.panel(box_at(at, 37, 24), TINTS[prize.zone], 7, opacity=0.68)
            write(canvas, pencil.TICK, at + 4, 22)
    _draw_scores(canvas, sheet)


def _draw_scores(canvas: Canvas, sheet: Sheet) -> None:
    """Points that are won are ringed, and the sum stands at the foot."""
    for column, cells in enumerate(YELLOW_COLUMNS):
        if cells.issubset(sheet.written[YELLOW]):
            write(canvas, pencil.RING, points_place(YELLOW, column), 35)
    if crosses := len(sheet.written[BLUE]):
        write(canvas, pencil.RING, points_place(BLUE, crosses - 1), 30)
    if crosses := len(sheet.written[GREEN]):
        write(canvas, pencil.RING, middle(cell_box(GREEN, crosses - 1)) - 25j, 26)
    scores = sheet.zone_scores()
    if sheet.wolves and min(scores) < max(scores):  # the wolves' box, and what they count
        for part in [*(zone for zone in ZONES if scores[zone] == min(scores)), len(ZONES)]:
            canvas.panel(score_box(part).inflate(-4, -4), INK, 6, opacity=0.14)
    for part, score in enumerate([*sheet.parts(), sheet.total()]):
        write(canvas, str(score), middle(score_box(part)) + 1, 24)
