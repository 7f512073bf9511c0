"""The bar that always says who must do what, with its banner and its curtain."""

from collections.abc import Sequence

from pygame import FRect

from sprites import pieces
from sprites.palette import ALARM, INK, PAPER, SOFT_INK, SOFT_PAPER, STONE, Paint
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.widgets import BUTTON_HEIGHT, Button, Widget, place_row
from worm_race.table.prompt import Prompt

_TITLE = Style(19, bold=True)
_BANNER = Style(36, INK, bold=True)
_HINT = Style(15, SOFT_INK)
_ALARM = Style(15, ALARM, bold=True)
_ROUND = Style(17, SOFT_INK, bold=True)
_TOP, _HEIGHT, _CORNERS, _ROUND_WIDTH = 2, 50, 118, 96
_WIDEST, _MOST_LINES, _LEADING = 1100, 3, 18.5
_SLIM, _SLIM_WORDS = 790, 356
SHORT_NAME = 10
"""The most letters that a slim bar has room for."""
INSET = 8
"""By how much a button is drawn within its box, to lie inside the bar."""
_COUNTER = 17


def bar_box(canvas: Canvas) -> FRect:
    """At its widest, with one line of advice. For more, it grows downwards."""
    width = min(_WIDEST, canvas.box.width - 2 * _CORNERS)
    return FRect(canvas.box.centerx - width / 2, _TOP, width, _HEIGHT)


def round_box(canvas: Canvas, prompt: Prompt) -> FRect:
    return _start(_words_box(canvas, prompt))


def whole_box(canvas: Canvas, prompt: Prompt) -> FRect:
    """As far as it has grown."""
    return _grown(canvas, prompt, _words_box(canvas, prompt))


def legend_spot(canvas: Canvas, prompt: Prompt) -> complex:
    """Where to show the keys that always work: under its words, clear of its buttons' keys."""
    return complex(*whole_box(canvas, prompt).bottomleft) + 250 + 11j


def _grown(canvas: Canvas, prompt: Prompt, room: FRect) -> FRect:
    words, style = prompt.alarm or prompt.hint, _ALARM if prompt.alarm else _HINT
    lines = min(_MOST_LINES, len(canvas.wrapped(words, style, room.width)))
    left, height = _start(room).left - 4, 7.5 + (24 + _LEADING * lines) * canvas.growth
    return FRect(left, _TOP, _right(canvas, prompt) - left, max(_HEIGHT, height))


def _start(words: FRect) -> FRect:
    return box_at(complex(*words.midleft) - 2 - _ROUND_WIDTH / 2, _ROUND_WIDTH, BUTTON_HEIGHT)


def _right(canvas: Canvas, prompt: Prompt) -> float:
    """No words move it, or the buttons would slide from under the pointer."""
    return canvas.box.centerx + _SLIM / 2 if prompt.slim else bar_box(canvas).right


def place_controls(canvas: Canvas, prompt: Prompt) -> FRect:
    if prompt.curtain:
        return place_row(canvas, prompt.controls, middle(canvas.box) + 80j, CENTRE)
    for control in prompt.controls:
        if isinstance(control, Button):
            control.inset, control.least = INSET, min(control.least, 84)
    end = complex(_right(canvas, prompt) - 7, bar_box(canvas).centery)
    row = place_row(canvas, prompt.controls, end, RIGHT, gap=4, room=560)
    for control in prompt.controls:
        control.box.clamp_ip(canvas.box)
    return row


def place_in_corner(canvas: Canvas, buttons: Sequence[Widget], side: float) -> None:
    """Beside the bar, on the LEFT or the RIGHT."""
    x = canvas.box.right - 4 if side == RIGHT else 4
    place_row(canvas, buttons, complex(x, bar_box(canvas).centery), side, gap=0, room=_CORNERS - 4)


def draw_bar(canvas: Canvas, prompt: Prompt, paint: Paint | None, heading: str) -> None:
    """The `heading` stands at its start."""
    box, words = _words_box(canvas, prompt), prompt.alarm or prompt.hint
    start = _start(box)
    if not (prompt.title or prompt.controls):
        canvas.chrome("card", start.inflate(8, _HEIGHT - start.height), _HEIGHT // 2)
    else:
        canvas.chrome("card", whole := _grown(canvas, prompt, box), _HEIGHT // 2)
        at = complex(box.left, box.top + 3.5 + 12.5 * canvas.growth if words else box.centery)
        _draw_title(canvas, prompt, paint, at, box.width)
        top = at.imag + 10.5 * canvas.growth
        below = FRect(box.left, top, box.width, whole.bottom - top - 3.5)
        canvas.paragraph(words, below, _ALARM if prompt.alarm else _HINT)
    canvas.paragraph(heading, start.inflate(-10, -8), _ROUND, CENTRE)


def _words_box(canvas: Canvas, prompt: Prompt) -> FRect:
    """A slim bar lies in the middle, and grows to the left for more buttons."""
    right, lead = place_controls(canvas, prompt).left - 8, _ROUND_WIDTH + 6
    centred = canvas.box.width - _right(canvas, prompt) + lead
    left = max(bar_box(canvas).left + lead, min(centred, right - _SLIM_WORDS))
    return FRect(left, _TOP, right - left, _HEIGHT)


def _draw_title(
    canvas: Canvas, prompt: Prompt, paint: Paint | None, at: complex, room: float
) -> None:
    done, total = prompt.progress
    if paint and not total:
        canvas.stamp(pieces.bead(canvas.px(20), paint), at + 10)
        at, room = at + 26, room - 26
    at += canvas.text(prompt.title, at, _TITLE, room=room - _COUNTER * total) + 1
    for number in range(1, total + 1):
        if paint and number <= done:
            canvas.stamp(pieces.bead(canvas.px(15), paint, False), at + _COUNTER * number)
        else:
            canvas.disc(at + _COUNTER * number, 5.5, STONE)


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
    canvas.chrome("card", box, 27)
    canvas.text(text, middle(box), _BANNER, CENTRE, room)


def draw_curtain(canvas: Canvas, prompt: Prompt, paint: Paint | None) -> None:
    canvas.fill(INK)
    centre, room = middle(canvas.box), canvas.box.width - 80
    if paint:
        canvas.stamp(pieces.bead(canvas.px(84), paint), centre - 160j)
    canvas.text(prompt.title, centre - 60j, Style(44, PAPER, bold=True), CENTRE, room)
    canvas.text(prompt.hint, centre - 4j, Style(24, SOFT_PAPER), CENTRE, room)
