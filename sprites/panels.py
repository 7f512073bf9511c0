"""Flat shapes: the cards, bars and buttons, and marks on the table."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from sprites.nine_slice import Slice, nine_slice
from sprites.palette import Colour
from sprites.shading import Picture, rounded_box
from sprites.sprite import Sprite, any_size, sprite


class Panel(NamedTuple):
    """A kind of rounded box: with a shadow if it is lifted, or only its outline."""

    radius: int
    colour: Colour
    lift: int = 0
    thickness: int = 0

    @property
    def least(self) -> int:
        """The side of the smallest picture of it that has whole corners."""
        return 2 * max(self.radius, self.thickness) + 10 * self.lift + 3


@lru_cache(maxsize=128)
def _corners(panel: Panel) -> pygame.Surface:
    radius, colour, lift, thickness = panel
    picture, side = Picture(panel.least, panel.least), panel.least - 6 * lift
    if lift:
        picture.shadow(rounded_box(picture.at - 1j * lift, side, side, radius), 4 * lift, 0.34)
    shape = rounded_box(picture.at, side, side, radius)
    picture.paint(np.abs(shape + thickness / 2) - thickness / 2 if thickness else shape, colour)
    return picture.surface()


def grown(panel: Panel, width: int, height: int) -> pygame.Surface:
    """To any size, by repeating the middle row and column of the smallest."""
    return nine_slice(_corners(panel), (width, height), _slices, pygame.transform.scale)


box = sprite(grown)


def _slices(side: int, length: int) -> list[Slice]:
    end = min(side, length) // 2
    return [
        (0, end, 0, end),
        (side // 2, 1, end, length - 2 * end),
        (side - end, end, length - end, end),
    ]


def rim(panel: Panel, width: int, height: int) -> list[tuple[Sprite, complex]]:
    """A large box as four bands, each with its middle. The rest is quicker to fill than to copy."""
    side, end = panel.least, panel.least // 2
    between, across, down = height - 2 * end, (width - end) / 2, (height - end) / 2
    return [
        (_band(panel, width, side, (0, 0, width, end)), -1j * down),
        (_band(panel, width, side, (0, side - end, width, end)), 1j * down),
        (_band(panel, side, height, (0, end, end, between)), -across),
        (_band(panel, side, height, (side - end, end, end, between)), across),
    ]


@sprite
def _band(panel: Panel, width: int, height: int, part: tuple[int, ...]) -> pygame.Surface:
    return grown(panel, width, height).subsurface(*part).copy()


@sprite
def line(a: complex, b: complex, colour: Colour, width: int) -> pygame.Surface:
    """Between two points that count from the middle of the picture, whose sides are even."""
    half = complex(
        *(int(max(map(abs, pair))) + width + 2 for pair in ((a.real, b.real), (a.imag, b.imag)))
    )
    picture = pygame.Surface((2 * half.real, 2 * half.imag), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    start, end = (((half + one).real, (half + one).imag) for one in (a, b))
    pygame.draw.aaline(picture, colour, start, end, width)
    return picture


def round_patch(size: int, colour: Colour, hole: float = 0) -> pygame.Surface:
    """`hole` is the share of its width that is left clear, to make a ring."""
    picture = Picture(size + 2, size + 2)
    far = np.abs(picture.at)
    picture.paint(np.maximum(far - size / 2, hole * size / 2 - far if hole else -size), colour)
    return picture.surface()


disc = any_size(round_patch)
