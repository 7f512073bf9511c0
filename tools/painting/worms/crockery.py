"""The mug, the plate and the spoon."""

import numpy as np

from sprites.painted import FALL
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, blurred, mix, ramp, spin, toned
from tools.painting.kit.light import LAMP, OVERHEAD
from tools.painting.kit.palette import CREAM, TEAL, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import (
    box,
    disc,
    leaf,
    melted,
    mirrored,
    outline,
    oval,
    overlap,
    rod,
    union,
)
from tools.painting.kit.solids import lathed, seen
from tools.painting.kit.textures import speckle
from tools.painting.worms.breakfast import serve
from tools.painting.worms.things import canvas_for

_COCOA_LEVEL = 1.16
_PETALS = [number * np.pi / 4 for number in range(8)]


def mug() -> Picture:
    """Of cocoa, on the saucer that is its outline."""
    canvas, shape = canvas_for("mug", LAMP)
    _dish(canvas, shape, dots=24)
    part = canvas.part(-2.5 + 5.5j, reach=1.9, unit=26)
    part.darken(rod(part.at, 0, FALL * 0.35, 0.9), 0.16, 0.45)
    surface = seen(part, _mug_body, tilt=0.36, turn=0.4)
    part.shade_under(surface.shape, 0.07, 0.35)
    part.lit(surface.shape, _glaze(surface.at, surface.height), surface.slope, 1)
    return canvas.picture()


def plate() -> Picture:
    canvas, shape = canvas_for("plate", LAMP)
    _dish(canvas, shape, dots=36)
    serve(canvas)
    return canvas.picture()


def spoon() -> Picture:
    """A china soup spoon, since a steel one is too slender to fill the outline."""
    canvas, _ = canvas_for("spoon", OVERHEAD)
    at = canvas.at
    bowl = oval(at - 41.5, 28, 17.8)
    shape = melted(bowl, rod(at, -59, 24, 8.5, 12.6), fillet=1.6)
    hollow = melted(bowl + 3, rod(at, 20, -38, 6.5, 3.5), fillet=1.5)
    depth = blurred(ramp(hollow, 0.5, -7) * (1 + 4.5 * ramp(at.real, -35, 30)), 10)
    flower = union(*(leaf(at, 41 + 2.2 * spin(a), 41 + 9 * spin(a), 1.7) for a in _PETALS))
    band = overlap(outline(abs(at.real + 47) - 1.4, 0.55), shape)
    pattern = union(outline(shape + 1.7, 0.75), flower, disc(at - 41, 1.4), band)
    china = mix(rgb("fbf6ea"), rgb("b9c4d2"), 0.75 * ramp(hollow, 0.6, -1.5) * ramp(hollow, -12, 0))
    glaze = mix(china, rgb("2c5aa8"), canvas.inside(pattern, 0.15))
    eyelet = disc(at + 57, 2.2)
    canvas.solid(overlap(shape, -eyelet), glaze, 1.8, 1, relief=-0.7 * depth)
    return canvas.picture()


def _dish(canvas: Canvas, shape: Field, dots: int) -> None:
    """Cream china with a teal border. Its form is only a slope that varies from the middle out."""
    radius = -float(shape.min())
    out, angle = abs(canvas.at) / radius, np.angle(canvas.at)
    between_dots = (angle * dots / (2 * np.pi) % 1 - 0.5) * (2 * np.pi * 0.85 / dots)
    pattern = union(
        outline(out - 0.945, 0.016),
        outline(out - 0.76, 0.005),
        np.hypot(out - 0.85, between_dots) - 0.026,
    )
    slope = 0.9 * ramp(out, 0.94, 1) - 0.45 * ramp(abs(out - 0.7), 0.08, 0)
    slope -= 0.15 * ramp(out, 0.7, 0.78)
    china = mix(rgb("f8f1e0"), TEAL, canvas.inside(pattern * radius))
    canvas.lit(shape, china, np.exp(1j * angle) * slope, 0.7)


def _mug_body(at: Field, height: Field) -> Field:
    wall = box(lathed(at, height) - 0.9 - 0.03 * height - 0.75j, 0.07, 0.75, 0.07)
    ring = box(np.hypot(at.real - 1.06, height - 0.85) - 0.4 + 1j * at.imag, 0.07, 0.15, 0.07)
    cocoa = overlap(disc(at, 0.9), height - _COCOA_LEVEL, -height)
    return union(wall, overlap(ring, -disc(at, 0.93)), cocoa)


def _glaze(at: Field, height: Field) -> Colour:
    out, china = abs(at), CREAM * 1.14
    streak = (
        0.45 * ramp(abs(np.angle(at) - 1.85), 0.2, 0.03) * ramp(height, 0.1, 0.7) * (out < 1.05)
    )
    thin = ramp(height + 0.03 * speckle(at, 0.15), 1.36, 1.43)
    outside = toned(mix(rgb("45bcc0"), china, thin + streak), 0.68 + 0.32 * ramp(height, 0, 0.6))
    flecks = 1 - 0.3 * ramp(speckle(at + height, 0.018), 0.72, 0.9)
    pot = toned(mix(outside, china, ramp(out, 0.92, 0.89)), flecks)
    swirled = mirrored(at * spin(0.4) + 0.035 * speckle(at, 0.2) - 0.08j)
    heart = rod(swirled, 0.19 - 0.2j, 0.33j, 0.25, 0.02)
    milk = ramp(heart, 0.03, -0.03) * (0.84 + 0.16 * np.cos(heart * 60))
    froth = 0.45 * ramp(out + 0.08 * speckle(at, 0.07), 0.68, 0.9)
    rim_shade = 0.55 + 0.45 * ramp(abs(at - 0.22 - 0.1j), 0.98, 0.8)
    cocoa = toned(mix(rgb("8d5029"), rgb("fff0d0"), milk + froth), rim_shade)
    return mix(pot, cocoa, (out < 0.88) & (height < _COCOA_LEVEL + 0.01))
