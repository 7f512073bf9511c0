"""Bug Track's two grounds, and the small things that lie about on them."""

import cmath
from random import Random

import numpy as np
import pygame

from sprites.palette import WHITE, Colour, mix
from sprites.shading import Lit, Picture, lamplit, noise, rod
from sprites.sprite import any_size, sprite

_SHAPE = (500, 700)


@sprite
def grass() -> pygame.Surface:
    rng = Random(3)
    tone = 0.72 + 0.13 * noise(_SHAPE, (7, 9), rng) + 0.07 * noise(_SHAPE, (30, 40), rng)
    return lamplit(tone + 0.06 * noise(_SHAPE, (220, 420), rng), (30, 72, 40), (116, 176, 84))


@sprite
def deck() -> pygame.Surface:
    """Brushed metal. Its plates and windows are drawn on top, so that they stay sharp."""
    rng = Random(5)
    tone = 0.75 + 0.06 * noise(_SHAPE, (6, 8), rng) + 0.04 * noise(_SHAPE, (400, 12), rng)
    return lamplit(tone, (18, 22, 38), (78, 92, 124))


@any_size
def daisy(size: int) -> pygame.Surface:
    picture = Picture(size * 1.3, size * 1.3)
    at = picture.at
    petals = np.abs(at) - size * (0.34 + 0.16 * np.abs(np.cos(3.5 * np.angle(at))))
    picture.shadow(np.abs(at - 0.08j * size) - size * 0.44, size * 0.2, 0.3)
    picture.paint(petals, (252, 250, 240))
    picture.paint(np.abs(at) - size * 0.16, (250, 196, 40))
    return picture.surface()


@any_size
def tuft(size: int, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.2, size * 1.2)
    root = 0.45j * size
    for lean in (-0.55, -0.2, 0.15, 0.5):
        tip = root + cmath.rect(size * (0.95 - 0.5 * abs(lean)), lean - cmath.pi / 2)
        taper = 0.05 * np.abs(picture.at - root)
        picture.paint(rod(picture.at, root + lean * size * 0.2, tip, size * 0.07) + taper, colour)
    return picture.surface()


@any_size
def porthole(size: int, planet: Colour) -> pygame.Surface:
    picture = Picture(size * 1.1, size * 1.1)
    at, rng = picture.at, Random(sum(planet))
    far = np.abs(at)
    rim, glass = np.abs(far - size * 0.45) - size * 0.05, far - size * 0.42
    picture.paint(glass, (8, 8, 24))
    stars = [complex(rng.uniform(-0.4, 0.4), rng.uniform(-0.4, 0.4)) * size for _ in range(16)]
    nearest = np.minimum.reduce([np.abs(at - star) for star in stars])
    picture.paint(np.maximum(glass, nearest - size * 0.008), WHITE)
    globe = np.abs(at - (0.16 + 0.2j) * size) - size * 0.24
    picture.paint(np.maximum(glass, globe), Lit(globe, planet, size * 0.24, gloss=0))
    picture.solid(rim, mix((120, 134, 164), WHITE, 0.1), size * 0.05, gloss=0.4)
    return picture.surface()
