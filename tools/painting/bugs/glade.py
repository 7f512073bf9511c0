"""What grows and lies in the glade, and its prize. Lengths are in the table's units."""

from itertools import pairwise
from random import Random

import numpy as np

from sprites.bugs import DRESSING_DENSITY, PRIZE_RADIUS
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, mix, ramp, spin, toned
from tools.painting.kit.palette import CREAM, GOLD, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import (
    curve,
    disc,
    leaf,
    melted,
    outline,
    oval,
    overlap,
    rod,
    union,
)
from tools.painting.kit.textures import noise, speckle

_LEAF, _BARK = rgb("58a83c"), rgb("6a4226")


def stump() -> Picture:
    canvas = Canvas(DRESSING_DENSITY, PRIZE_RADIUS + 8, PRIZE_RADIUS + 14)
    at = canvas.at
    around = (np.angle(at) / np.pi + 1) / 2
    far = abs(at) * (1 + 0.025 * noise(around * 9, abs(at) / 90, period=9))
    ridges = noise(around * 70, far / 25, period=70)
    bark = toned(_BARK, 1 + 0.25 * ridges)
    canvas.solid(disc(at - 7j, PRIZE_RADIUS - 5) + 2 * ridges, bark * 0.7, 6, 0)
    canvas.solid(far - PRIZE_RADIUS + 4 + 2 * ridges, bark, 7, 0.05)
    season = (far / 8.5 + 0.7 * noise(far / 20, far * 0)) % 1
    rings = 1.03 - 0.2 * season**2.5 * ramp(season, 1, 0.88)
    wood = toned(mix(rgb("d9a566"), rgb("f2d5a0"), ramp(far, 20, 95)), rings)
    canvas.solid(far - PRIZE_RADIUS + 14, wood, 2, 0.1)
    for angle, depth in ((0.9, 55), (2.2, 70), (4.4, 60), (5.5, 76)):
        canvas.darken(rod(at, 93 * spin(angle), depth * spin(angle + 0.05), 1.3, 0.1), 0.5, 0.6)
    return canvas.picture()


def apple(bitten: int) -> Picture:
    """Bitten on the left for -1, and on the right for 1."""
    canvas = _canvas(62, 72)
    at = canvas.at
    fruit = melted(disc(at + 11 - 3j, 43), disc(at - 11 - 3j, 43), fillet=2)
    teeth = (disc(at - complex(x * bitten, y), 15) for x, y in ((52, -14), (44, 4), (51, 22)))
    bite = union(*teeth) if bitten else fruit * 0 + 99
    dimple = at + 23j
    streaks = noise(np.angle(dimple) * 16, abs(dimple) / 30) * 0.16
    skin = mix(rgb("dc2a28"), rgb("f6b83c"), ramp(abs(at - 16 + 26j) / 60 + streaks, 0.62, 0) * 0.7)
    skin = mix(skin, CREAM, 0.4 * ramp(speckle(at, 1.1), 0.8, 0.95))
    slope = (at.real / 55 + 1j * (at.imag - 3) / 47) * 0.97
    slope = slope + canvas.slope_of(-6 * np.exp(-(abs(dimple / 10) ** 2)))
    canvas.lit(overlap(fruit, -bite), skin, slope, 0.8)
    canvas.flat(overlap(fruit + 0.6, outline(bite - 4, 4)), mix(CREAM, GOLD, ramp(bite, 7, -12)))
    canvas.darken(disc(dimple, 4), 5, 0.6)
    canvas.solid(curve(at, -23j, -1 - 40j, 7 - 52j, 2.2, 3.2), _BARK, 3, 0.2, height=2)
    _leaf(canvas, 3 - 40j, 48 - 56j, 11, _LEAF)
    return canvas.picture()


def toadstools() -> Picture:
    canvas, rng = _canvas(62, 58), Random(2)
    for centre, size in ((-14 - 14j, 36), (32 + 12j, 22), (-6 + 30j, 14)):
        part = canvas.part(centre, 1.7, size)
        at = part.at
        part.solid(rod(at, 0.3j, 0.92j, 0.24, 0.3), CREAM * 0.95, 0.3, 0.1, height=0.1)
        part.solid(oval(at - 0.1j, 0.97, 0.78), rgb("e8cfa6"), 0.1, 0, height=0.14)
        part.solid(oval(at, 1, 0.8), rgb("e23a26"), 0.8, 0.7)
        for number in range(11):
            spot = 0.25 * (number + 0.3) ** 0.5 * spin(2.4 * number + size)
            wart = oval(at - complex(spot.real, 0.78 * spot.imag), rng.uniform(0.08, 0.14), 0.08)
            part.solid(wart, CREAM, 0.09, 0.1, height=0.025)
    return canvas.picture()


def fern() -> Picture:
    canvas = _canvas(88, 88)
    for frond, (angle, length) in enumerate(
        [(0.2, 76), (2.3, 80), (4.3, 78), (1.2, 68), (3.3, 72), (5.3, 66)]
    ):
        colour = mix(rgb("2f8a3c"), rgb("93d04e"), frond / 5)
        spine = [length * t * spin(angle + 0.45 * t * t) for t in np.linspace(0.08, 1, 13)]
        for number, (here, ahead) in enumerate(pairwise(spine)):
            part, way = canvas.part(here, 26), (ahead - here) / abs(ahead - here)
            size = 19 * float(np.sin(0.6 + 2.3 * number / 12))
            pair = (leaf(part.at, 0, size * way * spin(side), 0.16 * size) for side in (1.1, -1.1))
            shape = union(*pair, rod(part.at, 0, ahead - here, 0.9))
            part.solid(shape, colour, 2.6, 0.2, height=1.5)
    return canvas.picture()


def flowers(petal: Colour, petals: int) -> Picture:
    canvas = _canvas(46, 46)
    for angle in (0.3, 1.7, 2.7, 4, 5.2):
        _leaf(canvas, 0, 40 * spin(angle), 7, _LEAF * 0.9)
    for centre, size in ((-13 - 10j, 19), (17 - 1j, 15), (-3 + 19j, 13)):
        part = canvas.part(centre, 1.4, size)
        for number in range(petals):
            tip = spin(2 * np.pi * number / petals + size)
            shape = rod(part.at, 0.2 * tip, (1 - 1.5 / petals) * tip, 0.09, 1.9 / petals)
            part.solid(shape, petal, 0.06, 0.15, height=0.025)
        part.solid(disc(part.at, 0.27), toned(GOLD, 1 + 0.1 * speckle(part.at, 0.05)), 0.27, 0.2)
    return canvas.picture()


def fallen_leaves() -> Picture:
    canvas = _canvas(52, 44)
    _leaf(canvas, 30 + 22j, -44 - 8j, 17, rgb("e08a2c"))
    _leaf(canvas, -12 + 30j, 34 - 32j, 14, rgb("f0bc3a"))
    return canvas.picture()


def acorns() -> Picture:
    canvas = _canvas(36, 32)
    for centre, turn in ((-12 - 6j, -0.6), (14 + 9j, 2.2)):
        at = (canvas.at - centre) * spin(-turn)
        nut = toned(rgb("c98a3e"), 1 + 0.07 * noise(at.real / 9, at.imag * 1.2))
        shape = union(oval(at - 3, 13, 8.5), rod(at, 12, 17, 1.6, 0.6))
        canvas.solid(shape, nut, 8.5, 0.7, height=2)
        scales = np.sin((at.real + at.imag) * 1.5) * np.sin((at.real - at.imag) * 1.5)
        cup = union(overlap(oval(at + 3, 10, 10), at.real + 0.5), rod(at, -12, -18 - 2j, 1.5))
        canvas.solid(cup, _BARK * 1.25, 5, 0.1, height=1.2, relief=0.3 * scales)
    return canvas.picture()


def pebbles() -> Picture:
    canvas = _canvas(46, 36)
    for centre, size, code in (
        (-12 - 5j, 26, "a9a59c"),
        (24 + 8j, 15, "c2b29a"),
        (2 + 23j, 9, "8f949c"),
    ):
        at = (canvas.at - centre) * spin(size)
        stone = toned(rgb(code), 1 + 0.06 * speckle(at, 1.2) + 0.08 * speckle(at, 7))
        moss = ramp(speckle(at + 30, 11) + 0.3 * speckle(at, 1.5), 0.35, 0.6)
        shape = oval(at, size, 0.76 * size) + 0.07 * size * speckle(at, 0.8 * size)
        canvas.solid(shape, mix(stone, _LEAF, 0.7 * moss), 0.7 * size, 0.15, height=3, soften=1)
    return canvas.picture()


def pond() -> Picture:
    """With a water lily."""
    canvas = _canvas(92, 66)
    at = canvas.at
    water = oval(at, 76, 50) + 5 * speckle(at, 38)
    canvas.flat(water - 6, toned(rgb("6d5a32"), 1 + 0.15 * speckle(at, 3)), blur=3)
    ripples = 1 + 0.05 * np.sin(abs(at + 22) / 2.2)
    canvas.flat(water, toned(mix(rgb("6cc3cf"), rgb("25789c"), ramp(water, 0, -30)), ripples))
    canvas.darken(overlap(water, -(oval(at - 3 - 5j, 76, 50) + 5 * speckle(at, 38))), 3, 0.4)
    for centre, size, turn in ((-22, 23, 2), (32 + 12j, 15, 0.4), (26 - 22j, 10, 4)):
        pad = (at - centre) * spin(turn)
        veins = toned(_LEAF, 1 + 0.07 * np.cos(np.angle(pad) * 13))
        shape = overlap(disc(pad, size), -rod(pad, 0, 1.2 * size, 0.2, 0.22 * size))
        canvas.solid(shape, veins, 2, 0.3, height=1.6)
    for size, colour, turn in ((17, rgb("f48fb8"), 0), (12, mix(rgb("f48fb8"), WHITE, 0.6), 0.4)):
        petals = union(
            *(leaf(at + 22, 0, size * spin(turn + n * np.pi / 4), 3.6) for n in range(8))
        )
        canvas.solid(petals, colour, 3, 0.2, height=1.4)
    canvas.solid(disc(at + 22, 3.6), GOLD, 3.6, 0.3)
    return canvas.picture()


def _canvas(across: float, down: float) -> Canvas:
    return Canvas(DRESSING_DENSITY, across, down)


def _leaf(canvas: Canvas, stalk: complex, tip: complex, half_width: float, colour: Colour) -> None:
    at = (canvas.at - stalk) * abs(tip - stalk) / (tip - stalk)
    ribs = ramp(np.cos((at.real - 1.1 * abs(at.imag)) * 9 / half_width), 0.86, 1)
    veins = np.maximum(0.6 * ribs, ramp(abs(at.imag), 0.9, 0.3))
    veined = toned(colour, 1 - 0.24 * veins + 0.06 * speckle(at, 6))
    shape = leaf(canvas.at, stalk, tip, half_width)
    canvas.solid(shape, veined, half_width * 0.6, 0.2, height=2, relief=0.25 * abs(at.imag))
