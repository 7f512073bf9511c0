"""A canvas for what lies askew on the table."""

import cmath
import math

from sprites import panels
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas


class Tilted(Canvas):
    """The same frame, turned about a new origin. It takes no fill, since that cannot turn."""

    def __init__(self, canvas: Canvas, origin: complex, turn: float, zoom: float = 1) -> None:
        super().__init__(canvas.area, canvas.scale * zoom, canvas.pixel(origin), 1)
        self.frame, self._turn = canvas.frame, turn

    def pixel(self, point: complex) -> complex:
        return super().pixel(point * cmath.rect(1, math.radians(self._turn)))

    def stamp(
        self,
        sprite: Sprite,
        centre: complex,
        opacity: float = 1,
        turn: float = 0,
        squash: float = 1,
    ) -> None:
        super().stamp(sprite, centre, opacity, turn + self._turn, squash)

    def _grow(
        self, panel: panels.Panel, centre: complex, width: int, height: int, opacity: float = 1
    ) -> None:
        self.stamp(panels.box(panel, width, height), centre, opacity)
