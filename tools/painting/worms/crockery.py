"""The mug, the plate and the spoon."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.light import FALL, LAMP, OVERHEAD
from tools.painting.kit.palette import CREAM, TEAL, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import (
    box,
    disc,
    melted,
    mirrored,
    outline,
    oval,
    overlap,
    rod,
    union,
)
from tools.painting.kit.solids import lathed, seen
from tools.painting.kit.textures import dashes, speckle, weave
from tools.painting.worms.breakfast import serve
from tools.painting.worms.things import canvas_for

_COCOA_LEVEL = 1.16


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
    """Of steel, on a napkin folded to its outline."""
    canvas, shape = canvas_for("spoon", OVERHEAD)
    at = canvas.at
    linen = toned(rgb("3f78a8"), weave(at, 0.6) ** 1.6)
    canvas.solid(shape, linen, 1.4, 0, relief=0.5 * speckle(at, 9))
    canvas.flat(outline(shape + 1.7, 0.22), CREAM, 0.9 * dashes(at.real + abs(at.imag), 2.6))
    egg = at.real - 42 + 1j * at.imag * (1 + (at.real - 42) / 190)
    bowl = oval(egg, 22.5, 13.6)
    handle = melted(rod(at, 22, -10, 1.7, 2), rod(at, -10, -57.5, 1.6, 5), fillet=0.3)
    steel, whole = rgb("e4e9ee"), melted(bowl, handle, fillet=1.1)
    engraving = -0.22 * ramp(abs(handle + 1.5), 0.5, 0) * ramp(at.real, -18, -30)
    canvas.solid(whole, steel, 2.4, 0.8, height=1.3, metal=True, soften=0.3, relief=engraving)
    hollow = -(egg.real / 22.5 + 1j * egg.imag / 13.6) * 0.68
    canvas.lit(bowl + 0.9, steel * 0.92, hollow, 1.2, metal=True)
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
    heart = rod(
        mirrored(at * spin(0.4) + 0.035 * speckle(at, 0.2) - 0.08j), 0.19 - 0.2j, 0.33j, 0.25, 0.02
    )
    milk = ramp(heart, 0.03, -0.03) * (0.84 + 0.16 * np.cos(heart * 60))
    froth = 0.45 * ramp(out + 0.08 * speckle(at, 0.07), 0.68, 0.9)
    rim_shade = 0.55 + 0.45 * ramp(abs(at - 0.22 - 0.1j), 0.98, 0.8)
    cocoa = toned(mix(rgb("8d5029"), rgb("fff0d0"), milk + froth), rim_shade)
    return mix(pot, cocoa, (out < 0.88) & (height < _COCOA_LEVEL + 0.01))
