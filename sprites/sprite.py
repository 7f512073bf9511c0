"""A sprite: a picture as a value, which the renderer paints when it needs the pixels."""

from bisect import bisect_left
from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec, cast

import pygame
from msgspec import Struct

Details = ParamSpec("Details")
_MASTERS = (16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512)


class Sprite(Struct, frozen=True, cache_hash=True):
    """A picture that is `paint(*details)`, scaled. Equal sprites look the same.

    For a detail that is itself a sprite, the painter is given a copy of its picture.
    """

    paint: Callable[..., pygame.Surface]
    details: tuple[Hashable, ...]
    scale: float = 1

    def scaled(self, scale: float) -> "Sprite":
        """At that share of the size at which it is painted."""
        return Sprite(self.paint, self.details, scale)


Sized = Callable[Concatenate[int, Details], pygame.Surface]
SizedSprites = Callable[Concatenate[float, Details], Sprite]


def sprite(paint: Callable[Details, pygame.Surface]) -> Callable[Details, Sprite]:
    """Makes a painter, whose arguments go by position, give sprites."""
    return cast(Callable[Details, Sprite], lambda *details: Sprite(paint, details))


def any_size(paint: Sized[Details], least: int = 0, most: int = 512) -> SizedSprites[Details]:
    """`sprite` for a painter that takes a size first. A few sizes are scaled to the rest."""

    def sized(size: float, /, *details: Hashable) -> Sprite:
        master = _MASTERS[bisect_left(_MASTERS, min(most, max(size, min(2 * size, least))))]
        return Sprite(paint, (master, *details), size / master)

    return cast(SizedSprites[Details], sized)


def turnable(paint: Sized[Details]) -> SizedSprites[Details]:
    """`any_size` for a sprite that is turned. That blurs a small picture, so it paints a larger."""
    return any_size(paint, least=192)
