"""Targets that draw themselves."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, INK, PAPER, SAND, SLATE, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import middle
from worm_race.engine.targets import Target

BUTTON_HEIGHT = 54
_LABEL = Style(19, bold=True)
_PACES = {1.0: "1×", 2.0: "2×", 4.0: "4×", 0.5: "½×"}


@dataclass(kw_only=True, eq=False, repr=False)
class Widget(Target):
    """A target that draws itself."""

    guarded: bool = True
    clicks = True

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.box.size


@dataclass(kw_only=True, eq=False, repr=False)
class Button(Widget):
    """A pill with a label or an icon."""

    label: str = ""
    colour: Colour = SLATE
    corner: float = BUTTON_HEIGHT / 2
    lift: float = 0
    width: float = 0
    """If not that of its label."""
    least: float = 100
    icon: str = ""
    """Drawn in place of the label."""

    def size(self, canvas: Canvas) -> tuple[float, float]:
        if self.icon:
            return self.width or BUTTON_HEIGHT, BUTTON_HEIGHT
        return self.width or max(self.least, canvas.measure(self.label, _LABEL) + 36), BUTTON_HEIGHT

    def draw(self, canvas: Canvas, hot: bool) -> None:
        colour = (ACCENT if self.main else self.colour) if self.enabled else self.colour
        ink = INK if sum(colour) > 400 else PAPER
        if not self.enabled:
            ink = mix(ink, colour, 0.6)
        elif hot:
            colour = mix(colour, WHITE, 0.45 if ink is INK else 0.16)
        canvas.panel(self.box, colour, self.corner, self.lift)
        if self.icon:
            canvas.stamp(icon(canvas.px(24), self.icon, ink), middle(self.box))
        else:
            style = Style(_LABEL.size, ink, bold=True)
            canvas.text(self.label, middle(self.box), style, CENTRE, self.box.width - 14)


def choice(name: str, label: str, chosen: bool, press: Callable[[], object]) -> Button:
    """One of a few alternatives, on paper."""
    return Button(name=name, label=label, press=press, colour=INK if chosen else SAND)


def player_button(name: str, press: Callable[[], object], arrow: complex = 0) -> Button:
    """Play, pause, next and the like, which may be pressed as fast as one likes."""
    return Button(name=name, icon=name, press=press, shortcut=name, arrow=arrow, guarded=False)


def pace_button(pace: float, change: Callable[[float], object]) -> Button:
    paces = list(_PACES)
    following = partial(change, paces[(paces.index(pace) + 1) % len(paces)])
    return Button(name="pace", label=_PACES[pace], press=following, width=64, guarded=False)


@dataclass(kw_only=True, eq=False, repr=False)
class Painted(Widget):
    """A widget that its owner paints, given its middle and whether it is hot."""

    paint: Callable[[Canvas, complex, bool], None]

    def draw(self, canvas: Canvas, hot: bool) -> None:
        self.paint(canvas, middle(self.box), hot)


def place_row(
    canvas: Canvas,
    widgets: Sequence[Widget],
    at: complex,
    align: float,
    gap: float = 10,
    room: float = math.inf,
) -> FRect:
    """Lay widgets out side by side, centred on the height of `at`. Returns the box round them."""
    sizes = [widget.size(canvas) for widget in widgets]
    squeeze = min(1, (room - gap * len(sizes)) / max(1, sum(width for width, _ in sizes)))
    sizes = [(width * squeeze, height) for width, height in sizes]
    total = sum(width + gap for width, _ in sizes) - gap * bool(sizes)
    left = x = at.real - total * align
    for widget, (width, height) in zip(widgets, sizes, strict=True):
        widget.box = FRect(x, at.imag - height / 2, width, height)
        x += width + gap
    return FRect(left, at.imag - BUTTON_HEIGHT / 2, total, BUTTON_HEIGHT)


def place_column(widgets: Sequence[Widget], top: complex, width: float, gap: float = 12) -> None:
    """Lay buttons out one under another, from the middle of the top edge."""
    for index, widget in enumerate(widgets):
        y = top.imag + index * (BUTTON_HEIGHT + gap)
        widget.box = FRect(top.real - width / 2, y, width, BUTTON_HEIGHT)
