"""True solids, seen from a slight tilt by marching a ray from each pixel up to them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, spin

Body = Callable[[Field, Field], Field]
"""The distance from a solid, given places on the table and heights above it."""

_CEILING = 2.8
_STEPS = 48
_NUDGE = 0.005


@dataclass(frozen=True)
class Surface:
    """What each pixel sees of a solid."""

    shape: Field
    at: Field
    height: Field
    slope: Field


def seen(canvas: Canvas, body: Body, tilt: float, foot: complex = 0, turn: float = 0) -> Surface:
    """The body stands at `foot` on the canvas, and is at most two or three units high."""
    at = canvas.at - foot
    ground = at.real + 1j * at.imag / math.cos(tilt)
    lean, back = 1j * math.tan(tilt), spin(-turn)
    ray = np.full(at.shape, _CEILING, np.float32)
    height, closest = np.zeros_like(ray), np.full_like(ray, np.inf)
    live = np.ones(at.shape, bool)
    for _ in range(_STEPS):
        gap = body((ground[live] + lean * ray[live]) * back, ray[live])
        # A ray that misses keeps its closest approach, which gives the outline a soft edge.
        height[live] = np.where(gap < closest[live], ray[live], height[live])
        closest[live] = np.minimum(closest[live], gap)
        ray[live] -= gap * math.cos(tilt)
        live[live] = (gap > canvas.pixel / 6) & (ray[live] > -0.1)
    place = (ground + lean * height) * back
    here = body(place, height)
    x, y, z = (
        body(place + step * back, height + rise) - here
        for step, rise in ((_NUDGE, 0), (_NUDGE * 1j, 0), (0, _NUDGE))
    )
    # Upright sides are lit as if they leant back a little, or they would be too dark to read.
    slope = 0.95 * (x + 0.8j * y) / np.sqrt(x * x + y * y + z * z + 1e-12)
    return Surface(closest - canvas.pixel * 1.2, place, height, slope)


def lathed(at: Field, height: Field) -> Field:
    """Points at which a flat shape is the profile of a solid turned on a lathe."""
    return np.asarray(abs(at) + 1j * height)
