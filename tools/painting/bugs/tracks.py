"""The tracks: a slat for each section, the chequered line and the outline of home."""

import numpy as np

from sprites.bugs import NOTCH, SECTION, TRACK_WIDTH
from tools.painting.bugs.build import NEON, PIXELS, chamfered, folded
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, toned
from tools.painting.kit.palette import BEECH, CREAM, EBONY, GOLD, INK, PLUM, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, disc, outline, overlap, rod
from tools.painting.kit.textures import dashes, noise, timber

GRAINS = 3
_HALF, _NOTCH = TRACK_WIDTH / SECTION / 2, NOTCH / SECTION


def plank(grain: int, goal: bool = False) -> Picture:
    """Of beech. Those past the line are stained gold."""
    canvas = _canvas()
    at = canvas.at
    tone = timber(at.imag * 0.3 + at.real * 1.3j, 0.3 + 0.4 * grain, grain) ** 0.75
    wood = toned(rgb("f6cf72") if goal else BEECH * (1.04, 0.99, 1.02)[grain], tone)
    canvas.solid(box(at, 0.485, _HALF, 0.12), wood, 0.07, 0.25)
    _notches(canvas, CREAM, wood * rgb("c8a488"))
    return canvas.picture()


def plate(grain: int, goal: bool = False) -> Picture:
    """Of brushed steel, with a ring of light round each notch."""
    canvas = _canvas()
    at = canvas.at
    steel = rgb("2c7480") if goal else rgb("4a5a80") * (1.03, 0.96, 1)[grain]
    steel = toned(steel, 1 + 0.04 * noise(at.imag * 2 + 9 * grain, at.real * 70))
    chamfered(canvas, box(at, 0.485, _HALF, 0.08), steel, 0.05, 0.3)
    canvas.flat(overlap(box(at, 0.4, _HALF, 0), outline(abs(at.imag) - 1.555, 0.014)), NEON, 0.8)
    canvas.darken(outline(box(at, 0.36, 0.9, 0.08), 0.012), 0.012, 0.35)
    for y in (-0.78, 0.78):
        canvas.solid(disc(at - y * 1j, 0.04), steel * 1.4, 0.04, 0.8, height=0.015)
    canvas.flat(disc(folded(at) - _NOTCH * 1j, 0.21), NEON, 0.4, 0.08)
    _notches(canvas, NEON, steel * 0.6)
    return canvas.picture()


def line() -> Picture:
    canvas = Canvas(PIXELS, 0.2, _HALF)
    at = canvas.at
    dark = (np.floor(at.real / 0.15) + np.floor(at.imag / 0.15)) % 2
    canvas.solid(box(at, 0.15, 1.5, 0.02), mix(WHITE, EBONY, dark), 0.025, 0.2)
    return canvas.picture()


def home(colour: Colour) -> Picture:
    """Where a body that has won lies."""
    canvas = Canvas(PIXELS, 1.35, 0.8)
    at = canvas.at
    edge = rod(at, -0.55, 0.55, 0.68)
    along = np.where(abs(at.real) < 0.55, at.real, _round_the_end(at))
    canvas.flat(edge, WHITE, 0.16)
    canvas.flat(outline(edge, 0.03), colour, dashes(along, 0.268))
    return canvas.picture()


def body_glow() -> Picture:
    """What goes round a body that can step. It is thin, or lit legs would be lost in it."""
    canvas = Canvas(PIXELS / 2, 2, 1.3)
    edge = rod(canvas.at, -0.65, 0.75, 0.98)
    canvas.flat(outline(edge, 0.06), INK)
    canvas.flat(outline(edge, 0.04), GOLD)
    return canvas.picture()


def _round_the_end(at: Field) -> Field:
    return np.asarray(0.55 + 0.68 * np.arctan2(abs(at.real) - 0.55, abs(at.imag)))


def _canvas() -> Canvas:
    """With a slat's share of the track's shadow, which is quicker to draw than one of its own."""
    canvas = Canvas(PIXELS, 0.52, _HALF + 0.26)
    at, share = canvas.at, canvas.inside(abs(canvas.at.real) - 0.5)
    canvas.flat(abs(at.imag - 0.07) - _HALF - 0.03, PLUM, 0.6 * share, 0.15)
    return canvas


def _notches(canvas: Canvas, rim: Colour, wall: Colour) -> None:
    """Each is a hole whose far wall catches the lamp."""
    for side in (-1j, 1j):
        at = canvas.at - side * _NOTCH
        hole = disc(at, 0.165)
        canvas.flat(hole - 0.028, rim)
        canvas.flat(hole, toned(wall, 0.3 + 0.45 * ramp(at.real + at.imag, -0.1, 0.26)))
        canvas.darken(overlap(hole, -disc(at - 0.03 - 0.04j, 0.16)), 0.02, 0.5)
