"""The scene manager: a stack of scenes, of which the top one gets time and intents."""

from collections.abc import Hashable
from concurrent.futures import Executor

import pygame

from sprites.palette import INK, WHITE
from worm_race.engine import intents
from worm_race.engine.canvas import Canvas
from worm_race.engine.hand import Hand
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.settings import Settings
from worm_race.engine.targets import Target

GUARD_SECONDS = 0.4
_IDLE_SECONDS = 10


class Stage:
    def __init__(
        self, surface: pygame.Surface, worker: Executor, settings: Settings | None = None
    ) -> None:
        self.canvas = Canvas(surface)
        self.worker = worker
        self.settings = settings or Settings()
        self.hand = Hand(self)
        self.scenes: list[Scene] = []
        self._meaning: Hashable = None
        self._guard = 0.0
        self._idle = 0.0
        self._stale = True

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def guarding(self) -> bool:
        """Whether a press now is likely to have been meant for what was there before."""
        return self._guard > 0

    @property
    def watched(self) -> bool:
        """Whether anyone has done anything lately. If not, idle motion should stop."""
        return self._idle < _IDLE_SECONDS

    def targets(self) -> list[Target]:
        return self.scene.targets()

    def touch(self) -> None:
        """Something has changed that `update` does not know of."""
        self._stale = True

    def push(self, scene: Scene) -> None:
        self.hand.reset()
        self.scenes.append(scene)
        scene.arrange()
        self._watch_meaning()

    def pop(self) -> None:
        self.close(self.scene)

    def replace(self, scene: Scene) -> None:
        self.hand.reset()
        self.scenes.pop().closed()
        self.push(scene)

    def close(self, scene: Scene) -> None:
        """With whatever lies over it."""
        self.hand.reset()
        while scene in self.scenes:
            self.scenes.pop().closed()
        if self.scenes:
            self.scene.uncovered()

    def quit(self) -> None:
        self.hand.reset()
        self.scenes.clear()

    def use(self, surface: pygame.Surface) -> None:
        """Draw on this surface from now on."""
        resized = surface.size != self.canvas.pixels
        if resized or surface is not self.canvas.surface:
            self.canvas = Canvas(surface)
            self._stale = True
        if resized:
            for scene in self.scenes:
                scene.arrange()

    def handle(self, intent: Intent) -> None:
        if not self.scenes:
            return
        self._idle, self._stale = 0, True
        match intent:
            case intents.Quit():
                self.quit()
            case intents.FullScreen():
                self.settings.toggle_full_screen()
            case _ if not self.scene.passes_on(intent):
                self.hand.handle(intent)
        if not isinstance(intent, intents.Point):
            self._watch_meaning()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if there is something new to draw."""
        self._idle += seconds
        self._guard -= seconds
        self._stale |= self.scene.update(seconds)
        self._watch_meaning()
        return self._stale

    def draw(self) -> None:
        self._stale = False
        self.scene.draw(self.canvas)
        for target in self.targets():
            if target.name == self.hand.focus and not self.hand.holding:
                self._draw_focus(target)
            target.draw(self.canvas, target.name == self.hand.hot)
        self.scene.draw_over(self.canvas)

    def _draw_focus(self, target: Target) -> None:
        """In two tones, so that it shows on any ground."""
        if target.round:
            for margin, colour in [(8, INK), (5, WHITE)]:
                self.canvas.ring(complex(*target.box.center), target.box.width / 2 + margin, colour)
        else:
            for margin, colour in [(13, WHITE), (7, INK)]:
                box = target.box.inflate(margin, margin)
                self.canvas.outline(box, colour, target.corner + margin / 2)

    def _watch_meaning(self) -> None:
        meaning = (self.scene, self.scene.meaning) if self.scenes else None
        if meaning != self._meaning:
            self._meaning, self._guard, self._stale = meaning, GUARD_SECONDS, True
            self.hand.refocus()
