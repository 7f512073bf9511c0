"""Sprites that have been made, within a limit of memory, and a limit on the time for more."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, cast

import pygame

Details = ParamSpec("Details")
Maker = Callable[Details, pygame.Surface]
Painter = Callable[Concatenate[int, Details], pygame.Surface]

_MASTERS = (16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512)
_STAND_IN = 24
_OVERHEAD = 600  # bytes that even an empty sprite takes


class Store:
    def __init__(self) -> None:
        self.stand_ins = 0
        """Counts what has been drawn roughly, or left out. A picture with any must not be kept."""
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.least_room = 12_000_000  # bytes
        self._bytes = self._room = 0
        self._seconds = math.inf

    def fit(self, screen: pygame.Surface) -> None:
        """A larger screen has larger sprites."""
        self._room = 3 * _weight(screen) // 2

    @property
    def hurried(self) -> bool:
        return self._seconds < math.inf

    @contextmanager
    def hurry(self, seconds: float) -> Iterator[None]:
        """Once making has taken that long, the rest must wait for another frame."""
        self._seconds = seconds
        try:
            yield
        finally:
            self._seconds = math.inf

    def has_time(self) -> bool:
        """If not, the caller uses a stand-in."""
        self.stand_ins += self._seconds <= 0
        return self._seconds > 0

    @contextmanager
    def making(self) -> Iterator[None]:
        """What is begun is finished, with all its parts."""
        left, start, self._seconds = self._seconds, time.perf_counter(), math.inf
        try:
            yield
        finally:
            self._seconds = left - (time.perf_counter() - start)

    def get(self, make: Callable[..., pygame.Surface], details: tuple[Any, ...]) -> pygame.Surface:
        key = make, details
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return sprite
        before, left, start = self.stand_ins, self._seconds, time.perf_counter()
        sprite = make(*details)
        self._seconds = left - (time.perf_counter() - start)
        if self.stand_ins == before:
            self._sprites[key] = sprite
            self._bytes += _weight(sprite)
            while self._bytes > max(self.least_room, self._room):
                self._bytes -= _weight(self._sprites.popitem(last=False)[1])
        return sprite

    def master(self, paint: Painter[...], size: int, *details: Any) -> tuple[pygame.Surface, int]:
        """Painted at that size, or for now at a small one. Returns the size too."""
        if size > _STAND_IN and (paint, (size, *details)) not in self._sprites:
            size = size if self.has_time() else _STAND_IN
        with self.making():
            return self.get(paint, (size, *details)), size


def _weight(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + _OVERHEAD


STORE = Store()


def stored(make: Maker[Details]) -> Maker[Details]:
    """Made once for the same arguments, which go by position."""
    return cast(Maker[Details], wraps(make)(lambda *details: STORE.get(make, details)))


def any_size(paint: Painter[Details]) -> Painter[Details]:
    """Painted at a few sizes and scaled to the rest, so that a zoom need not paint every frame."""

    @wraps(paint)
    def scaled(size: int, /, *details: Any) -> pygame.Surface:
        large = next((one for one in _MASTERS if one >= size), _MASTERS[-1])
        sprite, large = STORE.master(paint, large, *details)
        width, height = (max(1, round(side * size / large)) for side in sprite.size)
        return pygame.transform.smoothscale(sprite, (width, height))

    return cast(Painter[Details], stored(scaled))
