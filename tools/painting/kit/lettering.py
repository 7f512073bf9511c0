"""Letters as fields, so that they can lie on any surface."""

from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.painting.kit.fields import Field

_FONT = Path(__file__).parents[3] / "sprites" / "fonts" / "FiraSans-SemiBold.ttf"
_SIZE = 800


def stencil(at: Field, text: str, height: float) -> Field:
    """The cover of a text whose ink is `height` high, centred on the origin."""
    ink = _ink(text)
    rows, columns = ink.shape
    place = at * (rows / height)
    row = np.clip(place.imag + rows / 2, 0, rows - 1).astype(int)
    column = np.clip(place.real + columns / 2, 0, columns - 1).astype(int)
    return np.asarray(ink[row, column])


def proportion(text: str) -> float:
    """The width of its ink over the height."""
    rows, columns = _ink(text).shape
    return float(columns / rows)


@cache
def _ink(text: str) -> Field:
    sheet = Image.new("L", (_SIZE * (len(text) + 1), _SIZE * 2))
    ImageDraw.Draw(sheet).text((_SIZE / 2, 0), text, 255, ImageFont.truetype(_FONT, _SIZE))
    return np.pad(np.asarray(sheet.crop(sheet.getbbox()), np.float32) / 255, 1)
