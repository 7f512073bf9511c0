"""What a finished match leaves on the table: chalk, footprints, confetti and the winner's light."""

from random import Random

import numpy as np
import pygame

from sprites.palette import INK, Colour, mix
from sprites.shading import Field, Grid, Picture, noise, rod
from sprites.sprite import any_size, turnable

_LIGHT: Colour = (255, 236, 170)


@turnable
def stroke(size: int, colour: Colour, grain: int) -> pygame.Surface:
    """Of chalk, `size` long. Its ends fade, so that strokes join."""
    picture = Picture(size * 1.7, size * 0.9)
    tooth = noise(picture.at.shape, (14, 26), Random(grain))
    shape = rod(picture.at, -0.26 * size, 0.26 * size, 0.36 * size)
    picture.paint(shape + 0.05 * size * tooth, colour, 0.42, blur=0.16 * size)
    picture.paint(np.maximum(shape, 0.2 * size * (tooth - 0.1)), colour, 0.7, blur=0.1 * size)
    return picture.surface()


@turnable
def footprint(size: int, colour: Colour) -> pygame.Surface:
    """Its three toes point to the right."""
    picture = Picture(size * 1.1, size * 1.1)
    at = picture.at / size
    toes = [np.abs(at - toe) - 0.13 for toe in (0.33, 0.2 - 0.31j, 0.2 + 0.31j)]
    picture.paint(size * np.minimum.reduce([np.abs(at + 0.17) - 0.27, *toes]), colour, 0.85)
    return picture.surface()


@turnable
def curl(size: int, colour: Colour) -> pygame.Surface:
    """A scrap of confetti, whose lower end turns away from the lamp."""
    picture = Picture(size * 1.3, size * 1.3)
    at = picture.at / size

    def band(at: Grid) -> Field:
        ring = np.abs(np.abs(at - 0.45j) - 0.55) - 0.15
        ends = np.abs(np.angle(1j * (at - 0.45j))) * 0.55 - 0.46
        return np.asarray(size * np.maximum(ring, ends))

    picture.shadow(band(at - 0.08j), 0.16 * size)
    picture.paint(band(at), colour)
    picture.paint(np.maximum(band(at), size * (0.15 - at.real)), mix(colour, INK, 0.25))
    return picture.surface()


@any_size
def rays(size: int) -> pygame.Surface:
    picture = Picture(size, size)
    beams = np.clip(3 * np.sin(14 * np.angle(picture.at)), -1, 1)
    picture.paint(np.abs(picture.at) / size - 0.22 - 0.045 * beams, _LIGHT, 0.8, blur=0.46)
    return picture.surface()
