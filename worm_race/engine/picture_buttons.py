"""Buttons that look like small things lying on felt."""

from collections.abc import Callable
from dataclasses import dataclass

from sprites import pieces
from sprites.icons import icon
from sprites.palette import ALARM, PAINTS, PAPER, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.widgets import Widget

HEIGHT = 104
_DENSITY = 2.7  # pixels of a picture to each of its units here
Drawer = Callable[[Canvas], None]
"""It draws round the canvas's origin, about 70 units high."""


@dataclass(kw_only=True, eq=False, repr=False)
class PictureButton(Widget):
    """A picture with its label under it."""

    picture: Drawer
    label: str
    count: int = 0
    """Of the things that wait behind it."""

    def draw(self, canvas: Canvas, hot: bool) -> None:
        at, zoom = middle(self.box), self.box.height / HEIGHT
        if hot:
            canvas.panel(self.box, WHITE, 16, opacity=0.1)
        self.picture(canvas.inset(at - (11j + 4j * hot) * zoom, zoom * (1 + 0.08 * hot)))
        style = Style(18, WHITE if hot else PAPER, bold=True, grows=zoom > 1)
        words = box_at(at + 41j * zoom, self.box.width - 6, 38 * zoom)
        canvas.paragraph(self.label, words, style, CENTRE)
        if self.count:
            draw_count(canvas, at + (42 - 32j) * zoom, self.count)


def draw_count(canvas: Canvas, at: complex, count: int) -> None:
    """The sign that so many things are waiting."""
    canvas.disc(at, 16, WHITE)
    canvas.disc(at, 14, ALARM)
    canvas.text(str(count), at, Style(17, WHITE, bold=True, grows=False), CENTRE, 25)


def painted(name: str) -> Drawer:
    return lambda canvas: canvas.picture(f"menu/{name}", 0, _DENSITY)


def badge(sign: str, colour: str) -> Drawer:
    """A sign on a wooden ball."""

    def draw(canvas: Canvas) -> None:
        canvas.stamp(pieces.bead(canvas.px(62), PAINTS[colour], False), 0)
        canvas.stamp(icon(canvas.px(36), sign, WHITE), 0)

    return draw
