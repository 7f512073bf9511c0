"""The names of devices, and of their keys and buttons as the screen shows them.

A person can claim a gamepad, or a cluster of five keys. Each has five slots for choosing unseen.
"""

import re
import sys
from dataclasses import dataclass, field

from worm_race.words import _

MOUSE, TOUCH, KEYBOARD = "mouse", "touch", "keyboard"
CLUSTERS = {
    "keys 1": "QWERT",
    "keys 2": "YUIOP",
    "keys 3": "ASDFG",
    "keys 4": "HJKL;",
    "keypad": "12345",
}
"""Each key goes by its place on a US keyboard."""

CONFIRM, BACK, MOVE = "confirm", "back", "move"
_KEYS = {
    "hint": "F2",
    "help": "F1",
    "physics": "F3",
    "slower": "F4",
    "tick": "F5",
    "previous": "PgUp",
    "next": "PgDn",
    "undo": "Ctrl+Z",
    "redo": "Ctrl+Y",
    "auto": "C",
}
_KEYS |= {CONFIRM: "Enter", BACK: "Esc", MOVE: "←↑↓→"}
_MAC_KEYS = _KEYS | {
    **{name: f"fn+{key}" for name, key in _KEYS.items() if key.startswith("F")},
    "previous": "fn+↑",
    "next": "fn+↓",
    "undo": "Cmd+Z",
    "redo": "Cmd+Y",
}
_XBOX = {CONFIRM: "A", BACK: "B", MOVE: "←↑↓→", "undo": "X", "hint": "Y", "help": "Select"}
_XBOX |= {"auto": "R3"}
_OTHER_PADS = {
    r"\bps ?[1-5x]\b|playstation|dualshock|dualsense": _XBOX
    | {CONFIRM: "✕", BACK: "○", "undo": "□", "hint": "△", "help": "Share"},
    r"nintendo|switch|joy-con": _XBOX | {"help": "−"},  # SDL goes by the letters printed on these
}
"""By what SDL calls the pad."""


def pad(number: int) -> str:
    return f"pad {number}"


def is_pad(device: str) -> bool:
    return device.startswith("pad ")


def phone(name: str) -> str:
    return f"phone {name}"


def is_phone(device: str) -> bool:
    return device.startswith("phone ")


@dataclass
class Devices:
    """The gamepads that are plugged in and the keyboard's layout: what is printed on the keys."""

    pads: dict[str, str] = field(default_factory=dict)
    """Each with its model."""
    letters: dict[str, str] = field(default_factory=dict)
    """For a key of a cluster, its letter in this layout."""

    def cap(self, device: str, shortcut: str) -> str:
        """What to press for a shortcut, or nothing if the device has no such key."""
        if is_pad(device):
            model = self.pads.get(device, "").lower()
            kinds = (buttons for kind, buttons in _OTHER_PADS.items() if re.search(kind, model))
            return next(kinds, _XBOX).get(shortcut, "")
        if device != KEYBOARD:
            return ""
        keys = _MAC_KEYS if sys.platform == "darwin" else _KEYS
        return keys.get(shortcut, shortcut.upper() if len(shortcut) == 1 else "")

    def slot_caps(self, device: str) -> list[str]:
        if is_pad(device):
            return [*"←↑→↓", self.cap(device, "undo")]
        return [self.letters.get(key, key) for key in CLUSTERS[device]]

    def label(self, device: str) -> str:
        if is_pad(device):
            return _("Gamepad {n}").format(n=device.removeprefix("pad "))
        keys = " ".join(self.slot_caps(device))
        return _("Keypad {keys}").format(keys=keys) if device == "keypad" else keys
