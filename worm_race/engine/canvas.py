"""Drawing in units, at real pixels."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from typing import NamedTuple

import pygame
from pygame import FRect

from sprites import lettering, panels
from sprites.palette import ALARM, INK, MARK, PAPER, WHITE, Colour
from sprites.store import STORE
from worm_race.engine.geometry import box_at, middle, xy
from worm_race.engine.layer import Layer

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_WIDTH, _HEIGHT = 1280, 720
_LEADING = 1.2
_LARGE_BOX = 160  # pixels
_GROWTH, _LARGE = 1.25, 28  # text that is this large already does not grow


class Style(NamedTuple):
    size: float
    colour: Colour = INK
    bold: bool = False
    opacity: float = 1
    grows: bool = True
    """Whether it follows the setting for larger text."""


_TAG = Style(16, PAPER, bold=True)


class Canvas:
    def __init__(self, surface: pygame.Surface, large_text: bool = False) -> None:
        self.surface = surface
        self.growth = _GROWTH if large_text else 1.0
        self.bare, self.still = Layer(), Layer()
        """The table top alone, and with all that lies still on it."""
        self.pixels = surface.size
        self.scale = min(surface.width / _WIDTH, surface.height / _HEIGHT)
        self.box = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.gliding = False
        """Whether the view is on the move, so that kept pictures may be stretched."""
        self._corner = 0j
        self.kept: dict[Hashable, tuple[Hashable, Hashable, pygame.Surface]] = {}

    def inset(self, origin: complex, zoom: float = 1) -> Canvas:
        """The same surface, drawn on from another origin and in units of another size."""
        inner = copy(self)
        inner.scale, inner._corner = self.scale * zoom, self._corner - origin * self.scale
        inner.growth = 1  # what is printed on a table grows with the camera
        return inner

    def keep(
        self, slot: Hashable, look: Hashable, box: FRect, draw: Callable[[Canvas], None]
    ) -> None:
        """Draw something that stays inside `box`, and is the same for as long as `look` is."""
        fit, size = (self.scale, *box), (self.px(box.w), self.px(box.h))
        kept, fitted, sprite = self.kept.get(slot, (look, None, None))
        corner = complex(*box.topleft) * self.scale
        # The same picture at another size, or none, will do for a frame. A different one won't.
        resized = fitted != fit and not (sprite and self.gliding)
        if kept != look or (resized and STORE.has_time()):
            with STORE.making():
                inner, sprite = copy(self), pygame.Surface(size, pygame.SRCALPHA)
                inner.surface, inner._corner = sprite, corner
                draw(inner)
            self.kept[slot] = look, fit, sprite
        if sprite:
            sprite = sprite if sprite.size == size else pygame.transform.scale(sprite, size)
            self.surface.blit(sprite, xy(corner - self._corner + 0.5 + 0.5j))

    def pixel(self, point: complex) -> complex:
        return point * self.scale - self._corner

    def px(self, length: float) -> int:
        """A length in whole pixels."""
        return max(1, round(length * self.scale))

    def stamp(self, sprite: pygame.Surface, centre: complex, opacity: float = 1) -> None:
        sprite.set_alpha(int(255 * opacity))
        centre = self.pixel(centre)
        x, y = centre.real - sprite.width / 2, centre.imag - sprite.height / 2
        self.surface.blit(sprite, (x + 0.5, y + 0.5))

    def panel(
        self, box: FRect, colour: Colour, radius: float = 16, lift: float = 0, opacity: float = 1
    ) -> None:
        width, height, shadow = self.px(box.width), self.px(box.height), self.px(lift) * bool(lift)
        corners = panels.corners(min(self.px(radius), width // 2, height // 2), colour, shadow, 0)
        self._grow(corners, box, width + 6 * shadow, height + 6 * shadow, colour, opacity)

    def block(self, box: FRect, colour: Colour) -> None:
        """With square corners."""
        corner = self.pixel(complex(*box.topleft)) + 0.5 + 0.5j
        pygame.draw.rect(self.surface, colour, (xy(corner), (self.px(box.w), self.px(box.h))))

    def outline(self, box: FRect, colour: Colour, radius: float) -> None:
        corners = panels.corners(self.px(radius), colour, 0, self.px(3.5))
        self._grow(corners, box, self.px(box.width), self.px(box.height))

    def disc(self, centre: complex, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.stamp(panels.disc(self.px(2 * radius), colour), centre, opacity)

    def dots(self, centres: Iterable[complex], radius: float, colour: Colour) -> None:
        self.scatter(panels.disc(self.px(2 * radius), colour), centres)

    def scatter(self, sprite: pygame.Surface, centres: Iterable[complex]) -> None:
        """Many stamps at once."""
        sprite.set_alpha(255)
        corner = self._corner + complex(*sprite.size) / 2 - (0.5 + 0.5j)
        self.surface.fblits((sprite, xy(centre * self.scale - corner)) for centre in centres)

    def ring(self, centre: complex, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.stamp(panels.disc(self.px(2 * radius), colour, 0.84), centre, opacity)

    def line(self, a: complex, b: complex, colour: Colour, width: float) -> None:
        a, b = map(self.pixel, (a, b))
        pygame.draw.aaline(self.surface, colour, xy(a), xy(b), self.px(width))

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
        text, style = (text, self.grown(style)) if room is None else self._fitted(text, style, room)
        sprite = lettering.lettering(text, self.px(style.size), style.bold, style.colour)
        width = sprite.width / self.scale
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

    def _grow(
        self,
        corners: pygame.Surface,
        box: FRect,
        width: int,
        height: int,
        middle_colour: Colour | None = None,
        opacity: float = 1,
    ) -> None:
        if opacity < 1 or min(width, height) < max(1.5 * corners.width, _LARGE_BOX):
            self.stamp(panels.grown(corners, width, height), middle(box), opacity)
            return
        corner = self.pixel(middle(box)) - complex(width - 1, height - 1) / 2
        whole = pygame.Rect(xy(corner), (width, height))
        self.surface.fblits(panels.rim(corners, whole))
        if middle_colour:
            inside = whole.inflate(1 - corners.width, 1 - corners.width)
            self.surface.fill(middle_colour, inside.clip(self.surface.get_rect()))

    def _fitted(self, text: str, style: Style, room: float) -> tuple[str, Style]:
        """Smaller letters first; fewer only if that is not enough."""
        smallest, style = style.size * 0.75, self.grown(style)
        while self.measure(text, style) > room and style.size - 1 >= smallest:
            style = style._replace(size=style.size - 1)
        while self.measure(text, style) > room and len(text) > 1:
            text = text[:-2] + "…"
        return text, style
