"""The table top as the camera sees it, kept as one layer while nothing moves."""

import math
from collections.abc import Callable, Hashable

import pygame

from sprites.palette import FLOOR
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas


class Backdrop:
    def __init__(self, texture: pygame.Surface, camera: Camera) -> None:
        self._texture = texture
        self._camera = camera
        self._bare: pygame.Surface | None = None
        self._layer: pygame.Surface | None = None
        self._seen: Hashable = None
        self._look: Hashable = None

    @property
    def rough(self) -> bool:
        """Whether the last picture was a quick one, to be drawn again once the view settles."""
        return self._bare is None

    def draw(self, canvas: Canvas, stills: Callable[[Canvas], None], look: Hashable = None) -> None:
        """`stills` draws what lies still, which stays in the layer for as long as `look` does."""
        camera, look = self._camera, (look, canvas.edition)
        seen = canvas.pixels, camera.centre, camera.zoom, tuple(camera.area)
        moving, self._seen = self._seen not in (None, seen), seen
        if moving or not self._bare:
            self._paint(canvas, smooth=not moving)
            self._bare = None if moving else canvas.surface.copy()
        elif self._layer and look == self._look:
            canvas.surface.blit(self._layer)
            return
        else:
            canvas.surface.blit(self._bare)
        stills(canvas)
        self._layer, self._look = None if moving else canvas.surface.copy(), look

    def _paint(self, canvas: Canvas, smooth: bool) -> None:
        camera, texture, onto = self._camera, self._texture, canvas.surface
        origin = camera.to_screen(complex(*camera.bounds.topleft)) * canvas.scale
        across = camera.bounds.width * camera.zoom * canvas.scale / texture.width
        down = camera.bounds.height * camera.zoom * canvas.scale / texture.height
        left, top = math.floor(-origin.real / across), math.floor(-origin.imag / down)
        wanted = pygame.Rect(left, top, onto.width / across + 3, onto.height / down + 3)
        part = wanted.clip(texture.get_rect())
        if part != wanted:
            onto.fill(FLOOR)
        if part:
            stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
            size = round(part.width * across), round(part.height * down)
            corner = round(origin.real + part.left * across), round(origin.imag + part.top * down)
            onto.blit(stretch(texture.subsurface(part), size), corner)
