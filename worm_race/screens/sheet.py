"""A sheet of paper laid over a dimmed table."""

from abc import abstractmethod
from collections.abc import Callable

import pygame
from pygame import FRect

from sprites.palette import PAPER
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage

Behind = Callable[[Canvas], None]


class Sheet(Scene):
    size: tuple[float, float]

    def __init__(self, stage: Stage, behind: Behind) -> None:
        super().__init__(stage)
        self.behind = behind
        self._dimmed: pygame.Surface | None = None

    @property
    def box(self) -> FRect:
        return box_at(middle(self.stage.canvas.box), *self.size)

    @abstractmethod
    def title(self) -> str: ...

    def arrange(self) -> None:
        self._dimmed = None

    def draw(self, canvas: Canvas) -> None:
        if not self._dimmed:
            self.behind(canvas)
            self._dimmed = canvas.surface.copy()
            self._dimmed.fill((128, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
        canvas.surface.blit(self._dimmed)
        box = self.box
        canvas.panel(box, PAPER, 28, lift=5)
        top = complex(*box.midtop)
        canvas.text(self.title(), top + 48j, Style(32, bold=True), CENTRE, box.width - 60)
