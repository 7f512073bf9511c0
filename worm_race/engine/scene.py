"""What the scene manager asks of a scene."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import FRect

from worm_race.engine.canvas import SCREEN, Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.intents import Intent
from worm_race.engine.targets import Target

if TYPE_CHECKING:
    from worm_race.engine.stage import Stage


class Scene(ABC):
    """One screen. It uses no global, clock or window: all it knows comes from its stage."""

    has_bodies = False
    """Whether it shows a table, whose physics can be looked at."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @abstractmethod
    def targets(self) -> list[Target]:
        """All that can be acted on now, from the bottom up."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Everything but the widgets among its targets, which the stage draws on top."""

    def draw_whole(self, canvas: Canvas) -> None:
        """With its widgets, to lie behind a dialog."""
        self.draw(canvas)
        for target in self.targets():
            target.draw(canvas, False)

    def draw_over(self, canvas: Canvas) -> None:  # noqa: B027 - most have nothing so high
        """What lies over the widgets too."""

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def arrange(self) -> None:  # noqa: B027 - most scenes lay themselves out as they draw
        """The canvas has a new size."""

    def uncovered(self) -> None:  # noqa: B027 - most have nothing to catch up on
        """The scene over this one has closed."""

    def closed(self) -> None:  # noqa: B027 - most have nothing going on
        """It has left the stage."""

    def unplugged(self, device: str) -> None:  # noqa: B027 - only a match must stop for it
        """A gamepad has gone."""

    def zoom(self, factor: float, at: complex) -> None:  # noqa: B027 - most have no camera
        """Look closer at a point, or with a factor below 1 from further off."""

    def intercept(self, intent: Intent) -> bool:
        """Give an intent to a stage inside this scene, if it is meant for that."""
        return False

    def back(self) -> None:
        self.stage.pop()

    def finish_animation(self) -> bool:
        """Skip to the end of what is being shown. True if there was anything."""
        return False

    @property
    def origin(self) -> complex:
        """The corner of a layout for the smallest `SCREEN`, set in the middle of this one."""
        return middle(self.stage.canvas.box) - complex(*SCREEN) / 2

    def placed(self, box: FRect) -> FRect:
        """Where a box of such a layout lies."""
        return box_at(self.origin + middle(box), *box.size)

    @property
    def input_context(self) -> Hashable:
        """Changes when a press would mean something else: another seat, another main button."""
        return None

    @property
    def shows_focus(self) -> bool:
        """False while keys and buttons go to a stage inside it, which then shows them."""
        return True

    @property
    def legend_at(self) -> complex:
        """Where to show the keys that always work."""
        return complex(*self.stage.canvas.box.midbottom) - 11j

    @property
    def plays_itself(self) -> bool:
        """Whether people watch it without touching anything, so that the screen must not sleep."""
        return False

    @property
    def advised(self) -> str:
        """The target that keys start from, if not the main one."""
        return ""
