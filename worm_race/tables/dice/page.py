"""Drawing a sheet: what is printed on it, and what has been written."""

from pygame import FRect

from games.dice.sheet import (
    BLUE,
    BLUE_POINTS,
    CELLS,
    GREEN,
    GREEN_MINIMUMS,
    GREEN_POINTS,
    ORANGE,
    ORANGE_FACTORS,
    PRIZES,
    PURPLE,
    YELLOW,
    YELLOW_COLUMNS,
    YELLOW_POINTS,
    YELLOW_VALUES,
    ZONES,
    Mark,
    Sheet,
    Token,
    Zone,
)
from sprites import dice, pieces
from sprites.palette import ALARM, INK, PAPER, SOFT_INK, WHITE, Colour, Paint, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style, grouped
from worm_race.engine.geometry import box_at, middle
from worm_race.tables.dice import layout
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import PAGE, ZONE_BOXES, cell_box
from worm_race.words import _, ngettext

PEN: Colour = (28, 40, 118)
_FRESH: Colour = (0, 200, 220)
TINTS = [mix(paint.colour, PAPER, 0.72) for paint in dice.PAINTS]
_PRINT, _HINT = Style(20, bold=True), Style(17, SOFT_INK, bold=True)


@grouped
def draw_heading(canvas: Canvas, sheet: Sheet, name: str, paint: Paint) -> None:
    """Here and below, `canvas` counts from the sheet's corner."""
    canvas.panel(FRect(8, 7, 218, 32), paint.colour, 16)
    canvas.disc(25 + 23j, 13.5, WHITE)
    canvas.stamp(pieces.bead(canvas.px(24), paint), 25 + 23j)
    canvas.text(name, 46 + 23j, Style(21, paint.ink, bold=True), room=170)
    lowest = min(sheet.zone_scores())
    counts = {
        Token.REROLL: str(sheet.rerolls),
        Token.PLUS_ONE: str(sheet.plus_ones),
        Token.WOLF: f"{sheet.wolves} × {lowest} = {sheet.wolves * lowest}",
    }
    for token, at in layout.TOKENS.items():
        draw_bonus(canvas, token, at, 27)
        canvas.text(counts[token], at + 20, _PRINT, room=130)
    canvas.text(points(sheet.total()), PAGE.right - 16 + 23j, Style(24, bold=True), RIGHT, 135)


def draw_mark(
    canvas: Canvas, mark: Mark, cell: int, progress: float = 1, ink: Colour = PEN
) -> None:
    """Ink in a cell, as far as the pen has got."""
    centre = middle(cell_box(mark.zone, cell))
    if mark.zone >= ORANGE:
        number = mark.value * (ORANGE_FACTORS[cell] if mark.zone is ORANGE else 1)
        if progress:
            canvas.panel(cell_box(mark.zone, cell).inflate(-5, -5), WHITE, 6)
        canvas.text(str(number), centre + 1j, Style(25, ink, True, opacity=progress), CENTRE)
        return
    if strokes := round(progress * 12) / 6:
        canvas.stamp(dice.cross(canvas.px(30), ink, strokes), centre)


def points(total: int) -> str:
    return ngettext("{n} point", "{n} points", total).format(n=total)


def draw_page(canvas: Canvas, sheet: Sheet, earlier: Sheet, paint: Paint) -> None:
    """What has been written since `earlier` stands out."""
    canvas.panel(PAGE, PAPER, 16, lift=3)
    for zone in ZONES:
        _draw_printed(canvas, zone)
    canvas.outline(PAGE.inflate(5, 5), paint.colour, 18)
    _draw_written(canvas, sheet, earlier)


@grouped
def _draw_written(canvas: Canvas, sheet: Sheet, earlier: Sheet) -> None:
    scores = sheet.zone_scores()
    for zone in ZONES:
        for cell, value in zip(sheet.filled(zone), sheet.written[zone], strict=True):
            draw_mark(canvas, Mark(zone, value), cell)
            if cell not in earlier.filled(zone):
                canvas.panel(cell_box(zone, cell), _FRESH, 8, opacity=0.3)
        at = layout.score_place(zone)
        canvas.text(str(scores[zone]), at, Style(28, bold=True), CENTRE)
        if scores[zone] == min(scores) < max(scores) and sheet.wolves:
            canvas.text(
                _("lowest"), at + 24j, Style(15, mix(ALARM, INK, 0.2), bold=True), CENTRE, 76
            )
    for cell in CELLS[PURPLE][1:]:
        if sheet.written[PURPLE][cell - 1 : cell] != (6,):
            style = Style(16, mix(dice.PAINTS[PURPLE].colour, INK, 0.35), bold=True)
            canvas.text("<", middle(cell_box(PURPLE, cell)) - 26, style, CENTRE)
    if not sheet.full(PURPLE):
        box = cell_box(PURPLE, len(sheet.written[PURPLE]))
        canvas.text(f"≥{sheet.minimum(PURPLE)}", middle(box), _HINT, CENTRE)
    for column, cells in enumerate(YELLOW_COLUMNS):
        if cells.issubset(sheet.written[YELLOW]):
            _draw_points(canvas, YELLOW, column, won=True)
    if crosses := len(sheet.written[BLUE]):
        _draw_points(canvas, BLUE, crosses - 1, won=True)
    for prize in PRIZES:
        if prize.cells.issubset(sheet.filled(prize.zone)):
            at = layout.prize_place(prize)
            canvas.panel(box_at(at, 39, 26), TINTS[prize.zone], 7, opacity=0.68)
            canvas.tick(at + 12 + 3j, PEN)


@grouped
def _draw_printed(canvas: Canvas, zone: Zone) -> None:
    paint, box = dice.PAINTS[zone], ZONE_BOXES[zone]
    canvas.panel(box, TINTS[zone], 12)
    beside = complex(box.left + 20, cell_box(zone, 0).centery)
    at = layout.score_place(zone) - 36j if zone <= BLUE else beside
    canvas.disc(at, 13, paint.colour)
    canvas.stamp(dice.shape(canvas.px(15), paint.symbol, paint.ink), at)
    for cell in range(16) if zone is YELLOW else CELLS[zone]:
        _draw_cell(canvas, zone, cell)
    for index in range({YELLOW: len(YELLOW_POINTS), BLUE: len(BLUE_POINTS) - 1}.get(zone, 0)):
        _draw_points(canvas, zone, index)
    if zone is BLUE:
        corner = layout.grid_place(BLUE, 0, 0)
        for die, side in [(paint, -14), (dice.PAINTS[-1], 14)]:
            canvas.stamp(dice.pip_die(canvas.px(17), die, 1), corner + side)
        canvas.text("+", corner, Style(15, bold=True), CENTRE)
    for prize in PRIZES:
        if prize.zone is zone:
            draw_bonus(canvas, prize.bonus, layout.prize_place(prize))


def _draw_cell(canvas: Canvas, zone: Zone, cell: int) -> None:
    box = cell_box(zone, cell)
    at = middle(box)
    printed_over = zone is YELLOW and not YELLOW_VALUES[cell]
    canvas.panel(box, dice.PAINTS[zone].colour if printed_over else WHITE, 8)
    if printed_over:
        for way in (8 + 8j, 8 - 8j):
            canvas.line(at - way, at + way, mix(dice.PAINTS[zone].colour, INK, 0.35), 2.5)
    elif zone <= BLUE:
        canvas.text(str(YELLOW_VALUES[cell] if zone is YELLOW else cell), at, _PRINT, CENTRE)
    elif zone is GREEN:
        canvas.text(f"≥{GREEN_MINIMUMS[cell]}", at, _HINT, CENTRE)
        canvas.text(str(GREEN_POINTS[cell + 1]), at - 27j, Style(14, bold=True), CENTRE)
    elif zone is ORANGE and ORANGE_FACTORS[cell] > 1:
        canvas.text(f"×{ORANGE_FACTORS[cell]}", at, _HINT, CENTRE)


def _draw_points(canvas: Canvas, zone: Zone, index: int, won: bool = False) -> None:
    paint = dice.PAINTS[zone]
    if zone is YELLOW:
        at, number = layout.grid_place(zone, index, 3.92), YELLOW_POINTS[index]
    else:
        at, number = complex(356 + 32 * index, 66), BLUE_POINTS[index + 1]
    canvas.disc(at, 14, paint.colour if won else PAPER)
    canvas.text(str(number), at, Style(15, paint.ink if won else INK, bold=True), CENTRE)
