"""A sheet drawn small: how full each zone is, and what it scores."""

from functools import partial

from pygame import FRect

from games.dice.sheet import BLUE, CELLS, ZONES, Sheet
from sprites import dice
from sprites.palette import ACCENT, INK, PAPER, WHITE, Paint, mix
from worm_race.dice.layout import PAGE, ZONE_BOXES, cell_box
from worm_race.dice.page import TINTS
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style


def draw_mini(canvas: Canvas, box: FRect, sheet: Sheet, name: str, paint: Paint, edge: str) -> None:
    """`edge` is "shown" for the sheet that is enlarged, and "hot" under the hand."""
    draw = partial(_draw, box, sheet, name, paint, edge)
    canvas.keep(("mini", box.top), (sheet.written, name, paint, edge), box.inflate(16, 16), draw)


def _draw(box: FRect, sheet: Sheet, name: str, paint: Paint, edge: str, canvas: Canvas) -> None:
    if edge:
        canvas.panel(box.inflate(7, 7), INK if edge == "shown" else ACCENT, 13)
    canvas.panel(box, PAPER, 10, lift=0 if edge else 2)
    canvas.panel(FRect(box.left + 4, box.top + 4, box.width - 8, 22), paint.colour, 11)
    title = complex(box.centerx, box.top + 15)
    canvas.text(name, title, Style(16, paint.ink, bold=True), CENTRE, box.width - 20)
    across, down = (box.width - 6) / PAGE.width, (box.height - 30) / (PAGE.height - 44)

    def small(part: FRect) -> FRect:
        left, top = box.left + 3 + part.left * across, box.top + 28 + (part.top - 44) * down
        return FRect(left, top, part.width * across, part.height * down)

    for zone, score in zip(ZONES, sheet.zone_scores(), strict=True):
        area, filled = small(ZONE_BOXES[zone]), sheet.filled(zone)
        canvas.panel(area, TINTS[zone], 3)
        for cell in CELLS[zone]:
            colour = mix(dice.PAINTS[zone].colour, INK, 0.3) if cell in filled else WHITE
            place = small(cell_box(zone, cell))
            canvas.block(
                place if zone <= BLUE else place.move_to(centery=area.centery).move(-4, 0), colour
            )
        canvas.text(str(score), complex(area.right - 1, area.centery), Style(13, bold=True), RIGHT)
