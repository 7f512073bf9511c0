"""The one real window, and the loop that feeds a stage from it."""

import os
import sys
import time
from contextlib import suppress

import pygame

from sprites.icons import emblem
from worm_race.engine.inputs import Inputs
from worm_race.engine.pads import RealSockets
from worm_race.engine.speaker import Speaker
from worm_race.engine.stage import Stage
from worm_race.words import _

SMALLEST = (960, 600)
_FRAME = 1 / 60
_NAP, _SLEEP = 0.02, 0.06  # `event.wait` polls every millisecond, which costs more than this
_LONGEST_STEP = 0.1


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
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
                _("Worm Race"), _first_size(size), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplay from error
        self._window.minimum_size = SMALLEST
        self._window.set_icon(emblem(64))
        self._size = self._window.size
        self._full_screen = self._typing = self._invited = False
        self._sockets, self._speaker = RealSockets(), Speaker()
        self._inputs = Inputs(self._sockets)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def run(self, stage: Stage) -> None:
        last = time.perf_counter()
        while True:
            events = pygame.event.get()
            stage.use(self.surface)
            density = self.surface.width / self._window.size[0]
            for event in events:
                if intent := self._inputs.translate(event, density, bool(stage.hand.editing)):
                    stage.handle(intent)
            if not stage.scenes:
                return
            now = time.perf_counter()
            changed = stage.update(min(now - last, _LONGEST_STEP))
            last = now
            while stage.sounds:
                name, strength = stage.sounds.popitem()
                self._speaker.play(name, strength * stage.settings.loudness)
            if changed or events:  # any event may have uncovered the window
                stage.draw_in_time()
                self._window.flip()
                self._follow(stage)
                time.sleep(max(0, now + _FRAME - time.perf_counter()))
            else:
                time.sleep(_NAP if stage.watched else _SLEEP)

    def close(self) -> None:
        self._speaker.close()
        self._window.destroy()
        pygame.display.quit()

    def _follow(self, stage: Stage) -> None:
        """Make the window what the stage wants it to be."""
        self._sockets.listen()
        if self._full_screen != stage.settings.full_screen:
            self._full_screen = stage.settings.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        elif not self._full_screen and self._size != self._window.size:
            self._size = stage.settings.window = self._window.size
        if self._window.title != (title := _("Worm Race")):
            self._window.title = title
        if self._typing != bool(stage.hand.editing):
            self._typing = not self._typing
            # Only in a field: elsewhere one press is one action, and no bid may show as text.
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(400 if self._typing else 0, 40)
        if self._invited != stage.hand.invited:
            self._invited = not self._invited
            cursor = pygame.SYSTEM_CURSOR_HAND if self._invited else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(cursor)


def _first_size(wanted: tuple[int, int] | None) -> tuple[int, int]:
    """The screen may be a smaller one than last time."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = 0.85 * min(width / 16, height / 9)
    across, down = wanted or (round(16 * scale), round(9 * scale))
    return max(SMALLEST[0], min(across, width)), max(SMALLEST[1], min(down, height))
