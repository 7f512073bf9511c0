"""What is fitted and left about on the station, and its prize. Lengths are in the table's units."""

from random import Random

import numpy as np

from sprites.bugs import DRESSING_DENSITY, PRIZE_RADIUS
from tools.painting.bugs.build import NEON, STEEL, chamfered
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.palette import EBONY, GOLD, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, curve, disc, outline, oval, overlap, rod, star, union
from tools.painting.kit.textures import noise, speckle

_CASING, _SCREEN = rgb("7886a6"), rgb("0b1c2a")
_LAMPS = (rgb("ff5a48"), GOLD, rgb("62e88a"), NEON)


def platform() -> Picture:
    """What the button stands on."""
    canvas = _canvas(PRIZE_RADIUS + 4, PRIZE_RADIUS + 10)
    at = canvas.at
    canvas.solid(disc(at - 6j, PRIZE_RADIUS - 4), _CASING * 0.45, 4, 0)
    chamfered(canvas, disc(at, PRIZE_RADIUS - 4), _CASING, 5, 0.4, metal=True)
    stripes = ramp(np.sin(np.angle(at) * 16 + abs(at) / 5), -0.1, 0.1)
    canvas.solid(disc(at, 92), mix(GOLD, EBONY, stripes), 1.5, 0.2)
    canvas.flat(disc(at, 75), _SCREEN)
    canvas.flat(outline(disc(at, 71), 3), NEON, 0.5, 5)
    canvas.flat(outline(disc(at, 71), 1.2), NEON * 0.6 + 0.4)
    chamfered(canvas, disc(at, 66), STEEL * 0.9, 6, 0.5, metal=True)
    canvas.flat(disc(at, 51), _SCREEN)
    _bolts(canvas, 98, 12, 2.4)
    return canvas.picture()


def button(pressed: bool) -> Picture:
    canvas = _canvas(72, 72)
    at = canvas.at
    if pressed:
        canvas.flat(disc(at, 52), _LAMPS[0], 0.7, 16)
        canvas.solid(disc(at, 47), mix(rgb("ffc9a0"), _LAMPS[0], ramp(abs(at), 0, 46)), 7, 0.4)
    else:
        canvas.solid(disc(at - 1j, 47), rgb("8e1218"), 5, 0.2)
        canvas.solid(disc(at + 6j, 47), rgb("e62a2a"), 36, 0.9)
    return canvas.picture()


def porthole(sea: Colour, land: Colour, ringed: bool) -> Picture:
    """With a planet in it."""
    canvas, rng = _canvas(72, 72), Random(ringed)
    at = canvas.at
    glass = disc(at, 57)
    canvas.flat(glass, mix(rgb("070818"), rgb("3a2070"), ramp(speckle(at + 50, 34), -0.2, 1)))
    for _ in range(26):
        spot = 50 * rng.random() ** 0.5 * spin(rng.uniform(0, 7))
        part = canvas.part(spot, 5)
        part.flat(star(part.at, rng.uniform(1, 3.2), 4, 0.3), WHITE)
    globe = (at - 6 - 5j) * spin(0.4) if ringed else at - 16 - 18j
    radius = 24 if ringed else 38
    bands = noise(globe.real / 60, globe.imag / 4)
    lands = ramp(speckle(at, 15) + 0.4 * speckle(at, 5), 0.1, 0.2)
    colour = mix(sea, land, ramp(bands, -0.5, 0.5) if ringed else lands)
    clouds = 0 if ringed else 0.8 * ramp(noise(at.real / 16 + 9, at.imag / 5), 0.3, 0.8)
    canvas.flat(overlap(glass, disc(globe, radius + 1)), sea, 0.5, 4)
    canvas.solid(overlap(glass, disc(globe, radius)), mix(colour, WHITE, clouds), radius, 0)
    if ringed:
        behind = overlap(disc(globe, radius), globe.imag)
        canvas.flat(overlap(oval(globe, 44, 12), -oval(globe, 32, 7.5), -behind), land, 0.9)
    canvas.flat(overlap(glass, outline(at.real + at.imag + 38, 7)), WHITE, 0.09)
    canvas.solid(outline(disc(at, 62), 7.5), _CASING * 1.2, 5, 0.6, height=3, metal=True)
    _bolts(canvas, 62, 10, 2.4)
    return canvas.picture()


def console() -> Picture:
    canvas = _canvas(68, 50)
    at = canvas.at
    _casing(canvas, box(at, 64, 42, 9), box(at - 5j, 64, 42, 9), _CASING)
    screen = box(at + 18 + 11j, 37, 22, 4)
    canvas.solid(screen, _SCREEN, 1.5, 0.5)
    grid = union(outline(at.real % 9 - 4.5, 0.2), outline(at.imag % 9 - 4.5, 0.2))
    canvas.flat(overlap(screen + 2, grid), NEON, 0.25)
    trace = at.imag + 11 - 12 * np.sin(at.real / 4.5) * np.exp(-(((at.real + 18) / 20) ** 2))
    canvas.flat(overlap(screen + 3, outline(trace, 3)), _LAMPS[2], 0.3, 3)
    canvas.flat(overlap(screen + 3, outline(trace, 1.2)), _LAMPS[2])
    dial = at - 41 + 13j
    canvas.solid(disc(dial, 16), STEEL, 3, 0.6, height=1.5, metal=True)
    canvas.flat(disc(dial, 12.5), WHITE * 0.95)
    canvas.flat(rod(dial, 0, 7 - 8j, 1.6, 0.5), _LAMPS[0])
    for number in range(6):
        key = box(at - (19 * number - 47.5) - 25j, 6.6, 6, 2.4)
        canvas.solid(key, _LAMPS[number % 4], 2.6, 0.7, height=1.6)
    return canvas.picture()


def crate() -> Picture:
    canvas = _canvas(48, 50)
    at, orange = canvas.at * spin(0.2), rgb("e8842c")
    _casing(canvas, box(at, 36, 32, 5), box(at - 8j * spin(0.2), 36, 32, 5), orange)
    for x in (-22, 22):
        canvas.solid(box(at - x, 4, 32.5, 1), STEEL * 0.8, 1.6, 0.5, height=1, metal=True)
    canvas.flat(disc(at, 12.5), WHITE * 0.95)
    canvas.flat(star(at, 9.5), rgb("27407c"))
    return canvas.picture()


def fan() -> Picture:
    canvas = _canvas(46, 48)
    at = canvas.at
    _casing(canvas, box(at, 42, 42, 9), box(at - 3j, 42, 42, 9), _CASING * 0.8)
    canvas.flat(disc(at, 35), mix(NEON * 0.55, _SCREEN, ramp(abs(at), 0, 38)))
    sweep = (np.angle(at) * 7 / (2 * np.pi) + abs(at) / 60) % 1
    blades = overlap(disc(at, 32.5), (abs(sweep - 0.5) - 0.36) * abs(at))
    canvas.flat(blades, toned(STEEL, 0.4 + 0.55 * sweep))
    canvas.solid(disc(at, 9), GOLD, 7, 0.8, height=2)
    _bolts(canvas, 46, 4, 2.8)
    return canvas.picture()


def tanks() -> Picture:
    """Two bottles of air, with a hose."""
    canvas = _canvas(66, 42)
    at = canvas.at * spin(-0.15)
    canvas.solid(curve(at, 42 - 14j, 78, 42 + 14j, 2.4), _LAMPS[0], 2.4, 0.4)
    for y, colour in ((-14j, WHITE * 0.92), (14j, rgb("38b6c4"))):
        canvas.solid(box(at - 42 - y, 7, 4.5, 1.5), GOLD, 3, 0.8, height=1)
        banded = mix(colour, EBONY * 1.5, canvas.inside(outline(abs(at.real + 8) - 20, 3)))
        canvas.solid(rod(at, y - 42, y + 26, 13), banded, 13, 0.8, height=3)
    return canvas.picture()


def spanner() -> Picture:
    """With two nuts."""
    canvas = _canvas(46, 36)
    at = canvas.at * spin(0.5)
    jaw = overlap(disc(at - 28, 11), -box(at - 35, 10, 4.6, 2))
    tool = overlap(union(jaw, rod(at, -28, 19, 4.4), disc(at + 30, 8.5)), -disc(at + 30, 4.2))
    canvas.solid(tool, STEEL, 2.6, 0.7, metal=True)
    for spot in (16 + 19j, -18 - 16j):
        nut = star((canvas.at - spot) * spin(spot.real), 7.5, 6, 0.866)
        chamfered(canvas, overlap(nut, -disc(canvas.at - spot, 3.2)), GOLD, 1.3, 0.7)
    return canvas.picture()


def _canvas(across: float, down: float) -> Canvas:
    return Canvas(DRESSING_DENSITY, across, down)


def _casing(canvas: Canvas, top: Field, side: Field, colour: Colour) -> None:
    canvas.solid(side, colour * 0.5, 3, 0)
    chamfered(canvas, top, toned(colour, 1 + 0.03 * speckle(canvas.at, 9)), 3, 0.4)


def _bolts(canvas: Canvas, ring: float, count: int, radius: float) -> None:
    for number in range(count):
        part = canvas.part(ring * spin(2 * np.pi * (number + 0.5) / count), 3 * radius)
        part.solid(disc(part.at, radius), STEEL, radius, 0.8, height=1)
