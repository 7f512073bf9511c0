"""What insects and robots are made of. The unit is a section, and a bug points along x."""

from dataclasses import dataclass

import numpy as np

from sprites.bugs import DENSITY, SECTION
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, ramp, toned
from tools.painting.kit.light import LAMP, Light
from tools.painting.kit.palette import EBONY, PAINT, WHITE, Seat, rgb
from tools.painting.kit.shapes import box, curve, oval, overlap, rod, union
from tools.painting.kit.textures import timber

PIXELS = DENSITY * SECTION
STEEL, NEON = rgb("c4cad6"), rgb("5fe6f0")
_LIMBS = {
    Seat.RED: EBONY * 1.25,
    Seat.BLUE: rgb("1f3f74"),
    Seat.YELLOW: rgb("8a4c1a"),
    Seat.GREEN: rgb("2a7030"),
    Seat.VIOLET: rgb("48286e"),
}


def folded(at: Field) -> Field:
    """Points at which whatever is drawn on a bug's right appears on its left too."""
    return np.asarray(at.real + 1j * abs(at.imag))


def chamfered(
    canvas: Canvas, shape: Field, colour: Colour, bevel: float, gloss: float, metal: bool = False
) -> None:
    """Lay a slab whose edge is cut straight."""
    canvas.lit(shape, colour, canvas.slope_of(0.8 * np.minimum(-shape, bevel)), gloss, metal)


@dataclass(frozen=True)
class Build:
    """One bug's materials: an insect is turned from wood, and a robot is cut from plate."""

    seat: Seat
    robot: bool

    def __str__(self) -> str:
        return f"{'robot' if self.robot else 'insect'}-{self.seat}"

    @property
    def limb(self) -> Colour:
        return STEEL if self.robot else _LIMBS[self.seat]

    @property
    def skin(self) -> Colour:
        """Of the head."""
        return self.limb if self.robot or self.seat is Seat.RED else PAINT[self.seat]

    def canvas(self, long: float, wide: float, light: Light = LAMP) -> Canvas:
        return Canvas(PIXELS, long, wide, light)

    def paint(self, at: Field) -> Colour:
        """The seat's colour. Grain shows through an insect's."""
        tone = np.ones(at.shape, np.float32) if self.robot else timber(at * 0.55, 0.5) ** 0.7
        return toned(PAINT[self.seat], tone)

    def blob(self, at: Field, long: float, wide: float) -> Field:
        """An oval, or a robot's octagon."""
        if not self.robot:
            return oval(at, long, wide)
        corner = abs(at.real) / long + abs(at.imag) / wide - 1.45
        return overlap(box(at, long, wide, 0), corner * long * wide / float(np.hypot(long, wide)))

    def stroke(self, at: Field, way: tuple[complex, complex, complex], *radii: float) -> Field:
        """A curve, or a robot's two rods. It tapers from one radius to the other."""
        start, pull, end = way
        if self.robot:
            return union(rod(at, start, pull, radii[0]), rod(at, pull, end, *radii))
        return curve(at, start, pull, end, *radii)

    def shell(self, canvas: Canvas, shape: Field, colour: Colour, depth: float) -> None:
        canvas.shade_under(shape, 0.06)
        if not self.robot:
            canvas.solid(shape, colour, depth, 0.75, soften=0.015)
            return
        chamfered(canvas, shape, colour, min(depth, 0.17), 0.75, metal=colour is STEEL)
        streak = ramp(np.sin((canvas.at.real + canvas.at.imag) * 3.4 + 5.4), 0.45, 0.6)
        canvas.flat(shape + 0.17, WHITE, 0.18 * streak)  # a reflection in the enamel
