"""A sheet of paper laid over a dimmed table."""

from abc import abstractmethod
from collections.abc import Callable

import pygame
from pygame import FRect

from sprites.palette import PAPER
from sprites.store import STORE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.widgets import Button, place_row

Behind = Callable[[Canvas], None]


class Dialog(Scene):
    size: tuple[float, float]

    def __init__(self, stage: Stage, behind: Behind) -> None:
        super().__init__(stage)
        self.behind = behind

    @property
    def box(self) -> FRect:
        return box_at(middle(self.stage.canvas.box), *self.size)

    @abstractmethod
    def title(self) -> str: ...

    def closing_button(self, label: str) -> Button:
        """In the middle of its foot."""
        button = Button(name="close", label=label, press=self.back, main=True)
        place_row(self.stage.canvas, [button], complex(*self.box.midbottom) - 50j, CENTRE)
        return button

    def draw(self, canvas: Canvas) -> None:
        if not canvas.still.put_back(self, canvas.surface):
            stand_ins = STORE.stand_ins
            self.behind(canvas)
            canvas.surface.fill((128, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
            if STORE.stand_ins == stand_ins:
                canvas.still.take(self, canvas.surface)
        box = self.box
        canvas.panel(box, PAPER, 28, lift=5)
        top = complex(*box.midtop)
        canvas.text(self.title(), top + 48j, Style(32, bold=True), CENTRE, box.width - 60)
