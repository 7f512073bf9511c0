"""The worms' moods, and how each one sets a face."""

from dataclasses import dataclass
from enum import StrEnum


class Mood(StrEnum):
    """A mood, as the pictures' names spell it."""

    CALM = "calm"
    BLINKING = "blinking"
    EAGER = "eager"
    GLARING = "glaring"
    CANCELLED = "cancelled"
    CHEERING = "cheering"
    SULKING = "sulking"
    SHOCKED = "shocked"


@dataclass(frozen=True)
class Pose:
    """How a face is set. Lengths are in radii of the head, and downwards is positive."""

    brow: float
    """From the middle of the head."""
    frown: float
    """How far the brows' inner ends drop."""
    arch: float = 0.11
    lid: float = -0.6
    """Its edge, from the middle of the eye."""
    lid_slant: float = 0
    eye: tuple[float, float] = (0.29, 0.34)
    """Half the width and half the height of an opening."""
    droop: float = 0
    """Of whatever the worm wears, from -1 for perked up to 1."""
    leap: float = 0
    """Of a hat."""


_CALM = Pose(brow=-0.56, frown=-0.03, lid=-0.315)
POSES = {
    Mood.CALM: _CALM,
    Mood.BLINKING: _CALM,
    Mood.EAGER: Pose(brow=-0.62, frown=-0.05, eye=(0.3, 0.36), droop=-0.2, leap=0.03),
    Mood.GLARING: Pose(brow=-0.4, frown=0.15, arch=-0.02, lid=-0.14, lid_slant=0.5),
    Mood.CANCELLED: Pose(brow=-0.6, frown=-0.09, arch=-0.02, droop=0.55),
    Mood.CHEERING: Pose(brow=-0.54, frown=-0.05, droop=-0.35, leap=0.16),
    Mood.SULKING: Pose(brow=-0.49, frown=-0.12, arch=-0.02, lid=-0.12, lid_slant=-0.36, droop=1),
    Mood.SHOCKED: Pose(
        brow=-0.72, frown=-0.06, arch=0.16, eye=(0.315, 0.42), droop=-0.8, leap=0.42
    ),
}
