"""The renderer: it alone turns frames into pixels, and decides what to keep and to repaint."""

import math
from collections.abc import Callable, Generator, Iterable
from itertools import chain, takewhile, zip_longest
from operator import eq, is_
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from sprites import panels
from sprites.palette import WHITE
from sprites.sprite import Sprite
from worm_race.engine.backdrop import Backdrop, blank
from worm_race.engine.frame import (
    Box,
    Drawing,
    Enlargement,
    Fade,
    Fill,
    Frame,
    Group,
    Placement,
    Polygon,
    Snapshot,
    Stretch,
    Thumbnail,
    Value,
)
from worm_race.engine.sprite_cache import SpriteCache

_LEAST_ROOM = 54_000_000  # bytes
_ROOM_ASIDE, _SHARE = 12_000_000, 1_000_000  # bytes of sprites: kept, and painted in one frame


class _Layer(Value, frozen=True):
    """A drawing that is ready to paint, with the box that it covers."""

    source: Surface | Stretch | Enlargement | Fill | Polygon
    box: Box
    area: Box | None = None
    """The part of a picture that goes there, if not all."""
    alpha: int = 255
    opaque: bool = False
    clip: Box | None = None


class _Prepared(NamedTuple):
    """A drawing's layers, and their boxes as pygame is quickest with them."""

    layers: list[_Layer]
    boxes: list[Rect]


class Renderer:
    """A picture that follows a series of frames, repainted only where one differs from the last."""

    def __init__(self, sprites: SpriteCache | None = None) -> None:
        self._sprites = sprites or SpriteCache(_LEAST_ROOM)
        self.picture, self._whole = blank((0, 0)), Rect()
        self._known: dict[Drawing, _Prepared] = {}  # those of the last frame
        self._layers: list[_Layer] = []
        self._shown: Frame | None = None
        self._snapshot: tuple[Snapshot, Surface] | None = None
        self._half: Renderer | None = None
        self._backdrop = Backdrop(self._sprites)

    def render(self, frame: Frame, size: tuple[int, int]) -> list[Rect]:
        """Make `picture` show a frame. Returns the parts of it that have changed."""
        if size != self.picture.size:
            self._resize(size)
        if self._snapshot and not any(type(drawing) is Fade for drawing in frame):
            self._snapshot = None
        known = self._known
        prepared = [known.get(drawing) or _boxed(self._prepare(drawing)) for drawing in frame]
        self._known, self._shown = dict(zip(frame, prepared, strict=True)), frame
        before, self._layers = self._layers, [one for each in prepared for one in each.layers]
        changed = _merged(_differences(before, self._layers), self._whole)
        boxes = [box for each in prepared for box in each.boxes] if changed else []
        for part in changed:
            self._repaint(part, [self._layers[index] for index in part.collidelistall(boxes)])
        return changed

    @classmethod
    def gradually(cls, frame: Frame, size: tuple[int, int]) -> Generator[None, None, Sprite]:
        """Make a frame into one sprite, yielding after each share of the work.

        It has a cache of its own, so that what is on the screen is not crowded out.
        """
        own, layers, due = cls(SpriteCache(_ROOM_ASIDE)), [], _SHARE
        own._resize(size)
        for layer in chain.from_iterable(map(own._prepare, frame)):
            layers.append(layer)
            if own._sprites.made >= due:
                due = own._sprites.made + _SHARE
                yield
        yield
        own._repaint(own._whole, layers)
        return Sprite(_from_bytes, (pygame.image.tobytes(own.picture, "RGB"), size))

    def _resize(self, size: tuple[int, int]) -> None:
        if self._layers:
            self._sprites.forget_sizes()
        self.picture, self._whole = blank(size), Rect((0, 0), size)
        self._sprites.room = max(self._sprites.room, 8 * math.prod(size))  # sprites grow with it
        self._known, self._snapshot, self._half, self._shown = {}, None, None, None
        self._backdrop = Backdrop(self._sprites)
        self._layers = [_Layer(self.picture, (0, 0, *size))]  # so that all of it differs

    def _prepare(self, drawing: Drawing) -> Iterable[_Layer]:
        """A group's are painted only as they are asked for."""
        match drawing:
            case Placement():
                placed = self._sprites.place(drawing, self._whole)
                return [_Layer(*placed, int(255 * drawing.opacity))] if placed else []
            case Group(expand, details, clip):
                layers = chain.from_iterable(map(self._prepare, expand(*details)))
                return (replace(one, opaque=False, clip=clip) for one in layers) if clip else layers
            case Fill(box, _, blend):
                return [_Layer(drawing, box, opaque=not blend)]
            case Stretch(shown=shown) | Enlargement(shown=shown):
                return [_Layer(drawing, shown, opaque=True)]
            case Polygon(corners):
                xs, ys = zip(*corners, strict=True)
                box = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
                return [_Layer(drawing, box)]
            case Fade(snapshot, opacity):
                whole = 0, 0, *self.picture.size
                return [_Layer(self._picture_of(snapshot), whole, alpha=int(255 * opacity))]
            case Thumbnail(snapshot, box, radius, opacity):
                picture = self._rounded(snapshot, box[2:], radius)
                return [_Layer(picture, box, alpha=int(255 * opacity))]

    def _rounded(self, snapshot: Snapshot, size: tuple[int, int], radius: int) -> Surface:
        other, picture = Renderer(self._sprites), Surface(size, pygame.SRCALPHA)
        other.render(snapshot.frame, size)
        picture.blit(other.picture)
        mask = self._sprites.picture(panels.box(panels.Panel(radius, WHITE), *size))
        picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def _render_half(self, frame: Frame, size: tuple[int, int]) -> Surface:
        if not (self._half and self._half.picture.size == size):
            self._half = Renderer(self._sprites)
        self._half.render(frame, size)
        return self._half.picture

    def _picture_of(self, snapshot: Snapshot) -> Surface:
        if self._snapshot and self._snapshot[0] is snapshot:
            return self._snapshot[1]
        if snapshot.frame is self._shown:  # as it is when a scene begins to fade
            self._snapshot = snapshot, self.picture.copy()
        else:
            other = Renderer(self._sprites)
            other.render(snapshot.frame, self.picture.size)
            self._snapshot = snapshot, other.picture
        return self._snapshot[1]

    def _repaint(self, part: Rect, layers: list[_Layer]) -> None:
        picture = self.picture
        covers = [n for n, one in enumerate(layers) if one.opaque and Rect(one.box).contains(part)]
        if not covers:
            picture.fill(0, part)
        for layer in layers[max(covers, default=0) :]:
            box, source = layer.box, layer.source
            picture.set_clip(part.clip(layer.clip) if layer.clip else part)
            if isinstance(source, Surface):
                source.set_alpha(layer.alpha)
                picture.blit(source, box, layer.area)
            elif isinstance(source, Fill):
                picture.fill(source.colour, part.clip(box), source.blend)
            elif isinstance(source, Polygon):
                pygame.draw.polygon(picture, source.colour, source.corners)
            else:
                self._backdrop.paint(source, picture, self._render_half)
        picture.set_clip(None)


def _boxed(given: Iterable[_Layer]) -> _Prepared:
    return _Prepared(layers := list(given), [Rect(layer.box) for layer in layers])


def _from_bytes(pixels: bytes, size: tuple[int, int]) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.image.frombuffer(pixels, size, "RGB"))
    return picture


def _differences(before: list[_Layer], after: list[_Layer]) -> list[Box]:
    """The boxes of the layers that have come, gone or changed places in the order."""
    before, after = _middles(before, after, is_)  # without the ground, and most that is still
    changed = set(before) ^ set(after)
    old, new = ([one for one in layers if one not in changed] for layers in (before, after))
    pairs = zip_longest(*_middles(old, new, eq)) if old != new else ()
    changed.update(one for pair in pairs if pair[0] != pair[1] for one in pair if one)
    return [layer.box for layer in changed]


def _middles(
    before: list[_Layer], after: list[_Layer], alike: Callable[[_Layer, _Layer], bool]
) -> tuple[list[_Layer], list[_Layer]]:
    """Each without the layers that both begin or end with."""
    for _end in ("bottom", "top"):
        same = len(list(takewhile(bool, map(alike, before, after))))
        before, after = before[same:][::-1], after[same:][::-1]
    return before, after


def _merged(boxes: Iterable[Box], whole: Rect) -> list[Rect]:
    """Rectangles within the whole that cover the boxes. Two are joined only if that saves work."""
    merged: list[Rect] = []
    for part in filter(None, map(whole.clip, boxes)):
        for index in reversed(part.collidelistall(merged)):
            other = merged[index]
            if math.prod((both := part.union(other)).size) <= part.w * part.h + other.w * other.h:
                part = both
                del merged[index]
        merged.append(part)
    return merged
