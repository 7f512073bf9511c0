"""Works a stage off screen with real pygame events, for the tests and the benchmark."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar
from weakref import finalize

import pygame

from games.live import LiveMatch
from games.match import Match
from worm_race.engine.app import App
from worm_race.engine.frame import Frame, Group
from worm_race.engine.geometry import middle, xy
from worm_race.engine.inputs import Inputs
from worm_race.engine.renderer import Renderer
from worm_race.engine.sprite_cache import SpriteCache
from worm_race.engine.stage import GUARD_SECONDS
from worm_race.engine.targets import Target
from worm_race.screens.match.screen import MatchScreen
from worm_race.storage.home import Home
from worm_race.workers import InlineExecutor

FRAME = 1 / 60
_KEYPAD = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}


class _FakePads:
    """Gamepads that are not there. Each one's instance id is its index."""

    model = ""

    def open(self, index: int) -> tuple[int, str]:
        return index, self.model

    def close(self, instance: int) -> None:
        pass


class Driver:
    """A person at an off-screen window. Points are in units, as scenes give them."""

    sprites: ClassVar[SpriteCache | None] = None
    """For all drivers to share, if each is not to paint its own."""
    paints = True
    """If not, scenes still draw every frame, but only `draw` turns one into pixels."""

    def __init__(
        self,
        size: tuple[int, int] = (1280, 720),
        worker: Executor | None = None,
        folder: Path | None = None,
    ) -> None:
        """With no `folder`, what it saves is thrown away."""
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Home(folder or Path(self._scratch.name))
        self.stage = App(size, worker or InlineExecutor(), self.home)
        finalize(self, _tidy_up, self.home, self._scratch)
        self._backend = _FakePads()
        self.inputs = Inputs(self._backend)
        self.touch = False
        """Whether its pointer is a finger."""
        self.renderer = Renderer(self.sprites)
        self._groups: set[Group] = set()
        self._at = 0j
        self._down = False

    def play(self, match: Match) -> MatchScreen:
        self.stage.push(screen := MatchScreen(self.stage, self.home.library.keep(LiveMatch(match))))
        return screen

    def send(self, kind: int, **details: Any) -> None:
        event = pygame.Event(kind, details)
        if intent := self.inputs.translate(event, typing=bool(self.stage.input.editing)):
            self.stage.handle(intent)

    def draw(self) -> pygame.Surface:
        self.renderer.render(self.stage.frame(), self.stage.size)
        return self.renderer.picture

    def frame(self, seconds: float = FRAME) -> None:
        if self.stage.update(seconds):
            self._show()

    def wait(self, seconds: float = GUARD_SECONDS + 0.1) -> None:
        """Long enough, by default, for a press to count again."""
        for _ in range(round(seconds / 0.1)):
            self.stage.update(0.1)
        self._show()

    def until(self, happened: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / 0.1)):
            if happened():
                return
            self.frame(0.1)
        raise TimeoutError(f"still waiting, with these targets: {self.names()}")

    def names(self) -> list[str]:
        return [target.name for target in self.stage.targets()]

    def target(self, name: str) -> Target:
        return {target.name: target for target in self.stage.targets()}[name]

    def move(self, to: complex | str) -> None:
        self._at = middle(self.target(to).box) if isinstance(to, str) else to
        self.send(
            pygame.MOUSEMOTION,
            pos=self._pixel(),
            touch=self.touch,
            buttons=(self._down, False, False),
        )

    def press(self, on: complex | str) -> None:
        self.move(on)
        self._down = True
        self.send(
            pygame.MOUSEBUTTONDOWN, pos=self._pixel(), touch=self.touch, button=pygame.BUTTON_LEFT
        )

    def release(self) -> None:
        self._down = False
        self.send(
            pygame.MOUSEBUTTONUP, pos=self._pixel(), touch=self.touch, button=pygame.BUTTON_LEFT
        )

    def click(self, on: complex | str) -> None:
        self.press(on)
        self.release()
        if self.stage.scenes:
            self.frame()

    def drag(self, start: complex | str, through: Iterable[complex]) -> None:
        self.press(start)
        for point in through:
            self.move(point)
            self.frame()
        self.release()
        self.frame()

    def key(self, key: int, scancode: int = 0, mod: int = 0, character: str = "") -> None:
        """`character` is what the layout makes of it, if not the key's own."""
        character = character or _KEYPAD.get(key, chr(key) if key < 128 else "")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(kind, key=key, scancode=scancode, mod=mod, unicode=character)
        if self.stage.scenes:
            self.frame()

    def plug(self, pad: int, present: bool = True, model: str = "") -> None:
        if present:
            self._backend.model = model
            self.send(pygame.CONTROLLERDEVICEADDED, device_index=pad)
        else:
            self.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)

    def button(self, name: str, pad: int = 0) -> None:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        self.frame()

    def tab_to(self, name: str) -> None:
        for _ in self.names():
            if self.stage.input.focus != name:
                self.key(pygame.K_TAB)
        if self.stage.input.focus != name:
            raise LookupError(f"Tab does not reach '{name}'")

    def _show(self) -> None:
        if self.paints:
            self.draw()
        else:
            self._groups = _expanded(self.stage.frame(), self._groups)

    def _pixel(self) -> tuple[float, float]:
        return xy(self._at * self.stage.canvas.scale)


def _expanded(frame: Frame, known: set[Group]) -> set[Group]:
    """Its groups. Those that are not `known` are drawn, as the renderer would have them."""
    groups = {drawing for drawing in frame if type(drawing) is Group}
    for group in groups - known:
        _expanded(group.expand(*group.details), known)
    return groups


def _tidy_up(home: Home, scratch: TemporaryDirectory[str]) -> None:
    home.finish()
    scratch.cleanup()
