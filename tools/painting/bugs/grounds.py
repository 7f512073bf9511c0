"""The two grounds, as tiles that repeat both ways. Lengths are in the table's units."""

from itertools import product
from random import Random

import numpy as np
from PIL import Image

from sprites.bugs import GROUND_TILE
from tools.painting.bugs.build import NEON, chamfered
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.palette import rgb
from tools.painting.kit.picture import Picture, opaque
from tools.painting.kit.shapes import box, disc, leaf, outline, overlap, rod, union
from tools.painting.kit.textures import noise

_DENSITY, _HALF = 2.4, GROUND_TILE / 2
_PLATE = GROUND_TILE / 4
_DEEP, _SUNNY = rgb("3a7832"), rgb("8cc24e")


def grass() -> Image.Image:
    """Moss in patches of sun and shade, under tufts and clover."""
    side, rng = round(GROUND_TILE * _DENSITY), Random(3)
    along = np.arange(side) / _DENSITY
    sun = _sun(along + 1j * along[:, None])
    pixels = mix(_DEEP, _SUNNY, sun)
    for number in range(620):
        x, y = rng.randrange(side), rng.randrange(side)
        colour = mix(_DEEP, _SUNNY, sun[y, x] + rng.uniform(0.12, 0.42))
        plant = _plant(colour, rng.uniform(-0.5, 0.5), clover=not number % 9)
        reach = np.arange(len(plant.pixels)) - len(plant.pixels) // 2
        under = np.ix_((y + reach) % side, (x + reach) % side)
        pixels[under] = toned(pixels[under], 1 - plant.alpha) + plant.pixels[..., :3]
    return opaque(pixels)


def _plant(colour: Colour, lean: float, clover: bool) -> Picture:
    canvas = Canvas(_DENSITY, 24, 24)
    at = canvas.at
    if clover:
        shape = union(*(disc(at - 4.8 * spin(4 * lean + 2.1 * n), 4.3) for n in range(3)))
    else:
        tips = (-1j * spin(lean + way) * (20 - 8 * abs(way)) for way in (-0.6, 0.05, 0.65))
        shape = union(*(leaf(at, 0, tip, 2) for tip in tips))
    canvas.flat(np.roll(shape, (9, 6), (0, 1)), _DEEP * 0.6, 0.35, 1.6)
    canvas.flat(shape, toned(colour, 0.9 + 0.16 * ramp(abs(at), 2, 8 if clover else 16)))
    return canvas.picture()


def deck() -> Image.Image:
    """Riveted plates: plain, studded, or with a grille or a strip of light."""
    canvas, rng = Canvas(_DENSITY, _HALF, _HALF), Random(5)
    canvas.flat(-np.ones(canvas.at.shape), rgb("0d1324"))
    for column, row in product(range(4), repeat=2):
        part = canvas.part(complex(column - 1.5, row - 1.5) * _PLATE, 0.72 * _PLATE)
        at, half = part.at, _PLATE / 2
        steel = rgb("222d50") * rng.uniform(0.9, 1.12)
        brushed = toned(steel, 1 + 0.025 * noise(at.real / 40 + column * 7, at.imag / 1.2))
        chamfered(part, box(at, half - 1.2, half - 1.2, 6), brushed, 2.2, 0.2)
        corner = abs(at.real) + 1j * abs(at.imag) - (half - 11) * (1 + 1j)
        part.solid(disc(corner, 2.8), steel * 1.5, 2.8, 0.5, height=1.2)
        _FINISHES[(column + 2 * row + row // 2) % 4](part, steel)
    return opaque(canvas.picture().pixels[..., :3])


def _studs(part: Canvas, steel: Colour) -> None:
    at = part.at
    cell = (at.real + 10) % 20 - 10 + 1j * ((at.imag + 10) % 20 - 10)
    odd = (np.round(at.real / 20) + np.round(at.imag / 20)) % 2
    studs = rod(np.where(odd, cell, cell.conj()), -4 - 4j, 4 + 4j, 1.8)
    part.solid(overlap(studs, box(at, 50, 50, 0)), steel * 1.12, 2.4, 0.1)


def _panel(part: Canvas, steel: Colour) -> None:
    part.darken(outline(box(part.at, 54, 54, 12), 0.9), 0.8, 0.45)
    part.flat(outline(box(part.at - 0.9 - 1.2j, 54, 54, 12), 0.5), steel * 1.4, 0.6)


def _grille(part: Canvas, steel: Colour) -> None:
    at = part.at
    slots = box(at.real + 1j * ((at.imag + 6) % 12 - 6), 40, 2.6, 2.6)
    part.flat(overlap(slots, abs(at.imag) - 30), steel * 0.5)


def _light(part: Canvas, steel: Colour) -> None:
    strip = box(part.at - 56j, 34, 1.8, 1.8)
    part.flat(strip - 2.5, steel * 0.45)
    part.flat(strip - 3, NEON, 0.16, 10)
    part.flat(strip, NEON * 0.75)


_FINISHES = (_studs, _panel, _grille, _light)


def _sun(at: Field) -> Field:
    """Waves that fit the tile a whole number of times, and so repeat with it."""
    rng, tone = Random(1), np.zeros(at.shape, np.float32)
    for _ in range(22):
        across, down = rng.randint(-6, 6), rng.randint(1, 6)
        phase = (across * at.real + down * at.imag) * np.pi / _HALF + rng.uniform(0, 7)
        tone = tone + np.sin(phase) / np.hypot(across, down)
    return np.asarray(0.2 + 0.45 * ramp(tone, -2.4, 2.4))
