"""Shadows on the table, made from a picture's outline. Every length is in pixels."""

import math
from collections.abc import Sequence

import numpy as np

from sprites.painted import FALL
from tools.painting.kit.fields import blurred, shifted
from tools.painting.kit.palette import PLUM
from tools.painting.kit.picture import Picture

_SHARES_OF_HEIGHT = (0.12, 0.3, 0.6, 1)


def resting(piece: Picture, height: float) -> Picture:
    """Copies of the outline, each further from the lamp and softer."""
    reaches = [height * share for share in _SHARES_OF_HEIGHT]
    return _stacked(piece, [(FALL * reach, reach * 0.22) for reach in reaches], 0.3)


def even(piece: Picture, height: float) -> Picture:
    """The same all round, for a piece that turns. The program moves it away from the lamp."""
    return _stacked(piece, [(0j, height * share * 0.45) for share in _SHARES_OF_HEIGHT], 0.32)


def lifted(piece: Picture, blur: float) -> Picture:
    """One soft copy, straight below."""
    return _stacked(piece, [(0j, blur)], 0.5)


def hovering(piece: Picture, height: float) -> Picture:
    """One soft copy, away from the lamp."""
    return _stacked(piece, [(FALL * height, height * 0.3)], 0.44)


def grounded(piece: Picture, height: float) -> Picture:
    """The piece itself, on its shadow."""
    return piece.over(resting(piece, height))


def _stacked(piece: Picture, copies: Sequence[tuple[complex, float]], strength: float) -> Picture:
    margin = max(math.ceil(abs(fall)) + 3 * math.ceil(blur) for fall, blur in copies)
    cover = piece.padded(margin).alpha
    light = np.ones_like(cover)
    for fall, blur in copies:
        light *= 1 - strength * blurred(shifted(cover, fall), math.ceil(blur))
    return Picture.of(PLUM, 1 - light)
