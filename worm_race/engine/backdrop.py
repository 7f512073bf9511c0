"""Painting what fills the screen: a tiled texture under a light, or a whole frame enlarged."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

from sprites.sprite import Sprite
from worm_race.engine.frame import Enlargement, Frame, Stretch
from worm_race.engine.sprite_cache import SpriteCache

_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)  # pygame blends differently in others, such as a Mac's
Size = tuple[int, int]
Render = Callable[[Frame, Size], Surface]


def blank(size: Size) -> Surface:
    """An opaque surface."""
    return Surface(size, 0, 32, _MASKS)


class Backdrop:
    """The painter of those drawings. It uses its surfaces again, since fresh memory is slow."""

    def __init__(self, sprites: SpriteCache) -> None:
        self._sprites = sprites
        self._kept: tuple[Stretch | Enlargement, Surface] | None = None
        self._narrow = blank((0, 0))
        self._lights: dict[tuple[Sprite, Size], Surface] = {}

    def paint(self, drawing: Stretch | Enlargement, picture: Surface, render: Render) -> None:
        """As far as the picture's clip allows. `render` makes a picture of an enlarged frame."""
        box = drawing.shown
        gliding = isinstance(drawing, Enlargement) or drawing.rough
        if gliding and picture.get_clip().contains(box):
            self._stretch(drawing, picture, render)  # not kept: the next frame will differ
            return
        last, kept = self._kept or (None, blank(picture.size))
        if drawing != last:
            self._stretch(drawing, kept, render)
            self._kept = drawing, kept
        picture.blit(kept, box, box)

    def _stretch(self, drawing: Stretch | Enlargement, onto: Surface, render: Render) -> None:
        if not (shown := onto.get_rect().clip(drawing.shown)):
            return
        onto, half = onto.subsurface(shown), shown.width // 2
        if isinstance(drawing, Enlargement):
            _double(render(drawing.snapshot.frame, (half, shown.height // 2)), onto)
            return
        tile = Rect(drawing.box).move(-shown.x, -shown.y)
        if not (drawing.rough and half):
            self._tile(drawing, tile, onto)
            return
        if self._narrow.size != (half, shown.height):
            self._narrow = blank((half, shown.height))
        self._tile(drawing, Rect(tile.x // 2, tile.y, max(1, tile.w // 2), tile.h), self._narrow)
        _double(self._narrow, onto)

    def _tile(self, stretch: Stretch, first: Rect, onto: Surface) -> None:
        shown, (x, y, width, height) = onto.get_rect(), first
        whole = self._sprites.picture(stretch.sprite)
        texture = self._sprites.reduced(
            stretch.sprite, max(width / whole.width, height / whole.height)
        )
        for left, top in product(
            range(-(-x % width), shown.right, width), range(-(-y % height), shown.bottom, height)
        ):
            _fill_tile(onto, texture, Rect(left, top, width, height), shown, stretch.rough)
        if stretch.light:
            onto.blit(self._light(stretch.light, shown.size), special_flags=pygame.BLEND_RGB_MULT)

    def _light(self, light: Sprite, size: Size) -> Surface:
        """The last two are kept: the one for a glide, and the one for after it."""
        if (light, size) not in self._lights:
            picture = pygame.transform.smoothscale(self._sprites.picture(light), size)
            self._lights = dict([*self._lights.items(), ((light, size), picture)][-2:])
        return self._lights[light, size]


def _fill_tile(onto: Surface, texture: Surface, tile: Rect, shown: Rect, rough: bool) -> None:
    """Whole pixels of the texture fill it. Nobody sees it lie half of one off."""
    shown, whole = shown.clip(tile), texture.get_rect()
    across, down = whole.width / tile.width, whole.height / tile.height
    corner = (shown.left - tile.left) * across, (shown.top - tile.top) * down
    part = Rect(corner, (math.ceil(shown.width * across), math.ceil(shown.height * down)))
    source = texture.subsurface(part.clamp(whole).clip(whole))
    if not rough:  # down first, while it is narrow
        source = pygame.transform.smoothscale(source, (source.width, shown.height))
    # Along the grain, nobody sees a texture's pixels unless they are very wide.
    scale = pygame.transform.scale if rough or across > 0.25 else pygame.transform.smoothscale
    scale(source, shown.size, onto.subsurface(shown))


def _double(source: Surface, onto: Surface) -> None:
    """In width, and in height if it fits. Pairs of pixels as one number beat `scale`."""
    small, large = (pygame.surfarray.pixels2d(picture).T for picture in (source, onto))
    rows, columns = small.shape
    times = len(large) // rows
    pairs = large[: times * rows, : 2 * columns].view(np.uint64).reshape(rows, times, columns)
    pairs[:] = small[:, None]
    pairs *= np.uint64(2**32 + 1)  # apart from the widening, which would halve its speed
    large[times * rows :] = large[times * rows - 1]  # where a side is odd
    large[:, 2 * columns :] = large[:, 2 * columns - 1, None]
