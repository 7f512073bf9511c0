"""Drawing what is printed on a sheet. Each canvas here counts from the sheet's corner."""

from pygame import FRect

from games.dice.moves import Die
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
    YELLOW,
    YELLOW_POINTS,
    YELLOW_VALUES,
    ZONES,
    Sheet,
    Token,
    Zone,
)
from sprites import dice, pieces
from sprites.palette import INK, PAPER, SOFT_INK, WHITE, Colour, Paint, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at, middle
from worm_race.tables.dice import printed
from worm_race.tables.dice.icons import draw_badge, draw_bonus, draw_cube
from worm_race.tables.dice.printed import PAGE, ZONE_BOXES, cell_box, score_box

TINTS = [mix(paint.colour, PAPER, 0.6) for paint in dice.PAINTS]
PRINT, HINT = Style(20, bold=True), Style(17, SOFT_INK, bold=True)
_CELL = mix(PAPER, WHITE, 0.6)


@grouped
def draw_blank(canvas: Canvas, name: str, paint: Paint) -> None:
    canvas.picture("sheets/paper", middle(PAGE), 3)
    canvas.panel(FRect(0, 0, PAGE.width, 40), paint.colour, 6)
    canvas.disc(22 + 20j, 13.5, WHITE)
    canvas.stamp(pieces.bead(canvas.px(24), paint), 22 + 20j)
    canvas.text(name, 42 + 20j, Style(21, paint.ink, bold=True), room=146)
    for zone in ZONES:
        _draw_zone(canvas, zone)
    for part, colour in enumerate([*(dice.PAINTS[zone].colour for zone in ZONES), SOFT_INK, INK]):
        box = score_box(part)
        canvas.panel(box, colour, 8)
        canvas.panel(box.inflate(-4, -4), _CELL, 6)
        if part:
            sign = "=" if part > len(ZONES) else "+"
            canvas.text(sign, complex(*box.midleft) - 7.5, Style(15, SOFT_INK, True), CENTRE)
    for zone in ZONES:
        draw_badge(canvas, zone, complex(*score_box(zone).topleft) + 2 + 3j, 8)
    draw_bonus(canvas, Token.WOLF, complex(*score_box(len(ZONES)).topleft) + 1j, 14)


@grouped
def draw_tokens(canvas: Canvas, sheet: Sheet) -> None:
    lowest = min(sheet.zone_scores())
    counts = {
        Token.REROLL: str(sheet.rerolls),
        Token.PLUS_ONE: str(sheet.plus_ones),
        Token.WOLF: f"{sheet.wolves} × {lowest} = {sheet.wolves * lowest}",
    }
    for (token, at), place in zip(printed.TOKENS.items(), ["reroll", "+1", "wolves"], strict=True):
        canvas.panel(printed.PLACES[place], PAPER, 15)
        draw_bonus(canvas, token, at - 2, 24)
        canvas.text(counts[token], at + 16, PRINT, room=104)


def points_place(zone: Zone, index: int) -> complex:
    """Of a full column's points in yellow, or of those for so many crosses in blue."""
    return (
        printed.grid_place(zone, index, 3.95) if zone is YELLOW else complex(232 + 21.6 * index, 68)
    )


def _draw_zone(canvas: Canvas, zone: Zone) -> None:
    paint, box = dice.PAINTS[zone], ZONE_BOXES[zone]
    canvas.panel(box, mix(paint.colour, PAPER, 0.15), 10)
    canvas.panel(box.inflate(-3, -3), TINTS[zone], 9)
    for cell in range(16) if zone is YELLOW else CELLS[zone]:
        draw_cell(canvas, zone, cell)
        if zone is GREEN:
            above = middle(cell_box(zone, cell)) - 25j
            canvas.text(str(GREEN_POINTS[cell + 1]), above, Style(14, bold=True), CENTRE)
    if zone <= BLUE:
        draw_badge(canvas, zone, complex(*box.topleft) + 4 + 4j, 9)
    else:
        draw_badge(canvas, zone, complex(box.left + 14, cell_box(zone, 0).centery), 10.5)
    for index, number in enumerate({YELLOW: YELLOW_POINTS, BLUE: BLUE_POINTS[1:]}.get(zone, ())):
        at, side = points_place(zone, index), 28 if zone is YELLOW else 20
        canvas.panel(box_at(at, side, max(side, 22)), _CELL, 14 if zone is YELLOW else 5)
        canvas.text(str(number), at, Style(15 if zone is YELLOW else 14, bold=True), CENTRE)
    if zone is BLUE:
        corner = printed.grid_place(BLUE, 0, 0) - 10
        for die, side in [(Die.BLUE, -14), (Die.WHITE, 14)]:
            draw_cube(canvas, die, 1, corner + side, 17)
        canvas.text("+", corner, Style(15, bold=True), CENTRE)
    for prize in PRIZES:
        if prize.zone is zone:
            draw_bonus(canvas, prize.bonus, printed.prize_place(prize), 22)


def draw_cell(canvas: Canvas, zone: Zone, cell: int, paper: Colour = _CELL) -> None:
    box = cell_box(zone, cell)
    at = middle(box)
    printed_over = zone is YELLOW and not YELLOW_VALUES[cell]
    canvas.panel(box, dice.PAINTS[zone].colour if printed_over else paper, 6)
    if printed_over:
        for way in (7 + 7j, 7 - 7j):
            canvas.line(at - way, at + way, mix(dice.PAINTS[zone].colour, INK, 0.45), 3.5)
    elif zone <= BLUE:
        canvas.text(str(YELLOW_VALUES[cell] if zone is YELLOW else cell), at, PRINT, CENTRE)
    elif zone is GREEN:
        canvas.text(f"≥{GREEN_MINIMUMS[cell]}", at, HINT, CENTRE)
    elif zone is ORANGE and ORANGE_FACTORS[cell] > 1:
        canvas.text(f"×{ORANGE_FACTORS[cell]}", at, HINT, CENTRE)
