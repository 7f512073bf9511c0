"""The finish line and the posts."""

import numpy as np

from games.worms.table import LINE_LENGTH, LINE_RADIUS, POST_RADIUS
from sprites.painted import FALL
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, toned
from tools.painting.kit.light import OVERHEAD
from tools.painting.kit.palette import BEECH, CREAM, EBONY, GOLD, PLUM, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import resting
from tools.painting.kit.shapes import box, disc, outline, rod, union
from tools.painting.kit.solids import lathed, seen
from tools.painting.kit.textures import timber
from tools.painting.worms.beads import DENSITY

STRIP_DENSITY = 8
"""Pixels to the millimetre."""
FINISH_POST_RADIUS = 7
_SQUARE = 6.2
_TILT = 0.62
_COLLAR = 1.1


def strip() -> Picture:
    """Maple, with a chequer of stain."""
    half = LINE_LENGTH / 2
    canvas = Canvas(STRIP_DENSITY, half + LINE_RADIUS + 1, LINE_RADIUS + 1, OVERHEAD)
    at = canvas.at
    shape, panel = rod(at, -half, half, LINE_RADIUS), box(at, 7 * _SQUARE, _SQUARE, 0)
    chequer = np.sin(at.real * np.pi / _SQUARE) * np.sin(at.imag * np.pi / _SQUARE)
    squares = mix(CREAM * 1.02, EBONY * 1.15, ramp(chequer, -0.02, 0.02))
    maple = mix(BEECH, BEECH * rgb("b89068"), ramp(shape, -0.9, 0))
    colour = toned(mix(maple, squares, canvas.inside(panel)), timber(at / 20, 0.2) ** 0.8)
    canvas.solid(shape, colour, 1.3)
    canvas.darken(outline(panel, 0.08), 0.1, 0.45)
    return canvas.picture()


def finish_post() -> Picture:
    return _post(FINISH_POST_RADIUS, EBONY * 1.5, GOLD)


def start_post() -> Picture:
    return _post(POST_RADIUS, BEECH * 1.08, rgb("a8642e"))


def post_shadow(radius: float) -> Picture:
    """A post stands up, so its shadow is its profile laid down away from the lamp."""
    canvas = Canvas(DENSITY * radius, 2, 2.2)
    at, knob = canvas.at, FALL * 1.35
    canvas.flat(union(rod(at, 0, knob, 0.5, 0.25), disc(at - knob, 0.48)), PLUM, 0.5)
    canvas.flat(disc(at, 0.97), PLUM)
    return resting(canvas.picture(), 0.5 * radius * DENSITY)


def _post(radius: float, wood: Colour, collar: Colour) -> Picture:
    canvas = Canvas(DENSITY * radius, 1.05, 2.1)
    post = seen(canvas, _turned, _TILT)
    on_collar = (abs(post.height - _COLLAR) < 0.11) & (abs(post.at) > 0.36)
    colour = mix(toned(wood, timber(post.at, post.height)), collar, on_collar)
    # Worms stop at the foot, so it is drawn as the true circle and not foreshortened.
    at = canvas.at
    grain = timber(at, 0.2)
    canvas.solid(disc(at, 1), toned(wood * 0.85, grain), 0.2, 0.8)
    canvas.solid(disc(at + 0.08j, 0.84), toned(wood, grain), 0.22, 1.2, height=0.04)
    canvas.darken(rod(at, 0, FALL * 0.8, 0.48, 0.25), 0.16, 0.45)
    canvas.lit(post.shape, colour, post.slope, 1.5)
    return canvas.picture()


def _turned(at: Field, height: Field) -> Field:
    """A stem, a collar and a knob."""
    side = lathed(at, height)
    stem = rod(side, 0.3j, 1.6j, 0.5, 0.2)
    return union(stem, box(side - _COLLAR * 1j, 0.52, 0.09, 0.09), disc(side - 2.1j, 0.54))
