"""Bug Track's lid: two bugs on their tracks, in a wreath of leaves, with the apple between them."""

from random import Random

import numpy as np
from PIL import Image

from sprites.bugs import DENSITY, DRESSING_DENSITY, HEAD, NOTCH, SECTION
from tools.painting.bugs import bodies, faces, glade, heads, legs, tracks
from tools.painting.bugs.build import Build
from tools.painting.bugs.faces import Mood
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp, spin, toned
from tools.painting.kit.palette import Seat, rgb
from tools.painting.kit.shapes import leaf, rod, union
from tools.painting.lids import landscape
from tools.painting.lids.landscape import ACROSS, DOWN

_APPLE = 95 + 22j
_STRIDES = ((1, 2, -1), (0, 0, -1), (-1, -1, -1), (1, 1, 1), (0, 0, 1), (-1, -2, 1))
"""For each leg: the places of its hip and its foot along the track, and its side."""


def lid() -> Image.Image:
    canvas, rng = landscape.blank(), Random(5)
    far = np.hypot((canvas.at.real - 60) / 1.7, canvas.at.imag - 10)
    landscape.wash(canvas, mix(rgb("e6f28a"), rgb("1d6b40"), ramp(far, -40, 310)))
    for number in range(110):
        out, way = 0.86 + number / 260, spin(number * 2.4)
        centre = complex(
            np.clip(ACROSS * out * way.real, -ACROSS, ACROSS),
            np.clip(DOWN * out * way.imag * 1.1, -DOWN, DOWN),
        )
        part = canvas.part(centre, 1.3, rng.uniform(38, 60), number * 2.4 + rng.uniform(-0.8, 0.8))
        _lay_leaf(part, number / 110)
    _lay_track(canvas.part(-112 + 84j, 420, 1.12, -0.28), Seat.RED)
    _lay_track(canvas.part(322 + 96j, 420, 0.9, np.pi + 0.36), Seat.BLUE)
    landscape.stand(canvas, glade.apple(0), _APPLE, DRESSING_DENSITY / 1.3)
    for centre, size in ((-330 - 36j, 27), (-268 - 62j, 15), (112 + 160j, 25), (372 - 52j, 22)):
        landscape.daisy(canvas, centre, size)
    return landscape.finished(canvas)


def _lay_leaf(part: Canvas, depth: float) -> None:
    at = part.at
    ribs = ramp(np.cos((at.real - 1.1 * abs(at.imag)) * 17), 0.95, 1)
    veins = np.maximum(0.6 * ribs, ramp(abs(at.imag), 0.025, 0.01))
    green = toned(mix(rgb("76c04c"), rgb("1b6b3f"), depth), 1 - 0.16 * ramp(at.imag, 0, 0.02))
    blade = leaf(at, -1, 1, 0.48)
    part.solid(blade, mix(green, rgb("e6f5a8"), 0.4 * veins), 0.05, 0, height=0.07)


def _lay_track(part: Canvas, seat: Seat) -> None:
    """In the table's own units, with the bug at the origin."""
    build = Build(seat, robot=False)
    for number in range(-6, 4):
        slat = tracks.plank(number % tracks.GRAINS)
        landscape.stand(part, slat, number * SECTION, DENSITY)
    for hip, foot, side in _STRIDES:
        start, end = hip * 22 + side * 16j, foot * SECTION + side * NOTCH * 1j
        knee = (start + end) / 2 + 10 + side * 22j
        near = part.part(knee, 70)
        limb = union(rod(near.at, start - knee, 0, 4.2, 3.2), rod(near.at, 0, end - knee, 2.8))
        near.solid(limb, build.limb, 4, 0.6, height=3)
        part.put(legs.foot(build), end, DENSITY)
    landscape.stand(part, bodies.body(build), 0, DENSITY)
    part.put(heads.head(build), HEAD, DENSITY)
    for face in (faces.whites(), faces.pupils(), faces.insect(seat, Mood.CALM)):
        part.put(face, HEAD, DENSITY, -np.pi / 2)
