"""The players' hands: cotton gloves, with cuffs of their colours."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp, spin, toned
from tools.painting.kit.palette import PAINT, Seat, legible_on, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, curve, disc, melted, rod, symbol, union

DENSITY = 10
"""Pixels to the millimetre."""
_UNIT = 11.5
"""In millimetres: the radius of a carried bead."""
_COTTON, _SEAM = rgb("fff6e6"), rgb("b89c84")


def pinching(seat: Seat) -> Picture:
    """Its finger and thumb hold a bead at the anchor."""
    canvas = Canvas(DENSITY * _UNIT, 3.1, 2.3)
    at = canvas.at
    _cotton(canvas, curve(at, 1.8 - 0.9j, 1.45 - 1.95j, 0.85 - 1.88j, 0.3, 0.22), 0.9)
    _cotton(canvas, curve(at, 1.6 - 0.8j, 0.95 - 1.78j, 0.25 - 1.56j, 0.3, 0.23), 0.95)
    finger = curve(at, 1.5 - 0.7j, 0.5 - 1.5j, -0.12 - 0.98j, 0.33, 0.24)
    thumb = curve(at, 1.7 - 0.3j, 1.45 + 0.55j, 0.78 + 0.66j, 0.4, 0.25)
    _cotton(canvas, melted(finger, thumb, disc(at - 1.75 + 0.55j, 0.64), fillet=0.11))
    _wrist(canvas, 2.46 - 0.74j, -0.3, seat)
    return canvas.picture()


def pressing(seat: Seat) -> Picture:
    """Its index finger comes from the upper right and presses on the anchor."""
    canvas = Canvas(DENSITY * _UNIT, 3.1, 3)
    heading = -0.8
    at = canvas.at * spin(-heading)
    _cotton(canvas, curve(at, 2.1, 1.75 - 0.62j, 1.22 - 0.56j, 0.33, 0.23), 0.94)
    for knuckle, tone in ((1.62 + 1.1j, 0.9), (1.36 + 0.8j, 0.94), (1.2 + 0.43j, 0.98)):
        _cotton(canvas, rod(at, knuckle, 2 + knuckle.imag * 0.75j, 0.24, 0.28), tone)
    finger = curve(at, 1.8 + 0.05j, 0.9 - 0.08j, 0.04, 0.31, 0.24)
    _cotton(canvas, melted(finger, box(at - 2.1 - 0.4j, 0.64, 0.7, 0.58), fillet=0.08))
    _wrist(canvas, (2.86 + 0.38j) * spin(heading), heading, seat)
    return canvas.picture()


def _cotton(canvas: Canvas, shape: Field, tone: float = 1) -> None:
    # The darker edge keeps a white glove clear of a cream card.
    colour = mix(_COTTON * tone, _SEAM, 0.6 * ramp(shape, -0.05, 0))
    canvas.solid(shape, colour, 0.42, 0, height=0.06, soften=0.07)


def _wrist(canvas: Canvas, cuff: complex, heading: float, seat: Seat) -> None:
    """The darts on the back of the hand, and a ribbed cuff. The arm lies along `heading`."""
    at = (canvas.at - cuff) * spin(-heading)
    darts = union(
        *(rod(at, -0.5 + y * 0.7j, -0.98 + y * 1j, 0.012, 0.028) for y in (-0.27, 0, 0.27))
    )
    canvas.flat(darts, _SEAM, 0.8, 0.012)
    bowed = at + 0.16 * at.imag**2
    ribs = 1 + 0.08 * np.sin(at.imag * 48)
    mark = canvas.inside(symbol(canvas.at - cuff, seat, 0.15))
    wool = mix(toned(PAINT[seat], ribs), legible_on(seat), mark * 0.9)
    canvas.solid(box(bowed, 0.3, 0.68, 0.2), wool, 0.22, 0.05, height=0.05, soften=0.03)
