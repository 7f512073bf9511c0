"""A frame: a list of drawing values, from the bottom up. Places are in whole pixels."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sprites.palette import Colour
from sprites.sprite import Sprite

Box = tuple[int, int, int, int]


class Placement(NamedTuple):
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


class Stretch(NamedTuple):
    """An opaque sprite stretched over a `box`, and repeated as far as it is `shown`."""

    sprite: Sprite
    box: Box
    shown: Box
    rough: bool
    light: Sprite | None = None
    """Stretched over all that is shown, and multiplied into it."""


class Fill(NamedTuple):
    """A box of one colour. `blend` is one of pygame's flags, or 0 to cover what is under it."""

    box: Box
    colour: Colour
    blend: int = 0


class Polygon(NamedTuple):
    """A shape of one colour, with hard edges."""

    corners: tuple[tuple[int, int], ...]
    colour: Colour


class Group(NamedTuple):
    """The drawings that are `expand(*details)`, which is asked only when those change."""

    expand: Callable[..., "Frame"]
    details: tuple[Hashable, ...]
    clip: Box | None = None
    """They are cut off at its edges."""


@dataclass(eq=False)
class Snapshot:
    """A whole frame as one picture."""

    frame: "Frame"


class Fade(NamedTuple):
    """An earlier frame, on its way out."""

    snapshot: Snapshot
    opacity: float


class Thumbnail(NamedTuple):
    """A frame of its own, whose pixels count from the corner of a box with round corners."""

    snapshot: Snapshot
    box: Box
    radius: int
    opacity: float = 1


Drawing: TypeAlias = Placement | Stretch | Fill | Polygon | Group | Fade | Thumbnail
Frame: TypeAlias = Sequence[Drawing]
