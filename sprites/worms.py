"""The marks that Worm Race makes on the table, whose shapes are only known in play."""

import numpy as np
import pygame

from sprites.palette import ACCENT, ALARM, WHITE, Colour
from sprites.shading import Field, Grid, Picture
from sprites.sprite import any_size

Arc = tuple[int, int]
"""Its first and last headings."""
_LIGHT: Colour = (255, 243, 196)


@any_size
def dashed_ring(size: int, dashes: int, thickness: float, colour: Colour = WHITE) -> pygame.Surface:
    """`thickness` is a share of its width."""
    picture = Picture(size * 1.15 + 2, size * 1.15 + 2)
    ring = np.abs(np.abs(picture.at) - size / 2) - size * thickness / 2
    gaps = (np.cos(np.angle(picture.at) * dashes) - 0.35) * size / 2 / dashes
    picture.paint(np.maximum(ring, gaps), colour)
    return picture.surface()


def _fan(size: int, free: tuple[Arc, ...], barred: tuple[Arc, ...]) -> pygame.Surface:
    """Round a head, `size` across: the ways that are free glow, and those barred are hatched."""
    picture = Picture(size * 1.08, size * 1.08)
    at = picture.at / size
    for arc in barred:
        shape, stripes = _sector(at, arc) * size, np.sin((at.real - at.imag) * 75) * size / 90
        picture.paint(shape, ALARM, 0.14)
        picture.paint(np.maximum(shape, stripes), ALARM, 0.55)
    for arc in free:
        shape = _sector(at, arc) * size
        picture.paint(shape, ACCENT, 0.42, blur=size * 0.07)
        picture.paint(shape, _LIGHT, 0.28)
        picture.paint(np.abs(shape) - size * 0.007, _LIGHT, 0.9)
    return picture.surface()


def _sector(at: Grid, arc: Arc) -> Field:
    """Of a ring, with round corners."""
    middle, half, corner = np.radians(sum(arc) / 2), np.radians(arc[1] - arc[0]) / 2, 0.04
    far = np.abs(at)
    beside = (np.abs(np.angle(at * np.complex64(np.exp(-1j * middle)))) - max(half, 0.14)) * far
    beyond = np.abs(far - 0.37) - 0.12
    rounded = np.hypot(np.maximum(beside + corner, 0), np.maximum(beyond + corner, 0))
    return np.asarray(rounded - corner, np.float32)


fan = any_size(_fan, most=256)
