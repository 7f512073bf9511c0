"""Playing sounds. With no sound device there is simply silence."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from sprites.sounds import RATE, SOUNDS


class Speaker:
    """The sound device, with the sounds that have been made for it."""

    def __init__(self) -> None:
        self._works: bool | None = None  # the device is opened for the first sound
        self._made: dict[str, pygame.Sound] = {}

    def play(self, name: str, loudness: float) -> None:
        if loudness > 0 and self._open():
            if name not in self._made:
                samples = (np.clip(SOUNDS[name](), -1, 1) * 32767).astype(np.int16)
                self._made[name] = pygame.Sound(buffer=samples.tobytes())
            if channel := self._made[name].play():
                channel.set_volume(loudness)

    def close(self) -> None:
        if self._works:
            pygame.mixer.quit()

    def _open(self) -> bool:
        if self._works is None and _surely_no_device():
            self._works = False
        elif self._works is None:
            try:
                with _hushed():
                    pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works


def _surely_no_device() -> bool:
    """On Windows, SDL would wait eight seconds for one, and the window with it."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


@contextmanager
def _hushed() -> Iterator[None]:
    """With no device, ALSA fills the terminal with complaints."""
    with Path(os.devnull).open("wb") as nowhere:
        try:
            kept = os.dup(2)
        except OSError:  # a program with no terminal
            yield
            return
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
