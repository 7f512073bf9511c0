"""The pieces that only Worm Race has."""

import numpy as np
import pygame

from sprites.palette import INK, PAPER, Colour, mix
from sprites.shading import Picture, rod
from sprites.sprite import any_size, turnable

_POST: Colour = (74, 72, 84)


@any_size
def post(size: int) -> pygame.Surface:
    picture = Picture(size * 1.9, size * 1.9)
    at = picture.at
    picture.shadow(rod(at, 0j, (0.12 + 0.2j) * size, size / 2), size * 0.36, 0.55)
    top = np.abs(at) - size / 2
    picture.solid(top, mix(_POST, INK, 0.55), size * 0.2, gloss=0.5)
    cap = np.abs(at) - size * 0.3
    picture.solid(cap, _POST, size * 0.5, gloss=0.25)
    return picture.surface()


@any_size
def eye(size: int, colour: Colour) -> pygame.Surface:
    picture = Picture(size + 2, size + 2)
    ball = np.abs(picture.at) - size / 2
    picture.paint(ball, mix(colour, INK, 0.7))
    picture.paint(ball + size * 0.06, colour)
    return picture.surface()


@turnable
def strip(length: int, thickness: float) -> pygame.Surface:
    """The chequered finish line. `thickness` is a share of its length."""
    width = length * thickness
    picture = Picture(length + 1.5 * width, 1.5 * width)
    shape = rod(picture.at, -length / 2, length / 2, width / 2)
    picture.shadow(shape - width * 0.04, width * 0.4)  # even all round, since the strip turns
    square = width / 3
    waves = np.sin(np.pi * picture.at.real / square) * np.cos(np.pi * picture.at.imag / square)
    picture.paint(shape, INK)
    picture.paint(np.maximum(shape + width * 0.05, waves * square / 2), PAPER)
    return picture.surface()
