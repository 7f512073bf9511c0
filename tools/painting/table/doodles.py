"""Marks on the table top that are plainly flat, so that nobody would steer round them."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, ramp, spin
from tools.painting.kit.palette import rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import curve, disc, leaf, outline, rod, star, union
from tools.painting.kit.textures import noise, speckle
from tools.painting.table.dressing import DENSITY

_YELLOW, _PINK, _BLUE, _GREEN, _WHITE = "ffe27a", "ffa3b4", "a5dcff", "b4ec96", "fff8ea"


def sun() -> Picture:
    canvas, at = _paper(38, 38)
    rays = (
        rod(at, 22 * spin(n * 0.571), (30 + 4 * (n % 2)) * spin(n * 0.571), 1) for n in range(11)
    )
    _scribble(canvas, disc(at, 16), _YELLOW)
    _stroke(canvas, union(outline(disc(at, 17), 1), *rays), _YELLOW)
    eyes = (disc(at - x + 4j, 1.6) for x in (-6, 6))
    _stroke(canvas, union(curve(at, -8 + 4j, 13j, 8 + 4j, 0.9), *eyes), _WHITE)
    return canvas.picture()


def flowers() -> Picture:
    canvas, at = _paper(58, 34)
    for heart, root, colour in [
        (-34 - 8j, -30, _PINK),
        (2 - 16j, -1, _BLUE),
        (36 - 3j, 31, _WHITE),
    ]:
        foot = root + 28j
        blade = leaf(at, foot - 3j, foot + 15 - 15j, 3.2)
        _stroke(canvas, union(curve(at, heart + 13j, foot - 8j - 3, foot, 0.9), blade), _GREEN)
        petals = union(*(disc(at - heart - 8.5 * spin(n * 1.257 + root), 5.4) for n in range(5)))
        _scribble(canvas, petals, colour)
        _stroke(canvas, outline(petals, 0.9), colour)
        _stroke(canvas, disc(at - heart, 2.6), _YELLOW)
    return canvas.picture()


def rainbow() -> Picture:
    canvas, at = _paper(60, 30)
    for band, colour in enumerate([_PINK, _YELLOW, _GREEN, _BLUE]):
        bow = outline(disc(at - 20j, 44 - 5.5 * band), 1.7)
        _stroke(canvas, np.maximum(bow, at.imag - 12), colour)
    for x in (-36, 36):
        cloud = union(*(disc(at - x - 19j - off, 6.5) for off in (-9 + 1j, -1.5j, 9 + 1j)))
        _scribble(canvas, cloud, _WHITE)
        _stroke(canvas, outline(cloud, 0.8), _WHITE)
    return canvas.picture()


def stars() -> Picture:
    canvas, at = _paper(42, 28)
    for centre, size, colour in [
        (-22 + 6j, 16, _YELLOW),
        (8 - 13j, 10, _WHITE),
        (26 + 11j, 12, _BLUE),
    ]:
        shape = star((at - centre) * spin(size), size)
        _scribble(canvas, shape, colour)
        _stroke(canvas, outline(shape, 0.9), colour)
    return canvas.picture()


def rings() -> Picture:
    """Where a mug has stood, twice."""
    canvas = Canvas(DENSITY, 48, 42)
    for centre, wet in [(-9 - 4j, 0.5), (10 + 5j, 0.3)]:
        at = canvas.at - centre
        spread = 1.1 + 0.9 * np.sin(np.angle(at) + centre.real) + 0.5 * speckle(at, 9)
        ring = abs(abs(at) - 31) - spread
        canvas.flat(
            ring, rgb("4a2410"), wet * (0.45 + 0.55 * ramp(ring, -0.9, 0)) * ramp(spread, 0, 0.7)
        )
    return canvas.picture()


def _paper(across: float, down: float) -> tuple[Canvas, Field]:
    """With the points as a child's unsteady hand finds them."""
    canvas = Canvas(DENSITY, across, down)
    return canvas, canvas.at + 0.9 * (speckle(canvas.at, 11) + 1j * speckle(canvas.at + 40, 11))


def _stroke(canvas: Canvas, shape: Field, colour: str, pressure: Field | float = 1) -> None:
    """Chalk, which the wood's grain eats into."""
    at = canvas.at
    tooth = 0.6 * speckle(at * spin(0.6), 0.5) + 0.5 * noise(at.real / 3, at.imag / 0.4)
    canvas.flat(shape, rgb(colour), 0.72 * pressure * ramp(tooth, -0.9, 0.4), blur=0.4)


def _scribble(canvas: Canvas, shape: Field, colour: str) -> None:
    at = canvas.at
    hatching = np.sin((at.real + at.imag) * 1.5 + 2 * speckle(at, 7))
    _stroke(canvas, shape + 1.5, colour, 0.55 * ramp(hatching, -0.4, 0.5))
