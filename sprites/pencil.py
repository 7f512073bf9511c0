"""Handwriting in pencil: digits, a cross, a tick and a ring, each as far as it has been written."""

import math
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame

from sprites.palette import Colour
from sprites.shading import Picture, noise, rod
from sprites.sprite import any_size

CROSS, TICK, RING = "x", "v", "o"
GRAPHITE: Colour = (58, 58, 68)


def _arc(centre: complex, across: float, down: float, start: int, end: int) -> list[complex]:
    count = abs(end - start) // 28
    turns = (math.radians(start + (end - start) * step / count) for step in range(count + 1))
    return [centre + complex(across * math.cos(turn), down * math.sin(turn)) for turn in turns]


_STROKES: dict[str, list[list[complex]]] = {
    "0": [_arc(0, 0.23, 0.42, -80, -455)],
    "1": [[-0.15 - 0.2j, 0.06 - 0.43j, 0.02 + 0.43j]],
    "2": [[*_arc(-0.2j, 0.21, 0.22, 190, 395), -0.24 + 0.41j, 0.27 + 0.39j]],
    "3": [_arc(-0.23j, 0.2, 0.2, 200, 455) + _arc(0.2j, 0.23, 0.22, 265, 520)],
    "4": [[0.04 - 0.43j, -0.25 + 0.16j, 0.28 + 0.13j], [0.15 - 0.16j, 0.11 + 0.44j]],
    "5": [[-0.13 - 0.4j, *_arc(0.17j, 0.24, 0.25, 222, 510)], [-0.13 - 0.4j, 0.24 - 0.42j]],
    "6": [_arc(0.2 + 0.12j, 0.42, 0.55, 265, 175) + _arc(0.2j, 0.22, 0.22, 175, -175)],
    "7": [[-0.24 - 0.38j, 0.25 - 0.41j, -0.06 + 0.44j], [-0.1 + 0.05j, 0.25 + 0.03j]],
    "8": [_arc(-0.23j, 0.18, 0.2, 90, 450) + _arc(0.2j, 0.22, 0.22, 270, -90)],
    "9": [[*_arc(-0.2j, 0.21, 0.22, 0, -360), 0.2 + 0.2j, 0.04 + 0.43j]],
    CROSS: [
        [-0.44 - 0.4j, 0.03 - 0.02j, 0.43 + 0.44j],
        [0.41 - 0.45j, -0.03 - 0.02j, -0.42 + 0.42j],
    ],
    TICK: [[-0.36 + 0.02j, -0.12 + 0.32j, 0.1 - 0.08j, 0.42 - 0.4j]],
    RING: [[*_arc(0, 0.44, 0.42, -70, -430), -0.14 - 0.47j]],
}
"""In a square of side 1."""


def _so_far(sign: str, share: float) -> list[tuple[complex, complex]]:
    lines = [line for stroke in _STROKES[sign] for line in pairwise(stroke) if line[0] != line[1]]
    left, drawn = share * sum(abs(b - a) for a, b in lines), []
    for a, b in lines:
        if left > 1e-6:
            drawn.append((a, a + (b - a) * min(1, left / abs(b - a))))
        left -= abs(b - a)
    return drawn


@cache
def point(sign: str, share: float) -> complex:
    """Where the pencil is, in a square of side 1."""
    return _so_far(sign, max(share, 0.01))[-1][1]


@any_size
def written(size: int, sign: str, share: float, hand: int) -> pygame.Surface:
    """No two `hand`s write it quite alike."""
    picture, rng = Picture(size * 1.15, size * 1.15), Random(hand)
    slant = complex(1, rng.uniform(-0.09, 0.05))
    weight = size * (0.058 if sign.isdigit() else 0.04)
    lines = [
        rod(picture.at, a * slant * size, b * slant * size, weight) for a, b in _so_far(sign, share)
    ]
    if lines:
        tooth = noise(picture.at.shape, (22, 22), rng)
        shape = np.minimum.reduce(lines)
        picture.paint(shape + 0.3 * weight * tooth, GRAPHITE, 0.62, blur=1 + weight / 2)
        picture.paint(shape + weight * (0.5 + 0.6 * tooth), GRAPHITE, 0.8, blur=1 + weight / 2)
    return picture.surface()
