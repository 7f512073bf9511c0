"""A copy of the whole screen, which is quicker to put back than to draw again."""

from collections.abc import Hashable

import pygame

from sprites.store import STORE

_BAND = 128  # rows


class Layer:
    """Scenes share it, since fresh memory of this size costs many times as much as a copy."""

    def __init__(self) -> None:
        self.shows: Hashable = None
        self._bands: list[tuple[pygame.Surface, tuple[int, int]]] = []

    def put_back(self, what: Hashable, onto: pygame.Surface) -> bool:
        """False if it holds something else."""
        if what != self.shows:
            return False
        onto.fblits(self._bands)
        return True

    def has_room(self, picture: pygame.Surface) -> bool:
        """Whether there is memory for it, and time. The memory is found a band at a time."""
        while (top := _BAND * len(self._bands)) < picture.height and STORE.has_time():
            with STORE.making():
                self._bands.append((pygame.Surface((picture.width, _BAND), 0, picture), (0, top)))
        return STORE.has_time()

    def take(self, what: Hashable, picture: pygame.Surface) -> None:
        if self.has_room(picture):
            for band, (_left, top) in self._bands:
                band.blit(picture, (0, -top))
            self.shows = what
