"""The bugs' faces, upright, in the table's units. Each lies over a head, and over its eyes."""

from enum import StrEnum

import numpy as np

from sprites.bugs import DENSITY
from tools.painting.bugs.build import NEON, Build
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field
from tools.painting.kit.palette import CREAM, INK, WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, curve, disc, mirrored, outline, oval, overlap, rod, union

_EYE = 9.5 - 2.5j  # the right one of an upright face
_EYE_RADIUS = 8.8


class Mood(StrEnum):
    """A mood, as the pictures' names spell it."""

    CALM = "calm"
    BLINKING = "blinking"
    EAGER = "eager"
    GLARING = "glaring"
    STRAINING = "straining"
    CHEERING = "cheering"
    SULKING = "sulking"


# How far down a lid comes from the middle of the eye, and how much lower it is by the nose.
_LIDS = {Mood.GLARING: (-2.5, 0.55), Mood.SULKING: (-2, -0.45)}
_SHUT = (Mood.BLINKING, Mood.STRAINING, Mood.CHEERING)


def whites() -> Picture:
    canvas = _canvas()
    for centre in (-_EYE.conjugate(), _EYE):
        ball = disc(canvas.at - centre, _EYE_RADIUS)
        canvas.flat(ball - 0.7, INK, 0.6, 0.8)
        canvas.solid(ball, WHITE * 1.12, 13, 0)
    return canvas.picture()


def pupils() -> Picture:
    """Both, since they always look the same way."""
    canvas = _canvas()
    for centre in (-_EYE.conjugate(), _EYE):
        at = canvas.at - centre
        canvas.flat(disc(at, 5), rgb("5a3016"))
        canvas.flat(disc(at, 3.9), INK * 0.45, blur=0.6)
        canvas.flat(union(disc(at + 1.7 + 1.7j, 1.6), disc(at - 1.9 - 1.9j, 0.7)), WHITE)
    return canvas.picture()


def insect(seat: Seat, mood: Mood) -> Picture:
    canvas, skin = _canvas(), Build(seat, robot=False).skin
    at, line = canvas.at, CREAM if seat is Seat.RED else INK
    half = mirrored(at)
    eye, lid = half - _EYE, skin * (1.5 if seat is Seat.RED else 0.95)
    ball = disc(eye, _EYE_RADIUS + 0.3)
    canvas.flat(oval(half - 14.5 - 10j, 3.4, 2.2), rgb("ff8a80"), 0.6, 1.5)
    if mood in _SHUT:
        canvas.solid(disc(eye, _EYE_RADIUS - 1), lid, 16, 0.1)
        canvas.flat(_shut_eye(eye, mood, 1.25), line)
    elif mood in _LIDS:
        edge = _lid_edge(eye, mood)
        canvas.solid(overlap(ball, edge), lid, 2.5, 0.2)
        canvas.flat(overlap(ball - 0.8, outline(edge, 1.1)), INK)
    if mood in (Mood.EAGER, Mood.CHEERING):
        width = 7.5 if mood is Mood.CHEERING else 5.5
        mouth = overlap(oval(at - 9.5j, width, width + 2), 9.5 - at.imag)
        canvas.flat(mouth - 0.8, line)
        canvas.flat(mouth, rgb("6a1420"))
        canvas.flat(overlap(mouth, disc(at - (12 + width) * 1j, 4.5)), rgb("ff7d8c"))
    elif mood in (Mood.GLARING, Mood.STRAINING):
        teeth = box(at - 12.5j, 7, 2.9, 2.4)
        canvas.flat(teeth - 0.9, INK)
        canvas.flat(teeth, WHITE)
        gaps = union(outline(at.imag - 12.5, 0.3), outline(at.real % 3.5 - 1.75, 0.3))
        canvas.flat(overlap(teeth, gaps), INK)
    else:
        canvas.flat(_lips(at, mood, 1), line)
    if mood in (Mood.STRAINING, Mood.SULKING):
        drop = 19 - 14j if mood is Mood.STRAINING else 15 + 9j
        canvas.solid(rod(at, drop, drop - 5j, 2.7, 0.4), rgb("a8e0ff"), 2.7, 1)
    return canvas.picture()


def robot(mood: Mood) -> Picture:
    """A dark visor, with lamps for its eyes and mouth."""
    canvas = _canvas()
    at = canvas.at
    eye = mirrored(at) - 8.3 + 3.5j
    canvas.solid(box(at, 18, 15, 7), rgb("101a28"), 2, 0.8, height=1)
    eyes = box(eye, 4, 6.4 if mood is Mood.EAGER else 5.2, 2.8)
    if mood in _SHUT:
        eyes = _shut_eye(eye * 1.3, mood, 1.9)
    elif mood in _LIDS:
        eyes = overlap(box(eye, 4.8, 5.2, 2.8), -_lid_edge(eye - 1j, mood))
    mouth = _lips(at * 1.1 + 3.5j, mood, 1.1)
    if mood in (Mood.EAGER, Mood.CHEERING):
        mouth = overlap(disc(at - 6j, 6), 6.5 - at.imag)
    elif mood in (Mood.GLARING, Mood.STRAINING):
        zigzag = at.imag - 7.5 - abs(at.real % 4.4 - 2.2)
        mouth = overlap(outline(zigzag, 1.1), abs(at.real) - 7.5)
    glow = {Mood.GLARING: rgb("ff6a55"), Mood.STRAINING: rgb("ffb23d")}.get(mood, NEON)
    canvas.flat(union(eyes, mouth) - 1, glow, 0.5, 3)
    canvas.flat(union(eyes, mouth), glow * 0.55 + 0.45)
    return canvas.picture()


def staring() -> Picture:
    """An insect's eyes in one picture, for the cards."""
    return pupils().over(whites())


def _canvas() -> Canvas:
    return Canvas(DENSITY, 25, 25)


def _lid_edge(eye: Field, mood: Mood) -> Field:
    down, slant = _LIDS[mood]
    return np.asarray(eye.imag - down + slant * eye.real)


def _shut_eye(eye: Field, mood: Mood, width: float) -> Field:
    if mood is Mood.STRAINING:
        return union(*(rod(eye, -4.5, 4.5 + way, width) for way in (4j, -4j)))
    bend = -8j if mood is Mood.CHEERING else 7j
    return curve(eye, -6 + 1.5j, bend, 6 + 1.5j, width)


def _lips(at: Field, mood: Mood, width: float) -> Field:
    ends, middle = (15j, 8j) if mood is Mood.SULKING else (11j, 18j)
    return curve(at, ends - 6, middle, ends + 6, width)
