"""The buttons, cards, mats and rail on which the program writes. Lengths are in screen units.

The program stretches the middles of these, so whatever has a shape of its own stays in the corners.
"""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp, shifted, toned
from tools.painting.kit.palette import CREAM, GOLD, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, outline, overlap
from tools.painting.kit.textures import dashes, noise, speckle, timber, weave

DENSITY = 3
"""Pixels to the screen unit."""
MARGIN = 8
"""All round the stated size, for the shadow."""

UNTINTED = np.ones(3, np.float32)
_MAT, _PLACE_MAT = (300, 100, 18), (336, 218, 18)
_BINDING = 8


def button() -> Picture:
    """A raised wooden pill, near white so that the program can tint it."""
    canvas, _ = _sheet(160, 48, 24)
    at = canvas.at
    side, face = box(at, 80, 24, 22), box(at + 2j, 79.4, 21.6, 21.6)
    grain = timber(at / 130, 0.3) - 1
    # A grey side would turn gold to olive.
    canvas.solid(side, toned(rgb("c49c78"), 1 + 0.6 * grain), 2.5, 0)
    canvas.solid(face, toned(UNTINTED, 0.95 + 0.15 * grain), 3, 0.8)
    # The lamp would tint the middle, and text needs it even.
    canvas.flat(face + 3.6, toned(UNTINTED, 0.992 + 0.14 * grain), blur=2.2)
    return on_shadow(canvas.picture())


def card() -> Picture:
    canvas, shape = _sheet(800, 54, 27)
    tone = 1 + 0.011 * speckle(canvas.at, 1.6) - 0.075 * ramp(shape, -18, 0)
    canvas.solid(shape, toned(CREAM, tone), 2.5, 0)
    return on_shadow(canvas.picture())


def mat_binding() -> Picture:
    """The whole mat, near white so that the program can tint it."""
    canvas, shape = _sheet(*_MAT)
    hidden = canvas.inside(shape + _BINDING + 3)
    cloth = toned(UNTINTED * 0.9, weave(canvas.at, 1.6) ** (1.8 * (1 - hidden)))
    canvas.solid(shape, cloth, 4.5, 0)
    canvas.darken(shape + _BINDING, 1.5, 0.45 * (1 - hidden))
    return on_shadow(canvas.picture())


def mat_linen() -> Picture:
    """What lies untinted on the binding: its running stitch, and the linen middle."""
    canvas, shape = _sheet(*_MAT)
    seam = outline(shape + _BINDING / 2, 0.75)
    canvas.flat(seam, CREAM, 0.92 * dashes(_round_the_mat(canvas.at), 9))
    tone = weave(canvas.at, 1.6) ** 0.7 - 0.05 * ramp(shape + _BINDING, -8, 0)
    canvas.solid(shape + _BINDING, toned(rgb("f7ecd3"), tone), 1.6, 0)
    return canvas.picture()


def gingham() -> Picture:
    """The middle of a place mat, near white for tinting, and the stitch on its binding."""
    canvas, shape = _sheet(*_PLACE_MAT)
    at = canvas.at
    seam = outline(shape + _BINDING / 2, 0.75)
    canvas.flat(seam, UNTINTED, dashes(_round_the_mat(at, _PLACE_MAT), 9))
    checks = sum(ramp(np.sin(along * np.pi / 15), -0.1, 0.1) for along in (at.real, at.imag))
    threads = 0.012 * (np.sin(at.real * np.pi) + np.sin(at.imag * np.pi))
    canvas.flat(shape + _BINDING, toned(UNTINTED, 0.98 - 0.055 * checks + threads))
    return canvas.picture()


def mat_glow() -> Picture:
    """Hollow, so that it can go under the mat or over it."""
    canvas, shape = _sheet(*_MAT)
    gold = mix(rgb("fff0a8"), GOLD, ramp(shape, 0, 3.5))
    canvas.flat(-shape - 0.6, gold, ramp(shape, MARGIN, 2))
    return canvas.picture()


def rail() -> Picture:
    """A shallow walnut tray with a felt floor."""
    canvas, shape = _sheet(600, 84, 16)
    at, floor = canvas.at, shape + 8
    felt = 1 + 0.05 * speckle(at, 1.2)
    canvas.flat(shape + 2, toned(rgb("24523c"), felt))
    canvas.darken(-shifted(floor, (1.5 + 3j) / canvas.pixel), 4.5, 0.65)
    figure = (
        0.5 + 0.3 * noise(at.real / 90, at.imag / 1.3) + 0.2 * noise(at.real / 14, at.imag / 0.6)
    )
    walnut = mix(rgb("42261a"), rgb("7d4e30"), figure)
    canvas.solid(overlap(shape, -floor), walnut, 3.4, 0.35)
    return on_shadow(canvas.picture())


def _sheet(width: float, height: float, corner: float) -> tuple[Canvas, Field]:
    canvas = Canvas(DENSITY, width / 2 + MARGIN, height / 2 + MARGIN)
    return canvas, box(canvas.at, width / 2, height / 2, corner)


def on_shadow(piece: Picture) -> Picture:
    height, width = piece.alpha.shape
    return grounded(piece, 5.5 * DENSITY).resized(width, height)


def _round_the_mat(at: Field, mat: tuple[int, int, int] = _MAT) -> Field:
    """The distance along the seam from the middle of the top or the bottom."""
    width, height, corner = mat
    across, down = width / 2 - corner, height / 2 - corner
    x, y = abs(at.real), abs(at.imag)
    bend = np.arctan2(np.maximum(x - across, 0), np.maximum(y - down, 0))
    straight = np.minimum(x, across) + np.maximum(down - y, 0)
    return np.asarray(straight + bend * (corner - _BINDING / 2))
