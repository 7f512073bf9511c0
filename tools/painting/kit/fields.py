"""Arithmetic on fields, which are arrays with a number, a point or a colour for each pixel."""

import cmath
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
Colour = NDArray[Any]
"""Red, green and blue from 0 to 1 along the last axis: one colour, or one for each pixel."""


def spin(angle: float) -> complex:
    """What to multiply a point by to turn it clockwise, in radians."""
    return cmath.rect(1, angle)


def ramp(value: Field, low: float, high: float) -> Field:
    """0 at `low`, easing to 1 at `high`. It falls if `high` is the smaller."""
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(first: Colour, second: Colour, share: Field | float) -> Colour:
    return np.asarray(first + (second - first) * np.asarray(share, np.float32)[..., None])


def toned(colour: Colour, tone: Field) -> Colour:
    return np.asarray(colour * tone[..., None])


def blurred(field: Field, radius: int) -> Field:
    """Three box blurs each way, which come close to a Gaussian one."""
    width = 2 * radius + 1
    for _ in range(6):
        padded = np.pad(field, ((radius + 1, radius), (0, 0)), mode="edge")
        sums = np.cumsum(padded, axis=0, dtype=np.float64)
        field = ((sums[width:] - sums[:-width]) / width).T
    return field.astype(np.float32)


def shifted(field: Field, pixels: complex) -> Field:
    """Moved by whole pixels, with its edges drawn out to fill the gap."""
    rows, columns = (
        np.clip(np.arange(count) - round(step), 0, count - 1)
        for count, step in zip(field.shape, (pixels.imag, pixels.real), strict=True)
    )
    return np.asarray(field[rows][:, columns])
