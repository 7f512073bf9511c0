"""The bidding dice, the cups that hide them, and the bang when two collide."""

import math
from functools import cache

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.lettering import stencil
from tools.painting.kit.palette import BEECH, CREAM, GOLD, PAINT, Seat, legible_on, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, disc, outline, star, symbol, union
from tools.painting.kit.solids import Surface, lathed, seen
from tools.painting.kit.textures import dashes, speckle, timber

DENSITY = 4
"""Pixels to the screen unit."""
BLANK = "blank"

_DIE_UNIT, _DIE_TILT = 24, 0.42
_CORNER = 0.26
_CUP_UNIT, _CUP_HEIGHT = 31, 1.57
_CUP_TILT = 0.85
"""At the die's own tilt a cup is nearly a disc, and the die's corners would show."""
_BAND = (0.3, 1.12)
"""The heights between which the cup wears its seat's colour."""


def die(seat: Seat, face: str) -> Picture:
    """A beech cube with stained faces and edges worn bare. A blank shows a question mark."""
    canvas, cube = _die_canvas(), _cube()
    on_top = cube.height > 1.9
    on_face = np.where(on_top, cube.at, cube.at.real + 1j * (1 - cube.height))
    stain = ramp(box(on_face, 0.86, 0.86, 0.28), 0.035, -0.035)
    wood = toned(mix(BEECH, PAINT[seat], stain), timber(cube.at * 0.6, cube.height * 0.4) ** 0.8)
    wood = toned(wood, 1 + 0.16 * ramp(cube.height, 1.9, 1.7))
    canvas.lit(cube.shape, wood, cube.slope, 0.35)

    def mark(at: Field) -> Field:
        return stencil(at, "?" if face == BLANK else face, 1.32)

    # The marks are cut in, so the wall nearest the lamp is in shade.
    inlay = toned(legible_on(seat), 0.7 + 0.3 * mark(cube.at - 0.025 - 0.04j))
    canvas.flat(cube.shape, inlay, mark(cube.at) * on_top)
    # Drawn square to the eye: foreshortened, every symbol would be the same smudge.
    front = canvas.at - 1j * math.cos(_DIE_TILT)
    canvas.flat(symbol(front.real * 0.88 + 1j * front.imag, seat, 0.22), legible_on(seat), 0.92)
    return canvas.picture()


def cup(seat: Seat) -> Picture:
    """Upturned, and of stitched leather."""
    canvas = Canvas(DENSITY * _CUP_UNIT, 1.02, 1.2)
    surface = seen(canvas, _cup_body, _CUP_TILT, foot=0.558j)
    canvas.lit(surface.shape, _leather(surface, seat), surface.slope * 0.85, 0.3)
    badge = canvas.at - 0.655j
    canvas.shade_under(symbol(badge, seat, 0.18), 0.015)
    canvas.flat(symbol(badge, seat, 0.18), legible_on(seat))
    return canvas.picture()


def bang() -> Picture:
    canvas = Canvas(DENSITY, 22, 22)
    at = canvas.at * spin(-0.2)
    canvas.solid(star(at, 19.5, points=7), rgb("e2452b"), 2)
    heat = mix(rgb("fffbe0"), rgb("ffd84a"), ramp(abs(at), 1, 9))
    canvas.flat(star(at, 13, points=7), heat)
    return grounded(canvas.picture(), 2 * DENSITY).resized(44 * DENSITY, 44 * DENSITY)


def _die_canvas() -> Canvas:
    return Canvas(DENSITY * _DIE_UNIT, 1.02, 1.26)


@cache
def _cube() -> Surface:
    def body(at: Field, height: Field) -> Field:
        beyond = [np.maximum(abs(side) - 1 + _CORNER, 0) for side in (at.real, at.imag, height - 1)]
        return np.asarray(np.linalg.norm(beyond, axis=0) - _CORNER)

    return seen(_die_canvas(), body, _DIE_TILT, foot=1j * math.sin(_DIE_TILT))


def _cup_body(at: Field, height: Field) -> Field:
    side = lathed(at, height)
    wall = box(
        side - 0.5j * (_CUP_HEIGHT - 0.06), 0.96 - 0.075 * height, _CUP_HEIGHT / 2 - 0.03, 0.05
    )
    lip = disc(side - 0.92 - 0.08j, 0.08)
    piping = disc(side - 0.82 - 1j * (_CUP_HEIGHT - 0.07), 0.07)
    return union(wall, lip, piping)


def _leather(cup: Surface, seat: Seat) -> Colour:
    at, height = cup.at, cup.height
    angle, (low, high) = np.angle(at), _BAND
    pebbled = 1 + 0.05 * speckle(at + height * 1j, 0.03) + 0.08 * speckle(at + height, 0.3)
    hide = mix(rgb("9a5a30"), rgb("5e3119"), ramp(abs(height - _CUP_HEIGHT / 2 + 0.03), 0.58, 0.64))
    on_top = (height > _CUP_HEIGHT - 0.1) & (abs(at) < 0.76)
    hide = mix(hide, toned(rgb("8f522b"), 1 - 0.4 * ramp(abs(at - 0.07 - 0.1j), 0.6, 0.85)), on_top)
    from_band = abs(height - (low + high) / 2) - (high - low) / 2
    hide = toned(hide, 1 - 0.4 * ramp(from_band, 0.07, 0))
    hide = toned(mix(hide, PAINT[seat] * 1.1, ramp(from_band, 0.008, -0.008)), pebbled)
    stitches = np.where(on_top, outline(disc(at, 0.62), 0.014), outline(from_band + 0.07, 0.016))
    thread = ramp(stitches, 0.006, -0.006) * dashes(angle, 2 * np.pi / 34)
    stamp = ramp(symbol(at, seat, 0.32), 0.01, -0.01) * on_top
    rim = ramp(symbol(at - 0.015 - 0.035j, seat, 0.32), 0.01, -0.01)
    return mix(mix(hide, CREAM, thread), toned(GOLD, 0.6 + 0.35 * rim), stamp)
