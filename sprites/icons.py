"""The signs on buttons, which the typeface lacks."""

import numpy as np
import pygame

from sprites.palette import Colour
from sprites.shading import Field, Grid, Picture, polygon, rod
from sprites.store import any_size


def _play(at: Grid) -> Field:
    return polygon(at, [-0.26 - 0.38j, 0.4 + 0j, -0.26 + 0.38j]) - 0.04


def _pause(at: Grid) -> Field:
    return np.minimum(*(rod(at, x - 0.32j, x + 0.32j, 0.11) for x in (-0.21, 0.21)))


def _next(at: Grid) -> Field:
    stop = rod(at, 0.33 - 0.3j, 0.33 + 0.3j, 0.08)
    return np.asarray(np.minimum(_play(1.15 * at + 0.16) / 1.15, stop))


def _again(at: Grid) -> Field:
    gap = polygon(at, [0j, -0.1 - 1j, -1 - 0.6j])
    ring = np.maximum(np.abs(np.abs(at - 0.05j) - 0.34) - 0.075, -gap)
    return np.asarray(np.minimum(ring, polygon(at, [0.04 - 0.52j, 0.04 - 0.06j, -0.26 - 0.29j])))


def _close(at: Grid) -> Field:
    return np.minimum(*(rod(at, -end, end, 0.08) for end in (0.3 + 0.3j, 0.3 - 0.3j)))


_SHAPES = {
    "play": _play,
    "pause": _pause,
    "next": _next,
    "previous": lambda at: _next(-at),
    "again": _again,
    "close": _close,
}


@any_size
def icon(size: int, name: str, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.1, size * 1.1)
    picture.paint(_SHAPES[name](picture.at / size) * size, colour)
    return picture.surface()
