"""Distances to outlines, for many points at once."""

import numpy as np
from numpy.typing import NDArray

from games.worms.table import Thing

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]


def nearest_on(a: Points | complex, b: Points | complex, points: Points) -> Points:
    """The points of the straight lines from `a` to `b` that are nearest to `points`."""
    span = b - a
    along = ((points - a) * np.conj(span)).real / (np.abs(span) ** 2 + 1e-30)
    return np.asarray(a + np.minimum(np.maximum(along, 0), 1) * span)


def gaps(thing: Thing, points: Points) -> Numbers:
    """From a thing's surface, negative inside it."""
    edges = thing.edges
    far = np.min([np.abs(nearest_on(a, b, points) - points) for a, b in edges], axis=0)
    sides = np.array([((points - a) * np.conj(b - a)).imag for a, b in edges])
    inside = (sides > 0).all(axis=0) | (sides < 0).all(axis=0)
    return np.asarray(np.where(inside, -far, far) - thing.radius)
