"""What every dialog has in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sprites.palette import PAPER, SAND
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_column, place_row

Behind = Callable[[Canvas], None]


class Dialog(Scene):
    """A scene on paper, over a dimmed picture of another."""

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
        canvas.paused = True
        self.behind(canvas)
        canvas.fill((128, 120, 120), pygame.BLEND_RGB_MULT)
        box = self.box
        canvas.panel(box, PAPER, 28, lift=5)
        top = complex(*box.midtop)
        canvas.text(self.title(), top + 48j, Style(32, bold=True), CENTRE, box.width - 60)


class MenuItem(NamedTuple):
    """A button of a `MenuDialog`."""

    name: str
    label: str
    action: Callable[[], object]


class MenuDialog(Dialog):
    """A column of buttons, the main one first. It closes before it acts on one."""

    def __init__(self, stage: Stage, behind: Behind, title: str, items: Sequence[MenuItem]) -> None:
        super().__init__(stage, behind)
        self._title, self._items = title, items
        self.size = (540, 116 + 66 * len(items))

    def title(self) -> str:
        return self._title

    def targets(self) -> list[Target]:
        buttons = [
            Button(name=name, label=label, press=partial(self._choose, action), colour=SAND)
            for name, label, action in self._items
        ]
        buttons[0].main = True
        place_column(buttons, complex(*self.box.midtop) + 92j, 440)
        return [*buttons]

    def _choose(self, action: Callable[[], object]) -> None:
        self.back()
        action()
