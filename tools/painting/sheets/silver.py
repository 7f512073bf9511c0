"""The silver platter. Lengths are in two hundredths of its radius."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, blurred, mix, ramp, spin
from tools.painting.kit.palette import WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import disc, outline, star
from tools.painting.kit.textures import noise

WIDTH = 960
"""In pixels, without the shadow."""

_RADIUS, _FLOOR = 200, 147
_PROFILE = ((0, 0), (_FLOOR, 0), (153, 2), (158, 6.5), (162, 13), (166, 14), (220, 22))
"""Heights, by the distance from the centre."""
_ROOM = (
    (-1, 0.3),
    (-0.62, 0.85),
    (-0.42, 0),
    (-0.24, 0.22),
    (-0.12, 0.5),
    (0.06, 0.68),
    (0.24, 0.98),
    (0.4, 1),
    (0.56, 0.25),
    (1, 0.9),
)
"""How bright a band of the room the silver mirrors, by how far it leans towards the lamp."""


def platter() -> Picture:
    """A spun and engraved floor, a wall, a ring of beads, gadroons and a scalloped edge."""
    canvas = Canvas(WIDTH / 2 / _RADIUS, _RADIUS, _RADIUS)
    at = canvas.at
    shape = abs(at) - _RADIUS + 8 * (1 - abs(np.cos(6 * np.angle(at))))
    canvas.flat(shape, _mirrored_room(at, canvas.slope_of(blurred(_heights(at, shape), 1))))
    # Tarnish gathers between the beads and the gadroons.
    canvas.darken(outline(disc(at, 171), 0.4), 1.6, 0.5)
    wall_shade = ramp(abs(at), 163, 158)
    canvas.darken(-disc(at - 6 - 8j, 157), 9, 0.42 * wall_shade)
    canvas.flat(_engraving(at - 0.5 - 0.6j), WHITE, 0.5)
    canvas.flat(_engraving(at), rgb("565a6a"), 0.4)
    for place, size in ((178 * spin(-2.16), 15), (167 * spin(1.08), 11)):
        canvas.flat(disc(at - place, size * 0.3), WHITE, 0.85, blur=size * 0.6)
        canvas.flat(star(at - place, size, points=4, waist=0.13), WHITE)
    return grounded(canvas.picture(), 34)


def _heights(at: Field, shape: Field) -> Field:
    out = abs(at)

    def dome(distance: Field, radius: float) -> Field:
        return np.asarray(np.sqrt(np.maximum(radius**2 - distance**2, 0)))

    def aside(count: int) -> Field:
        """From the nearest of so many spokes."""
        pitch = 2 * np.pi / count
        return np.asarray((np.angle(at) % pitch - pitch / 2) * out)

    edge = 0.8 * dome(shape + 5.5, 5.6)
    beads = 0.7 * dome(np.hypot(out - 166, aside(108)), 4.2)
    gadroons = 0.55 * dome(np.hypot((out - 180) * 0.44, aside(96)), 4.2) * ramp(shape, -9, -12)
    return np.asarray(np.interp(out, *np.transpose(_PROFILE)) + edge + beads + gadroons)


def _mirrored_room(at: Field, slope: Field) -> Colour:
    angle, out = np.angle(at), abs(at)
    spun = 0.125 * np.cos(2 * angle - 1.9) + 0.03 * np.cos(5 * angle)
    sheen = spun * ramp(out, -6, 40) * (1 + 1.2 * ramp(out, _FLOOR, 165))
    grooves = 0.011 * noise(out / 0.9, out * 0) * ramp(out, _FLOOR + 3, _FLOOR)
    lean = 0.015 + sheen + grooves - 0.55 * slope.real - 0.8 * slope.imag
    silver = mix(rgb("2e303e"), rgb("ffffff"), np.interp(lean, *np.transpose(_ROOM)))
    # Steep parts mirror the table.
    return mix(silver, rgb("8a5a34"), 0.6 * ramp(abs(slope), 0.55, 1))


def _engraving(at: Field) -> Field:
    """A plait between two rules, and a rosette."""
    angle, out = np.angle(at), abs(at)
    strands = [128 + 7.5 * np.sin(12 * angle + third * 2 * np.pi / 3) for third in range(3)]
    petals = 17 + 9 * abs(np.cos(6 * angle))
    lines = [abs(out - radius) for radius in (*strands, petals, 115.5, 140.5, 9)]
    return np.asarray(np.min(lines, axis=0) - 0.45)
