"""The bar that always says who must do what, with its banner and its curtain."""

from collections.abc import Sequence

from pygame import FRect

from sprites import pieces
from sprites.palette import INK, PAPER, SOFT_ALARM, SOFT_PAPER, Paint
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.widgets import place_row
from worm_race.table.prompt import Prompt

_TITLE = Style(23, PAPER, bold=True)
_BANNER = Style(36, INK, bold=True)
_HINT = Style(17, SOFT_PAPER)
_ALARM = Style(17, SOFT_ALARM, bold=True)


def bar_box(canvas: Canvas) -> FRect:
    height = 86 * canvas.growth
    return FRect(canvas.box.centerx - 560, canvas.box.bottom - 22 - height, 1120, height)


def place_controls(canvas: Canvas, prompt: Prompt) -> FRect:
    if prompt.curtain:
        return place_row(canvas, prompt.controls, middle(canvas.box) + 80j, CENTRE)
    return place_row(
        canvas, prompt.controls, complex(*bar_box(canvas).midright) - 20, RIGHT, gap=8, room=600
    )


def draw_bar(canvas: Canvas, prompt: Prompt, paint: Paint | None) -> None:
    if not (prompt.title or prompt.controls):
        return
    edge = place_controls(canvas, prompt).left - 16
    box = bar_box(canvas)
    canvas.panel(box, INK, 30, lift=3)
    start = complex(box.left + 32, box.centery)
    if paint:
        canvas.stamp(pieces.bead(canvas.px(44), paint), start + 12)
        start += 48
    room = edge - start.real
    style = _ALARM if prompt.alarm else _HINT
    words = prompt.alarm or prompt.hint
    lines = min(2, len(canvas.wrapped(words, style, room))) if words else 0
    below = (0, 26, 44)[lines] * canvas.growth
    canvas.text(prompt.title, start - 0.5j * below, _TITLE, room=room)
    top = box.centery - below / 2 + 14 * canvas.growth
    canvas.paragraph(words, FRect(start.real, top, room, below or 1), style)


def draw_banner(
    canvas: Canvas, text: str, area: FRect, subject: Sequence[FRect], pieces: Sequence[FRect]
) -> None:
    """At the top of the table's area, unless it hides less elsewhere: least of all its subject."""
    room = area.width - 160
    width = min(room, canvas.measure(text, _BANNER)) + 72
    across = (area.centerx, area.left + width / 2 + 12, area.right - width / 2 - 12)
    between = (area.centery + area.height * share for share in (-0.2, 0.2, 0))
    down = (area.top + 44, area.bottom - 44, *between)
    box = min(
        (box_at(complex(x, y), width, 68) for x in across for y in down),
        key=lambda box: [len(box.inflate(16, 16).collidelistall(one)) for one in (subject, pieces)],
    )
    canvas.panel(box, PAPER, 34, lift=3)
    canvas.text(text, middle(box), _BANNER, CENTRE, room)


def draw_curtain(canvas: Canvas, prompt: Prompt, paint: Paint | None) -> None:
    canvas.fill(INK)
    centre, room = middle(canvas.box), canvas.box.width - 80
    if paint:
        canvas.stamp(pieces.bead(canvas.px(84), paint), centre - 160j)
    canvas.text(prompt.title, centre - 60j, Style(44, PAPER, bold=True), CENTRE, room)
    canvas.text(prompt.hint, centre - 4j, Style(24, SOFT_PAPER), CENTRE, room)
