"""The pieces that only Dice Sheet has."""

import cmath
from functools import lru_cache

import numpy as np
import pygame

from sprites.palette import INK, PAPER, WHITE, Colour, Paint
from sprites.pieces import blank_die, symbol
from sprites.shading import Picture, polygon, rod
from sprites.sprite import any_size

PAINTS = (
    Paint((250, 200, 36), INK, "square"),
    Paint((42, 112, 222), WHITE, "triangle"),
    Paint((22, 134, 72), WHITE, "diamond"),
    Paint((246, 136, 34), INK, "circle"),
    Paint((140, 72, 196), WHITE, "star"),
    Paint((246, 244, 238), INK, "ring"),
)
"""Yellow, blue, green, orange, purple and white."""

_PAIRS = {2: [1 - 1j], 4: [1 - 1j, 1 + 1j], 6: [1 - 1j, 1 + 1j, 1]}
_FUR: Colour = (78, 88, 110)


@any_size
def pip_die(size: int, paint: Paint, pips: int) -> pygame.Surface:
    """Its pips are its colour's symbol. Stamped, not painted: a tumble shows every face at once."""
    die = _blank(size, paint.colour).copy()
    pip = _shape(round(size * (0.4 if pips == 1 else 0.23)), paint.symbol, paint.ink)
    places = [side * place for place in _PAIRS.get(pips - pips % 2, []) for side in (1, -1)]
    for place in places + [0j] * (pips % 2):
        at = complex(*die.size) / 2 + (0.25 * place - 0.035j) * size
        die.blit(pip, pip.get_rect(center=(round(at.real), round(at.imag))))
    return die


@lru_cache(maxsize=12)
def _blank(size: int, colour: Colour) -> pygame.Surface:
    return blank_die(size, colour)[0].surface()


def _shape(size: int, name: str, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.3, size * 1.3)
    picture.paint(symbol(picture.at, name, size / 2), colour)
    return picture.surface()


shape = any_size(_shape)


@any_size
def cross(size: int, ink: Colour, strokes: float) -> pygame.Surface:
    """As far as the pen has got, from 0 to 2 strokes."""
    picture = Picture(size + 2, size + 2)
    for stroke, way in enumerate((0.42 + 0.38j, -0.4 + 0.41j)):
        if (drawn := min(1, strokes - stroke)) > 0:
            picture.paint(
                rod(picture.at, -way * size, way * size * (2 * drawn - 1), size * 0.066), ink
            )
    return picture.surface()


@any_size
def wolf(size: int) -> pygame.Surface:
    picture = Picture(size + 2, size + 2)

    def mirrored(half: list[complex]) -> list[complex]:
        return [corner * size for corner in half + [-c.conjugate() for c in reversed(half)]]

    head = [0.16 - 0.24j, 0.44 - 0.5j, 0.42 - 0.06j, 0.5 + 0.1j, 0.2 + 0.32j, 0.07 + 0.5j]
    picture.paint(polygon(picture.at, mirrored(head)), _FUR)
    picture.paint(polygon(picture.at, mirrored([0.04 + 0.06j, 0.18 + 0.28j, 0.05 + 0.44j])), PAPER)
    folded = np.abs(picture.at.real) + 1j * picture.at.imag
    picture.paint(np.abs(folded - (0.2 - 0.02j) * size) - 0.065 * size, (255, 214, 90))
    picture.paint(np.abs(picture.at - 0.38j * size) - 0.08 * size, INK)
    return picture.surface()


@any_size
def reroll(size: int) -> pygame.Surface:
    picture = Picture(size + 2, size + 2)
    at = picture.at / size
    picture.paint((np.abs(at) - 0.5) * size, INK)
    gap = 0.17 - np.abs(at - cmath.rect(0.26, -0.35))
    picture.paint(np.maximum(np.abs(np.abs(at) - 0.26) - 0.055, gap) * size, WHITE)
    picture.paint(polygon(at, [0.02 - 0.06j, 0.33 - 0.08j, 0.22 - 0.38j]) * size, WHITE)
    return picture.surface()
