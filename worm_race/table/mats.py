"""The row of mats along the bottom, one for each seat."""

from pygame import FRect

from sprites import pieces
from sprites.icons import icon
from sprites.palette import ALARM, INK, SOFT_INK, WHITE, Colour, Paint, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style, grouped
from worm_race.engine.geometry import box_at, clamp
from worm_race.engine.widgets import place_row
from worm_race.table.prompt import Mat
from worm_race.table.roster import Roster

WARNING = 26
"""The room over a mat for a warning."""
_GAP, _WIDEST = 10, 340
_SHOWN, _WHOLE, _CORNER = 77, 112, 18  # the window cuts the rest off


def boxes(canvas: Canvas, count: int) -> list[FRect]:
    pitch = min(_WIDEST, (canvas.box.width - _GAP) / count)
    left, height = canvas.box.centerx - pitch * count / 2 + _GAP / 2, _SHOWN * canvas.growth
    top = canvas.box.bottom - height
    return [FRect(left + pitch * seat, top, pitch - _GAP, height) for seat in range(count)]


def piece_spot(box: FRect) -> complex:
    """Where a seat's die lies, or whatever else it holds."""
    return complex(box.right - 38 - _spare(box), box.centery + 3)


def _spare(box: FRect) -> float:
    """What a wide mat leaves at each end."""
    return clamp((box.width - 260) / 6, 0, 8)


def ink(paint: Paint) -> Colour:
    """A seat's colour, dark enough to read on its mat."""
    return mix(paint.colour, INK, 0.3 if paint.ink == WHITE else 0.64)


def place_controls(canvas: Canvas, box: FRect, mat: Mat) -> FRect:
    end = complex(box.right - 12, box.bottom - 29)
    return place_row(canvas, mat.controls, end, RIGHT, gap=2, room=box.width / 2 - 6)


def draw_mat(
    canvas: Canvas, box: FRect, roster: Roster, seat: int, mat: Mat, acting: bool, wins: int
) -> None:
    paint, spare = roster.paints[seat], _spare(box)
    portrait = complex(box.left + 35 + spare, box.centery + 6)
    draw_cloth(canvas, complex(*box.topleft), box.width, paint, acting)
    if mat.portrait:
        mat.portrait(canvas, portrait)
    else:
        canvas.stamp(pieces.bead(canvas.px(38), paint), portrait - 2j)
    right = 16 + place_controls(canvas, box, mat).width if mat.controls else 64 + spare
    corner = complex(box.left + 64 + 2 * spare, box.top + 1)
    room = box.right - right - corner.real
    words = roster.name(seat), mat.score, mat.status
    sign = "phone" if seat in roster.on_phones else "" if seat in roster.people else "robot"
    _draw_words(canvas, corner, room, words, (ink(paint), mat.score_colour), sign, mat.setback)
    if mat.piece and not mat.controls:
        mat.piece(canvas, piece_spot(box))
    if wins:
        canvas.stamp(pieces.crown(canvas.px(30)), complex(box.right - 14, box.top + 1))
        canvas.text(str(wins), complex(box.right - 14, box.top + 4), Style(14, bold=True), CENTRE)
    if mat.warning:
        canvas.tag(mat.warning, complex(box.centerx, box.top - 10), ALARM, WHITE)


@grouped
def draw_cloth(canvas: Canvas, corner: complex, width: float, paint: Paint, acting: bool) -> None:
    whole = box_at(corner + complex(width, _WHOLE) / 2, width, _WHOLE)
    if acting:
        canvas.chrome("mat-glow", whole, _CORNER)
    canvas.chrome("mat-binding", whole, _CORNER, paint.colour)
    canvas.chrome("mat-linen", whole, _CORNER)


@grouped
def _draw_words(
    canvas: Canvas,
    corner: complex,
    room: float,
    words: tuple[str, str, str],
    colours: tuple[Colour, Colour],
    sign: str,
    setback: bool,
) -> None:
    (name, score, status), down = words, 1j * canvas.growth
    title = Style(18, colours[0], bold=True)
    width = canvas.text(name, corner + 22 * down, title, room=room - 19 * bool(sign))
    if sign:
        canvas.stamp(icon(canvas.px(15), sign, SOFT_INK), corner + width + 13 + 21 * down)
    canvas.text(score, corner + 42 * down, Style(17, colours[1], bold=True), room=room)
    style = Style(15, ALARM if setback else SOFT_INK, bold=setback)
    canvas.text(status, corner + 62 * down, style, room=room)
