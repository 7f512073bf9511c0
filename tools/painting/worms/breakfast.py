"""The breakfast on the plate: pancakes, a fried egg and berries."""

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp, spin, toned
from tools.painting.kit.palette import WHITE, rgb
from tools.painting.kit.shapes import box, disc, leaf, melted, oval, rod, star, union
from tools.painting.kit.textures import speckle

_SEPALS = (-0.5, 0.35, 1.2, 2, 2.8, 3.7)
_STRAWBERRIES = ((-38 + 36j, 0.9), (-14 + 48j, -0.3), (39 - 30j, -0.7))
_BLUEBERRIES = (24 - 46j, 33 - 49j, 52 - 12j, 43 - 9j, -52 + 24j, 5 + 56j, -34 - 24j, -27 - 32j)


def serve(plate: Canvas) -> None:
    """The plate's units are millimetres."""
    _egg(plate.part(28 + 25j, 1.4, unit=27))
    for layer, centre in enumerate((-15 - 8j, -18 - 12j, -17 - 17j)):
        _pancake(plate.part(centre, 1.3, unit=37 - layer, turn=layer * 2))
    _syrup_and_butter(plate.part(-17 - 17j, 1.6, unit=35))
    for centre, turn in _STRAWBERRIES:
        _strawberry(plate.part(centre, 2, unit=10, turn=turn))
    for number, centre in enumerate(_BLUEBERRIES):
        _blueberry(plate.part(centre, 1.9, unit=4.2 + 0.25 * (number % 3), turn=number))


def _egg(canvas: Canvas) -> None:
    at = canvas.at
    white = disc(at, 1) + 0.11 * speckle(at + 3, 0.55)
    lace = white - 0.035 - 0.025 * speckle(at, 0.07)
    crisp = mix(rgb("e8b868"), rgb("a8602a"), 0.5 + 0.5 * speckle(at, 0.1))
    canvas.solid(lace, crisp, 0.04, 0.2, height=0.05)
    set_white = mix(WHITE, rgb("f0cf90"), 0.7 * ramp(white + 0.05 * speckle(at, 0.12), -0.1, 0.03))
    blisters = 0.016 * speckle(at, 0.22) + 0.06 * ramp(abs(at - 0.1), 0.75, 0.4)
    canvas.solid(white, set_white, 0.07, 0.5, relief=blisters)
    yolk = disc(at - 0.1 - 0.03j, 0.39)
    runny = mix(rgb("ffb81c"), rgb("ff9410"), ramp(yolk, -0.25, 0))
    canvas.flat(yolk - 0.03, rgb("ffd890"), 0.8, 0.05)
    canvas.lit(yolk, runny, (at - 0.1 - 0.03j) * 1.6, 1.4)
    pepper = ramp(speckle(at * spin(1), 0.03), 0.8, 0.9) * ramp(speckle(at, 0.4), -0.2, 0.4)
    canvas.flat(white + 0.2, rgb("4a3020"), pepper)


def _pancake(canvas: Canvas) -> None:
    at = canvas.at
    shape = disc(at, 1) + 0.025 * speckle(at, 0.4)
    mottle = 0.07 * speckle(at, 0.14) + 0.04 * speckle(at, 0.05)
    browned = ramp(shape + mottle * 0.6, -0.04, -0.24) * (0.85 + 1.6 * mottle)
    batter = mix(rgb("fadc9a"), rgb("d48a38"), browned)
    canvas.solid(shape, batter, 0.13, 0.08, height=0.06, relief=0.002 * speckle(at, 0.05))


def _syrup_and_butter(canvas: Canvas) -> None:
    at = canvas.at
    pool = disc(at, 0.62) + 0.045 * np.sin(np.angle(at) * 5 + 1) + 0.04 * speckle(at + 2, 0.4)
    spill = rod(at, 0.2 + 0.5j, 0.3 + 0.92j, 0.16, 0.11)
    syrup = melted(pool, spill, fillet=0.06)
    amber = mix(rgb("c87418"), rgb("a4500e"), ramp(syrup, -0.14, 0) + 0.25 * speckle(at, 0.25))
    ripples = 0.028 * speckle(at + 5, 0.2)
    canvas.solid(syrup, amber, 0.05, 1.5, height=0.012, soften=0.01, relief=ripples)
    pat = (at - 0.05) * spin(-0.4)
    canvas.flat(box(pat, 0.28, 0.25, 0.18) + 0.03 * speckle(at, 0.15), rgb("f5c04a"), 0.75, 0.03)
    canvas.solid(box(pat, 0.21, 0.18, 0.05), rgb("ffe994"), 0.05, 0.6, height=0.035)


def _strawberry(canvas: Canvas) -> None:
    at = canvas.at
    berry = oval(at.real * (1 + 0.3 * at.imag) + 1j * (at.imag - 0.08), 0.9, 1.08)
    lattice = at * spin(np.pi / 4) / 0.3
    cell = (lattice.real % 1 - 0.5 + 1j * (lattice.imag % 1 - 0.5)) * spin(-np.pi / 4) * 0.3
    seeds = oval(cell, 0.028, 0.05)
    flesh = mix(rgb("e8302e"), rgb("ffd878"), canvas.inside(seeds) * ramp(berry, -0.03, -0.12))
    dimples = -0.018 * ramp(seeds, 0.07, -0.02)
    canvas.solid(berry, flesh, 0.8, 0.9, height=0.18, soften=0.08, relief=dimples)
    sepals = union(*(leaf(at, -0.82j, -0.82j + 0.68 * spin(a), 0.13) for a in _SEPALS))
    canvas.solid(sepals, rgb("5aa83c"), 0.13, 0.3, height=0.06)


def _blueberry(canvas: Canvas) -> None:
    at = canvas.at
    bloom = toned(rgb("4c5a9c"), 1 + 0.14 * speckle(at, 0.5))
    canvas.solid(disc(at, 1), bloom, 1, 0.3, height=0.3)
    canvas.flat(star(at - 0.2, 0.4, waist=0.6), rgb("7c88bc"), 0.7, 0.05)
    canvas.flat(star(at - 0.2, 0.29, waist=0.6), rgb("1c1c3c"))
