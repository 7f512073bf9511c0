"""The program's own stage: one that keeps things in a home, and can tell people about it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from pygame import FRect

from sprites.palette import INK, PAPER
from worm_race.engine import devices, intents
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.controller import InputController
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.screen_keyboard import OnScreenKeyboard
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted
from worm_race.storage.home import Home
from worm_race.storage.reviewer import Reviewer
from worm_race.words import _
from worm_race.words.faults import cant_write

_NOTE = Style(19, PAPER)
_WIDTH = 900
_REMARK_SECONDS = 8


class Remotes(Protocol):
    """Devices that send no events through the window."""

    @property
    def in_use(self) -> bool: ...

    def update(self) -> bool:
        """Act on what they have sent. True if there was anything."""

    def stop(self) -> None: ...


class App(Stage):
    """The stage of the real program, with its home folder and its news."""

    def __init__(self, size: tuple[int, int], worker: Executor, home: Home) -> None:
        super().__init__(size, worker, home.settings)
        self.home = home
        self.reviewer: Reviewer | None = None
        """Where there is a worker to spare."""
        self.phones: Remotes | None = None
        self.open_file: Callable[[Path], None] | None = None
        """What a file that is dropped on the window does."""
        self.race_from: Callable[[Any], None] | None = None
        self.record: Callable[[Any], None] | None = None
        """Ways on from a match's position, for screens that may not import where they lead."""
        self._remarks: list[str] = []
        self._remark_left = 0.0

    def tell(self, news: str) -> None:
        """Something that stays until it is dismissed."""
        self.home.news.append(news)

    def mention(self, remark: str) -> None:
        """Something that goes away by itself."""
        self._remarks, self._remark_left = [remark], _REMARK_SECONDS

    @contextmanager
    def writing_to(self, path: Path) -> Iterator[None]:
        """An OSError ends the block, and people are told that the path could not be written."""
        try:
            yield
        except OSError as error:
            self.tell(cant_write(path, error))

    def replace(self, scene: Scene) -> None:
        self._remarks = []  # they were about the scene before
        super().replace(scene)

    @property
    def has_a_keyboard(self) -> bool:
        """Whether whoever acted last is likely to have one at hand."""
        return self.input.device in (devices.MOUSE, devices.KEYBOARD)

    @property
    def keeps_awake(self) -> bool:
        return super().keeps_awake or bool(self.phones and self.phones.in_use)

    def edit(self, name: str) -> None:
        if self.has_a_keyboard:
            super().edit(name)
        else:
            self.push(OnScreenKeyboard(self, self.scene, name))

    def go_home(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def quit(self) -> None:
        """It asks first, if that would lose moves."""
        if self.home.may_quit():
            super().quit()

    def start_afresh(self) -> None:
        """Without running any more of the scenes' code."""
        self.scenes, self.input = [], InputController(self)
        self.refresh()  # which forgets the last frame, since that may be what failed

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, intents.Open) and self.open_file and self.scenes:
            self.open_file(intent.path)
        # Without letting go of what is held, whose physics may be the point.
        if isinstance(intent, intents.Shortcut) and intent.shortcut in self.physics.shortcuts:
            if self.scenes and self.scene.has_bodies:
                self.physics.shortcuts[intent.shortcut]()
                self.invalidate()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        if self.phones and self.phones.update():
            self._idle, self._stale = 0, True
        before, changed = list(self.home.news), super().update(seconds)
        self.home.update(seconds)
        if self.reviewer:
            self.reviewer.update(seconds)
        self._remark_left -= seconds
        if self._remarks and self._remark_left <= 0:
            self._remarks, changed = [], True
        return changed or self.home.news != before

    def overlays(self) -> list[Target]:
        physics = self.physics.shown and self.scene.has_bodies
        return [*(self.physics.widgets(self.canvas) if physics else ()), *self._news()]

    def _passed(self, seconds: float) -> float:
        return self.physics.passed(seconds) if self.scene.has_bodies else seconds

    def _news(self) -> list[Target]:
        """It stays until it is dismissed, and play goes on under it."""
        if not (news := self.home.news or self._remarks):
            return []
        canvas = self.canvas
        height = max(74, 24 * len(canvas.wrapped(news[0], _NOTE, _WIDTH - 170)) + 24)
        box = FRect(canvas.box.centerx - _WIDTH / 2, 10, _WIDTH, min(height, 200))
        note = Painted(name="news", box=box, paint=partial(_paint_news, news[0], box))
        label = _("OK") if len(news) == 1 else _("OK ({n})").format(n=len(news))
        dismiss = Button(
            name="dismiss",
            label=label,
            box=FRect(box.right - 122, box.centery - 27, 110, 54),
            press=partial(news.pop, 0),
            colour=PAPER,
            guarded=False,
            interrupts=True,
        )
        return [note, dismiss]


def _paint_news(text: str, box: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box.inflate(5, 5), PAPER, 26, lift=4)
    canvas.panel(box, INK, 24)
    canvas.paragraph(
        text, FRect(box.left + 26, box.top + 8, box.width - 170, box.height - 16), _NOTE
    )
