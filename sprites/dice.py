"""Dice Sheet's colours, and the signs that are printed in them."""

import cmath

import numpy as np
import pygame

from sprites.palette import INK, WHITE, Colour, Paint
from sprites.pieces import symbol
from sprites.shading import Picture, polygon
from sprites.sprite import any_size

PAINTS = (
    Paint((250, 200, 36), INK, "square", "yellow"),
    Paint((42, 112, 222), WHITE, "triangle", "blue"),
    Paint((22, 134, 72), WHITE, "diamond", "green"),
    Paint((246, 136, 34), INK, "ring", "orange"),
    Paint((140, 72, 196), WHITE, "star", "purple"),
    Paint((246, 244, 238), INK, "circle", "white"),
)
"""Yellow, blue, green, orange, purple and white."""


def _shape(size: int, name: str, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.3, size * 1.3)
    picture.paint(symbol(picture.at, name, size / 2), colour)
    return picture.surface()


shape = any_size(_shape)


@any_size
def reroll(size: int) -> pygame.Surface:
    picture = Picture(size + 2, size + 2)
    at = picture.at / size
    picture.paint((np.abs(at) - 0.5) * size, INK)
    gap = 0.17 - np.abs(at - cmath.rect(0.26, -0.35))
    picture.paint(np.maximum(np.abs(np.abs(at) - 0.26) - 0.055, gap) * size, WHITE)
    picture.paint(polygon(at, [0.02 - 0.06j, 0.33 - 0.08j, 0.22 - 0.38j]) * size, WHITE)
    return picture.surface()
