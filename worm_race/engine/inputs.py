"""The input layer: with `pads`, the only code that knows about pygame's events."""

import math
import string
from pathlib import Path

import pygame
from msgspec.structs import replace

from worm_race.engine import devices, intents
from worm_race.engine.intents import Intent
from worm_race.engine.pads import Pads, Sockets

_ZOOM, _PINCH = 1.15, 5
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI

_KEYS: dict[int, Intent] = {
    pygame.K_RETURN: intents.Confirm(),
    pygame.K_KP_ENTER: intents.Confirm(),
    pygame.K_ESCAPE: intents.Back(),
    pygame.K_LEFT: intents.Navigate(-1),
    pygame.K_RIGHT: intents.Navigate(1),
    pygame.K_UP: intents.Navigate(-1j),
    pygame.K_DOWN: intents.Navigate(1j),
    pygame.K_PAGEUP: intents.Choose("previous"),
    pygame.K_PAGEDOWN: intents.Choose("next"),
    pygame.K_F1: intents.Choose("help"),
    pygame.K_F2: intents.Choose("hint"),
    pygame.K_F11: intents.FullScreen(),
}
_UNLESS_TYPING: dict[int, Intent] = {
    pygame.K_SPACE: intents.Confirm(),
    pygame.K_BACKSPACE: intents.Choose("undo"),
    **dict.fromkeys([pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS], intents.Zoom(_ZOOM)),
    **dict.fromkeys([pygame.K_MINUS, pygame.K_KP_MINUS], intents.Zoom(1 / _ZOOM)),
}
_BY_PLACE = {
    **{pygame.KSCAN_A + i: letter for i, letter in enumerate(string.ascii_lowercase)},
    **{pygame.KSCAN_1 + i: digit for i, digit in enumerate("1234567890")},
    **{pygame.KSCAN_KP_1 + i: digit for i, digit in enumerate("1234567890")},
}
_SLOTS = {
    getattr(pygame, f"KSCAN_{'KP_' * key.isdigit()}{key.replace(';', 'SEMICOLON')}"): (name, slot)
    for name, keys in devices.CLUSTERS.items()
    for slot, key in enumerate(keys)
}


class Inputs:
    def __init__(self, sockets: Sockets) -> None:
        self._pads = Pads(sockets)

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
        intent = _from_keyboard(event, typing)
        if (
            event.type == pygame.KEYDOWN
            and not typing
            and not event.mod & _COMMAND
            and event.scancode in _SLOTS
        ):
            holder, slot = _SLOTS[event.scancode]
            intent = replace(intent or intents.Choose(holder), holder=holder, slot=slot)
        return replace(intent, device=devices.KEYBOARD) if intent else self._pads.translate(event)


def _from_mouse(event: pygame.Event, density: float) -> Intent | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return intents.Point(complex(*event.pos) * density, held=bool(event.buttons[0]))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return intents.Grab(complex(*event.pos) * density)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return intents.Drop(complex(*event.pos) * density)
        case pygame.MOUSEWHEEL:
            return intents.Zoom(_ZOOM ** max(-3, min(3, event.precise_y)))
        case pygame.WINDOWFOCUSLOST:
            return intents.Drop()
    return None


def _from_keyboard(event: pygame.Event, typing: bool) -> Intent | None:
    if event.type == pygame.TEXTINPUT:
        return intents.Type(event.text)
    if event.type != pygame.KEYDOWN:
        return None
    if event.key == pygame.K_TAB:
        return intents.Cycle(-1 if event.mod & pygame.KMOD_SHIFT else 1)
    if event.key in _KEYS:
        return _KEYS[event.key]
    if typing:
        return intents.Type("\b") if event.key == pygame.K_BACKSPACE else None
    symbol = _symbol(event)
    if event.mod & _COMMAND:
        again = symbol == "y" or event.mod & pygame.KMOD_SHIFT
        return intents.Choose("redo" if again else "undo") if symbol in ("y", "z") else None
    return intents.Choose(symbol) if symbol else _UNLESS_TYPING.get(event.key)


def _symbol(event: pygame.Event) -> str:
    """The letter on the key where that is Latin; otherwise the one in its place on a US layout."""
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key)
    return _BY_PLACE.get(event.scancode, "")
