"""The kitchen table, under its lamp."""

from random import Random

import numpy as np
import pygame

from sprites.shading import lamplit, noise
from sprites.sprite import sprite

# Grain runs along x, so the picture needs few pixels that way and is stretched to fit.
_COLUMNS, _PLANK_ROWS, _PLANKS = 160, 360, 5


@sprite
def wood() -> pygame.Surface:
    """The whole table top, to be stretched to a table's shape."""
    rng = Random(11)
    shape = (_PLANK_ROWS, _COLUMNS)
    down = np.linspace(0, 1, _PLANK_ROWS, dtype=np.float32)[:, None]
    planks = []
    for _ in range(_PLANKS):
        years = 15 * down + 2.6 * noise(shape, (2, 4), rng) + 0.4 * noise(shape, (7, 13), rng)
        ring = years - np.floor(years)
        late_wood = np.minimum(ring * ring * ring, (1 - ring) * 7)
        plank = 0.88 + rng.uniform(-0.03, 0.03) + 0.03 * noise(shape, (5, 3), rng)
        plank -= late_wood * (0.085 + 0.05 * noise(shape, (6, 5), rng))
        plank += 0.032 * noise(shape, (200, 22), rng) + 0.018 * noise(shape, (50, 7), rng)
        plank[:2] *= 0.55
        plank[2:4] += 0.06
        planks.append(plank)
    return lamplit(np.concatenate(planks), (104, 68, 38), (238, 198, 144))
