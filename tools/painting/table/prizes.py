"""The ribbon, rosettes and podium of an ending, in screen units and near white for tinting."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import toned
from tools.painting.kit.palette import GOLD
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, disc, mirrored, overlap, rod
from tools.painting.kit.textures import timber
from tools.painting.table.chrome import DENSITY, MARGIN, UNTINTED, on_shadow


def ribbon() -> Picture:
    """With swallow tails tucked behind it."""
    canvas = Canvas(DENSITY, 196 + MARGIN, 44 + MARGIN)
    half = mirrored(canvas.at)
    notch = (half.real - 180 - abs(half.imag - 14) * 0.6) * 0.8
    canvas.solid(overlap(box(half - 162 - 14j, 34, 26, 1), notch), UNTINTED * 0.68, 3, 0)
    canvas.solid(box(half + 5j, 160, 36, 4), UNTINTED * 0.93, 6, 0.1, height=4)
    return on_shadow(canvas.picture())


def rosette() -> Picture:
    """Its middle, where a medal goes, is 8 units above the picture's."""
    canvas = Canvas(DENSITY, 26 + MARGIN, 33 + MARGIN)
    at = (canvas.at + 8j) / 24
    cut = at.imag - 1.42 + 0.5 * abs(abs(at.real) - 0.7)
    canvas.solid(24 * overlap(rod(mirrored(at), 0.1, 0.6 + 1.5j, 0.27), cut), UNTINTED * 0.8, 2, 0)
    pleats = np.cos(np.angle(at) * 16)
    cloth = toned(UNTINTED, 0.86 + 0.13 * pleats)
    canvas.solid(24 * (disc(at, 1) - 0.04 * pleats), cloth, 3.6, 0.2, height=2)
    return on_shadow(canvas.picture())


def medal() -> Picture:
    canvas = Canvas(DENSITY, 15 + MARGIN, 15 + MARGIN)
    canvas.solid(disc(canvas.at, 15), GOLD, 4, 1, metal=True, height=1.5)
    return canvas.picture()


def block() -> Picture:
    """A step of the podium: a dark front under a light top."""
    canvas = Canvas(DENSITY, 40 + MARGIN, 50 + MARGIN)
    at = canvas.at
    wood = toned(UNTINTED, timber(at / 75, 0.4) ** 0.7)
    canvas.solid(box(at + 36j, 40, 14, 5), wood, 2.5, 0.1)
    canvas.solid(box(at - 8j, 40, 42, 4), wood * 0.88, 2.5, 0.1)
    return on_shadow(canvas.picture())
