"""Drawing a world as pymunk has it: its shapes, joints and contacts."""

import cmath
import math
from collections.abc import Collection

import pymunk

from sprites import panels
from sprites.palette import INK, Colour
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.physics.world import Piece, Pose

BODY: Colour = (70, 240, 255)
JOINT: Colour = (255, 235, 60)
SPRING: Colour = (130, 255, 130)
CONTACT: Colour = (255, 60, 200)
_THIN = 560  # lines that would fill the screen's height
_ARC = math.radians(30)  # of a rounded corner, for each stroke


def draw_bodies(table: Canvas, pieces: Collection[Piece]) -> None:
    """`table` is in the pieces' own measures."""
    for piece in pieces:
        _draw_shape(table, piece.corners, piece.shape.radius, piece.pose, piece.solid)
    for joint in dict.fromkeys(joint for piece in pieces for joint in piece.joints):
        _draw_joint(table, joint)
    for piece in pieces:
        for spot in piece.touches:
            _dot(table, spot, CONTACT, 3.2)


def draw_circle(table: Canvas, at: complex, radius: float, colour: Colour, opacity: float) -> None:
    outer = radius + _width(table) / 2
    hole = round(1 - _width(table) / outer, 2)
    table.stamp(panels.disc(table.px(2 * outer), colour, min(hole, 0.99)), at, opacity)


def _width(table: Canvas) -> float:
    """Of a line, which is the same at any zoom."""
    return max(1.5, table.area[3] / _THIN) / table.scale


def _dot(table: Canvas, at: complex, colour: Colour, size: float = 1.7) -> None:
    table.disc(at, (size + 0.7) * _width(table), INK)
    table.disc(at, size * _width(table), colour)


@grouped
def _draw_shape(
    table: Canvas, corners: tuple[complex, ...], radius: float, pose: Pose, solid: bool
) -> None:
    """One that is lifted meets nothing, and is fainter."""
    turn = cmath.rect(1, math.radians(pose.heading))
    if len(corners) == 1:
        draw_circle(table, pose.at + corners[0] * turn, radius, BODY, 1 if solid else 0.45)
        return
    rim = [pose.at + point * turn for point in _rim(corners, radius)]
    for a, b in zip(rim, rim[1:] + rim[:1], strict=True):
        table.line(a, b, BODY, _width(table) * (1 if solid else 0.5))


def _rim(corners: tuple[complex, ...], radius: float) -> list[complex]:
    """Round corners that follow each other with rising headings."""
    points = []
    for index, corner in enumerate(corners):
        before, after = corner - corners[index - 1], corners[(index + 1) % len(corners)] - corner
        start, bend = cmath.phase(before * -1j), abs(cmath.phase(after / before))
        strokes = math.ceil(bend / _ARC) or 1
        turns = (start + bend * stroke / strokes for stroke in range(strokes + 1))
        points += [corner + cmath.rect(radius, turn) for turn in turns]
    return points


def _draw_joint(table: Canvas, joint: pymunk.Constraint) -> None:
    """One that only turns a body has nothing to show, and nor has a spring at rest."""
    spring = isinstance(joint, pymunk.DampedSpring)
    if isinstance(joint, pymunk.PinJoint | pymunk.SlideJoint | pymunk.PivotJoint) or (
        isinstance(joint, pymunk.DampedSpring) and joint.stiffness
    ):
        a = complex(*joint.a.local_to_world(joint.anchor_a))
        b = complex(*joint.b.local_to_world(joint.anchor_b))
        colour, stretched = SPRING if spring else JOINT, abs(a - b) > _width(table)
        if stretched:
            table.line(a, b, colour, _width(table))
        if stretched or not spring:
            for end in (a, b):
                _dot(table, end, colour)
