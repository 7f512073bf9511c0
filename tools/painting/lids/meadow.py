"""Worm Race's lid: three worms in a meadow, close to the flag."""

from random import Random

import numpy as np
from PIL import Image

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin, toned
from tools.painting.kit.palette import INK, WHITE, Seat, rgb
from tools.painting.kit.shapes import box, disc, leaf, oval, overlap, rod, union
from tools.painting.kit.textures import noise
from tools.painting.lids import landscape
from tools.painting.lids.landscape import ACROSS, graded, hill
from tools.painting.worms import beads, eyes, heads
from tools.painting.worms.moods import Mood

_SUN = 130 + 0j
_CLOUDS = (-235 - 62j, 335 - 120j, -20 - 42j, -375 - 135j, 262 - 52j)
_PUFFS = ((-30, 17), (-6, 27), (22, 20), (44, 12))
_TREES = ((-226, 20), (-196, 15), (-92, 12), (-392, 38), (-338, 25), (386, 34), (334, 20))
_BOUGHS = (-0.55 + 0.3j, 0.55 + 0.3j, 0.35j, -0.35 - 0.25j, 0.35 - 0.25j, -0.65j)
_RACERS = (
    (Seat.YELLOW, Mood.SHOCKED, -118 + 50j, 13),
    (Seat.BLUE, Mood.GLARING, -345 + 108j, 21),
    (Seat.RED, Mood.EAGER, -112 + 126j, 27),
)
_WRIGGLE = (0, -0.7, 0.7, 0, -0.85, -1.25)
"""The heading from each bead to the next."""


def lid() -> Image.Image:
    canvas = landscape.blank()
    _lay_sky(canvas)
    canvas.flat(hill(canvas.at, -14, 16, 1), graded(canvas.at, "9ed2b0", "d5e9a8", -30, 70))
    for x, size in _TREES:
        _lay_tree(canvas.part(complex(x, -4 - 1.3 * size), 2.4, size))
    canvas.flat(hill(canvas.at, 10, 10, 3.6), graded(canvas.at, "a4d055", "4c9e42", 0, 100))
    _lay_road(canvas)
    _lay_flag(canvas.part(252 - 12j, 100))
    for racer in _RACERS:
        _lay_worm(canvas, *racer)
    _lay_verge(canvas)
    return landscape.finished(canvas)


def _lay_sky(canvas: Canvas) -> None:
    landscape.wash(canvas, graded(canvas.at, "2b98dc", "fff1bd", -230, 40))
    sun = canvas.at - _SUN
    canvas.flat(np.sin(np.angle(sun) * 15) * abs(sun) / 15, WHITE, 0.13, blur=2)
    canvas.flat(disc(sun, 90), rgb("fff7cf"), 0.9, blur=80)
    for centre in _CLOUDS:
        part = canvas.part(centre, 64)
        puffs = union(*(disc(part.at - x, radius) for x, radius in _PUFFS))
        tint = graded(part.at, "ffffff", "e4eef6", -10, 10)
        part.flat(overlap(puffs, part.at.imag - 8), tint, 0.94)


def _lay_tree(part: Canvas) -> None:
    crown, lit = (
        union(*(disc(part.at + shift - bough, 0.6) for bough in _BOUGHS))
        for shift in (0, 0.22 + 0.3j)
    )
    part.flat(rod(part.at, 0, 1.9j, 0.12), rgb("7a6a48"))
    part.flat(crown, rgb("3f9468"))
    part.flat(overlap(crown, lit), graded(part.at, "a6dc78", "5cb070", -1, 1))


def _chequer(at: Field, side: float) -> Colour:
    return mix(
        INK,
        WHITE,
        ramp(np.sin(at.real * np.pi / side) * np.sin(at.imag * np.pi / side), -0.05, 0.05),
    )


def _lay_road(canvas: Canvas) -> None:
    at = canvas.at
    road = hill(at * 0.7 + 0.3j * at.imag, 34, 9, 0.4)
    canvas.flat(road - 4, rgb("3f8a38"))
    ruts = 1 + 0.025 * noise(at.real / 70, at.imag / 3)
    canvas.flat(road, toned(graded(at, "f8dc9c", "dda35c", 20, 190), ruts))
    # The squares of the line grow as they come nearer.
    nearness = 1 + np.maximum(at.imag - 30, 0) / 150
    ground = (at.real - 240 - 0.3 * (at.imag - 30)) / nearness + 150j * np.log(nearness)
    canvas.flat(overlap(abs(ground.real - 5) - 15, road), _chequer(ground, 10), 0.9)


def _lay_flag(part: Canvas) -> None:
    at = part.at + 26
    cloth = at - 35 + 26j + 5j * np.sin(at.real / 11)
    folds = 0.9 + 0.1 * np.cos(at.real / 11)
    part.flat(box(cloth, 33, 22, 0), toned(_chequer(cloth, 11), folds))
    part.solid(union(rod(at, 48j, -50j, 3.5), disc(at + 54j, 7)), rgb("a9612c"), 4)


def _lay_worm(canvas: Canvas, seat: Seat, mood: Mood, tail: complex, radius: float) -> None:
    *body, head = np.cumsum([tail, *(1.8 * radius * spin(way) for way in _WRIGGLE)])
    ground = canvas.part(tail, 13, radius)
    ground.darken(oval(ground.at - 3.9 - 0.85j, 5.2, 0.4), 0.35, 0.35)
    dust = ((-1.4 + 0.45j, 0.6), (-2.1 + 0.15j, 0.48), (-2.7 + 0.5j, 0.3))
    ground.flat(union(*(disc(ground.at - at, size) for at, size in dust)), rgb("fff3d2"), 0.85)
    for number, spot in enumerate(body):
        canvas.put(beads.bead(seat, number % beads.GRAINS), spot, beads.BALL / radius)
    size = 1.4 * radius
    canvas.put(eyes.whites(), head, beads.BALL / size)
    for eye in (eyes.EYE, -eyes.EYE.conjugate()):
        canvas.put(eyes.pupil(), head + (eye + 0.11) * size, beads.BALL / size)
    canvas.put(heads.head(seat, mood), head, beads.BALL / size)


def _lay_verge(canvas: Canvas) -> None:
    rng = Random(3)
    canvas.flat(hill(canvas.at, 186, 5, 5), graded(canvas.at, "2f8a3e", "17532c", 180, 220))
    for x in range(-ACROSS, ACROSS, 7):
        root = complex(x, rng.uniform(184, 198))
        part = canvas.part(root, 1.2, rng.uniform(10, 19), rng.uniform(-0.45, 0.45))
        green = mix(rgb("1c6633"), rgb("62b548"), rng.random())
        part.flat(leaf(part.at, 1j, -1j, 0.36), green)
    for centre, size in ((-222 + 172j, 18), (-186 + 188j, 11), (-372 + 176j, 21), (372 + 168j, 23)):
        landscape.daisy(canvas, centre, size)
