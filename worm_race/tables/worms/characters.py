"""Drawing the worms: their beads and their faces. Each canvas here is in millimetres."""

from enum import Enum
from typing import NamedTuple

from games.worms.table import RADIUS, direction
from sprites.painted import FALL
from sprites.palette import Paint
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.frame import Value
from worm_race.tables.worms.scenery import DENSITY

_GRAINS = 3
_EYES, _GAZE = (-3 - 1j, 3 - 1j), 1.1
_RISE, _SWELL, _SWELLS = -14j, 0.28, 6


class Mood(Enum):
    """What a face shows."""

    CALM = "calm"
    BLINKING = "blinking"
    EAGER = "eager"
    GLARING = "glaring"
    SHOCKED = "shocked"
    CANCELLED = "cancelled"
    CHEERING = "cheering"
    SULKING = "sulking"


_NO_PUPILS = (Mood.BLINKING, Mood.CANCELLED, Mood.CHEERING)


class Spot(NamedTuple):
    """A place over the table. `height` runs from 0 on it to 1 at the top of a hop."""

    at: complex
    height: float = 0

    @property
    def seen(self) -> complex:
        return self.at + _RISE * self.height

    @property
    def density(self) -> float:
        """What is lifted looks larger. In steps, so that there are few sizes to keep."""
        return DENSITY / (1 + _SWELL * round(self.height * _SWELLS) / _SWELLS)


class Bead(Value, frozen=True):
    """A segment as it is seen."""

    at: complex
    height: float
    hop: float
    """Its height in a dance, which moves no body."""
    number: int | None
    """Of its grain, unless the face hides it."""


@grouped
def draw_shadows(table: Canvas, worm: tuple[Bead, ...]) -> None:
    for bead in worm:
        if (height := bead.height + bead.hop) > 0.15:
            table.picture("worms/bead-shadow-lifted", bead.at + 14 * FALL * height, DENSITY)
        else:
            table.picture("worms/bead-shadow", bead.at, DENSITY)


@grouped
def draw_beads(table: Canvas, paint: Paint, worm: tuple[Bead, ...], lifted: bool) -> None:
    """Those that are lifted, or the others."""
    for bead in worm:
        if bead.number is not None and bool(bead.height) is lifted:
            draw_bead(table, paint, Spot(bead.at, bead.height + bead.hop), bead.number)


def draw_bead(table: Canvas, paint: Paint, spot: Spot, number: int) -> None:
    """Each `number` keeps its own grain."""
    table.picture(f"worms/bead-{paint.name}-{number % _GRAINS}", spot.seen, spot.density)


@grouped
def draw_head(
    table: Canvas,
    paint: Paint,
    spot: Spot,
    mood: Mood,
    gaze: complex = 0,
    tilt: float = 0,
    size: float = 1,
) -> None:
    """It stays upright whichever way the worm crawls. `gaze` is at most 1 long."""
    at, density = spot.seen, spot.density / size
    if mood not in _NO_PUPILS:
        table.picture("worms/eyes", at, density, turn=tilt)
        for eye in _EYES:
            offset = (eye * direction(tilt) + _GAZE * gaze) * DENSITY / density
            table.picture("worms/pupil", at + offset, density)
    table.picture(f"worms/head-{paint.name}-{mood.value}", at, density, turn=tilt)


def draw_portrait(paint: Paint, mood: Mood, canvas: Canvas, at: complex) -> None:
    """On the screen's canvas, 42 units across."""
    draw_head(canvas.inset(at, 21 / RADIUS), paint, Spot(0), mood, 0.5)


def draw_figure(canvas: Canvas, paint: Paint, mood: Mood) -> None:
    """Sitting up on point 0 of the screen's canvas."""
    for number, (at, radius) in enumerate([(-17 - 6j, 6), (-8 - 8j, 8), (5 - 11j, 10.5)]):
        draw_bead(canvas.inset(at, radius / RADIUS), paint, Spot(0), number)
    draw_portrait(paint, mood, canvas, 2 - 37j)
