"""The input layer: with `keyboard` and `pads`, the only code that reads input events."""

import math
from pathlib import Path

import pygame
from msgspec.structs import replace

from worm_race.engine import devices, intents
from worm_race.engine.geometry import clamp
from worm_race.engine.intents import NOTCH, Intent
from worm_race.engine.keyboard import Keyboard
from worm_race.engine.pads import PadBackend, Pads

_PINCH = 5


class Inputs:
    """The translator of pygame's events into intents."""

    def __init__(self, backend: PadBackend) -> None:
        self.keyboard, self._pads = Keyboard(), Pads(backend)

    def translate(
        self, event: pygame.Event, density: float = 1, typing: bool = False
    ) -> Intent | None:
        """`density` is pixels to a window's unit; `typing` is whether a field is being edited."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            return intents.Quit()
        if event.type == pygame.DROPFILE:
            return intents.Open(Path(event.file))
        if event.type == pygame.MULTIGESTURE and event.num_fingers == 2:
            return intents.Zoom(math.exp(_PINCH * event.pinched), device=devices.TOUCH)
        if intent := _from_mouse(event, density):
            if event.type == pygame.WINDOWFOCUSLOST:
                return intent
            # SDL reports the first finger as a mouse.
            return replace(
                intent, device=devices.TOUCH if getattr(event, "touch", False) else devices.MOUSE
            )
        return self.keyboard.translate(event, typing) or self._pads.translate(event)


def _from_mouse(event: pygame.Event, density: float) -> Intent | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return intents.Point(complex(*event.pos) * density, held=bool(event.buttons[0]))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return intents.Grab(complex(*event.pos) * density)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return intents.Drop(complex(*event.pos) * density)
        case pygame.MOUSEWHEEL:
            # SDL adds small steps up in `y`. pygame drops those between, with their `precise_y`.
            return intents.Zoom(NOTCH ** clamp(event.y, -3, 3))
        case pygame.WINDOWFOCUSLOST:
            return intents.Drop()
    return None
