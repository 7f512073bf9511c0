"""The trophy of a cup, standing on its plinth."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp, toned
from tools.painting.kit.palette import GOLD, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, curve, melted, mirrored, oval, overlap, star
from tools.painting.kit.textures import timber

DENSITY = 2.4
"""Pixels to the screen unit."""
_UNIT = 130


def trophy() -> Picture:
    canvas = Canvas(DENSITY * _UNIT, 1.15, 1.25)
    at, half = canvas.at, mirrored(canvas.at)
    canvas.flat(oval(at - 0.1 - 1.08j, 0.72, 0.1), rgb("2a1418"), 0.45, 0.06)
    handles = melted(
        curve(half, 0.55 - 0.78j, 1.12 - 0.98j, 0.93 - 0.46j, 0.055, 0.055),
        curve(half, 0.93 - 0.46j, 0.8 - 0.14j, 0.36 - 0.06j, 0.055, 0.045),
        fillet=0.004,
    )
    canvas.solid(handles, GOLD, 0.055, 1, metal=True, soften=0.025)
    walnut = toned(rgb("6b3f26"), timber(at / 3, 0.2))
    canvas.solid(box(at - 0.92j, 0.56, 0.17, 0.04), walnut, 0.05, 0.5)
    canvas.solid(box(at - 0.93j, 0.3, 0.075, 0.015), GOLD, 0.02, 0.8, height=0.015)
    waist = 0.075 + 0.34 * ramp(at.imag, 0.42, 0.9) ** 1.5 + 0.1 * ramp(at.imag, 0.3, 0.05)
    _turned(canvas, box(at - 0.42j, waist, 0.34, 0.02), waist)
    canvas.solid(box(at - 0.35j, 0.17, 0.05, 0.05), GOLD, 0.05, 1, metal=True, height=0.02)
    bowl = overlap(oval(at + 0.85j, 0.64, 1.04), -0.92 - at.imag)
    canvas.shade_under(overlap(bowl, -at.imag), 0.03)
    across = (at + 0.85j).real / 0.66
    canvas.lit(bowl, GOLD, 0.8 * (across + 0.55j * (at.imag + 0.85) ** 2), 1, metal=True)
    canvas.solid(star(at + 0.4j, 0.25), rgb("fff0b4"), 0.1, 0.8, height=0.025)
    canvas.solid(oval(at + 0.92j, 0.69, 0.15), GOLD, 0.06, 1, metal=True, height=0.02)
    inside = mix(rgb("8a5410"), rgb("e8a52c"), ramp(at.real, -0.5, 0.6))
    canvas.flat(oval(at + 0.925j, 0.6, 0.095), inside)
    return canvas.picture()


def _turned(canvas: Canvas, shape: Field, radius: Field) -> None:
    """A part that is round about the upright axis."""
    slope = np.clip(canvas.at.real / radius, -1, 1) * 0.9 + 0j
    canvas.lit(shape, GOLD, slope, 1, metal=True)
