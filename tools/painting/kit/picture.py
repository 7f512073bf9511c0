"""A finished picture, and how it becomes an image that scales and turns cleanly."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from tools.painting.kit.fields import Colour, Field, toned

_FAINTEST = 0.5 / 255
_BLEED = 8
"""In pixels: further than the program's smallest scale reaches beyond an edge."""
_COLOUR_STEP = 3
"""Colours are rounded to this many 255ths, which the eye misses and which shrinks the files."""


@dataclass(frozen=True)
class Picture:
    """Pixels of colour multiplied by alpha, and alpha. The exact centre is the anchor."""

    pixels: Field

    @classmethod
    def of(cls, colour: Colour, cover: Field) -> "Picture":
        return cls(np.dstack((toned(colour, cover), cover)))

    @property
    def alpha(self) -> Field:
        return self.pixels[..., 3]

    def resized(self, width: int, height: int) -> "Picture":
        """Cut or padded round the anchor, to even sides."""
        pixels = self.pixels
        down, across = (height - len(pixels)) // 2, (width - pixels.shape[1]) // 2
        pixels = np.pad(pixels, ((max(down, 0),) * 2, (max(across, 0),) * 2, (0, 0)))
        top, left = max(-down, 0), max(-across, 0)
        return Picture(pixels[top : top + height, left : left + width])

    def padded(self, margin: int) -> "Picture":
        height, width = self.alpha.shape
        return self.resized(width + 2 * margin, height + 2 * margin)

    def trimmed(self) -> "Picture":
        """With one clear pixel beyond the furthest paint, so that a turned edge stays smooth."""
        painted = self.alpha >= _FAINTEST
        width, height = (
            len(line) - 2 * int((line | line[::-1]).argmax()) + 2
            for line in (np.asarray(painted.any(axis=axis)) for axis in (0, 1))
        )
        return self.resized(width, height)

    def over(self, below: "Picture") -> "Picture":
        height, width = np.maximum(self.alpha.shape, below.alpha.shape)
        top, bottom = self.resized(width, height), below.resized(width, height)
        return Picture(top.pixels + toned(bottom.pixels, 1 - top.alpha))

    def image(self) -> Image.Image:
        """With straight alpha."""
        colour = np.round(self._bled().clip(0, 1) * 255 / _COLOUR_STEP) * _COLOUR_STEP
        alpha = np.round(self.alpha.clip(0, 1) * 255)
        return Image.fromarray(np.dstack((colour, alpha)).astype(np.uint8))

    def _bled(self) -> Colour:
        """The colours, spread into the clear pixels: pygame blends those in when it scales."""
        known = self.alpha >= _FAINTEST
        colour = toned(self.pixels[..., :3], known / np.maximum(self.alpha, _FAINTEST))
        for _ in range(_BLEED):
            for axis, step in ((0, 1), (0, -1), (1, 1), (1, -1)):
                fresh = np.roll(known, step, axis) & ~known
                fresh.swapaxes(0, axis)[0 if step > 0 else -1] = False  # Rolling wraps round.
                rows, columns = np.nonzero(fresh)
                colour[fresh] = colour[rows - step * (axis == 0), columns - step * (axis == 1)]
                known |= fresh
        colour[~known] = colour[known].mean(axis=0)
        return colour


def opaque(colour: Colour) -> Image.Image:
    return Image.fromarray(np.round(colour.clip(0, 1) * 255).astype(np.uint8))
