"""The kitchen table, under its lamp."""

from functools import cache

import numpy as np
import pygame

from sprites.shading import noise

# Grain runs along x, so the picture needs few pixels that way and is stretched to fit.
_COLUMNS, _PLANK_ROWS, _PLANKS = 480, 360, 5
_DARK, _LIGHT = np.array([104, 68, 38]), np.array([238, 198, 144])


@cache
def wood() -> pygame.Surface:
    """The whole table top, to be stretched to a table's shape."""
    rng = np.random.default_rng(11)
    shape = (_PLANK_ROWS, _COLUMNS)
    down = np.linspace(0, 1, _PLANK_ROWS, dtype=np.float32)[:, None]
    planks = []
    for _ in range(_PLANKS):
        years = 15 * down + 2.6 * noise(shape, (2, 4), rng) + 0.4 * noise(shape, (7, 13), rng)
        ring = years - np.floor(years)
        late_wood = np.minimum(ring**3, (1 - ring) * 7)
        plank = 0.88 + rng.uniform(-0.03, 0.03) + 0.03 * noise(shape, (5, 3), rng)
        plank -= late_wood * (0.085 + 0.05 * noise(shape, (6, 5), rng))
        plank += 0.032 * noise(shape, (200, 22), rng) + 0.018 * noise(shape, (50, 7), rng)
        plank[:2] *= 0.55
        plank[2:4] += 0.06
        planks.append(plank)
    tone = np.concatenate(planks)
    y = np.linspace(-1, 1, len(tone), dtype=np.float32)[:, None]
    x = np.linspace(-1, 1, _COLUMNS, dtype=np.float32)
    tone *= 1.02 - 0.26 * (x + 0.15) ** 2 - 0.3 * y**2
    tone *= np.minimum(1, 0.5 + (1 - np.abs(x)) * 70) * np.minimum(1, 0.5 + (1 - np.abs(y)) * 40)
    shades = (np.clip(tone, 0, 1) * 255).astype(np.uint8)
    picture = pygame.image.frombytes(shades.tobytes(), shades.shape[::-1], "P")
    picture.set_palette(np.linspace(_DARK, _LIGHT, 256).astype(int).tolist())
    top = pygame.Surface(picture.size, depth=32)
    top.blit(picture)
    return top
