"""The row of cards along the top, one for each seat."""

from pygame import FRect

from sprites import pieces
from sprites.palette import ACCENT, ALARM, INK, PAPER, SOFT_INK, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.table.prompt import SeatCard
from worm_race.table.roster import Roster

TOP, HEIGHT = 12, 78
CORNER_ROOM = 128
_GAP, _WIDEST = 9, 250


def card_boxes(canvas: Canvas, count: int) -> list[FRect]:
    pitch = min(_WIDEST, (canvas.box.width - 2 * CORNER_ROOM) / count)
    left = canvas.box.centerx - pitch * count / 2 + _GAP / 2
    return [FRect(left + pitch * seat, TOP, pitch - _GAP, HEIGHT) for seat in range(count)]


def draw_card(
    canvas: Canvas, box: FRect, roster: Roster, seat: int, card: SeatCard, acting: bool, wins: int
) -> None:
    name, paint, computer = roster.name(seat), roster.paints[seat], seat not in roster.people
    if acting:
        canvas.panel(box.inflate(13, 13), INK, 22, lift=1)  # yellow alone is lost in grey
        canvas.panel(box.inflate(9, 9), ACCENT, 20)
    canvas.panel(box, PAPER, 16, lift=0 if acting else 2)
    corner, room = complex(box.left + 11, box.top), box.width - 72
    canvas.stamp(pieces.bead(canvas.px(20), paint), corner + 10 + 18j)
    name_room = room - 21 - 17 * computer
    width = canvas.text(name, corner + 25 + 18j, Style(18, bold=True), room=name_room)
    if computer:
        canvas.stamp(pieces.robot(canvas.px(15), SOFT_INK), corner + width + 38 + 17j)
    canvas.text(card.score, corner + 41j, Style(17, card.score_colour, bold=True), room=room)
    canvas.text(card.status, corner + 62j, Style(16, SOFT_INK), room=room)
    if card.piece:
        card.piece(canvas, complex(box.right - 33, box.centery))
    if wins:
        canvas.stamp(pieces.crown(canvas.px(30)), complex(box.right - 12, box.top + 5))
        canvas.text(str(wins), complex(box.right - 12, box.top + 8), Style(14, bold=True), CENTRE)
    if card.warning:
        canvas.tag(card.warning, complex(box.centerx, box.bottom + 11), ALARM, WHITE)
