"""The oak of the table, and the pool of lamplight on it. Lengths are in millimetres."""

import numpy as np
from PIL import Image

from tools.painting.kit.fields import Colour, Field, mix, ramp, toned
from tools.painting.kit.palette import rgb
from tools.painting.kit.picture import opaque
from tools.painting.kit.textures import noise

_LENGTH, _PLANK = 900, 92
_WIDTH, _HEIGHT = 2304, 2048
_CUTS = (0.25, -0.55, 0.6, -0.1, -0.8)
"""Where each plank was sawn from its log, which sets its arches and its shade."""
_KNOTS = {1: 610 + 30j, 3: 170 + 62j}
"""By plank."""
_BRIGHTEST, _DIMMEST = rgb("fffbf0") * 1.09, rgb("8e746c")


def wood() -> Image.Image:
    """A tile that repeats both ways."""
    x = (np.arange(_WIDTH, dtype=np.float32) + 0.5) * (_LENGTH / _WIDTH)
    down = (np.arange(_HEIGHT, dtype=np.float32) + 0.5) * (_PLANK * len(_CUTS) / _HEIGHT)
    planks = [
        _plank(number, *np.meshgrid(x, down[down // _PLANK == number] % _PLANK))
        for number in range(len(_CUTS))
    ]
    return opaque(np.concatenate(planks) * _BRIGHTEST)


def lamp() -> Image.Image:
    """To be stretched over the window and multiplied into the wood."""
    x, y = np.meshgrid(np.linspace(-0.76, 0.76, 320), np.linspace(-0.57, 0.68, 180))
    return opaque(mix(_BRIGHTEST, _DIMMEST, ramp(np.hypot(x, y), 0.12, 1.25)) / _BRIGHTEST)


def _plank(number: int, x: Field, y: Field) -> Colour:
    """A slanting cut through a log's rings, which gives the arches of real oak."""

    def grain(length: float, across: Field) -> Field:
        bumps = round(_LENGTH / length)
        return noise(x * (bumps / _LENGTH) + number * 0.37, across + number * 41, period=bumps)

    cut, level = _CUTS[number], np.zeros_like(y)
    knot = level
    if number in _KNOTS:
        knot = np.exp(
            -(((x - _KNOTS[number].real) / 17) ** 2 + ((y - _KNOTS[number].imag) / 7.5) ** 2)
        )
    depth = 18 + 15 * grain(300, level + 9) + 1.4 * grain(49, y / 17) + 0.26 * grain(6.3, y / 1.1)
    ring = np.hypot(y - 46 + 20 * cut + 4.6 * grain(120, level + 5), depth * 1.6) + 9 * knot
    season = (ring / 3.1 + 1.1 * noise(ring / 8.6, level + number)) % 1
    late_wood = season**2.2 * ramp(season, 1, 0.86)
    pores = ramp(grain(3.7, y / 0.34), 0.3, 0.9) * (0.35 + late_wood)
    seam = np.minimum(y, _PLANK - y)
    lit_lip = np.exp(-(((y - 1) / 0.4) ** 2))
    tone = (
        0.71
        + 0.07 * cut
        - 0.29 * late_wood
        - 0.23 * pores
        - knot**3 * (0.4 + 0.18 * np.sin(knot * 45))
        + 0.11 * grain(143, ring / 9.7)
        + 0.06 * grain(31, y / 0.63)
        + 0.25 * lit_lip
        - 0.12 * ramp(seam, 3.4, 0)
    )
    return toned(mix(rgb("70431f"), rgb("d3a06a"), tone), 1 - 0.5 * ramp(seam, 0.63, 0.11))
