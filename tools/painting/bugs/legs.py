"""The parts of a leg. A thigh and a shin are a section long, and are stretched to fit."""

from sprites.bugs import FOOT, SECTION
from tools.painting.bugs.build import PIXELS, Build, chamfered
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field
from tools.painting.kit.light import OVERHEAD
from tools.painting.kit.palette import GOLD, PAINT, WHITE, Seat
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import even
from tools.painting.kit.shapes import box, disc, leaf, rod, union

_FOOT = FOOT / SECTION


def thigh(build: Build) -> Picture:
    canvas = build.canvas(0.65, 0.15, OVERHEAD)
    return _limb(canvas, build, rod(canvas.at, -0.5, 0.5, 0.105, 0.075), build.limb, 0.1)


def haunch(build: Build) -> Picture:
    """A hind thigh. The grasshopper's is a jumper's."""
    if build.seat is not Seat.GREEN:
        return thigh(build)
    canvas = build.canvas(0.75, 0.3, OVERHEAD)
    shape = union(leaf(canvas.at, -0.6, 0.6, 0.24), rod(canvas.at, 0, 0.5, 0.08))
    return _limb(canvas, build, shape, PAINT[build.seat], 0.2)


def shin(build: Build) -> Picture:
    canvas = build.canvas(0.6, 0.15, OVERHEAD)
    return _limb(canvas, build, rod(canvas.at, -0.5, 0.5, 0.068, 0.05), build.limb, 0.065)


def knee(build: Build) -> Picture:
    canvas, radius = build.canvas(0.15, 0.15), 0.125 if build.robot else 0.1
    canvas.solid(disc(canvas.at, radius), GOLD if build.robot else build.limb * 1.15, radius, 0.7)
    return canvas.picture()


def foot(build: Build) -> Picture:
    canvas = build.canvas(0.25, 0.25)
    at = canvas.at
    if build.robot:
        chamfered(canvas, box(at, 0.92 * _FOOT, 0.92 * _FOOT, 0.06), build.paint(at), 0.1, 0.7)
    else:
        canvas.solid(disc(at, _FOOT), build.paint(at * 3), _FOOT, 0.7)
    return canvas.picture()


def glow() -> Picture:
    """What lies under half a leg to make it stand out, in a colour."""
    canvas = Canvas(PIXELS, 0.85, 0.35)
    canvas.flat(rod(canvas.at, -0.5, 0.5, 0.22), WHITE)
    return canvas.picture()


def _limb(canvas: Canvas, build: Build, shape: Field, colour: Colour, bevel: float) -> Picture:
    canvas.solid(shape, colour, bevel, 0.6, metal=build.robot)
    picture = canvas.picture()
    return picture.over(even(picture, 16))
