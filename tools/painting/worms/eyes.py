"""A worm's eyes. The whites and the pupils are pictures of their own, seen through the head."""

import numpy as np

from games.worms.table import RADIUS
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp, toned
from tools.painting.kit.palette import INK, PAINT, WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import curve, disc, mirrored, outline, oval, overlap, rod, union
from tools.painting.kit.textures import noise
from tools.painting.worms.beads import BALL
from tools.painting.worms.moods import POSES, Mood, Pose

EYE = (3 - 1j) / RADIUS
"""The middle of the eye on the right."""
_PUPIL = 1.6 / RADIUS


def whites() -> Picture:
    canvas = Canvas(BALL, 1, 1)
    _lay_whites(canvas, oval(mirrored(canvas.at) - EYE, 0.37, 0.48))
    return canvas.picture()


def pupil() -> Picture:
    canvas = Canvas(BALL * _PUPIL, 1.1, 1.1)
    at = canvas.at
    fibres = 1 + 0.15 * noise(np.angle(at) * 5, abs(at))
    iris = mix(INK * 0.45, toned(rgb("9c5826"), fibres), ramp(abs(at + 0.2j), 0.6, 1.05))
    canvas.flat(disc(at, 1), mix(iris, INK * 0.7, ramp(abs(at), 0.84, 0.98)))
    canvas.flat(union(disc(at + 0.35 + 0.35j, 0.31), disc(at - 0.4 - 0.4j, 0.13)), WHITE)
    return canvas.picture()


def lay_eyes(canvas: Canvas, seat: Seat, mood: Mood) -> None:
    """Openings, lids, lashes and brows."""
    pose, eye = POSES[mood], mirrored(canvas.at) - EYE
    lash_root = 0.25 - 0.15j
    if mood is Mood.CHEERING:
        canvas.flat(curve(eye, -0.19 + 0.05j, -0.3j, 0.21 + 0.05j, 0.06), INK)
        lash_root = 0.16 - 0.04j
    elif mood is Mood.BLINKING:
        _shut(canvas, eye, seat, pose)
        lash_root = 0.25 + 0.04j
    else:
        _open(canvas, eye, seat, mood)
    if seat is Seat.YELLOW:
        lashes = (
            rod(eye - lash_root, y * 1j, 0.15 - 0.1j + y * 1.7j, 0.03, 0.012) for y in (0, 0.1)
        )
        canvas.flat(union(*lashes), INK)
    _brows(canvas, seat, pose)


def _lay_whites(canvas: Canvas, shape: Field) -> None:
    eye = canvas.at - np.where(canvas.at.real > 0, EYE, -EYE.conjugate())
    canvas.lit(shape, WHITE * 1.08, eye * 1.45, 0)


def _open(canvas: Canvas, eye: Field, seat: Seat, mood: Mood) -> None:
    pose = POSES[mood]
    opening = oval(eye, *pose.eye)
    canvas.darken(opening - 0.03, 0.04, 0.6)
    if mood is Mood.CANCELLED:
        _lay_whites(canvas, opening)
        spiral = outline((abs(eye) - np.angle(eye) * 0.15 / (2 * np.pi)) % 0.15 - 0.075, 0.034)
        canvas.flat(overlap(spiral, disc(eye, 0.25)), INK)
    else:
        canvas.cut(opening)
    canvas.darken(overlap(opening, -oval(eye - 0.04j, *pose.eye)), 0.035, 0.3)
    edge = eye.imag - pose.lid + pose.lid_slant * eye.real
    if pose.lid > -pose.eye[1]:
        canvas.solid(overlap(opening - 0.012, edge), PAINT[seat] * 0.92, 0.05, 0.1, height=0.03)
        canvas.flat(overlap(opening - 0.015, outline(edge, 0.026)), INK)


def _shut(canvas: Canvas, eye: Field, seat: Seat, pose: Pose) -> None:
    lid = oval(eye, *pose.eye)
    canvas.darken(lid - 0.02, 0.04, 0.35)
    own_side = np.where(canvas.at.real > 0, eye, -eye.conjugate())
    canvas.lit(lid, PAINT[seat], own_side * 1.7, 0.15)
    canvas.flat(curve(eye, -0.25 + 0.07j, 0.3j, 0.26 + 0.07j, 0.045), INK)


def _brows(canvas: Canvas, seat: Seat, pose: Pose) -> None:
    at = mirrored(canvas.at)
    inner = complex(0.14, pose.brow + pose.frown)
    outer = complex(0.55, pose.brow - pose.frown + 0.04)
    pull = (inner + outer) / 2 - pose.arch * 1j
    if seat is Seat.VIOLET:
        tips = (outer + 0.2 - lift for lift in (0.2j, 0.06j, -0.08j))
        tufts = union(*(curve(at, inner, pull - 0.05j, tip, 0.1, 0.025) for tip in tips))
        canvas.solid(tufts, WHITE * 1.06, 0.09, 0.1, height=0.04, soften=0.01)
    else:
        canvas.flat(curve(at, inner, pull, outer, 0.058, 0.032), INK)
