"""The open pages of a leaflet, in screen units."""

import numpy as np

from sprites.painted import BOOKLET, BOOKLET_DENSITY
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import toned
from tools.painting.kit.palette import rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, rod, union

_LEAVES = 3


def pages() -> Picture:
    """Each page swells out of the gutter, which shades it and bows its edges."""
    across, down = (side / 2 for side in BOOKLET)
    canvas = Canvas(BOOKLET_DENSITY, across + 12, down + 16)
    at, out = canvas.at, abs(canvas.at.real)
    bowed = at - 1j * (8 * np.exp(-out / 42) + 4 * (out / across) ** 2 - 5)
    gutter = 0.28 * np.exp(-out / 7) + 0.11 * np.exp(-out / 48) * (1 - 0.5 * np.sign(at.real))
    tone = 1 - gutter - 0.045 * (out / across) ** 6
    for under in range(_LEAVES, -1, -1):
        leaf = box(bowed - 1.8j * under, across - 4 + 1.3 * under, down - 3, 7)
        canvas.flat(leaf - 0.6, rgb("6a4630"), 0.4, blur=1.2)
        canvas.flat(leaf, toned(rgb("f0e2c2" if under else "fff7e3"), tone))
    staples = union(*(rod(at, y - 17j, y + 17j, 1.6) for y in (-180j, 180j)))
    canvas.solid(staples, rgb("c9ccd2"), 1.6, 1, height=1)
    return canvas.picture()
