"""The six glossy dice, at rest and tumbling. Lengths are in halves of a die's side."""

import math
from enum import StrEnum
from functools import cache

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.palette import INK, PAINT, WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import resting
from tools.painting.kit.shapes import box
from tools.painting.kit.solids import Surface, seen


class Dye(StrEnum):
    """A die's colour, as the pictures' names spell it."""

    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    ORANGE = "orange"
    PURPLE = "purple"
    WHITE = "white"


WIDTH, TUMBLING_WIDTH = 192, 120
"""In pixels."""
ROLLS = ((1, 2), (2, 6), (6, 5), (5, 1), (1, 3), (3, 6), (6, 4), (4, 1))
"""The top face and the front one, which comes up as the die rolls away from the eye."""
STEPS = (1, 2)
"""The twelfths of a turn at which a roll is painted."""

_TILT, _CORNER = 0.28, 0.3
_CENTRE = 1.4
"""High enough for a tumbling edge to clear the table."""
_PITCH, _PIP, _ACE = 0.455, 0.18, 0.26
_TWO, _FOUR = (1 - 1j, -1 + 1j), (1 - 1j, -1 + 1j, 1 + 1j, -1 - 1j)
_PIPS = {1: (0,), 2: _TWO, 3: (*_TWO, 0), 4: _FOUR, 5: (*_FOUR, 0), 6: (*_FOUR, 1, -1)}
_RESIN = {
    Dye.YELLOW: PAINT[Seat.YELLOW],
    Dye.BLUE: rgb("2f7be0"),
    Dye.GREEN: rgb("2a9d4e"),
    Dye.ORANGE: rgb("f57f20"),
    Dye.PURPLE: rgb("8f4ccb"),
    Dye.WHITE: rgb("f8f3e8"),
}
_PALE = (Dye.YELLOW, Dye.ORANGE, Dye.WHITE)


def cube(dye: Dye, face: int) -> Picture:
    """Anchored at the middle of its top face."""
    front = next(following for top, following in ROLLS if top == face)
    return _die(dye, (face, front), WIDTH, 0, 1)


def tumble(dye: Dye, roll: tuple[int, int], step: int) -> Picture:
    """Anchored at its centre."""
    return _die(dye, roll, TUMBLING_WIDTH, step * math.pi / 6, 0)


def shadow() -> Picture:
    """Of the die's foot, which the tilt puts below the anchor."""
    canvas = Canvas(WIDTH / 2, 1, 1.7)
    canvas.flat(box(canvas.at - 1.8j * math.sin(_TILT), 0.98, 0.96, 0.3), INK)
    return resting(canvas.picture(), 0.2 * WIDTH)


def _die(dye: Dye, faces: tuple[int, int], width: int, angle: float, anchor: float) -> Picture:
    canvas, solid = _canvas(width), _solid(width, angle, anchor)
    side = _from_the_side(solid.at, solid.height, angle)
    on_top = side.imag > abs(side.real)
    on_front = side.real > abs(side.imag)
    x = solid.at.real
    # A slight dome lets the sheen travel across a face.
    slope = solid.slope * 0.94 + 0.11 * (canvas.at - 0.2j)
    colour = _resin(dye, slope)
    for face, here, at, lean in (
        (faces[0], on_top, x + 1j * side.real, angle + _TILT),
        (faces[1], on_front, x - 1j * side.imag, angle + _TILT - math.pi / 2),
    ):
        # Fainter on a face seen edge on, so that only the top is counted.
        strength = here * min(1, 0.3 + 1.1 * math.cos(lean))
        soft = canvas.pixel / math.cos(lean)
        off = _from_the_nearest_pip(at, face)
        pip = ramp(abs(off), 1 + soft / _PIP, 1 - soft / _PIP) * strength
        lip = ramp(abs(off), 1.22, 1) * (abs(off) > 1) * strength
        colour = mix(colour, INK * 0.75 if dye in _PALE else WHITE, pip)
        dimple = pip * (0.5 if dye in _PALE else 0.36) + 0.22 * lip
        slope = slope - off * dimple * math.cos(lean) ** 2
    canvas.lit(solid.shape, colour, slope, 0.75)
    canvas.flat(solid.shape, WHITE, _gleam(canvas.at, solid.slope))
    return canvas.picture()


def _resin(dye: Dye, slope: Field) -> Colour:
    """Light sinks into it, so its shade deepens and never greys."""
    away = ramp(0.55 * slope.real + 0.8 * slope.imag, -0.25, 0.7)
    deep = _RESIN[dye] ** (0.95 + 0.3 * away[..., None])
    return toned(deep, 1 + 0.24 * away**2)


def _gleam(at: Field, slope: Field) -> Field:
    """The lamp, drawn out along the edges that face it, with a spark where they meet."""
    upper = ramp(abs(slope.imag + 0.42), 0.17, 0) * ramp(abs(slope.real + 0.1), 0.45, 0.15)
    left = ramp(abs(slope.real + 0.45), 0.2, 0) * ramp(abs(slope.imag + 0.1), 0.5, 0.15)
    # Only what is curved gleams: a flat face at the same slant would turn white all over.
    curved = ramp(np.hypot(*abs(np.array(np.gradient(slope)))) / abs(at[0, 1] - at[0, 0]), 0.3, 1.5)
    streak = np.maximum(upper, left) * ramp(at.real + at.imag, 1, -1.6)
    spark = ramp(abs(slope + 0.34 + 0.4j), 0.24, 0.06)
    return np.asarray(np.maximum(0.5 * streak, 0.92 * spark) * curved)


def _from_the_nearest_pip(at: Field, face: int) -> Field:
    """In pips' radii."""
    offsets = np.array([at - pip * _PITCH for pip in _PIPS[face]])
    nearest = np.take_along_axis(offsets, abs(offsets).argmin(axis=0)[None], axis=0)[0]
    return np.asarray(nearest / (_ACE if face == 1 else _PIP))


def _from_the_side(at: Field, height: Field, angle: float) -> Field:
    """Points in the die's own frame: real towards its front, imaginary towards its top."""
    return np.asarray((at.imag + 1j * (height - _CENTRE)) * spin(-angle))


def _canvas(width: int) -> Canvas:
    return Canvas(width / 2, 1, 1.56)


@cache
def _solid(width: int, angle: float, anchor: float) -> Surface:
    """The anchor is a height above the centre."""

    def body(at: Field, height: Field) -> Field:
        side = _from_the_side(at, height, angle)
        beyond = [np.maximum(abs(way) - 1 + _CORNER, 0) for way in (at.real, side.real, side.imag)]
        return np.asarray(np.linalg.norm(beyond, axis=0) - _CORNER)

    return seen(_canvas(width), body, _TILT, foot=1j * (_CENTRE + anchor) * math.sin(_TILT))
