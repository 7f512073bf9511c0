"""The bugs' bodies, without heads or legs. The anchor is the middle of the three sections."""

import numpy as np

from tools.painting.bugs.build import NEON, STEEL, Build, folded
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, toned
from tools.painting.kit.palette import CREAM, GOLD, INK, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, disc, leaf, rod, symbol, union


def body(build: Build) -> Picture:
    canvas = build.canvas(1.8, 1.05)
    lay, core = _KINDS[build.seat]
    lay(canvas, build)
    if build.robot:
        canvas.solid(disc(canvas.at - core, 0.17), GOLD, 0.08, 1, height=0.04)
        canvas.solid(disc(canvas.at - core, 0.11), NEON * 1.2, 0.2, 1)
    return canvas.picture()


def _marked(canvas: Canvas, build: Build, spots: list[complex], size: float) -> Colour:
    """The seat's paint, with its symbol on both sides."""
    half = folded(canvas.at)
    marks = union(*(symbol((half - spot) * -1j, build.seat, size) for spot in spots))
    ink = rgb("7a4810") if build.seat is Seat.YELLOW else CREAM
    return mix(build.paint(canvas.at), ink, canvas.inside(marks))


def _seam(canvas: Canvas, front: float) -> None:
    canvas.darken(rod(canvas.at, -1.48, front, 0.018), 0.015, 0.8)


def _ladybird(canvas: Canvas, build: Build) -> None:
    at = canvas.at
    spots = union(*(disc(folded(at) - s, 0.175) for s in (-1 + 0.3j, -0.47 + 0.53j, 0.06 + 0.32j)))
    build.shell(canvas, build.blob(at - 0.5, 0.42, 0.66), build.limb, 0.42)
    spotted = mix(build.paint(at), INK, canvas.inside(spots))
    build.shell(canvas, build.blob(at + 0.46, 1.04, 0.88), spotted, 0.88)
    _seam(canvas, 0.56)


def _stag_beetle(canvas: Canvas, build: Build) -> None:
    at = canvas.at
    wings = build.blob(at + 0.72, 0.8, 0.66) if build.robot else rod(at, -0.35, -0.95, 0.66, 0.55)
    build.shell(canvas, wings, _marked(canvas, build, [-1.02 + 0.27j, -0.46 + 0.32j], 0.14), 0.6)
    _seam(canvas, 0.05)
    chest = build.blob(at - 0.3, 0.36, 0.62) if build.robot else box(at - 0.3, 0.36, 0.62, 0.3)
    build.shell(canvas, chest, STEEL if build.robot else build.paint(at) * rgb("c8b0c8"), 0.32)


def _ant(canvas: Canvas, build: Build) -> None:
    at = canvas.at
    build.shell(canvas, build.blob(at + 0.2, 0.22, 0.15), build.limb, 0.15)
    chest = STEEL if build.robot else build.paint(at)
    build.shell(canvas, build.blob(at - 0.25, 0.42, 0.3), chest, 0.3)
    bands = 1 - 0.25 * ramp(np.cos((at.real + 0.76 - 0.3 * at.imag**2) * 19), 0.8, 1)
    banded = toned(_marked(canvas, build, [-1.25, -0.92, -0.59], 0.1), bands)
    build.shell(canvas, build.blob(at + 0.92, 0.64, 0.55), banded, 0.55)


def _grasshopper(canvas: Canvas, build: Build) -> None:
    at = canvas.at
    build.shell(canvas, build.blob(at + 0.45, 1.1, 0.32), build.limb, 0.32)
    veins = toned(STEEL if build.robot else rgb("9bd552"), _veins(at))
    for side in (-1j, 1j):
        build.shell(canvas, leaf(at, 0.5 + side * 0.1, -1.68 + side * 0.22, 0.23), veins, 0.23)
    build.shell(
        canvas, build.blob(at - 0.22, 0.44, 0.41), _marked(canvas, build, [0.18], 0.16), 0.4
    )


def _firefly(canvas: Canvas, build: Build) -> None:
    """Its wing cases are parted, to show its lamp."""
    at, glow = canvas.at, NEON * 1.1 if build.robot else rgb("fff27a") * 1.1
    lamp = build.blob(at + 0.8, 0.72, 0.44)
    rings = toned(glow, 1 - 0.14 * ramp(np.cos((at.real - 0.4 * at.imag**2) * 24), 0.6, 1))
    build.shell(canvas, lamp, rings, 0.44)
    canvas.flat(lamp + 0.16, mix(glow, CREAM, 0.6), 0.75, 0.2)
    starred = _marked(canvas, build, [-0.75 + 0.48j, -0.22 + 0.33j], 0.12)
    for side in (-1j, 1j):
        case = leaf(at, 0.45 + side * 0.12, -1.36 + side * 0.66, 0.3) - 0.04 * (not build.robot)
        build.shell(canvas, case, starred, 0.32)
    build.shell(canvas, build.blob(at - 0.36, 0.32, 0.5), build.limb, 0.32)


def _veins(at: Field) -> Field:
    return np.asarray(1 + 0.09 * np.sin(abs(at.imag) * 55 + at.real * 9))


# Each seat's kind of bug, and where a robot of that kind has its glowing core.
_KINDS = {
    Seat.RED: (_ladybird, -0.46),
    Seat.BLUE: (_stag_beetle, 0.26),
    Seat.YELLOW: (_ant, 0.24),
    Seat.GREEN: (_grasshopper, -0.42),
    Seat.VIOLET: (_firefly, 0.3),
}
