"""Targets that draw themselves."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, BEECH, INK, PAPER, STONE, WALNUT, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, LEFT, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Target

BUTTON_HEIGHT = 54
_LABEL = Style(19, bold=True)
_PRINT: Colour = (158, 144, 130)  # faint on paper, and on a dark ground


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
    colour: Colour = WALNUT
    corner: float = BUTTON_HEIGHT / 2
    inset: float = 0
    """By how much it is drawn within the top and the bottom of its box, and an icon's sides."""
    width: float = 0
    """If not that of its label."""
    least: float = 100
    floats: bool = False
    """Whether it lies over a table, where one that is only printed would be lost."""
    icon: str = ""
    """Drawn in place of the label, which shows under it while it is pointed at."""

    def size(self, canvas: Canvas) -> tuple[float, float]:
        if self.icon:
            return self.width or BUTTON_HEIGHT, BUTTON_HEIGHT
        return self.width or max(self.least, canvas.measure(self.label, _LABEL) + 36), BUTTON_HEIGHT

    @property
    def outline(self) -> FRect:
        sides = self.inset - 2 if self.icon and self.inset else 0
        return self.box.inflate(-2 * sides, -2 * self.inset)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        """One that can be pressed is a raised token, and any other is only printed."""
        colour, box = ACCENT if self.main else self.colour, self.outline
        ink, at = INK if sum(colour) > 400 else PAPER, middle(box)
        if not self.enabled:
            ink = _PRINT
            colour, opacity = (colour, 0.7) if self.floats else (_PRINT, 0.22)
            canvas.panel(box.inflate(-2, -2), colour, self.corner, opacity=opacity)
        else:
            colour = mix(colour, WHITE, 0.45 if ink is INK else 0.1) if hot else colour
            size = min(1, box.height / 48)  # a low one shrinks whole, to keep its round ends
            token = box_at(0, box.width / size, box.height / size)
            canvas.inset(at, size).chrome("button", token, 24, colour)
            at -= 1.5j  # the token's thickness shows below its face
        if self.icon:
            canvas.stamp(icon(canvas.px(24), self.icon, ink), at)
            if hot and self.label:
                under = canvas.tag_box(self.label, complex(*self.box.midbottom) + 16j)
                if under.bottom > canvas.box.bottom:
                    under.bottom = self.box.top - 2
                canvas.tag(self.label, middle(under.clamp(canvas.box)))
        else:
            canvas.text(self.label, at, Style(_LABEL.size, ink, bold=True), CENTRE, box.width - 14)


@dataclass(kw_only=True, eq=False, repr=False)
class Token(Button):
    """A wooden button with a sign before its label."""

    sign: str = ""
    note: str = ""
    """What it does, in smaller letters under the label."""
    colour: Colour = BEECH
    letters: float = 20

    @property
    def face(self) -> Colour:
        return ACCENT if self.main else self.colour

    def draw(self, canvas: Canvas, hot: bool) -> None:
        box, colour = self.box, self.face
        colour = STONE if not self.enabled else mix(colour, WHITE, 0.4) if hot else colour
        canvas.chrome("button", box, 24, colour)
        words = box.inflate(-20, -8).move(0, -1.5)
        if self.sign:
            side = min(44, box.height / 2)
            at = complex(box.left + side * 1.1 if self.label else box.centerx, words.centery)
            canvas.stamp(icon(canvas.px(side), self.sign, INK), at)
            left = at.real + side * (0.95 if self.note else 0.65)
            words = FRect(left, words.top, words.right - left, words.height)
        style = Style(self.letters, bold=True)
        if self.note:
            top = FRect(words.left, words.top + 6, words.width, words.height * 0.42)
            under = FRect(top.left, top.bottom, top.width, words.bottom - top.bottom - 6)
            canvas.paragraph(self.label, top, style, LEFT)
            canvas.paragraph(self.note, under, Style(17), LEFT)
        elif self.label:
            canvas.paragraph(self.label, words, style, CENTRE)


@dataclass(kw_only=True, eq=False, repr=False)
class Tab(Token):
    """One of a row, in which only the open one stands out."""

    open: bool = False

    @property
    def face(self) -> Colour:
        return ACCENT if self.open else self.colour


def player_button(name: str, press: Callable[[], object], arrow: complex = 0) -> Button:
    """Play, pause, next and the like, which may be pressed as fast as one likes."""
    return Button(name=name, icon=name, press=press, shortcut=name, arrow=arrow, guarded=False)


def back_button(name: str, press: Callable[[], object]) -> Token:
    """The way back, in the screen's top left corner."""
    return Token(name=name, sign="back", press=press, box=FRect(8, 8, 58, 58))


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
