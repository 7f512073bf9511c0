"""What a person means, whatever the device. Points are in pixels."""

from pathlib import Path

from msgspec import Struct


class Intent(Struct, frozen=True, kw_only=True):
    device: str = ""
    holder: str = ""
    """The gamepad or the cluster of keys that it came from, which a seat may have claimed."""
    slot: int | None = None
    """Which of the holder's five it was."""


class Point(Intent, frozen=True):
    """The pointer moved. With its button `held`, that is a drag."""

    at: complex
    held: bool = False


class Grab(Intent, frozen=True):
    at: complex


class Drop(Intent, frozen=True):
    """With no point, the release itself was never seen."""

    at: complex | None = None


class Confirm(Intent, frozen=True):
    pass


class Back(Intent, frozen=True):
    pass


class Navigate(Intent, frozen=True):
    """Move the focus, or nudge what is held. `way` is 1, -1, 1j or -1j."""

    way: complex


class Cycle(Intent, frozen=True):
    """Focus the next target, or with -1 the one before."""

    way: int


class Choose(Intent, frozen=True):
    """Press the target with that shortcut. Nothing on screen shows which it was."""

    shortcut: str


class Type(Intent, frozen=True):
    """Text for the field being edited. A backspace character erases."""

    text: str


class Zoom(Intent, frozen=True):
    factor: float


class FullScreen(Intent, frozen=True):
    pass


class Plugged(Intent, frozen=True):
    """A gamepad came or went."""

    present: bool


class Open(Intent, frozen=True):
    """A file was dropped on the window."""

    path: Path


class Quit(Intent, frozen=True):
    pass
