"""The pixels of sprites: painted, scaled and turned once, and kept within a limit of memory."""

import math
from collections import OrderedDict, deque
from weakref import WeakKeyDictionary, WeakValueDictionary

import pygame
from msgspec.structs import astuple
from pygame import Rect, Surface

from sprites.sprite import Sprite
from worm_race.engine.frame import Box, Placement

_LARGE = 128 * 128  # pixels; a smaller picture is quickly scaled well
_COARSE = 0.7  # in a glide, a picture of this share of the size is good enough to stretch
_WOBBLE = 64  # pictures, within which a thing that rocks comes back to the same turn
_OVERHEAD = 600  # bytes that even an empty picture takes
_IN_ANY_CACHE = WeakValueDictionary[tuple[Sprite, float], Surface]()
"""So that a small picture of a table need not load the wood again."""
_PAINTED_PARTS = WeakKeyDictionary[Surface, Box]()
"""Without their clear margins. A sprite's middle is its anchor, so a shadow is half margin."""

Placed = tuple[Surface, Box, Box | None]
"""A picture, the box that it covers, and the part of it that goes there if not all."""


class _Lru:
    """Pictures, of which the one that was wanted longest ago makes room."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[Sprite, float], Surface] = OrderedDict()
        self._bytes = 0

    def get(self, key: tuple[Sprite, float]) -> Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: tuple[Sprite, float], picture: Surface, room: int) -> None:
        self._pictures[key] = picture
        self._bytes += _weight(picture)
        while self._bytes > room and len(self._pictures) > 1:
            self._bytes -= _weight(self._pictures.popitem(last=False)[1])


class SpriteCache:
    """The pictures of sprites. Scaled and turned ones come and go, so they are kept apart."""

    def __init__(self, room: int) -> None:
        self.room = room
        """In bytes, for the painted pictures, and again for those that are scaled or turned."""
        self.made = 0
        """The bytes of all that it has ever made, which is a measure of its work."""
        self._painted, self._derived, self._rough = _Lru(), _Lru(), _Lru()
        self._passed = deque[tuple[Sprite, float]](maxlen=_WOBBLE)

    def forget_sizes(self) -> None:
        self._derived, self._rough = _Lru(), _Lru()

    def place(self, placement: Placement, screen: Rect) -> Placed | None:
        """None where it would be wasted off the screen."""
        sprite, at, _opacity, turn, squash, rough = astuple(placement)
        if not rough and squash == 1 and (picture := self._kept(sprite, turn).get((sprite, turn))):
            return _trimmed(picture, at)
        master = self.picture(sprite.scaled(1))
        reach = math.ceil(math.hypot(*master.size) * sprite.scale) + 4
        if not screen.colliderect(_around(at, (reach, reach))):
            return None
        pixels = master.width * master.height * sprite.scale**2
        if pixels > max(_LARGE, screen.width * screen.height / (24 if rough else 4)):
            source, size = self._halving(sprite, turn, rough, squash)
            return _part(source, Rect(_around(at, size)), screen, rough)
        roughly = rough and (turn or pixels > _LARGE)
        # Most large pictures of what spins are wanted for one frame, and fresh memory is slow.
        passing = pixels > _LARGE and bool(turn or sprite.scale > 1)
        picture = (
            self._rough_picture(sprite, turn) if roughly else self.picture(sprite, turn, passing)
        )
        if squash != 1:
            picture = pygame.transform.smoothscale(picture, _size(picture, 1, squash))
        if rough or passing or squash != 1:
            return picture, _around(at, picture.size), None
        return _trimmed(picture, at)

    def picture(self, sprite: Sprite, turn: float = 0, passing: bool = False) -> Surface:
        """It is shared, so never draw on it. One that is `passing` is kept from its second use."""
        kept = self._kept(sprite, turn)
        if (picture := kept.get(key := (sprite, turn))) is None:
            if (picture := _IN_ANY_CACHE.get(key)) is None:
                picture = _IN_ANY_CACHE[key] = self._make(sprite, turn)
                self.made += _weight(picture)
                if passing and key not in self._passed:
                    self._passed.append(key)
                    return picture
            kept.put(key, picture, self.room)
        return picture

    def reduced(self, sprite: Sprite, scale: float) -> Surface:
        """The smallest of its halvings that is not under that scale: it is quick to scale."""
        return self.picture(sprite.scaled(_halved(scale)))

    def _kept(self, sprite: Sprite, turn: float) -> _Lru:
        return self._derived if turn or sprite.scale != 1 else self._painted

    def _halving(
        self, sprite: Sprite, turn: float, rough: bool, squash: float = 1
    ) -> tuple[Surface, tuple[int, int]]:
        """A turned picture that lasts a whole glide, and the size to scale it to."""
        halved = _halved(sprite.scale * (_COARSE if rough else 1))
        source = self.picture(sprite.scaled(halved), turn)
        return source, _size(source, sprite.scale / halved, squash)

    def _rough_picture(self, sprite: Sprite, turn: float) -> Surface:
        """Kept for its like in this frame, and for as long as the camera only pans."""
        if (picture := self._rough.get((sprite, turn))) is None:
            picture = pygame.transform.scale(*self._halving(sprite, turn, rough=True))
            self._rough.put((sprite, turn), picture, self.room // 16)
        return picture

    def _make(self, sprite: Sprite, turn: float) -> Surface:
        if turn:  # from a larger picture, since turning blurs
            large = sprite.scaled(_halved(1.4 * sprite.scale))
            return pygame.transform.rotozoom(self.picture(large), -turn, sprite.scale / large.scale)
        if sprite.scale == 1:
            given = (self.picture(d).copy() if type(d) is Sprite else d for d in sprite.details)
            return sprite.paint(*given)
        size = _size(self.picture(sprite.scaled(1)), sprite.scale)
        return pygame.transform.smoothscale(self.reduced(sprite, 1.01 * sprite.scale), size)


def _halved(scale: float) -> float:
    return min(1, 2.0 ** math.ceil(math.log2(scale)))


def _part(source: Surface, box: Rect, screen: Rect, rough: bool) -> Placed | None:
    """What shows of a large picture that is scaled to a box. All of it could fill the memory."""
    if not (shown := box.clip(screen).move(-box.x, -box.y)):
        return None
    across, down = box.width / source.width, box.height / source.height
    left, top = int(shown.left / across), int(shown.top / down)
    right, bottom = math.ceil(shown.right / across), math.ceil(shown.bottom / down)
    part = Rect(left, top, right - left, bottom - top).clip(source.get_rect())
    size = max(1, round(part.width * across)), max(1, round(part.height * down))
    scale = pygame.transform.scale if rough else pygame.transform.smoothscale
    corner = box.x + round(left * across), box.y + round(top * down)
    return scale(source.subsurface(part), size), (*corner, *size), None


def _trimmed(picture: Surface, at: complex) -> Placed:
    if not (part := _PAINTED_PARTS.get(picture)):
        x, y, width, height = picture.get_bounding_rect()
        part = _PAINTED_PARTS[picture] = x, y, width, height
    left, top, _width, _height = _around(at, picture.size)
    return picture, (left + part[0], top + part[1], part[2], part[3]), part


def _around(at: complex, size: tuple[int, int]) -> Box:
    width, height = size
    return (
        math.floor(at.real - width / 2 + 0.5),
        math.floor(at.imag - height / 2 + 0.5),
        width,
        height,
    )


def _size(picture: Surface, scale: float, squash: float = 1) -> tuple[int, int]:
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale * squash))


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + _OVERHEAD
