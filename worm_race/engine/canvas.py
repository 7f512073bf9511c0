"""What scenes draw on, in units."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar, cast

from pygame import FRect

from sprites import lettering, painted, panels
from sprites.palette import ALARM, INK, MARK, PAPER, WHITE, Colour
from sprites.sprite import Sprite
from worm_race.engine.frame import (
    Box,
    Drawing,
    Enlargement,
    Fill,
    Frame,
    Group,
    Placement,
    Polygon,
    Snapshot,
    Stretch,
    Thumbnail,
)
from worm_race.engine.geometry import box_at, middle
from worm_race.words import language

Drawer = TypeVar("Drawer", bound=Callable[..., None])
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SCREEN = 1280, 720
"""The least size of a screen, in units."""
_LEADING = 1.2
_LARGE_BOX = 160  # pixels
_FINE = 2  # pixels to a unit
_GROWTH, _LARGE = 1.25, 28  # text that is this large already does not grow


class Style(NamedTuple):
    """The look of some text."""

    size: float
    colour: Colour = INK
    bold: bool = False
    opacity: float = 1
    grows: bool = True
    """Whether it follows the setting for larger text."""


_TAG = Style(16, PAPER, bold=True)


class Canvas:
    """A frame in the making. Drawing on it only adds values to `frame`, for the renderer."""

    def __init__(
        self, area: Box, scale: float, origin: complex, growth: float, rough: bool = False
    ) -> None:
        """`area` is its part of the picture, and `origin` the pixel of its point 0."""
        self.area, self.scale, self.growth = area, scale, growth
        self._origin, self._rough = origin, rough
        self.frame: list[Drawing] = []
        self.paused = False
        """Whether what is drawn has stopped, perhaps in the middle of a glide."""

    @classmethod
    def over(cls, area: Box, large_text: bool = False) -> Canvas:
        """For a whole screen."""
        scale = min(area[2] / SCREEN[0], area[3] / SCREEN[1])
        return cls(area, scale, complex(*area[:2]), _GROWTH if large_text else 1)

    @property
    def box(self) -> FRect:
        """The whole screen."""
        return FRect(0, 0, self.area[2] / self.scale, self.area[3] / self.scale)

    def inset(self, origin: complex, zoom: float = 1, rough: bool = False) -> Canvas:
        """The same frame, from another origin and in other units, which alone size its text."""
        rough = self._rough or (rough and not self.paused)
        inner = Canvas(self.area, self.scale * zoom, self.pixel(origin), 1, rough)
        inner.frame = self.frame
        return inner

    def move(self, offset: complex) -> None:
        """Whatever is drawn from now on lies that far off, to a whole pixel."""
        self._origin += complex(round(offset.real * self.scale), round(offset.imag * self.scale))

    def group(
        self, draw: Callable[..., None], *details: Hashable, clip: FRect | None = None
    ) -> None:
        """A call of `draw` as one value, as `grouped` describes, perhaps cut off at a box."""
        cut = self._pixels(clip) if clip else None
        canvas = self.area, self.scale, self._origin, self.growth, self._rough
        self.frame.append(Group(_expand, (draw, canvas, language(), details), cut))

    def in_motion(self, draw: Callable[[Canvas], None]) -> None:
        """Draw all of it, with half the pixels each way if they are too fine to follow."""
        if self.scale < _FINE or self.paused:
            draw(self)
            return
        x, y, width, height = self.area
        origin = (self._origin - complex(x, y)) / 2
        draw(half := Canvas((0, 0, width // 2, height // 2), self.scale / 2, origin, self.growth))
        self.frame.append(Enlargement(Snapshot(half.frame), self.area))

    def pixel(self, point: complex) -> complex:
        return point * self.scale + self._origin

    def px(self, length: float) -> int:
        """A length in whole pixels."""
        return max(1, round(length * self.scale))

    def stamp(
        self,
        sprite: Sprite,
        centre: complex,
        opacity: float = 1,
        turn: float = 0,
        squash: float = 1,
    ) -> None:
        """`turn` is clockwise, in degrees. `squash` is the share of its height that is left."""
        at, turn = self.pixel(centre), turn and round(turn, 1)
        self.frame.append(Placement(sprite, at, opacity, turn, squash, self._rough))

    def tile(self, sprite: Sprite, box: FRect, light: Sprite, rough: bool) -> None:
        """An opaque one, repeated all over under a light. One on the move may be `rough`."""
        rough = rough and not self.paused
        self.frame.append(Stretch(sprite, self._pixels(box), self.area, rough, light))

    def picture(
        self, name: str, centre: complex, density: float, opacity: float = 1, turn: float = 0
    ) -> None:
        """One that was painted ahead of time, with `density` pixels to each of these units."""
        self.stamp(painted.picture(name, self.scale / density), centre, opacity, turn)

    def thumbnail(self, snapshot: Snapshot, box: FRect, radius: float, opacity: float = 1) -> None:
        self.frame.append(Thumbnail(snapshot, self._pixels(box), self.px(radius), opacity))

    def chrome(
        self, name: str, box: FRect, corner: int, tint: Colour = WHITE, opacity: float = 1
    ) -> None:
        """A painted button, mat or card, grown to fill a box."""
        width, height = (self.px(side + 2 * painted.CHROME_MARGIN) for side in box.size)
        self.stamp(
            painted.chrome(name, width, height, corner, self.scale, tint), middle(box), opacity
        )

    def fill(self, colour: Colour, blend: int = 0) -> None:
        """All of it, perhaps by one of pygame's ways to blend."""
        self.frame.append(Fill(self.area, colour, blend))

    def panel(
        self, box: FRect, colour: Colour, radius: float = 16, lift: float = 0, opacity: float = 1
    ) -> None:
        width, height = self.px(box.width), self.px(box.height)
        shadow = self.px(lift) if lift else 0
        panel = panels.Panel(min(self.px(radius), width // 2, height // 2), colour, shadow)
        self._grow(panel, middle(box), width + 6 * shadow, height + 6 * shadow, opacity)

    def block(self, box: FRect, colour: Colour) -> None:
        """With square corners."""
        self.frame.append(Fill(self._pixels(box), colour))

    def border(self, box: FRect, width: float, colour: Colour) -> None:
        """A band inside the edge of a box, with square corners."""
        for x in (box.left, box.right - width):
            self.block(FRect(x, box.top, width, box.height), colour)
        for y in (box.top, box.bottom - width):
            self.block(FRect(box.left, y, box.width, width), colour)

    def outline(self, box: FRect, colour: Colour, radius: float) -> None:
        panel = panels.Panel(self.px(radius), colour, 0, self.px(3.5))
        self._grow(panel, middle(box), self.px(box.width), self.px(box.height))

    def polygon(self, corners: Iterable[complex], colour: Colour) -> None:
        pixels = tuple((int(at.real), int(at.imag)) for at in map(self.pixel, corners))
        self.frame.append(Polygon(pixels, colour))

    def disc(self, centre: complex, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.stamp(panels.disc(self.px(2 * radius), colour), centre, opacity)

    def dots(self, centres: Iterable[complex], radius: float, colour: Colour) -> None:
        self.scatter(panels.disc(self.px(2 * radius), colour), centres)

    def scatter(self, sprite: Sprite, centres: Iterable[complex]) -> None:
        self.frame += [Placement(sprite, self.pixel(centre)) for centre in centres]

    def ring(self, centre: complex, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.stamp(panels.disc(self.px(2 * radius), colour, 0.84), centre, opacity)

    def line(self, a: complex, b: complex, colour: Colour, width: float) -> None:
        a, b = self.pixel(a), self.pixel(b)
        at = complex((a + b).real // 2, (a + b).imag // 2)
        self.frame.append(Placement(panels.line(a - at, b - at, colour, self.px(width)), at))

    def tick(self, at: complex, colour: Colour) -> None:
        self.line(at - 6, at - 2 + 5j, colour, 2.6)
        self.line(at - 2 + 5j, at + 6 - 6j, colour, 2.6)
        self.disc(at - 2 + 5j, 1.4, colour)

    def forbid(self, at: complex) -> None:
        """The sign that points at the cause of a refusal."""
        self.disc(at, 12, WHITE)
        self.disc(at, 10, ALARM)
        for stroke in (4 + 4j, 4 - 4j):
            self.line(at - stroke, at + stroke, WHITE, 2.5)

    def mark(self, box: FRect) -> None:
        """The ring that says "look here"."""
        corner = min(18, box.width / 2, box.height / 2)
        for margin, colour in [(10, WHITE), (5, MARK), (0, MARK)]:
            self.outline(box.inflate(margin, margin), colour, corner + margin / 2)

    def grown(self, style: Style) -> Style:
        if self.growth == 1 or not style.grows:
            return style
        return style._replace(
            size=max(style.size, min(style.size * self.growth, _LARGE)), grows=False
        )

    def measure(self, text: str, style: Style) -> float:
        return lettering.width(text, self.px(self.grown(style).size), style.bold) / self.scale

    def text(
        self, text: str, at: complex, style: Style, align: float = LEFT, room: float | None = None
    ) -> float:
        """One line, centred on the height of `at`, squeezed into `room`. Returns its width."""
        text, style = (text, self.grown(style)) if room is None else self.fitted(text, style, room)
        size = self.px(style.size)
        sprite = lettering.lettering(text, size, style.bold, style.colour)
        width = lettering.width(text, size, style.bold) / self.scale
        self.stamp(sprite, at + width * (0.5 - align), style.opacity)
        return width

    def wrapped(self, text: str, style: Style, room: float) -> list[str]:
        size = self.px(self.grown(style).size)
        return list(lettering.wrapped(text, size, style.bold, room * self.scale))

    def paragraph(self, text: str, box: FRect, style: Style, align: float = LEFT) -> None:
        """Wrapped, centred on the box's height, and in smaller letters if it must be to fit."""
        smallest, style = style.size * 0.6, self.grown(style)
        while True:
            lines, pitch = self.wrapped(text, style, box.width), style.size * _LEADING
            widest = max(self.measure(line, style) for line in lines)
            if (
                len(lines) * pitch <= box.height and widest <= box.width
            ) or style.size - 1 < smallest:
                break
            style = style._replace(size=style.size - max(1, style.size // 14))  # each is a new font
        most = max(1, int(box.height / pitch))
        if len(lines) > most:
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        top = complex(box.left + box.width * align, box.centery - pitch * (len(lines) - 1) / 2)
        for number, line in enumerate(lines):
            self.text(line, top + number * pitch * 1j, style, align, box.width)

    def tag_box(self, text: str, centre: complex) -> FRect:
        return box_at(centre, self.measure(text, _TAG) + 24, 28)

    def tag(self, text: str, centre: complex, colour: Colour = INK, ink: Colour = PAPER) -> None:
        """A short label on a pill."""
        self.panel(self.tag_box(text, centre), colour, 14, lift=1)
        self.text(text, centre, Style(_TAG.size, ink, bold=True), CENTRE)

    def fitted(self, text: str, style: Style, room: float) -> tuple[str, Style]:
        """Smaller letters first; fewer only if that is not enough."""
        smallest, style = style.size * 0.75, self.grown(style)
        while self.measure(text, style) > room and style.size - 1 >= smallest:
            style = style._replace(size=style.size - 1)
        while self.measure(text, style) > room and len(text) > 1:
            text = text[:-2] + "…"
        return text, style

    def _pixels(self, box: FRect) -> Box:
        corner = self.pixel(complex(*box.topleft))
        return round(corner.real), round(corner.imag), self.px(box.width), self.px(box.height)

    def _grow(
        self, panel: panels.Panel, centre: complex, width: int, height: int, opacity: float = 1
    ) -> None:
        if opacity < 1 or min(width, height) < max(1.5 * panel.least, _LARGE_BOX):
            self.stamp(panels.box(panel, width, height), centre, opacity)
            return
        corner = self.pixel(centre) - complex(width - 1, height - 1) / 2
        x, y, end = math.floor(corner.real), math.floor(corner.imag), panel.least // 2
        at = complex(x + width / 2, y + height / 2)
        self.frame += [Placement(band, at + off) for band, off in panels.rim(panel, width, height)]
        if not panel.thickness:
            self.frame.append(
                Fill((x + end, y + end, width - 2 * end, height - 2 * end), panel.colour)
            )


def grouped(draw: Drawer) -> Drawer:
    """Makes a function's many drawings one value, so that it runs only when its arguments change.

    They go by position, are hashable, and are all that the function reads.
    """
    return cast(Drawer, lambda canvas, *details: canvas.group(draw, *details))


def _expand(draw: Callable[..., None], canvas: Any, _language: str, details: Any) -> Frame:
    draw(inner := Canvas(*canvas), *details)
    return inner.frame
