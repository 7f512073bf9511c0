"""Flat shapes: the cards, bars and buttons, and marks on the table."""

import cmath
import math
from itertools import product

import numpy as np
import pygame

from sprites.palette import WHITE, Colour
from sprites.shading import Picture, rounded_box
from sprites.store import any_size, stored


@stored
def corners(radius: int, colour: Colour, lift: int = 0, thickness: int = 0) -> pygame.Surface:
    """The least rounded box, to be grown: with a shadow if it is lifted, or only its outline."""
    side = 2 * (max(radius, thickness) + 2 * lift) + 3
    picture = Picture(side + 6 * lift, side + 6 * lift)
    if lift:
        picture.shadow(rounded_box(picture.at - 1j * lift, side, side, radius), 4 * lift, 0.34)
    shape = rounded_box(picture.at, side, side, radius)
    picture.paint(np.abs(shape + thickness / 2) - thickness / 2 if thickness else shape, colour)
    return picture.surface()


@stored
def grown(corners: pygame.Surface, width: int, height: int) -> pygame.Surface:
    """To another size, by repeating its middle row and column."""
    sprite = pygame.Surface((width, height), pygame.SRCALPHA)
    for (x, across, to_x, wide), (y, down, to_y, tall) in product(
        _thirds(corners.width, width), _thirds(corners.height, height)
    ):
        part, place = corners.subsurface(x, y, across, down), (to_x, to_y, wide, tall)
        pygame.transform.scale(part, (wide, tall), sprite.subsurface(place))
    return sprite


def _thirds(side: int, length: int) -> list[tuple[int, int, int, int]]:
    """Each part's start and length, and then those that it is stretched to."""
    end = min(side, length) // 2
    return [
        (0, end, 0, end),
        (side // 2, 1, end, length - 2 * end),
        (side - end, end, length - end, end),
    ]


def rim(corners: pygame.Surface, box: pygame.Rect) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """A large box as four bands and their places. Its middle is quicker to fill than to copy."""
    side, end = corners.width, corners.width // 2
    wide, tall = grown(corners, box.width, side), grown(corners, side, box.height)
    between = box.height - 2 * end
    return [
        (wide.subsurface(0, 0, box.width, end), box.topleft),
        (wide.subsurface(0, side - end, box.width, end), (box.left, box.bottom - end)),
        (tall.subsurface(0, end, end, between), (box.left, box.top + end)),
        (tall.subsurface(side - end, end, end, between), (box.right - end, box.top + end)),
    ]


@any_size
def disc(size: int, colour: Colour, hole: float = 0) -> pygame.Surface:
    """`hole` is the share of its width that is left clear, to make a ring."""
    picture = Picture(size + 2, size + 2)
    far = np.abs(picture.at)
    picture.paint(np.maximum(far - size / 2, hole * size / 2 - far if hole else -size), colour)
    return picture.surface()


@stored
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
