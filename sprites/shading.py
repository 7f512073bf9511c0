"""Painting with numpy. A shape is each pixel's distance from its outline, negative inside."""

from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites.palette import Colour

Field = NDArray[np.floating]
Grid = NDArray[np.complexfloating]

Window = tuple[slice, slice]

_LAMP, _GLINT = (-0.40, -0.55, 0.73), (-0.215, -0.296, 0.931)


def grid(width: int, height: int) -> Grid:
    """Every pixel as a complex number, from the middle of the picture."""
    x, y = (np.arange(side, dtype=np.float32) - (side - 1) / 2 for side in (width, height))
    return np.asarray(x + 1j * y[:, None], dtype=np.complex64)


def rounded_box(at: Grid, width: float, height: float, radius: float) -> Field:
    x, y = np.abs(at.real) - width / 2 + radius, np.abs(at.imag) - height / 2 + radius
    corner = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    return np.asarray(corner + np.minimum(np.maximum(x, y), 0) - radius)


def rod(at: Grid, a: complex, b: complex, radius: float) -> Field:
    a, span = complex(a), complex(b - a)  # numpy's own numbers would double the precision
    offset = at - a
    return np.asarray(np.abs(offset - np.clip((offset * (1 / span)).real, 0, 1) * span) - radius)


def polygon(at: Grid, corners: list[complex]) -> Field:
    x, y = at.real.copy(), at.imag.copy()
    distance, inside = np.full_like(x, np.inf), np.zeros(at.shape, bool)
    for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
        np.minimum(distance, rod(at, a, b, 0), out=distance)
        if a.imag != b.imag:
            crossing = a.real + (y - a.imag) * ((b - a).real / (b - a).imag)
            inside ^= ((y < a.imag) != (y < b.imag)) & (x < crossing)
    return np.where(inside, -distance, distance)


def noise(shape: tuple[int, int], cells: tuple[int, int], rng: Random) -> Field:
    """Smooth noise from -1 to 1, with that many bumps down and across."""
    rows, columns = cells[0] + 1, cells[1] + 1
    field = np.frombuffer(rng.randbytes(rows * columns), np.int8).reshape(rows, columns)
    return _blend(_blend(field.T / np.float32(128), shape[1]).T, shape[0])


def _blend(bumps: Field, pixels: int) -> Field:
    """Rows of bumps, eased into one another over that many rows of pixels."""
    place = np.arange(pixels, dtype=np.float32) * np.float32((len(bumps) - 1) / pixels)
    share = (place % 1)[:, None]
    above, bumps = place.astype(np.intp), np.ascontiguousarray(bumps)
    blended = np.diff(bumps, axis=0)[above]
    blended *= share * share * (3 - 2 * share)
    blended += bumps[above]
    return np.asarray(blended)


class Lit(NamedTuple):
    """A shape as a solid under the lamp. A bevel as wide as a disc's radius makes a sphere."""

    shape: Field
    colour: Colour
    bevel: float
    gloss: float
    tone: Field | float = 1

    def within(self, window: Window) -> Field:
        """Red, green and blue."""
        shape = self.shape[window]
        down, across = np.gradient(shape)
        slope = np.clip(1 + shape / np.float32(self.bevel), 0, 1)
        across, down, up = across * slope, down * slope, np.sqrt(1 - slope * slope)
        lamp, glint = (np.clip(across * x + down * y + up * z, 0, 1) for x, y, z in (_LAMP, _GLINT))
        glint = self.gloss * np.maximum(glint, 0.5) ** 40
        tone = self.tone[window] if isinstance(self.tone, np.ndarray) else self.tone
        matt = (0.42 + 0.74 * lamp) * (1 - glint) * tone
        return np.asarray(_planes(self.colour) * matt + 255 * glint * tone)


def _planes(colour: Colour) -> Field:
    return np.array(colour, np.float32)[:, None, None]


class Picture:
    """Layers of paint on a clear ground."""

    def __init__(self, width: float, height: float) -> None:
        self.at = grid(round(width), round(height))
        self._colour = np.zeros((3, *self.at.shape), np.float32)
        self._alpha = np.zeros(self.at.shape, np.float32)
        self._blank = True

    def paint(self, shape: Field, colour: Colour | Lit, alpha: float = 1, blur: float = 1) -> None:
        if self._blank:  # clear pixels take this colour, or scaling would give a black fringe
            self._colour += _planes(colour.colour if isinstance(colour, Lit) else colour) * 7e-4
            self._alpha += 1e-3
            self._blank = False
        # Most layers cover little of the picture, so only that part is worked on.
        near = shape < blur / 2
        rows, columns = (np.flatnonzero(near.any(axis)) for axis in (1, 0))
        if not len(rows):
            return
        window = np.s_[max(0, rows[0] - 1) : rows[-1] + 2, max(0, columns[0] - 1) : columns[-1] + 2]
        edge = np.clip(0.5 - shape[window] / np.float32(blur), 0, 1)
        cover = alpha * edge * edge * (3 - 2 * edge)
        paint = colour.within(window) if isinstance(colour, Lit) else _planes(colour)
        under, opacity = self._colour[:, *window], self._alpha[window]
        under += (paint - under) * cover
        opacity += (1 - opacity) * cover

    def solid(
        self, shape: Field, colour: Colour, bevel: float, gloss: float, tone: Field | float = 1
    ) -> None:
        self.paint(shape, Lit(shape, colour, bevel, gloss, tone))

    def shadow(self, shape: Field, blur: float, alpha: float = 0.42) -> None:
        self.paint(shape, (38, 22, 10), alpha, blur)

    def surface(self) -> pygame.Surface:
        pixels = np.empty((*self.at.shape, 4), np.uint8)
        straighten = 1 / np.maximum(self._alpha, 1e-4)
        for channel, plane in enumerate(self._colour[::-1]):
            pixels[..., channel] = np.minimum(plane * straighten + 0.5, 255)
        pixels[..., 3] = 255 * self._alpha + 0.5
        return pygame.image.frombytes(pixels.tobytes(), self.at.shape[::-1], "BGRA")
