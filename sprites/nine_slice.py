"""Growing a picture to any size, so that its corners keep their shape."""

from collections.abc import Callable
from itertools import product

import pygame

Slice = tuple[int, int, int, int]
"""A start and a length along one side of a picture, and then those that it is stretched to."""


def nine_slice(
    source: pygame.Surface,
    size: tuple[int, int],
    slices: Callable[[int, int], list[Slice]],
    scale: Callable[[pygame.Surface, tuple[int, int], pygame.Surface], object],
) -> pygame.Surface:
    """The source at that size. `slices` cuts a side in three, given its old and its new length."""
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for (x, across, to_x, wide), (y, down, to_y, tall) in product(*map(slices, source.size, size)):
        part = source.subsurface(x, y, across, down)
        scale(part, (wide, tall), whole.subsurface(to_x, to_y, wide, tall))
    return whole
