"""The one real window, and the loop that feeds a stage from it."""

import ctypes
import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from sprites.icons import emblem
from worm_race.engine import keyboard
from worm_race.engine.inputs import Inputs
from worm_race.engine.pads import SdlPads
from worm_race.engine.renderer import Renderer
from worm_race.engine.speaker import Speaker
from worm_race.engine.stage import Stage
from worm_race.storage.settings import Settings
from worm_race.words import _

SMALLEST = (960, 600)
_FRAME = 1 / 60
_NAP, _SLEEP = 0.02, 0.06  # `event.wait` polls every millisecond, which costs more than this
_LONGEST_STEP = 0.1
_USABLE = 0.85  # of the screen, which leaves room for a title bar, and a task bar or a dock
_MOTIONS = (pygame.MOUSEMOTION, pygame.FINGERMOTION, pygame.CONTROLLERAXISMOTION)
_HINTS = {
    # Not DPI_SCALING, with which the screen is measured in pixels but the window in points.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # or one click on the cross would ask to quit twice
}


class NoDisplay(Exception):
    """The lack of any display to open a window on."""


class Window:
    """The system's window, with its devices, renderer and speaker."""

    def __init__(self, settings: Settings) -> None:
        """It opens as the settings say that it was left."""
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        for system in ("X11", "WAYLAND"):  # or a task bar calls it main.py
            os.environ[f"SDL_VIDEO_{system}_WMCLASS"] = "worm-race"
        if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # Wayland would only complain
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display, SDL quietly picks a driver that shows nothing.
            if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay
            if driver == "x11":  # OpenGL would only copy our pixels, at the price of 100 MB
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._window = pygame.Window(
                _("Worm Race"), fitted(settings.window), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplay from error
        self._window.minimum_size = fitted(SMALLEST)
        self._window.set_icon(emblem(64))
        self._own_size = self._last_size = self._window.size  # its own is the one not maximised
        if settings.maximised:
            self._window.maximize()
        self._full_screen = self._on_a_control = self._needs_text = False
        self._text_events = True
        self._backend, self._speaker = SdlPads(), Speaker()
        self._inputs, self._renderer = Inputs(self._backend), Renderer()

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self._window.get_surface().size

    def run(self, stage: Stage, once_shown: Callable[[], object] | None = None) -> None:
        last = time.perf_counter()
        self._read_layout(stage)
        while True:
            events = pygame.event.get()
            stage.resize(self.size)
            density = stage.size[0] / self._window.size[0]
            stage.density = density * windows_scale()
            for event in events:
                self._notice(event, stage)
                if intent := self._inputs.translate(event, density, bool(stage.input.editing)):
                    stage.handle(intent)
            if not stage.scenes:
                return
            now = time.perf_counter()
            seconds, last = min(now - last, _LONGEST_STEP), now
            if intent := self._inputs.keyboard.repeat(seconds, stage.input.holding):
                stage.handle(intent)
            changed = stage.update(seconds)
            while stage.sounds:
                name, strength = stage.sounds.popitem()
                self._speaker.play(name, strength * stage.settings.loudness)
            if pygame.display.get_allow_screensaver() == stage.keeps_awake:
                pygame.display.set_allow_screensaver(not stage.keeps_awake)
            if changed or events:
                self.show(stage, whole=any(event.type not in _MOTIONS for event in events))
                self._follow(stage)
                if once_shown:
                    once_shown()
                    once_shown = None
                time.sleep(max(0, now + _FRAME - time.perf_counter()))
            else:
                stage.woken.wait(_NAP if stage.watched else _SLEEP)
                stage.woken.clear()

    def close(self) -> None:
        self._speaker.close()
        self._window.destroy()
        pygame.display.quit()

    def show(self, stage: Stage, whole: bool) -> None:
        """It is copied `whole` if the system may have given the window a blank surface."""
        screen = self._window.get_surface()
        changed = self._renderer.render(stage.frame(), stage.size)
        for part in [screen.get_rect()] if whole else changed:
            screen.blit(self._renderer.picture, part, part)
        self._window.flip()

    def _notice(self, event: pygame.Event, stage: Stage) -> None:
        """What has happened to the window or the keyboard."""
        match event.type:
            case pygame.KEYMAPCHANGED:
                self._read_layout(stage)
            case pygame.WINDOWMAXIMIZED if not self._full_screen:
                stage.settings.maximised = True

    def _remember_size(self, settings: Settings) -> None:
        """Being restored is told by the size: SDL also says so after being minimised."""
        size = self._window.size
        if size != self._last_size and math.prod(size) <= math.prod(self._own_size):
            settings.maximised = False
        if size != self._own_size and not settings.maximised:
            self._own_size = settings.window = size
        self._last_size = size

    def _read_layout(self, stage: Stage) -> None:
        stage.devices.letters = keyboard.cluster_letters()
        self._needs_text = keyboard.needs_text_events()

    def _follow(self, stage: Stage) -> None:
        """Make the window what the stage wants it to be."""
        self._backend.listen()
        if self._full_screen != stage.settings.full_screen:
            self._full_screen = stage.settings.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if stage.settings.maximised:  # not every desktop remembers
                    self._window.maximize()
        elif not self._full_screen:
            self._remember_size(stage.settings)
        if self._window.title != (title := _("Worm Race")):
            self._window.title = title
        # Only where they are needed, since an input method would show a secret bid as text.
        if self._text_events != (wanted := bool(stage.input.editing) or self._needs_text):
            self._text_events = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
        if stage.copied:
            with suppress(pygame.error):  # another program holds the clipboard
                pygame.scrap.put_text(stage.copied)
            stage.copied = ""
        if self._on_a_control != stage.input.on_a_control:
            self._on_a_control = not self._on_a_control
            cursor = pygame.SYSTEM_CURSOR_HAND if self._on_a_control else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(cursor)


def fitted(wanted: tuple[int, int] | None) -> tuple[int, int]:
    """A size that fits the screen, which may be a smaller one than last time."""
    width, height = (round(_USABLE * side) for side in pygame.display.get_desktop_sizes()[0])
    scale = min(width / 16, height / 9)
    across, down = wanted or (round(16 * scale), round(9 * scale))
    return min(max(SMALLEST[0], across), width), min(max(SMALLEST[1], down), height)


def windows_scale() -> float:
    """Windows measures a window in pixels, where other systems use points."""
    if sys.platform == "win32":
        return int(ctypes.windll.user32.GetDpiForSystem()) / 96
    return 1
