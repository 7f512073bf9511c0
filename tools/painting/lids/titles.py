"""A game's name in fat letters on an arch, in the units of its lid."""

import numpy as np

from sprites.painted import TITLE_DENSITY
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import blurred, ramp, shifted
from tools.painting.kit.lettering import proportion, stencil
from tools.painting.kit.palette import rgb
from tools.painting.kit.picture import Picture
from tools.painting.lids.landscape import graded
from worm_race.words import _, language, use_language
from worm_race.words.seats import TITLES

_WIDEST, _TALLEST, _ARCH = 640, 68, 20
_INKS = {
    "worms": ("fffbe0", "ffb627", "9a261e"),
    "dice": ("ffffff", "8fe0f5", "3a2a8c"),
    "bugs": ("ffffff", "ffe066", "17512f"),
}
"""The top and the foot of the letters, and their edge."""


def title(game: str, code: str) -> Picture:
    """A blur that is cut again fattens the letters, and its slope lights them."""
    words, (top, foot, edge) = _name(game, code), _INKS[game]
    # A letter that hangs below the line would make all the others smaller.
    tallest = _TALLEST * (1.25 if set(words) & set("gjpqyру") else 1)
    height = min(tallest, _WIDEST / proportion(words))
    half = height * proportion(words) / 2
    canvas = Canvas(TITLE_DENSITY, half + 24, height / 2 + _ARCH + 24)
    share = canvas.at.real / half
    at = canvas.at - 1j * _ARCH * (share**2 - 0.5)
    ink = stencil(at, words, height)
    soft, wide = (blurred(ink, round(height * blur / canvas.pixel)) for blur in (0.028, 0.075))
    rim = (0.07 - wide) * 30
    for drop in range(7, -1, -1):
        canvas.flat(shifted(rim, 1j * drop / canvas.pixel), rgb(edge) * (0.66 if drop else 1))
    face = graded(at, top, foot, -height * 0.35, height * 0.45)
    slope = canvas.slope_of(2.2 * np.sqrt(ramp(soft, 0.1, 0.9)))
    canvas.lit((0.3 - soft) * 6, face, 0.6 * slope, 0.3)
    return canvas.picture()


def _name(game: str, code: str) -> str:
    was = language()
    use_language(code)
    name = _(TITLES[game])
    use_language(was)
    return name
