"""The pad of paper and the pencils. Lengths are in screen units."""

import math

import numpy as np

from sprites.painted import FALL
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp, spin, toned
from tools.painting.kit.palette import BEECH, EBONY, PLUM, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, overlap, rod
from tools.painting.kit.textures import noise, speckle

DENSITY = 3
"""Pixels to the screen unit."""
LEAF = (470, 500)
LACQUERS = {
    "wine": rgb("aa284e"),
    "teal": rgb("107e86"),
    "brown": rgb("865630"),
    "slate": rgb("545c70"),
}

_LENGTH, _GIRTH, _CONE = 190, 7, 31
_HELD = spin(-math.radians(50))


def paper() -> Picture:
    """A blank leaf, on two more that lie askew."""
    across, down = (side / 2 for side in LEAF)
    canvas = Canvas(DENSITY, across + 12, down + 14)
    at = canvas.at
    for place, turn, colour in ((2 + 6j, 0.018, "e2d4b6"), (-0.5 + 3j, -0.014, "efe3c9")):
        under = box((at - place) * spin(-turn), across, down, 6)
        canvas.solid(under, rgb(colour), 0.8, 0, height=1.4)
    top = box(at, across, down, 6)
    canvas.shade_under(top, 1.4)
    # In whole steps of a file's colours, all three together, so that the file stays small.
    steps = np.round(_fibres(at) - 2.6 * ramp(top, -16, 2))
    canvas.solid(top, rgb("fcf3de") + steps[..., None] * (3 / 255), 0.8, 0)
    return grounded(canvas.picture(), 7 * DENSITY)


def pencil(lacquer: str) -> Picture:
    """Held for writing, with its point on the anchor."""
    canvas = _pencil_canvas()
    at = canvas.at / _HELD
    x, y = at.real, at.imag / _GIRTH
    # The lamp does not turn with the pencil.
    sideways = 1j * _HELD
    width = np.clip((x + 1) / _CONE, 0.01, 1)
    wood = overlap((abs(y) - width) * _GIRTH, -x, x - _LENGTH + 20)
    cedar = mix(toned(BEECH, 1 + 0.08 * noise(x / 7, y * 9)), EBONY * 1.2, ramp(x, 11.3, 10.8))
    canvas.lit(wood, cedar, 0.8 * sideways * np.clip(y / width, -1, 1), 0.4)
    scallops = _CONE + 1.5 - 4.5 * (2 * ((y + 0.4) / 0.8 % 1) - 1) ** 2
    facet = ramp(y, 0.32, 0.48) - ramp(y, -0.32, -0.48)
    paint = mix(LACQUERS[lacquer], WHITE, 0.14 * ramp(y, -0.32, -0.48))
    paint = mix(paint, WHITE, 0.42 * ramp(abs(y + 0.4), 0.13, 0) * ramp(x, 0, 110))
    canvas.lit(overlap(wood, scallops - x), paint, 0.62 * sideways * facet, 0.25)
    rubber = box(at - _LENGTH + 12, 12, _GIRTH - 0.3, 4.5)
    canvas.solid(rubber, rgb("f0949a"), 5, 0.05, soften=0.6)
    band = at - _LENGTH + 21
    ribs = 1 + 0.18 * np.sin(band.real * 2.3) * (abs(band.real) > 3)
    rounded = 0.85 * sideways * np.clip(y, -1, 1)
    ferrule = box(band, 8.5, _GIRTH + 0.3, 0.8)
    canvas.lit(ferrule, toned(rgb("e6cb88"), ribs), rounded, 1, metal=True)
    return canvas.picture()


def pencil_shadow() -> Picture:
    """Sharp and dark at the point, and softer as the pencil rises from the paper."""
    canvas = _pencil_canvas()
    end = (_LENGTH - _GIRTH) * _HELD + 48 * FALL
    along = np.clip((canvas.at / end).real, 0, 1)
    shape = rod(canvas.at, 0, end, 0) - 0.4 - _GIRTH * ramp(along, -0.03, 0.2)
    blur = 0.8 + 12 * along
    canvas.flat(shape / blur, PLUM, 0.5 - 0.26 * along, blur=1)
    return canvas.picture()


def _pencil_canvas() -> Canvas:
    return Canvas(DENSITY, 168, 154)


def _fibres(at: Field) -> Field:
    """Short strands that lie every way: mostly 0, with a few near 1 or -1."""
    total = 0.3 * speckle(at, 1.7)
    for turn, sign in ((0.3, 1), (1.2, -1), (2, 1), (2.7, -1)):
        way = at * spin(turn)
        total += sign * 0.8 * ramp(noise(way.real / 7 + 40 * turn, way.imag / 0.9), 0.7, 0.95)
    return total
