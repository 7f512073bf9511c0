"""Flat shapes: the cards, bars and buttons, and marks on the table."""

import cmath
import math
from functools import lru_cache

import numpy as np
import pygame

from sprites.palette import WHITE, Colour
from sprites.scaling import any_size
from sprites.shading import Picture, rounded_box


@lru_cache(maxsize=96)
def panel(width: int, height: int, radius: int, colour: Colour, lift: int) -> pygame.Surface:
    """A rounded box, with a shadow if it is lifted. Stretched from its corners, so it is cheap."""
    corners = _corners(min(radius, width // 2, height // 2), colour, lift)
    return _grown(corners, width + 6 * lift, height + 6 * lift)


@lru_cache(maxsize=32)
def outline(width: int, height: int, radius: int, colour: Colour, thickness: int) -> pygame.Surface:
    side = 2 * max(radius, thickness) + 3
    picture = Picture(side, side)
    shape = rounded_box(picture.at, side, side, radius)
    picture.paint(np.abs(shape + thickness / 2) - thickness / 2, colour)
    return _grown(picture.surface(), width, height)


def _grown(corners: pygame.Surface, width: int, height: int) -> pygame.Surface:
    sideways = pygame.transform.rotate(_stretched(corners, height), 90)
    return pygame.transform.rotate(_stretched(sideways, width), -90)


@lru_cache(maxsize=96)
def _corners(radius: int, colour: Colour, lift: int) -> pygame.Surface:
    side = 2 * (radius + 2 * lift) + 1
    picture = Picture(side + 6 * lift, side + 6 * lift)
    if lift:
        picture.shadow(rounded_box(picture.at - 1j * lift, side, side, radius), 4 * lift, 0.34)
    picture.paint(rounded_box(picture.at, side, side, radius), colour)
    return picture.surface()


def _stretched(sprite: pygame.Surface, height: int) -> pygame.Surface:
    """To another height, by repeating its middle row."""
    width, end = sprite.width, min(sprite.height, height) // 2
    tall = pygame.Surface((width, height), pygame.SRCALPHA)
    for source, target in [
        ((0, 0, width, end), (0, 0, width, end)),
        ((0, sprite.height // 2, width, 1), (0, end, width, height - 2 * end)),
        ((0, sprite.height - end, width, end), (0, height - end, width, end)),
    ]:
        pygame.transform.scale(sprite.subsurface(source), target[2:], tall.subsurface(target))
    return tall


@any_size
def disc(size: int, colour: Colour, hole: float = 0) -> pygame.Surface:
    """`hole` is the share of its width that is left clear, to make a ring."""
    picture = Picture(size + 2, size + 2)
    far = np.abs(picture.at)
    picture.paint(np.maximum(far - size / 2, hole * size / 2 - far if hole else -size), colour)
    return picture.surface()


@lru_cache(maxsize=2)
def fan(radius: int, start: float, sweep: float) -> pygame.Surface:
    """A pale wedge with a white edge, clockwise from the heading `start`."""
    side = 2 * radius + 4
    large = pygame.Surface((2 * side, 2 * side), pygame.SRCALPHA)
    large.fill((*WHITE, 0))
    outline = wedge(complex(side, side), 2 * radius, start, min(sweep, 360))
    pygame.draw.polygon(large, (*WHITE, 84), outline)
    edge = outline[1:] if sweep >= 360 else outline
    pygame.draw.lines(large, WHITE, True, edge, 3 + radius // 100)
    return pygame.transform.smoothscale(large, (side, side))


def wedge(centre: complex, radius: float, start: float, sweep: float) -> list[tuple[float, float]]:
    """The corners of a slice of a circle, its centre first."""
    sides = int(abs(sweep) / 4) + 1
    headings = (math.radians(start + sweep * i / sides) for i in range(sides + 1))
    corners = [centre, *(centre + cmath.rect(radius, heading) for heading in headings)]
    return [(corner.real, corner.imag) for corner in corners]
