"""Gamepads through SDL itself, as its virtual joysticks."""

import ctypes
from pathlib import Path

import pygame
import pytest

from worm_race.engine import devices, intents
from worm_race.engine.pads import Pads, SdlPads

GAME_CONTROLLER, VIRTUAL_VERSION = 1, 1


class Description(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    ]


@pytest.fixture
def sdl(monkeypatch):
    package = Path(pygame.__file__).parent
    found = [*package.glob("SDL2.dll"), *package.parent.glob("pygame_ce.libs/libSDL2-2*")]
    if not (found := found or list(package.glob(".dylibs/libSDL2-2*"))):
        pytest.skip("needs the SDL that comes in pygame-ce's wheel")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.display.init()
    yield library
    pygame.display.quit()


def test_a_playstation_pad_is_plugged_in_named_pressed_and_pulled_out(sdl):
    def heard():
        return [intent for event in pygame.event.get() if (intent := pads.translate(event))]

    pads = Pads(backend := SdlPads())
    backend.listen()
    heard()
    pad = Description(VIRTUAL_VERSION, GAME_CONTROLLER, 6, 15, name=b"PS4 Controller")
    index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(pad))
    [plugged] = heard()
    known = devices.Devices({plugged.device: plugged.model})
    assert known.cap(plugged.device, "undo") == "□"
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_X, 1)
    assert [one.shortcut for one in heard() if isinstance(one, intents.Shortcut)] == ["undo"]
    sdl.SDL_JoystickDetachVirtual(index)
    assert [one.present for one in heard() if isinstance(one, intents.Plugged)] == [False]
