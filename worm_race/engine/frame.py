"""A frame: a list of drawing values, from the bottom up. Places are in whole pixels."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from sprites.palette import Colour
from sprites.sprite import Sprite

Box = tuple[int, int, int, int]


class Value(Struct, frozen=True, cache_hash=True, gc=False):
    """Like a named tuple, but far quicker to make and to look up: a frame has hundreds."""


class Placement(Value, frozen=True):
    """A sprite with its middle at a point, which is not yet rounded."""

    sprite: Sprite
    at: complex
    opacity: float = 1
    turn: float = 0
    """Clockwise, in degrees."""
    squash: float = 1
    """The share of its height that is left."""
    rough: bool = False
    """Whether the camera is moving over it, so that speed matters more than smoothness."""


class Stretch(Value, frozen=True):
    """An opaque sprite stretched over a `box`, and repeated as far as it is `shown`."""

    sprite: Sprite
    box: Box
    shown: Box
    rough: bool
    light: Sprite | None = None
    """Stretched over all that is shown, and multiplied into it."""


class Fill(Value, frozen=True):
    """A box of one colour. `blend` is one of pygame's flags, or 0 to cover what is under it."""

    box: Box
    colour: Colour
    blend: int = 0


class Polygon(Value, frozen=True):
    """A shape of one colour, with hard edges."""

    corners: tuple[tuple[int, int], ...]
    colour: Colour


class Group(Value, frozen=True):
    """The drawings that are `expand(*details)`, which is asked only when those change."""

    expand: Callable[..., "Frame"]
    details: tuple[Hashable, ...]
    clip: Box | None = None
    """They are cut off at its edges."""


@dataclass(eq=False)
class Snapshot:
    """A whole frame as one picture."""

    frame: "Frame"


class Fade(Value, frozen=True):
    """An earlier frame, on its way out."""

    snapshot: Snapshot
    opacity: float


class Thumbnail(Value, frozen=True):
    """A frame of its own, whose pixels count from the corner of a box with round corners."""

    snapshot: Snapshot
    box: Box
    radius: int
    opacity: float = 1


class Enlargement(Value, frozen=True):
    """A frame of its own, with half as many pixels each way as the part that it covers."""

    snapshot: Snapshot
    shown: Box


Drawing: TypeAlias = Placement | Stretch | Fill | Polygon | Group | Fade | Thumbnail | Enlargement
Frame: TypeAlias = Sequence[Drawing]
