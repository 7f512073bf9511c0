"""Gamepads: their comings and goings, buttons and sticks."""

from contextlib import suppress
from itertools import count
from typing import Any, Protocol

import pygame
from msgspec.structs import replace

from worm_race.engine import devices, intents
from worm_race.engine.intents import Intent

_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: intents.Navigate(-1, slot=0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: intents.Navigate(-1j, slot=1),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: intents.Navigate(1, slot=2),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: intents.Navigate(1j, slot=3),
    pygame.CONTROLLER_BUTTON_X: intents.Shortcut("undo", slot=4),
    pygame.CONTROLLER_BUTTON_A: intents.Confirm(),
    pygame.CONTROLLER_BUTTON_B: intents.Back(),
    pygame.CONTROLLER_BUTTON_START: intents.Back(),
    pygame.CONTROLLER_BUTTON_Y: intents.Shortcut("hint"),
    pygame.CONTROLLER_BUTTON_BACK: intents.Shortcut("help"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: intents.Shortcut("nudge"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: intents.Shortcut("auto"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: intents.Cycle(-1),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: intents.Cycle(1),
}
_AXES: dict[tuple[int, int], Intent] = {
    **{(pygame.CONTROLLER_AXIS_LEFTX, way): intents.Navigate(way) for way in (-1, 1)},
    **{(pygame.CONTROLLER_AXIS_LEFTY, way): intents.Navigate(way * 1j) for way in (-1, 1)},
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): intents.Zoom(1 / 1.3),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): intents.Zoom(1.3),
}
_PUSHED, _RELEASED = 22_000, 12_000  # apart, so that a trembling stick is one push


class PadBackend(Protocol):
    """The system's side of gamepads, which tests replace."""

    def open(self, index: int) -> tuple[int, str] | None:
        """Start listening to a gamepad. Returns its instance id and its model."""

    def close(self, instance: int) -> None: ...


class SdlPads:
    """The real gamepads."""

    def __init__(self) -> None:
        self._open: dict[int, Any] = {}
        self._listening = False

    def listen(self) -> None:
        """Not before the first frame: looking for gamepads takes a while."""
        if not self._listening:
            from pygame._sdl2 import controller

            self._listening = True
            with suppress(pygame.error):
                controller.init()

    def open(self, index: int) -> tuple[int, str] | None:
        from pygame._sdl2.controller import Controller

        try:
            pad = Controller(index)
            self._open[instance := pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, IndexError):  # it has gone again
            return None
        return instance, pad.name

    def close(self, instance: int) -> None:
        if pad := self._open.pop(instance, None):
            with suppress(pygame.error):
                pad.quit()


class Pads:
    """The translator of gamepad events. A pad gets the lowest free number, and so its old one."""

    def __init__(self, backend: PadBackend) -> None:
        self._backend = backend
        self._names: dict[int, str] = {}
        self._pushed: dict[tuple[int, int], int] = {}

    def translate(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            opened = self._backend.open(event.device_index)
            return self._add(*opened) if opened else None
        name = self._names.get(getattr(event, "instance_id", -1))
        intent: Intent | None = None
        if name and event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._names[event.instance_id]
            self._backend.close(event.instance_id)
            intent = intents.Plugged(False)
        elif name and event.type == pygame.CONTROLLERBUTTONDOWN:
            intent = _BUTTONS.get(event.button)
        elif name and event.type == pygame.CONTROLLERAXISMOTION:
            intent = self._push(event.instance_id, event.axis, event.value)
        return replace(intent, device=name, holder=name) if intent and name else None

    def _add(self, instance: int, model: str) -> Intent | None:
        if instance in self._names:
            return None
        name = next(name for name in map(devices.pad, count(1)) if name not in self._names.values())
        self._names[instance] = name
        return intents.Plugged(True, model, device=name)

    def _push(self, instance: int, axis: int, value: int) -> Intent | None:
        way, was = (value > 0) - (value < 0), self._pushed.get((instance, axis), 0)
        if abs(value) < _RELEASED:
            self._pushed[instance, axis] = 0
        elif abs(value) > _PUSHED and way != was:
            self._pushed[instance, axis] = way
            return _AXES.get((axis, way))
        return None
