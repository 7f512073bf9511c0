"""A worm's mouth in each mood."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp
from tools.painting.kit.palette import INK, WHITE, rgb
from tools.painting.kit.shapes import box, curve, disc, mirrored, oval, overlap, rod
from tools.painting.worms.moods import Mood

_LINE = 0.048


def lay_mouth(canvas: Canvas, mood: Mood) -> None:
    at = canvas.at
    match mood:
        case Mood.CALM | Mood.BLINKING:
            _line(canvas, curve(at, -0.32 + 0.42j, 0.77j, 0.32 + 0.42j, _LINE))
            canvas.flat(rod(mirrored(at), 0.28 + 0.38j, 0.38 + 0.43j, 0.024), INK)
        case Mood.SULKING:
            _line(canvas, curve(at, -0.24 + 0.68j, 0.38j, 0.24 + 0.68j, _LINE))
        case Mood.CANCELLED:
            wavy = at - 0.05j * np.sin(at.real * 21)
            _line(canvas, rod(wavy, -0.3 + 0.58j, 0.3 + 0.54j, _LINE))
        case Mood.EAGER:
            _grin(canvas, top=0.41, across=0.34, bottom=0.75)
        case Mood.CHEERING:
            _grin(canvas, top=0.33, across=0.43, bottom=0.85)
        case Mood.SHOCKED:
            _hole(canvas, oval(at - 0.63j, 0.18, 0.22), bottom=0.88)
        case Mood.GLARING:
            bent = at - 0.55j - 0.7j * at.real**2
            gaps = 0.011 - abs((at.real + 0.075) % 0.15 - 0.075)
            _line(canvas, box(bent, 0.35, 0.14, 0.12))
            canvas.flat(overlap(box(bent, 0.31, 0.1, 0.085), gaps), WHITE)


def _line(canvas: Canvas, shape: Field) -> None:
    """A groove, with a pale rim that keeps it clear on dark paint."""
    canvas.flat(shape - 0.015, WHITE, 0.16, 0.03)
    canvas.flat(shape, INK * 0.85)


def _hole(canvas: Canvas, shape: Field, bottom: float) -> None:
    _line(canvas, shape - 0.028)
    canvas.flat(shape, mix(rgb("3c0a14"), rgb("7c1c28"), ramp(canvas.at.imag, 0.35, bottom)))
    tongue = disc(canvas.at - 0.04 - 1j * (bottom + 0.1), 0.26)
    canvas.flat(overlap(shape, tongue), mix(rgb("ff9090"), rgb("e85868"), ramp(tongue, -0.1, 0)))


def _grin(canvas: Canvas, top: float, across: float, bottom: float) -> None:
    at = canvas.at
    below_lip = at.imag - top + 0.7 * at.real**2
    hole = overlap(oval(at - 0.36j, across, bottom - 0.36), -below_lip)
    _hole(canvas, hole, bottom)
    canvas.flat(overlap(hole, box(at.real + 1j * below_lip, across * 0.66, 0.095, 0.05)), WHITE)
