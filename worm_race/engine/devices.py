"""The names of devices, and of their keys and buttons as the screen shows them.

A person can claim a gamepad, or a cluster of five keys. Each has five slots for choosing unseen.
"""

from worm_race.words import _

MOUSE, TOUCH, KEYBOARD = "mouse", "touch", "keyboard"
SLOTS = 5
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
    "previous": "PgUp",
    "next": "PgDn",
    "undo": "Ctrl+Z",
    "redo": "Ctrl+Y",
}
_KEYS |= {CONFIRM: "Enter", BACK: "Esc", MOVE: "←↑↓→"}
_BUTTONS = {CONFIRM: "A", BACK: "B", MOVE: "←↑↓→", "undo": "X", "hint": "Y", "help": "Select"}


def pad(number: int) -> str:
    return f"pad {number}"


def is_pad(device: str) -> bool:
    return device.startswith("pad ")


def cap(device: str, shortcut: str) -> str:
    """What to press for a shortcut, or nothing if the device has no such key."""
    if is_pad(device):
        return _BUTTONS.get(shortcut, "")
    return (
        _KEYS.get(shortcut, shortcut.upper() * (len(shortcut) == 1)) if device == KEYBOARD else ""
    )


def slot_caps(device: str) -> str:
    return "←↑→↓X" if is_pad(device) else CLUSTERS[device]


def label(device: str) -> str:
    if is_pad(device):
        return _("Gamepad {n}").format(n=device.removeprefix("pad "))
    keys = " ".join(CLUSTERS[device])
    return _("Keypad {keys}").format(keys=keys) if device == "keypad" else keys
