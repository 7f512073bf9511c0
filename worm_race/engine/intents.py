"""What a person means, whatever the device. Points are in pixels."""

from enum import IntEnum, auto
from pathlib import Path

from msgspec import Struct

NOTCH = 1.15
"""The zoom of one notch of a wheel."""


class Intent(Struct, frozen=True, kw_only=True):
    """One thing that a person means, with where it came from."""

    device: str = ""
    holder: str = ""
    """The gamepad or the cluster of keys that it came from, which a seat may have claimed."""
    slot: int | None = None
    """Which of the holder's five it was."""


class Point(Intent, frozen=True):
    """A move of the pointer. With its button `held`, that is a drag."""

    at: complex
    held: bool = False


class Grab(Intent, frozen=True):
    """A press of the pointer's button."""

    at: complex


class Drop(Intent, frozen=True):
    """A release of that button. With no point, it was never seen."""

    at: complex | None = None


class Confirm(Intent, frozen=True):
    """A press of whatever has the focus."""


class Back(Intent, frozen=True):
    """A wish to leave, or to let go."""


class Navigate(Intent, frozen=True):
    """A move of the focus, or a nudge of what is held. `way` is 1, -1, 1j or -1j."""

    way: complex


class Cycle(Intent, frozen=True):
    """A move of the focus to the next target, or with -1 to the one before."""

    way: int


class Shortcut(Intent, frozen=True):
    """A press of the target with that shortcut. Nothing on screen shows which it was."""

    shortcut: str


class Edit(Intent, frozen=True):
    """A change to the field being edited."""


class Type(Edit, frozen=True):
    """Text that was typed or pasted."""

    text: str


class Span(IntEnum):
    """How far a caret moves."""

    LETTER = auto()
    WORD = auto()
    LINE = auto()


class MoveCaret(Edit, frozen=True):
    """A move of the caret, with -1 backwards. It may `select` or `erase` what it passes."""

    way: int
    span: Span = Span.LETTER
    select: bool = False
    erase: bool = False


class SelectAll(Edit, frozen=True):
    """The selection of all the text."""


class Copy(Edit, frozen=True):
    """A copy of the selection, or a cut."""

    erase: bool = False


class Zoom(Intent, frozen=True):
    """A turn of the wheel, or a pinch."""

    factor: float


class FullScreen(Intent, frozen=True):
    """A switch to or from the full screen."""


class Plugged(Intent, frozen=True):
    """The coming or going of a gamepad."""

    present: bool
    model: str = ""


class Open(Intent, frozen=True):
    """A file that was dropped on the window."""

    path: Path


class Quit(Intent, frozen=True):
    """A wish to end the program."""
