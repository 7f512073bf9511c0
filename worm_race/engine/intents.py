"""What a person means, whatever the device. Points are in pixels."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Intent:
    device: str = ""
    holder: str = ""
    """The gamepad or the cluster of keys that it came from, which a seat may have claimed."""
    slot: int | None = None
    """Which of the holder's five it was."""


@dataclass(frozen=True)
class Point(Intent):
    """The pointer moved. With its button `held`, that is a drag."""

    at: complex
    held: bool = False


@dataclass(frozen=True)
class Grab(Intent):
    at: complex


@dataclass(frozen=True)
class Drop(Intent):
    """With no point, the release itself was never seen."""

    at: complex | None = None


@dataclass(frozen=True)
class Confirm(Intent):
    pass


@dataclass(frozen=True)
class Back(Intent):
    pass


@dataclass(frozen=True)
class Navigate(Intent):
    """Move the focus, or nudge what is held. `way` is 1, -1, 1j or -1j."""

    way: complex


@dataclass(frozen=True)
class Cycle(Intent):
    """Focus the next target, or with -1 the one before."""

    way: int


@dataclass(frozen=True)
class Choose(Intent):
    """Press the target with that shortcut. Nothing on screen shows which it was."""

    shortcut: str


@dataclass(frozen=True)
class Type(Intent):
    """Text for the field being edited. A backspace character erases."""

    text: str


@dataclass(frozen=True)
class Zoom(Intent):
    factor: float


@dataclass(frozen=True)
class FullScreen(Intent):
    pass


@dataclass(frozen=True)
class Plugged(Intent):
    """A gamepad came or went."""

    present: bool


@dataclass(frozen=True)
class Open(Intent):
    """A file was dropped on the window."""

    path: Path


@dataclass(frozen=True)
class Quit(Intent):
    pass
