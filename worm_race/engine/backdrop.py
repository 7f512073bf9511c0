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
        self._layer: pygame.Surface | None = None
        self._seen: Hashable = None

    @property
    def rough(self) -> bool:
        """Whether the last picture was a quick one, to be drawn again once the view settles."""
        return self._layer is None

    def draw(self, canvas: Canvas, fixtures: Callable[[Canvas], None]) -> None:
        """`fixtures` draws the things that never move, which are kept in the layer too."""
        camera = self._camera
        seen = canvas.pixels, camera.centre, camera.zoom, tuple(camera.area)
        moving, self._seen = self._seen not in (None, seen), seen
        if self._layer and not moving:
            canvas.surface.blit(self._layer)
            return
        self._paint(canvas, smooth=not moving)
        fixtures(canvas)
        self._layer = None if moving else canvas.surface.copy()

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
