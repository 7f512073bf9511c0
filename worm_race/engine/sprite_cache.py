"""The pixels of sprites: painted, scaled and turned once, and kept within a limit of memory."""

from collections import OrderedDict

import pygame

from sprites.sprite import Sprite

_LARGE = 128 * 128  # pixels; a smaller picture is quickly scaled well
_OVERHEAD = 600  # bytes that even an empty picture takes


class _Lru:
    """Pictures, of which the one that was wanted longest ago makes room."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[Sprite, float], pygame.Surface] = OrderedDict()
        self._bytes = 0

    def get(self, key: tuple[Sprite, float]) -> pygame.Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: tuple[Sprite, float], picture: pygame.Surface, room: int) -> None:
        self._pictures[key] = picture
        self._bytes += _weight(picture)
        while self._bytes > room:
            self._bytes -= _weight(self._pictures.popitem(last=False)[1])


class SpriteCache:
    """The pictures of sprites. Scaled and turned ones come and go, so they are kept apart."""

    def __init__(self, room: int) -> None:
        self.room = room
        """In bytes, for each kind."""
        self._painted, self._derived = _Lru(), _Lru()

    def picture(self, sprite: Sprite, turn: float = 0, rough: bool = False) -> pygame.Surface:
        """It is shared, so never draw on it."""
        if rough and sprite.scale != 1:
            master = self.picture(sprite.scaled(1))
            if master.width * master.height * sprite.scale**2 > _LARGE:
                turned = self.picture(sprite.scaled(1), turn)
                return pygame.transform.scale(turned, _size(turned, sprite.scale))
        kept = self._derived if turn or sprite.scale != 1 else self._painted
        if (picture := kept.get((sprite, turn))) is None:
            kept.put((sprite, turn), picture := self._make(sprite, turn), self.room)
        return picture

    def _make(self, sprite: Sprite, turn: float) -> pygame.Surface:
        if turn:  # from a picture of up to twice the size, since turning blurs
            large = sprite.scaled(min(1, 2 * sprite.scale))
            return pygame.transform.rotozoom(self.picture(large), -turn, sprite.scale / large.scale)
        if sprite.scale == 1:
            return sprite.paint(*sprite.details)
        master = self.picture(sprite.scaled(1))
        return pygame.transform.smoothscale(master, _size(master, sprite.scale))


def _size(picture: pygame.Surface, scale: float) -> tuple[int, int]:
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _weight(picture: pygame.Surface) -> int:
    return 4 * picture.width * picture.height + _OVERHEAD
