"""What a challenge is shown by: a tear-off calendar, a streak's flame and a ticket for a code."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp
from tools.painting.kit.palette import CREAM, EBONY, GOLD, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, curve, disc, melted, mirrored, outline, overlap, rod
from tools.painting.lids.landscape import graded

DENSITY = 5
"""Pixels to the screen unit."""
_NIGHT = rgb("4e3a96")


def calendar() -> Picture:
    """The top leaf is blank, and one of its corners has been turned up."""
    canvas = Canvas(DENSITY, 72, 84)
    at = canvas.at
    canvas.solid(box(at - 2j, 67, 74, 7), _NIGHT, 2.5, 0.4)
    for depth in (6, 4, 2):
        canvas.solid(box(at - depth * 1j, 60, 64, 2), CREAM, 0.8, 0, height=0.7)
    page, fold = box(at, 60, 64, 2), (at.real + at.imag - 102) / np.sqrt(2)
    canvas.solid(overlap(page, fold), WHITE, 0.8, 0, height=0.7)
    flap = overlap(box(at - 58 - 62j, 20, 20, 3), fold)
    canvas.solid(flap, mix(WHITE, rgb("d9c8a6"), ramp(fold, -11, 0)), 1, 0, height=1.6)
    canvas.solid(overlap(page, at.imag + 31), rgb("c4302a"), 0.8, 0.1)
    holes = (at.real % 5 - 2.5) + 1j * (at.imag + 27.5)
    canvas.flat(overlap(disc(holes, 0.7), page + 2), rgb("b9a888"))
    rings = mirrored(at) - 36
    canvas.flat(disc(rings + 58j, 3.6), EBONY)
    canvas.solid(rod(rings, -78j, -58j, 2.6), GOLD, 2.6, 1, height=2, metal=True)
    return grounded(canvas.picture(), 6 * DENSITY)


def flame() -> Picture:
    canvas = Canvas(DENSITY, 20, 26)
    at = canvas.at
    tongues = curve(at, 5j, -3 - 10j, 3 - 23j, 11, 0.5), rod(at, -8 + 7j, -14 - 9j, 6, 0.5)
    outer = melted(disc(at - 8j, 14), *tongues, rod(at, 8 + 6j, 13 - 11j, 6, 0.5), fillet=2)
    canvas.solid(outer, graded(at, "f0402a", "ff9a1f", -22, 20), 5, 0.5, soften=1)
    inner = melted(disc(at - 12j, 7.5), rod(at, 10j, 1 - 5j, 6, 0.5), fillet=2)
    canvas.flat(inner, graded(at, "ffc43d", "fff4c2", -4, 16))
    return grounded(canvas.picture(), 2 * DENSITY)


def ticket() -> Picture:
    canvas = Canvas(DENSITY, 68, 34)
    at = canvas.at
    notches = disc(mirrored(at) - 66, 8)
    card = overlap(box(at, 65, 31, 4), -notches)
    canvas.solid(card, graded(at, "ffe9a8", "f8d271", -30, 30), 1, 0.1)
    canvas.flat(outline(card + 3.5, 0.55), rgb("b47a1c"))
    return grounded(canvas.picture(), 2.5 * DENSITY)
