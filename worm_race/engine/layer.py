"""A copy of the whole screen, which is quicker to put back than to draw again."""

from collections.abc import Hashable

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites.store import STORE

_PAGE, _SLICE = 4096, 1 << 21  # bytes


class Layer:
    """Scenes share it, since fresh memory of this size costs many times as much as a copy."""

    def __init__(self) -> None:
        self.shows: Hashable = None
        self._picture = np.empty(0, np.uint8)
        self._found = 0

    def put_back(self, what: Hashable, onto: pygame.Surface) -> bool:
        """False if it holds something else."""
        if what != self.shows:
            return False
        _bytes(onto)[:] = self._picture
        return True

    def has_room(self, picture: pygame.Surface) -> bool:
        """Whether there is memory for it, and time. Finding the memory may take several frames."""
        if not self._picture.size:
            self._picture = np.empty_like(_bytes(picture))
        while self._found < self._picture.size and STORE.has_time():
            with STORE.making():  # the system hands a page over when it is first written to
                self._picture[self._found :][:_SLICE:_PAGE] = 0
            self._found += _SLICE
        return STORE.has_time()

    def take(self, what: Hashable, picture: pygame.Surface) -> None:
        if self.has_room(picture):
            self._picture[:], self.shows = _bytes(picture), what


def _bytes(surface: pygame.Surface) -> NDArray[np.uint8]:
    return np.asarray(surface.get_buffer())
