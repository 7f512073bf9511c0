"""Sprites at any size from a few that are really painted."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, cast

import pygame

Details = ParamSpec("Details")
Painter = Callable[Concatenate[int, Details], pygame.Surface]


def any_size(paint: Painter[Details]) -> Painter[Details]:
    """Paint at the next power of two and scale down, so that a zoom need not paint every frame."""
    master = lru_cache(maxsize=128)(paint)

    @lru_cache(maxsize=256)
    @wraps(paint)
    def scaled(size: int, /, *details: object) -> pygame.Surface:
        large = max(16, 1 << (size - 1).bit_length())
        sprite = master(large, *details)
        width, height = (max(1, round(side * size / large)) for side in sprite.size)
        return pygame.transform.smoothscale(sprite, (width, height))

    return cast(Painter[Details], scaled)
