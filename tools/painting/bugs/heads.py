"""The bugs' heads, with feelers or jaws but no face. The anchor is the middle of the face."""

from tools.painting.bugs.build import NEON, STEEL, Build, folded
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import toned
from tools.painting.kit.palette import PAINT, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import even
from tools.painting.kit.shapes import box, disc, rod, union
from tools.painting.kit.textures import timber

_FEELERS = {
    Seat.RED: (0.3 + 0.2j, 0.8 + 0.2j, 0.85 + 0.52j),
    Seat.YELLOW: (0.3 + 0.2j, 0.6 + 0.72j, 1.02 + 0.48j),
    Seat.GREEN: (0.35 + 0.1j, 0.95 + 0.1j, 1.15 + 0.56j),
    Seat.VIOLET: (0.3 + 0.25j, 1 + 0.62j, 0.98 + 0.22j),
}


def head(build: Build) -> Picture:
    canvas = build.canvas(1.45, 0.95)
    at = canvas.at
    if build.seat in _FEELERS:
        _feelers(canvas, build)
    else:
        _jaws(canvas, build)
    if build.robot:  # ear pieces, in the seat's colour
        build.shell(canvas, box(folded(at) - 0.56j, 0.24, 0.14, 0.05), PAINT[build.seat], 0.07)
    skin = build.skin if build.robot else toned(build.skin, timber(at * 0.55, 0.5) ** 0.5)
    build.shell(canvas, build.blob(at, 0.54, 0.58), skin, 0.54)
    picture = canvas.picture()
    return picture.over(Picture(even(picture, 14).pixels * 0.7))


def _feelers(canvas: Canvas, build: Build) -> None:
    half, way = folded(canvas.at), _FEELERS[build.seat]
    canvas.solid(build.stroke(half, way, 0.042, 0.028), build.limb, 0.04)
    if build.robot:
        canvas.flat(disc(half - way[2], 0.1), NEON, 0.7, 0.14)
    canvas.solid(
        disc(half - way[2], 0.085), NEON * 1.2 if build.robot else PAINT[build.seat], 0.085
    )


def _jaws(canvas: Canvas, build: Build) -> None:
    half, bend = folded(canvas.at), 0.7 + (0.66j if build.robot else 0.95j)
    teeth = (
        rod(half, root, tip, 0.08, 0.02)
        for root, tip in ((0.62 + 0.56j, 0.7 + 0.24j), (0.9 + 0.48j, 0.94 + 0.24j))
    )
    jaws = union(build.stroke(half, (0.1 + 0.3j, bend, 1.22 + 0.16j), 0.14, 0.035), *teeth)
    build.shell(canvas, jaws, STEEL if build.robot else rgb("b5602f"), 0.12)
