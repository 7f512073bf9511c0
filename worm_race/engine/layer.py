"""A copy of the whole screen, which is quicker to put back than to draw again."""

from collections.abc import Hashable

import pygame

from sprites.store import STORE


class Layer:
    """Scenes share it, since fresh memory of this size costs many times as much as a copy."""

    def __init__(self) -> None:
        self.shows: Hashable = None
        self._picture: pygame.Surface | None = None

    def put_back(self, what: Hashable, onto: pygame.Surface) -> bool:
        """False if it holds something else."""
        if not self._picture or what != self.shows:
            return False
        onto.blit(self._picture)
        return True

    def has_room(self, picture: pygame.Surface) -> bool:
        """Whether there is memory for it, and time. Finding the memory may take a frame."""
        if not self._picture and STORE.has_time():
            with STORE.making():
                self._picture = picture.copy()
        return STORE.has_time()

    def take(self, what: Hashable, picture: pygame.Surface) -> None:
        if self.has_room(picture) and self._picture:
            self._picture.blit(picture)
            self.shows = what
