"""A sheet drawn small: how full each zone is, and what it scores."""

from pygame import FRect

from games.dice.sheet import BLUE, CELLS, ZONES, Sheet, Zone
from sprites import dice
from sprites.palette import ACCENT, INK, PAPER, WHITE, Paint, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style, grouped
from worm_race.tables.dice.layout import PAGE, ZONE_BOXES, cell_box
from worm_race.tables.dice.page import TINTS


def draw_mini(canvas: Canvas, box: FRect, sheet: Sheet, name: str, paint: Paint, edge: str) -> None:
    """`edge` is "shown" for the sheet that is enlarged, and "hot" under the hand."""
    if edge:
        canvas.panel(box.inflate(7, 7), INK if edge == "shown" else ACCENT, 13)
    own, size = canvas.inset(complex(*box.topleft)), box.size
    _draw_blank(own, size, name, paint)
    _draw_written(own, size, sheet)


@grouped
def _draw_written(canvas: Canvas, size: tuple[float, float], sheet: Sheet) -> None:
    box = FRect((0, 0), size)
    for zone, score in zip(ZONES, sheet.zone_scores(), strict=True):
        area, ink = _small(box, ZONE_BOXES[zone]), mix(dice.PAINTS[zone].colour, INK, 0.3)
        for cell in sheet.filled(zone):
            canvas.block(_cell(box, zone, cell), ink)
        canvas.text(str(score), complex(area.right - 1, area.centery), Style(13, bold=True), RIGHT)


@grouped
def _draw_blank(canvas: Canvas, size: tuple[float, float], name: str, paint: Paint) -> None:
    box = FRect((0, 0), size)
    canvas.panel(box, PAPER, 10, lift=1)
    canvas.panel(FRect(box.left + 4, box.top + 4, box.width - 8, 22), paint.colour, 11)
    title = complex(box.centerx, box.top + 15)
    canvas.text(name, title, Style(16, paint.ink, bold=True), CENTRE, box.width - 20)
    for zone in ZONES:
        canvas.panel(_small(box, ZONE_BOXES[zone]), TINTS[zone], 3)
        for cell in CELLS[zone]:
            canvas.block(_cell(box, zone, cell), WHITE)


def _cell(box: FRect, zone: Zone, cell: int) -> FRect:
    place, area = _small(box, cell_box(zone, cell)), _small(box, ZONE_BOXES[zone])
    return place if zone <= BLUE else place.move_to(centery=area.centery).move(-4, 0)


def _small(box: FRect, part: FRect) -> FRect:
    across, down = (box.width - 6) / PAGE.width, (box.height - 30) / (PAGE.height - 44)
    left, top = box.left + 3 + part.left * across, box.top + 28 + (part.top - 44) * down
    return FRect(left, top, part.width * across, part.height * down)
