"""The small things on the menu's felt. Lengths are in screen units."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import spin
from tools.painting.kit.palette import CREAM, GOLD, INK, PAINT, WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import box, disc, outline, overlap, rod, star, union
from tools.painting.lids.landscape import graded
from tools.painting.table import gloves, trophy
from tools.painting.worms import beads, stationery

DENSITY = 2.5
"""Pixels to the screen unit."""


def cup() -> Picture:
    canvas = _blank()
    canvas.put(trophy.trophy(), 0, 9)
    return _laid(canvas)


def medal() -> Picture:
    canvas = _blank()
    at = canvas.at - 12j
    for seat, turn in ((Seat.BLUE, -0.45), (Seat.RED, 0.45)):
        along = (at + 10j) * spin(-turn)
        ribbon = overlap(box(along + 22j, 8.5, 26, 0), -34 - canvas.at.imag)
        canvas.solid(ribbon, PAINT[seat], 1.5, 0, height=1.5)
        canvas.flat(overlap(abs(along.real) - 1.6, ribbon), CREAM, 0.9)
    canvas.solid(disc(at, 22), GOLD, 5, 1, height=2, metal=True)
    canvas.flat(outline(disc(at, 16.5), 0.6), rgb("b47a1c"))
    canvas.solid(star(at - 0.5j, 13), rgb("fff0b4"), 5, 0.8, height=1.4)
    return _laid(canvas)


def cog() -> Picture:
    canvas = _blank()
    at = canvas.at
    teeth = (box(at * spin(0.2 + n * np.pi / 4), 32, 6.5, 2.5) for n in range(4))
    canvas.solid(overlap(union(disc(at, 24), *teeth), -disc(at, 9)), GOLD, 4, 1, metal=True)
    canvas.flat(outline(disc(at, 15.5), 0.7), rgb("b47a1c"))
    return _laid(canvas)


def snapshots() -> Picture:
    canvas = _blank()
    for centre, turn, seat in ((-15 - 2j, -0.28, Seat.BLUE), (14 + 2j, 0.2, Seat.RED)):
        part = canvas.part(centre, 46, 1, turn)
        part.solid(box(part.at, 26, 28, 2), WHITE, 1, 0, height=2)
        part.flat(box(part.at + 4j, 22, 20, 1), graded(part.at, "e6b877", "b97d42", -25, 20))
        for spot in (-14 + 5j, -6.5 + 1j, 1 + 3j):
            part.solid(disc(part.at - spot, 4.6), PAINT[seat], 4.6, 0.6, height=1)
        part.solid(disc(part.at - 9 + 5j, 8), PAINT[seat], 8, 0.6, height=1.5)
        for eye in (6 - 7j, 12.5 - 7j):
            part.flat(disc(part.at - eye, 3.1), WHITE)
            part.flat(disc(part.at - eye - 0.8, 1.5), INK)
    return _laid(canvas)


def glove() -> Picture:
    """It puts a bead down beside two others."""
    canvas = _blank()
    for number, spot in enumerate((-38 + 22j, -20 + 24j, -9 + 2j)):
        canvas.put(beads.bead(Seat.YELLOW, number), spot, beads.BALL / 9.5)
    canvas.put(gloves.pinching(Seat.RED), -9 + 2j, 9)
    return _laid(canvas)


def notes() -> Picture:
    canvas = _blank()
    page = canvas.part(-4, 48, 1, -0.14)
    page.solid(box(page.at, 26, 31, 2), CREAM, 1, 0)
    for y, end in ((-18j, 16), (-8j, 16), (2j, 16), (12j, 0)):
        page.flat(rod(page.at, y - 16, y + end, 1.3), rgb("8a7560"))
    pencil = stationery.pencil().trimmed()
    canvas.put(pencil, 20 - 6j, pencil.alpha.shape[1] / 72, 2.3)
    return _laid(canvas)


def jigsaw() -> Picture:
    """Two pieces, of which one is about to go in."""
    canvas = _blank()
    for centre, turn, seat in ((-21 + 6j, -0.16, Seat.YELLOW), (21 - 1j, 0.2, Seat.RED)):
        part = canvas.part(centre, 40, 1, turn)
        at = part.at
        knobs = union(box(at, 19, 19, 3), disc(at - 24, 7.5), disc(at + 24j, 7.5))
        piece = overlap(knobs, -union(disc(at + 14, 8), disc(at - 14j, 8)))
        part.solid(piece, PAINT[seat], 3, 0.6, height=3)
    return _laid(canvas)


def gold_star() -> Picture:
    canvas = Canvas(DENSITY, 16, 16)
    canvas.solid(star(canvas.at - 1j, 13.5) - 1.2, rgb("8a5412"), 1, 0)
    canvas.solid(star(canvas.at - 1j, 13), GOLD, 5, 1, height=0.5, metal=True)
    return canvas.picture()


def _blank() -> Canvas:
    return Canvas(DENSITY, 60, 44)


def _laid(canvas: Canvas) -> Picture:
    return grounded(canvas.picture(), 4 * DENSITY)
