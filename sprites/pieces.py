"""Wooden pieces that any game may use: beads, dice, and the marks on them."""

import cmath
import math

import numpy as np
import pygame

from sprites.lettering import letters
from sprites.palette import ACCENT, INK, PAPER, SAND, WHITE, Colour, Paint, mix
from sprites.shading import Field, Grid, Picture, polygon, rod, rounded_box
from sprites.sprite import any_size


def symbol(at: Grid, name: str, radius: float) -> Field:
    if name == "circle":
        return np.asarray(np.abs(at) - 0.78 * radius)
    if name == "ring":
        return np.asarray(np.abs(np.abs(at) - 0.66 * radius) - 0.24 * radius)
    reaches, turn = {
        "triangle": ([1.08] * 3, -90),
        "square": ([1.0] * 4, 45),
        "diamond": ([1.05] * 4, 0),
        "star": ([1.2, 0.52] * 5, -90),
    }[name]
    headings = (math.radians(turn + 360 * i / len(reaches)) for i in range(len(reaches)))
    return polygon(at, [cmath.rect(radius * r, h) for r, h in zip(reaches, headings, strict=True)])


@any_size
def bead(size: int, paint: Paint, marked: bool = True) -> pygame.Surface:
    picture = Picture(size + 2, size + 2)
    ball = np.abs(picture.at) - size / 2
    lettered = paint.symbol.isdigit()  # a highlight would join the digit
    picture.solid(ball, paint.colour, size / 2, gloss=0.1 if lettered else 0.7)
    if lettered:
        return _lettered(picture.surface(), paint.symbol, size * 0.68, paint.ink)
    if marked:
        picture.paint(symbol(picture.at, paint.symbol, size * 0.2), paint.ink, 0.95)
    return picture.surface()


def _lettered(piece: pygame.Surface, text: str, size: float, ink: Colour) -> pygame.Surface:
    label = letters(text, round(size), True, ink)
    piece.blit(label, label.get_rect(center=(piece.width / 2, piece.height / 2)))
    return piece


@any_size
def crown(size: int) -> pygame.Surface:
    picture = Picture(size * 1.3, size * 1.3)
    half = [0.36 + 0.3j, 0.48 - 0.26j, 0.2 - 0.02j]
    outline = [*half, -0.38j, *(-corner.conjugate() for corner in reversed(half))]
    shape = polygon(picture.at, [corner * size for corner in outline]) - size * 0.03
    picture.paint(shape - size * 0.04, mix(ACCENT, INK, 0.7))
    picture.solid(shape, ACCENT, size * 0.1, gloss=0.5, tone=1.05)
    return picture.surface()


@any_size
def star(size: int, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.3, size * 1.3)
    shape = symbol(picture.at, "star", size * 0.4) - size * 0.04
    picture.solid(shape, colour, size * 0.2, gloss=0.5, tone=1.05)
    return picture.surface()


@any_size
def plate(size: int, paint: Paint) -> pygame.Surface:
    """With a seat's colour and symbol round its rim."""
    picture = Picture(size * 1.16, size * 1.16)
    at, radius = picture.at, size / 2
    picture.shadow(np.abs(at - size * (0.015 + 0.025j)) - radius, size * 0.07)
    picture.solid(np.abs(at) - radius, paint.colour, size * 0.06, gloss=0.5)
    picture.paint(np.abs(at) - 0.78 * radius, mix(SAND, paint.colour, 0.3))
    picture.paint(np.abs(at - size * 0.012j) - 0.72 * radius, PAPER, blur=size * 0.06)
    slices = np.exp(-1j * np.round(np.angle(at) * 8 / np.pi) * np.pi / 8)
    sign = "circle" if paint.symbol.isdigit() else paint.symbol
    picture.paint(symbol((at * slices - 0.885 * radius) * -1j, sign, size * 0.027), WHITE)
    return picture.surface()


@any_size
def pointing_hand(size: int, pressed: bool) -> pygame.Surface:
    """A white glove whose fingertip is the middle of the picture."""
    picture = Picture(size * 2.1, size * 2.3)
    at = picture.at * cmath.rect(1 / size, 0.38) * (1.08 if pressed else 1)
    finger = rod(at, 0.08j, 0.62j, 0.095)
    curled = [rod(at, 0.17 * i + (0.42 + 0.04 * i) * 1j, 0.17 * i + 0.7j, 0.09) for i in (1, 2, 3)]
    thumb = rod(at, -0.02 + 0.82j, -0.24 + 0.58j, 0.09)
    palm = rounded_box(at - 0.24 - 0.77j, 0.68, 0.42, 0.2)
    glove = np.minimum.reduce([finger, *curled, thumb, palm]) * size
    picture.shadow(glove - size * (0.02 if pressed else 0.06), size * 0.18, 0.45)
    picture.paint(glove - size * 0.035, INK)
    picture.solid(glove, (250, 250, 250), size * 0.1, gloss=0, tone=1.04)
    for crease in (0.09, 0.26, 0.43):
        picture.paint(rod(at, crease + 0.5j, crease + 0.63j, 0.012) * size, INK)
    return picture.surface()
