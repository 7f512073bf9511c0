"""The cards: a blank face, what is printed on it, and each table's back."""

import numpy as np

from sprites.bugs import CARD, CARD_DENSITY, SECTION
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, spin, toned
from tools.painting.kit.light import OVERHEAD
from tools.painting.kit.palette import CREAM, GOLD, INK, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, disc, mirrored, outline, oval, overlap, rod, star, union
from tools.painting.kit.textures import dashes, weave

_HALF = CARD / 2


def blank() -> Picture:
    canvas, edge = _paper()
    canvas.flat(outline(edge + 3.4, 0.45), rgb("c9a565"))
    canvas.flat(outline(edge + 5, 0.18), rgb("c9a565"))
    return canvas.picture()


def back(colour: Colour) -> Picture:
    """A lattice, and a golden beetle."""
    canvas, edge = _paper()
    at, half = canvas.at, mirrored(canvas.at)
    canvas.flat(edge + 4, toned(colour, weave(at, 1.2)))
    slant = at * spin(np.pi / 4)
    cell = (slant.real + 4.5) % 9 - 4.5 + 1j * ((slant.imag + 4.5) % 9 - 4.5)
    lattice = union(outline(box(cell, 4.5, 4.5, 0), 0.25), star(cell, 1.9, 4, 0.4))
    canvas.flat(overlap(lattice, edge + 8), GOLD, 0.4)
    canvas.flat(outline(edge + 7, 0.5), GOLD)
    canvas.flat(disc(at, 24), colour * 0.72)
    canvas.solid(outline(disc(at, 24), 1.1), GOLD, 1.1, 0.6)
    legs = (rod(half, 2j + y * 0.3j, 14.5 + (2 + y) * 1j, 1) for y in (-9, 0, 9))
    canvas.solid(union(*legs, rod(half, 1 - 11j, 6 - 18j, 0.7)), GOLD, 1, 0.5)
    canvas.solid(disc(at + 9.5j, 5), GOLD, 4, 0.6, height=0.6)
    canvas.solid(oval(at - 4j, 9, 12), GOLD, 7, 0.6, height=0.6)
    canvas.darken(rod(at, -7j, 15.5j, 0.35), 0.3, 0.7)
    return canvas.picture()


def glow() -> Picture:
    """What lies under a card to make it stand out, in a colour."""
    canvas = Canvas(CARD_DENSITY, _HALF + 10, _HALF + 10)
    edge = box(canvas.at, _HALF, _HALF, 9)
    canvas.flat(edge - 4.5, WHITE, 0.6, 4)
    canvas.flat(edge - 3.5, WHITE)
    return canvas.picture()


def leg() -> Picture:
    """One that the card names."""
    canvas = Canvas(CARD_DENSITY, SECTION / 2 + 4, 4)
    canvas.flat(rod(canvas.at, -SECTION / 2, SECTION / 2, 2.7), INK)
    return canvas.picture()


def stub() -> Picture:
    """One that it does not."""
    canvas = Canvas(CARD_DENSITY, SECTION / 2 + 4, 4)
    at = canvas.at
    canvas.flat(rod(at, -SECTION / 2, SECTION * 0.38, 1), rgb("cdbd9f"), dashes(at.real, 5))
    return canvas.picture()


def _paper() -> tuple[Canvas, Field]:
    canvas = Canvas(CARD_DENSITY, _HALF + 1, _HALF + 1, OVERHEAD)
    edge = box(canvas.at, _HALF, _HALF, 9)
    canvas.solid(edge, toned(CREAM * 1.02, weave(canvas.at, 0.9) ** 0.4), 1.3, 0.1)
    return canvas, edge
