"""A thing of a course whose outline no painted picture has."""

import numpy as np
import pygame

from sprites.palette import Colour
from sprites.shading import Picture, polygon, rod
from sprites.sprite import Sprite, turnable

PLAIN: Colour = (214, 176, 124)


@turnable
def _block(length: int, corners: tuple[complex, ...], radius: float) -> pygame.Surface:
    half = half_size(corners, radius)
    dense = length / (2 * max(half.real, half.imag))
    picture = Picture((2 * half.real + 16) * dense + 4, (2 * half.imag + 16) * dense + 4)
    at, points = picture.at, [corner * dense for corner in corners]
    core = np.abs(at - points[0]) if len(points) == 1 else rod(at, points[0], points[1], 0)
    shape = np.asarray((polygon(at, points) if len(points) > 2 else core) - radius * dense)
    picture.shadow(shape - 1.5 * dense, 8 * dense, 0.6)
    grain = 1.05 + 0.03 * np.sin(at.imag / dense * 1.3 + 2 * np.sin(at.real / dense / 23))
    picture.solid(shape, PLAIN, max(2, min(half.imag * 0.3, 4) * dense), 0.2, grain)
    return picture.surface()


def half_size(corners: tuple[complex, ...], radius: float) -> complex:
    across, down = max(abs(c.real) for c in corners), max(abs(c.imag) for c in corners)
    return complex(across + radius, down + radius)


def block(corners: tuple[complex, ...], radius: float, scale: float) -> Sprite:
    """Of plain beech. `corners` lie about its middle, and `scale` is pixels to a millimetre."""
    half = half_size(corners, radius)
    return _block(2 * max(half.real, half.imag) * scale, corners, radius)
