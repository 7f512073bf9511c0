"""What the things of a course share: each fills its true outline, in millimetres."""

from games.worms.courses import TRAY
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field
from tools.painting.kit.light import Light
from tools.painting.kit.shapes import polygon

DENSITY = 6
"""Pixels to the millimetre."""


def canvas_for(kind: str, light: Light) -> tuple[Canvas, Field]:
    """A canvas that fits the thing, and the shape at which it stops a worm."""
    points, radius = TRAY[kind]
    across = max(abs(point.real) for point in points) + radius + 1
    down = max(abs(point.imag) for point in points) + radius + 1
    canvas = Canvas(DENSITY, across, down, light)
    return canvas, polygon(canvas.at, points) - radius
