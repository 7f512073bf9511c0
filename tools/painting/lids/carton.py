"""The cardboard of a game's box, in the units of its picture. It is seen from the front right."""

import numpy as np

from sprites.boxes import BASE_DENSITY, DEPTH, FACE
from sprites.painted import LID_DENSITY
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, ramp, shifted, toned
from tools.painting.kit.palette import PLUM, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, disc, overlap, polygon

_ACROSS, _DOWN = (side / 2 for side in FACE)
_CORNER = complex(_ACROSS, _DOWN)
_UNTINTED, _BOARD = np.ones(3, np.float32), rgb("dcc294")
_SHOWN = 0.13  # of the base's walls, below the lid's


def front() -> Picture:
    """A wall of the lid, near white for tinting, with the notch for a thumb."""
    canvas = Canvas(LID_DENSITY, _ACROSS + DEPTH.real / 2 + 2, DEPTH.imag / 2 + 2)
    at = canvas.at + DEPTH / 2 + _DOWN * 1j
    notch = disc(at - 0.2 * _ACROSS - _DOWN * 1j - DEPTH * 1.1, 30)
    canvas.flat(overlap(_walls(at)[0] - 0.5, -notch), toned(_UNTINTED, 1 - 0.24 * _lower(at)))
    return canvas.picture()


def flank() -> Picture:
    """The other, which faces away from the lamp."""
    canvas = Canvas(LID_DENSITY, DEPTH.real / 2 + 2, _DOWN + DEPTH.imag / 2 + 2)
    canvas.flat(_walls(canvas.at + DEPTH / 2 + _ACROSS)[1] - 0.5, _UNTINTED * 0.55)
    return canvas.picture()


def base() -> Picture:
    """Open, on its shadow. It has the lid's anchor."""
    canvas = Canvas(BASE_DENSITY, _ACROSS + DEPTH.real + 4, _DOWN + DEPTH.imag + 4)
    at = canvas.at + DEPTH * (0.5 - _SHOWN)
    near, right = _walls(at + 2)
    canvas.flat(right, _BOARD * 0.5)
    canvas.flat(near, toned(_BOARD, 0.9 - 0.2 * _lower(at)))
    rim = box(at + 1, _ACROSS - 2, _DOWN, 2)
    canvas.flat(rim, _BOARD)
    canvas.flat(rim + 7, _BOARD * 0.82)
    shade = canvas.inside(-shifted(rim + 7, (DEPTH + 12) / canvas.pixel), 8)
    canvas.flat(rim + 7, PLUM, 0.35 * shade)
    return grounded(canvas.picture(), 34 * BASE_DENSITY)


def _walls(at: Field) -> tuple[Field, Field]:
    """The front, and the right flank."""
    left, top = -_CORNER.conjugate(), _CORNER.conjugate()
    return (
        polygon(at, [left, _CORNER, _CORNER + DEPTH, left + DEPTH]),
        polygon(at, [top, top + DEPTH, _CORNER + DEPTH, _CORNER]),
    )


def _lower(at: Field) -> Field:
    return ramp(at.imag, _DOWN - 20, _DOWN + DEPTH.imag + 20)
