"""The stained wooden beads that worms are made of. The unit is a bead's radius."""

import numpy as np

from games.worms.table import RADIUS
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.palette import BEECH, PAINT, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import disc, symbol
from tools.painting.kit.textures import speckle, timber

DENSITY = 10
"""Pixels to the millimetre."""
BALL = RADIUS * DENSITY
"""Pixels to a bead's radius."""
GRAINS = 3


def bead(seat: Seat, grain: int) -> Picture:
    canvas = Canvas(BALL, 1.02, 1.02)
    at = canvas.at
    mark, lip = (
        canvas.inside(symbol(at - 0.04 - 0.06j - d, seat, 0.29)) for d in (0, 0.012 + 0.02j)
    )
    ink = rgb("8a5410") if seat is Seat.YELLOW else rgb("ffeab8") * 1.08
    colour = mix(stained(at, seat, grain + 1), toned(ink, 0.72 + 0.28 * lip), mark * 0.8)
    canvas.solid(disc(at, 1), colour, 1, 0.6)
    return canvas.picture()


def stained(at: Field, seat: Seat, seed: float) -> Colour:
    """Paint thin enough for the rings to show, rubbed through to the beech here and there."""
    tone = timber(at * spin(seed * 2.4), np.sqrt(np.clip(1 - abs(at) ** 2, 0, 1)), seed)
    worn = ramp(0.6 * speckle(at + seed, 0.5) + 0.4 * speckle(at * spin(seed), 0.05), 0.5, 0.9)
    paint = mix(PAINT[seat], BEECH, worn * 0.35)
    # Late wood drinks more stain, so its colour is deeper as well as darker.
    return toned(paint ** (1 + (1 - tone[..., None]) * 1.6), tone**0.6)
