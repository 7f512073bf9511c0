"""The table top as the camera sees it, kept as one layer while nothing moves."""

import math
from collections.abc import Callable, Hashable

import pygame

from sprites.palette import FLOOR
from sprites.store import STORE
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas


class Backdrop:
    def __init__(self, texture: pygame.Surface, camera: Camera) -> None:
        self._texture = texture
        self._camera = camera
        self._seen: Hashable = None

    def draw(self, canvas: Canvas, stills: Callable[[Canvas], None], look: Hashable = None) -> None:
        """`stills` draws what lies still, which stays in the layer for as long as `look` does."""
        camera, onto, stand_ins = self._camera, canvas.surface, STORE.stand_ins
        view = self, canvas.pixels, camera.centre, camera.zoom, tuple(camera.area)
        moved, self._seen = view != self._seen and bool(self._seen or STORE.hurried), view
        canvas.gliding = moved and view != canvas.bare.shows
        if canvas.still.put_back((view, look), onto):
            return
        if not canvas.bare.put_back(view, onto):
            if canvas.gliding or not canvas.bare.has_room(onto):
                STORE.stand_ins += 1
                self._paint(canvas, pygame.transform.scale)
            else:
                with STORE.making():
                    self._paint(canvas, _smooth)
                    canvas.bare.take(view, onto)
        stills(canvas)
        if STORE.stand_ins == stand_ins:
            canvas.still.take((view, look), onto)

    def _paint(self, canvas: Canvas, stretch: Callable[..., object]) -> None:
        """Whole pixels of the texture fill the screen. Nobody sees it lie half of one off."""
        camera, texture, onto = self._camera, self._texture, canvas.surface
        box = camera.box_on_screen(camera.bounds)
        table = pygame.Rect([round(side * canvas.scale) for side in box])
        shown = table.clip(onto.get_rect())
        if shown != onto.get_rect():
            onto.fill(FLOOR)
        across, down = texture.width / table.width, texture.height / table.height
        corner = (shown.left - table.left) * across, (shown.top - table.top) * down
        part = pygame.Rect(
            corner, (math.ceil(shown.width * across), math.ceil(shown.height * down))
        )
        if shown and (part := part.clip(texture.get_rect())):
            stretch(texture.subsurface(part), shown.size, onto.subsurface(shown))


def _smooth(part: pygame.Surface, size: tuple[int, int], onto: pygame.Surface) -> None:
    """Down first, while it is narrow. Both ways at once would take a screenful of fresh memory."""
    pygame.transform.smoothscale(
        pygame.transform.smoothscale(part, (part.width, size[1])), size, onto
    )
