"""What a person means, whatever the device. Points are in pixels."""

from enum import IntEnum, auto
from pathlib import Path

from msgspec import Struct

NOTCH = 1.15
"""The zoom of one notch of a wheel."""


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


class Edit(Intent, frozen=True):
    """For the field being edited."""


class Type(Edit, frozen=True):
    text: str


class Span(IntEnum):
    LETTER = auto()
    WORD = auto()
    LINE = auto()


class MoveCaret(Edit, frozen=True):
    """Forwards, or with -1 backwards. It may `select` or `erase` what it passes."""

    way: int
    span: Span = Span.LETTER
    select: bool = False
    erase: bool = False


class SelectAll(Edit, frozen=True):
    pass


class Copy(Edit, frozen=True):
    erase: bool = False


class Zoom(Intent, frozen=True):
    factor: float


class FullScreen(Intent, frozen=True):
    pass


class Plugged(Intent, frozen=True):
    """A gamepad came or went."""

    present: bool
    model: str = ""


class Open(Intent, frozen=True):
    """A file was dropped on the window."""

    path: Path


class Quit(Intent, frozen=True):
    pass
