"""What lies on a worm course. A picture fills its thing's outline, which is what worms go round."""

from collections.abc import Callable

import numpy as np
import pygame

from sprites.palette import INK, PAPER, WHITE, Colour, mix
from sprites.shading import Field, Grid, Lit, Picture, polygon, rod
from sprites.sprite import Sprite, turnable

PLAIN: Colour = (150, 140, 132)


def _mug(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    size, far = half.imag, np.abs(at)
    picture.solid(shape, (238, 240, 244), size * 0.14, 0.3)
    picture.shadow(np.abs(at - size * (0.04 + 0.07j)) - size * 0.66, size * 0.2)
    for part in (rod(at, 0j, size * 0.8 + 0j, size * 0.13), far - size * 0.66):
        picture.solid(part, (40, 130, 140), size * 0.14, 0.6)
    picture.paint(far - size * 0.52, (70, 40, 24))
    picture.paint(np.abs(at - size * 0.04j) - size * 0.44, (124, 78, 44), blur=size * 0.1)


def _plate(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    size = half.imag
    picture.solid(shape, (240, 240, 236), size * 0.08, 0.3)
    picture.paint(np.abs(shape + size * 0.13) - size * 0.018, (70, 110, 180))
    picture.paint(shape + size * 0.3, (224, 226, 226), blur=size * 0.08)
    white = np.abs(at) - size * (
        0.44 + 0.04 * np.sin(3 * np.angle(at)) + 0.03 * np.cos(5 * np.angle(at))
    )
    picture.paint(white - size * 0.015, (214, 170, 110))
    picture.paint(white, WHITE)
    yolk = np.abs(at - size * 0.08) - size * 0.18
    picture.solid(yolk, (250, 176, 30), size * 0.18, 0.7)


def _book(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    cover: Colour = (44, 84, 120)
    picture.solid(shape, cover, half.imag * 0.08, 0.15)
    picture.paint(np.maximum(shape, at.imag + half.imag * 0.78), mix(cover, INK, 0.4))
    picture.paint(np.abs(shape + half.imag * 0.34) - half.imag * 0.012, (220, 184, 100))
    for row, length in [(-0.16, 0.45), (0.14, 0.3)]:
        middle, reach = 1j * half.imag * row, half.real * length
        picture.paint(rod(at, middle - reach, middle + reach, half.imag * 0.05), (220, 184, 100))


def _pencil(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    end = half.real
    for colour, start in [
        ((236, 140, 150), -2),
        ((180, 184, 190), -0.9),
        ((236, 150, 30), -0.82),
        ((232, 200, 150), 0.82),
        (INK, 0.95),
    ]:
        picture.paint(np.maximum(shape, start * end - at.real), Lit(shape, colour, half.imag, 0.3))


def _spoon(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    """On a napkin, since a spoon alone is not convex."""
    picture.solid(shape, (206, 96, 88), half.imag * 0.15, 0)
    bowl = np.abs((at.real - half.real * 0.62) * 0.62 + 1j * at.imag) - half.imag * 0.72
    steel = np.minimum(bowl, rod(at, -half.real * 0.88 + 0j, half.real * 0.4 + 0j, half.imag * 0.2))
    picture.solid(steel, (200, 206, 216), half.imag * 0.25, 0.8)
    picture.paint(bowl + half.imag * 0.2, (160, 168, 182), blur=half.imag * 0.3)


def _eraser(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    picture.solid(shape, (236, 132, 140), half.imag * 0.4, 0.1)
    picture.paint(
        np.maximum(shape, half.real * 0.2 - at.real),
        Lit(shape, (90, 130, 200), half.imag * 0.4, 0.1),
    )


def _plain(picture: Picture, at: Grid, shape: Field, half: complex) -> None:
    picture.solid(shape, mix(PLAIN, PAPER, 0.1), max(2, half.imag * 0.2), 0.1)


_KINDS: dict[str, Callable[[Picture, Grid, Field, complex], None]] = {
    "mug": _mug,
    "plate": _plate,
    "book": _book,
    "pencil": _pencil,
    "spoon": _spoon,
    "eraser": _eraser,
}


@turnable
def _lengthwise(
    length: int, kind: str, corners: tuple[complex, ...], radius: float
) -> pygame.Surface:
    half = _half(corners, radius)
    dense = length / (2 * max(half.real, half.imag))
    picture = Picture((2 * half.real + 16) * dense + 4, (2 * half.imag + 16) * dense + 4)
    at, points = picture.at, [corner * dense for corner in corners]
    core = np.abs(at - points[0]) if len(points) == 1 else rod(at, points[0], points[1], 0)
    shape = np.asarray((polygon(at, points) if len(points) > 2 else core) - radius * dense)
    picture.shadow(shape - dense, 7 * dense)
    _KINDS.get(kind, _plain)(picture, at, shape, half * dense)
    return picture.surface()


def _half(corners: tuple[complex, ...], radius: float) -> complex:
    return complex(max(abs(c.real) for c in corners), max(abs(c.imag) for c in corners)) + complex(
        radius, radius
    )


def thing(kind: str, corners: tuple[complex, ...], radius: float, scale: float) -> Sprite:
    """`corners` lie about its middle, lengthwise along x. `scale` is pixels to a millimetre."""
    half = _half(corners, radius)
    return _lengthwise(2 * max(half.real, half.imag) * scale, kind, corners, radius)
