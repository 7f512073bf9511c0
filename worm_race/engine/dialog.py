"""What every dialog has in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sprites.palette import WHITE, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.cards import draw_card, draw_ribbon
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token, place_column, place_row
from worm_race.words import _

Behind = Callable[[Canvas], None]
_RED: Colour = (204, 52, 44)
_TITLE = Style(30, WHITE, bold=True)
_RIBBON, _RISE = 0.8, 70  # its scale, and how far a card slides as it is laid down


class Dialog(Scene):
    """A scene on a printed card, over a dimmed picture of another."""

    size: tuple[float, float]
    heading: str
    """Yet to be translated. A dialog whose title varies overrides `title` instead."""

    def __init__(self, stage: Stage, behind: Behind) -> None:
        super().__init__(stage)
        self.behind = behind

    @property
    def box(self) -> FRect:
        return box_at(middle(self.stage.canvas.box), *self.size)

    @property
    def legend_at(self) -> complex:
        """On the card's rim, so that it covers nothing behind."""
        return min(super().legend_at, complex(*self.box.midbottom) - 9j, key=lambda at: at.imag)

    def title(self) -> str:
        return _(self.heading)

    def close_and(self, action: Callable[[], object]) -> None:
        self.back()
        action()

    def closing_button(self, label: str) -> Button:
        """In the middle of its foot."""
        button = Button(name="close", label=label, press=self.back, main=True, least=200)
        place_row(self.stage.canvas, [button], complex(*self.box.midbottom) - 50j, CENTRE)
        return button

    def draw(self, canvas: Canvas) -> None:
        canvas.paused = True
        self.behind(canvas)
        canvas.fill((128, 120, 120), pygame.BLEND_RGB_MULT)
        canvas.move(_RISE * (1 - self.stage.arrival(self)) ** 3 * 1j)
        draw_card(canvas, box := self.box)
        title, style = canvas.fitted(self.title(), _TITLE, box.width - 130)
        at, width = complex(*box.midtop) + 38j, max(200, canvas.measure(title, style) + 50)
        draw_ribbon(canvas.inset(at, _RIBBON), 0, width / _RIBBON, _RED)
        canvas.text(title, at - 4j, style, CENTRE)


class MenuItem(NamedTuple):
    """A button of a `MenuDialog`."""

    name: str
    label: str
    action: Callable[[], object]
    sign: str = ""


class MenuDialog(Dialog):
    """A column of buttons, the main one first. It closes before it acts on one."""

    def __init__(self, stage: Stage, behind: Behind, title: str, items: Sequence[MenuItem]) -> None:
        super().__init__(stage, behind)
        self._title, self._items = title, items
        self.size = (600, 116 + 66 * len(items))

    def title(self) -> str:
        return self._title

    def targets(self) -> list[Target]:
        buttons = [
            Token(name=name, label=label, sign=sign, press=partial(self.close_and, action))
            for name, label, action, sign in self._items
        ]
        buttons[0].main = True
        place_column(buttons, complex(*self.box.midtop) + 92j, 500)
        return [*buttons]
