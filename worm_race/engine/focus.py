"""Showing the focus, and the keys or buttons that apply."""

from collections.abc import Sequence

from sprites.palette import INK, PAPER, WHITE
from worm_race.engine import devices
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Target
from worm_race.words import _

_LINE = Style(14, PAPER, grows=False)


def draw_focus(canvas: Canvas, target: Target) -> None:
    """In two tones, so that it shows on any ground."""
    if target.round:
        for margin, colour in [(8, INK), (5, WHITE)]:
            canvas.ring(middle(target.box), target.box.width / 2 + margin, colour)
    else:
        for margin, colour in [(13, WHITE), (7, INK)]:
            canvas.outline(target.box.inflate(margin, margin), colour, target.corner + margin / 2)


def draw_cap(canvas: Canvas, key: str, at: complex, size: float = 14) -> None:
    style = Style(size, INK, bold=True, grows=False)
    box = box_at(at, max(1.4 * size, canvas.measure(key, style) + 10), 1.25 * size).clamp(
        canvas.box
    )
    canvas.panel(box.inflate(3, 3), INK, 6)
    canvas.panel(box, WHITE, 5)
    canvas.text(key, middle(box), style, CENTRE)


def draw_keys(canvas: Canvas, targets: Sequence[Target], device: str, holding: bool) -> None:
    for target in () if holding else targets:
        offered = target.box and target.enabled and not target.refused
        if offered and (key := devices.cap(device, target.shortcut)):
            draw_cap(canvas, key, complex(*target.box.midtop) - 1j)
    actions = {
        devices.MOVE: _("move it") if holding else _("choose"),
        devices.CONFIRM: _("let go") if holding else _("press"),
        devices.BACK: _("back"),
    }
    line = "     ".join(f"{devices.cap(device, key)}  {does}" for key, does in actions.items())
    box = box_at(complex(*canvas.box.midbottom) - 11j, canvas.measure(line, _LINE) + 28, 18)
    canvas.panel(box, INK, 9)
    canvas.text(line, middle(box), _LINE, CENTRE)
