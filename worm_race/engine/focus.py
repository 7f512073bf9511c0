"""Showing the focus, and the keys or buttons that apply."""

from collections.abc import Callable, Sequence

from pygame import FRect

from sprites.icons import icon
from sprites.palette import INK, PAPER, WHITE
from worm_race.engine import devices
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Target
from worm_race.words import _

_LINE = Style(14, PAPER, grows=False)
_ICONS = {"✕": "close", "○": "circle", "□": "square", "△": "triangle"}  # not in the typeface


def draw_focus(canvas: Canvas, target: Target) -> None:
    """In two tones, so that it shows on any ground."""
    if target.round:
        for margin, colour in [(4, INK), (1, WHITE)]:
            canvas.ring(middle(target.box), target.box.width / 2 + margin, colour)
    elif target.ringed:
        draw_ring(canvas, target.outline, min(target.corner, target.outline.height / 2))


def draw_ring(canvas: Canvas, box: FRect, corner: float) -> None:
    for margin, colour in [(13, WHITE), (7, INK)]:
        canvas.outline(box.inflate(margin, margin), colour, corner + margin / 2)


def draw_cap(canvas: Canvas, key: str, at: complex, size: float = 14) -> None:
    style = Style(size, INK, bold=True, grows=False)
    width = max(1.4 * size, _measure(canvas, key, style) + 10)
    box = box_at(at, width, 1.25 * size).clamp(canvas.box)
    canvas.panel(box.inflate(3, 3), INK, 6)
    canvas.panel(box, WHITE, 5)
    _write(canvas, key, middle(box), style)


def draw_keys(
    canvas: Canvas,
    targets: Sequence[Target],
    cap: Callable[[str], str],
    holding: bool,
    legend_at: complex,
) -> None:
    """`cap` says what to press for a shortcut."""
    for target in () if holding else targets:
        offered = target.box and target.enabled and not target.refused
        if offered and (key := cap(target.shortcut)):
            box = target.box
            draw_cap(canvas, key, complex(box.centerx, box.top - 1 if box.top > 9 else box.bottom))
    words = [
        *(cap(devices.MOVE), _("move it") if holding else _("choose")),
        *(cap(devices.CONFIRM), _("let go") if holding else _("press")),
        *(cap(devices.BACK), _("back")),
    ]
    widths = [_measure(canvas, word, _LINE) for word in words]
    gaps = [14, 7, 19, 7, 19, 7]
    box = box_at(legend_at, sum(widths + gaps) + gaps[0], 18)
    canvas.panel(box, INK, 9)
    at = complex(*box.midleft)
    for word, width, gap in zip(words, widths, gaps, strict=True):
        _write(canvas, word, at + gap + width / 2, _LINE)
        at += gap + width


def _measure(canvas: Canvas, key: str, style: Style) -> float:
    return style.size if key in _ICONS else canvas.measure(key, style)


def _write(canvas: Canvas, key: str, centre: complex, style: Style) -> None:
    if key in _ICONS:
        canvas.stamp(icon(canvas.px(style.size), _ICONS[key], style.colour), centre)
    else:
        canvas.text(key, centre, style, CENTRE)
