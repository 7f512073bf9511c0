"""The things that stand for a challenge: a calendar's leaf, a ticket and a streak's flame."""

from datetime import date

from sprites.palette import INK, SOFT_INK, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.words.challenges import month_name

LEAF, TICKET = (134, 152), (130, 62)
_DENSITY = 5


def draw_leaf(canvas: Canvas, day: date, words: str = "") -> None:
    """Round the canvas's origin, with a few words under the day's number."""
    canvas.picture("menu/calendar", 0, _DENSITY)
    canvas.text(month_name(day), -43j, Style(19, WHITE, bold=True), CENTRE, 112)
    number = Style(52 if words else 76, bold=True)
    canvas.text(str(day.day), -1j if words else 16j, number, CENTRE)
    if words:
        canvas.paragraph(words, box_at(38j - 2, 108, 40), Style(17, bold=True), CENTRE)


def draw_ticket(canvas: Canvas, code: str, words: str = "") -> None:
    """A challenge's ticket, with any words under its code."""
    canvas.picture("menu/ticket", 0, _DENSITY)
    canvas.text(code, -9j * bool(words), Style(19 if words else 22, INK, bold=True), CENTRE, 104)
    if words:
        canvas.text(words, 13j, Style(16, SOFT_INK, bold=True), CENTRE, 110)


def draw_flame(canvas: Canvas, at: complex, height: float, lit: bool = True) -> None:
    canvas.picture("menu/flame", at, _DENSITY * 46 / height, 1 if lit else 0.3)
