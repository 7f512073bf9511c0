"""What lies on the table without being in the game: a napkin, biscuits and chalk."""

from random import Random

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp, spin, toned
from tools.painting.kit.palette import CREAM, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, disc, outline, overlap, union
from tools.painting.kit.textures import dashes, noise, speckle, weave

DENSITY = 4
CHALK_DENSITY = 10
"""Both in pixels to the millimetre."""
_BISCUIT_RADIUS = 18


def napkin() -> Picture:
    """Gingham: two sets of half-clear stripes, bent by the folds."""
    canvas = Canvas(DENSITY, 92, 86)
    flat = canvas.at * spin(-0.3)
    folds = 2 * noise(flat.real / 43 + 3, flat.imag / 17) + 0.7 * speckle(flat, 13)
    creases = 0.35 * (ramp(abs(flat.real), 3, 0) - ramp(abs(flat.imag), 3, 0))
    at = flat + folds * (0.5 + 0.5j)
    cloth = box(at, 70, 62, 3.5)
    stripes = ramp(np.sin(at.real / 2.14), -0.2, 0.2) + ramp(np.sin(at.imag / 2.14), -0.2, 0.2)
    hem = 1 - 0.2 * ramp(abs(cloth + 3.7), 0.6, 0) - 0.2 * ramp(cloth, -1.1, 0)
    colour = toned(mix(CREAM, rgb("c4503f"), stripes * 0.45), weave(at, 0.7) * hem * 0.93)
    canvas.lit(cloth, colour, canvas.slope_of(2 * folds + creases), 0)
    canvas.flat(outline(cloth + 2.4, 0.2), CREAM, 0.7 * dashes(at.real + at.imag, 2.4))
    return grounded(canvas.picture(), 1.8 * DENSITY)


def bitten_biscuit() -> Picture:
    canvas = Canvas(DENSITY, 36, 36)
    _biscuit(canvas.part(0, 2, _BISCUIT_RADIUS, turn=2.4), bitten=True)
    return grounded(canvas.picture(), 3.4 * DENSITY)


def biscuits() -> Picture:
    canvas = Canvas(DENSITY, 40, 40)
    for centre, turn in ((-16 - 10j, 0.2), (17 - 6j, 0.7), (-2 + 12j, 0.5)):
        _biscuit(canvas.part(centre, 1.4, _BISCUIT_RADIUS, turn), bitten=False)
    return grounded(canvas.picture(), 3.8 * DENSITY)


def chalk() -> Picture:
    """A stroke 8 mm long. Its ends fade across the 8 mm marks, into the next stroke's."""
    canvas = Canvas(CHALK_DENSITY, 4.6, 1.1)
    at = canvas.at
    pressure = ramp(abs(at.imag + 0.1 * speckle(at, 0.6)), 0.95, 0.35)
    tooth = 0.7 * speckle(at * spin(0.6), 0.3) + 0.3 * noise(at.real / 1.5, at.imag / 0.14)
    cover = pressure * ramp(tooth + pressure, -0.1, 1.6) * ramp(abs(at.real), 4.5, 3.6)
    canvas.flat(box(at, 4.6, 1.1, 0), WHITE, cover)
    return canvas.picture()


def _biscuit(canvas: Canvas, bitten: bool) -> None:
    """A fluted disc of radius 1, browned at the edge and pricked."""
    at, rng = canvas.at, Random(3)
    shape = edge = disc(at, 1) - 0.03 * np.cos(np.angle(at) * 18)
    browned = ramp(edge + 0.15 * speckle(at, 0.3), -0.45, 0.1)
    if bitten:
        bite = union(*(disc(at - spin(a) * (0.72 + abs(a) / 2), 0.32) for a in (-0.42, 0, 0.42)))
        spots = [spin(rng.uniform(-0.7, 0.7)) * rng.uniform(1, 1.7) for _ in range(11)]
        crumbs = union(*(disc(at - spot, rng.uniform(0.025, 0.07)) for spot in spots))
        shape = union(overlap(edge, -bite), crumbs)
        browned = browned * ramp(union(bite, crumbs), 0, 0.1)
    dough = toned(mix(rgb("f0c77e"), rgb("c07a34"), browned), 1 + 0.05 * speckle(at, 0.035))
    pricks = union(disc(at, 0.05), *(disc(at - spin(i * np.pi / 3) * 0.48, 0.05) for i in range(6)))
    relief = 0.008 * speckle(at, 0.11) - 0.025 * ramp(pricks, 0.1, -0.03)
    canvas.solid(shape + 0.012 * speckle(at, 0.06), dough, 0.16, 0.05, height=0.12, relief=relief)
    canvas.flat(overlap(pricks, shape), rgb("7a4418"), 0.75, 0.025)
