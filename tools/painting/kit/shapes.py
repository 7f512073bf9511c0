"""Shapes: each gives the distance of the points `at` from an outline, negative inside it."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

from tools.painting.kit.fields import Field, spin
from tools.painting.kit.palette import Seat

_RODS_IN_A_CURVE = 12


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def melted(*shapes: Field, fillet: float) -> Field:
    """A union whose inside corners are filled in."""
    return np.asarray(-fillet * reduce(np.logaddexp, [-shape / fillet for shape in shapes]))


def outline(shape: Field, half_width: float) -> Field:
    return np.asarray(abs(shape) - half_width)


def mirrored(at: Field) -> Field:
    """Points at which whatever is drawn on the right appears on the left too."""
    return np.asarray(abs(at.real) + 1j * at.imag)


def disc(at: Field, radius: float) -> Field:
    return np.asarray(abs(at) - radius)


def oval(at: Field, across: float, down: float) -> Field:
    """Like `box`, it takes half the width and half the height."""
    return np.asarray((np.hypot(at.real / across, at.imag / down) - 1) * min(across, down))


def box(at: Field, across: Field | float, down: float, corner: float) -> Field:
    x, y = abs(at.real) - across + corner, abs(at.imag) - down + corner
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - corner)


def rod(at: Field, start: complex, end: complex, radius: float, tip: float | None = None) -> Field:
    """A straight stroke with round ends, which may taper from `radius` to `tip`."""
    share = np.clip(((at - start) / (end - start)).real, 0, 1)
    taper = 0 if tip is None else (tip - radius) * share
    return np.asarray(abs(at - start - share * (end - start)) - radius - taper)


def curve(
    at: Field, start: complex, pull: complex, end: complex, radius: float, tip: float | None = None
) -> Field:
    """A stroke like `rod`, bent towards `pull`."""
    taper = 0 if tip is None else tip - radius
    stops = [
        ((1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end, radius + taper * t)
        for t in (step / _RODS_IN_A_CURVE for step in range(_RODS_IN_A_CURVE + 1))
    ]
    return union(*(rod(at, a, b, thick, thin) for (a, thick), (b, thin) in pairwise(stops)))


def polygon(at: Field, corners: Sequence[complex]) -> Field:
    """A convex one, with its corners in clockwise order. One or two give a point or a line."""
    if len(corners) == 1:
        return disc(at - corners[0], 0)
    edges = list(pairwise([*corners, corners[0]]))
    distance = union(*(rod(at, a, b, 0) for a, b in edges))
    inside = np.all([((at - a) / (b - a)).imag > 0 for a, b in edges], axis=0)
    return np.where(inside, -distance, distance)


def leaf(at: Field, stalk: complex, tip: complex, half_width: float) -> Field:
    """Where two discs overlap."""
    half = abs(tip - stalk) / 2
    along = (at - (stalk + tip) / 2) * (2 * half / (tip - stalk))
    radius = (half**2 + half_width**2) / (2 * half_width)
    return np.asarray(np.hypot(along.real, abs(along.imag) + radius - half_width) - radius)


def star(at: Field, size: float, points: int = 5, waist: float = 0.5) -> Field:
    # Folded into half of one point, the outline is a single straight edge.
    half = np.pi / points
    edge = spin(half) * size * waist - size
    folded = abs(at) * np.exp(1j * abs((np.angle(at * 1j) + half) % (2 * half) - half))
    return np.asarray(-((folded - size) * (abs(edge) / edge)).imag)


def symbol(at: Field, seat: Seat, size: float) -> Field:
    """The mark that tells a seat apart without its colour."""
    match seat:
        case Seat.RED:
            # A full circle would pass for a glint or a pip.
            return outline(disc(at, size * 0.78), size * 0.26)
        case Seat.BLUE:
            return star(at - 0.22j * size, size * 1.3, points=3)
        case Seat.YELLOW:
            return box(at, size * 0.82, size * 0.82, size * 0.12)
        case Seat.GREEN:
            return np.asarray((abs(at.real) * 1.25 + abs(at.imag) - size * 1.25) * 0.62)
        case Seat.VIOLET:
            return star(at - 0.1j * size, size * 1.3)
