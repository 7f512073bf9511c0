"""Painting with numpy. A shape is each pixel's distance from its outline, negative inside."""

import numpy as np
import pygame
from numpy.typing import NDArray

from sprites.palette import Colour

Field = NDArray[np.floating]
Grid = NDArray[np.complexfloating]

_LAMP = np.array([-0.40, -0.55, 0.73], dtype=np.float32)
_GLINT = (_LAMP + np.array([0, 0, 1])) / np.linalg.norm(_LAMP + np.array([0, 0, 1]))


def grid(width: int, height: int) -> Grid:
    """Every pixel as a complex number, from the middle of the picture."""
    x, y = (np.arange(side, dtype=np.float32) - (side - 1) / 2 for side in (width, height))
    return np.asarray(x + 1j * y[:, None], dtype=np.complex64)


def rounded_box(at: Grid, width: float, height: float, radius: float) -> Field:
    x, y = np.abs(at.real) - width / 2 + radius, np.abs(at.imag) - height / 2 + radius
    corner = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return np.asarray(corner + np.minimum(np.maximum(x, y), 0) - radius)


def rod(at: Grid, a: complex, b: complex, radius: float) -> Field:
    along = np.clip(((at - a) / (b - a)).real, 0, 1)
    return np.asarray(np.abs(at - a - along * (b - a)) - radius)


def polygon(at: Grid, corners: list[complex]) -> Field:
    distance = np.full(at.shape, np.inf)
    winding = np.zeros(at.shape)
    for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
        distance = np.minimum(distance, rod(at, a, b, 0))
        winding += np.angle((b - at) * np.conj(a - at))
    return np.where(np.abs(winding) > np.pi, -distance, distance)


def noise(shape: tuple[int, int], cells: tuple[int, int], rng: np.random.Generator) -> Field:
    """Smooth noise from -1 to 1, with that many bumps down and across."""
    field = rng.uniform(-1, 1, (cells[0] + 1, cells[1] + 1)).astype(np.float32)
    for axis in (1, 0):
        place = np.linspace(0, cells[axis], shape[axis], endpoint=False, dtype=np.float32)
        index, share = place.astype(int), place % 1
        share = np.expand_dims(share * share * (3 - 2 * share), 1 - axis)
        low = field.take(index, axis)
        field = low + (field.take(index + 1, axis) - low) * share
    return field


def lit(shape: Field, colour: Colour, bevel: float, gloss: float) -> Field:
    """The shape as a solid under the lamp. A bevel as wide as a disc's radius makes a sphere."""
    down, across = np.gradient(shape)
    slope = np.clip(1 + shape / bevel, 0, 1)
    normal = np.stack([across * slope, down * slope, np.sqrt(1 - slope**2)], axis=-1)
    diffuse = 0.42 + 0.74 * np.clip(normal @ _LAMP, 0, 1)
    glint = gloss * np.clip(normal @ _GLINT, 0, 1) ** 40
    body = np.array(colour) * diffuse[..., None]
    return np.asarray(body + (255 - body) * glint[..., None])


def lamplit(tone: Field, dark: Colour, light: Colour) -> pygame.Surface:
    """A table top from tones of 0 to 1, bright under the lamp and darker at its edges."""
    y = np.linspace(-1, 1, tone.shape[0], dtype=np.float32)[:, None]
    x = np.linspace(-1, 1, tone.shape[1], dtype=np.float32)
    tone = tone * (1.02 - 0.26 * (x + 0.15) ** 2 - 0.3 * y**2)
    tone *= np.minimum(1, 0.5 + (1 - np.abs(x)) * 70) * np.minimum(1, 0.5 + (1 - np.abs(y)) * 40)
    shades = (np.clip(tone, 0, 1) * 255).astype(np.uint8)
    picture = pygame.image.frombytes(shades.tobytes(), shades.shape[::-1], "P")
    picture.set_palette(np.linspace(dark, light, 256).astype(int).tolist())
    top = pygame.Surface(picture.size, depth=32)
    top.blit(picture)
    return top


class Picture:
    """Layers of paint on a clear ground."""

    def __init__(self, width: float, height: float) -> None:
        self.at = grid(round(width), round(height))
        self._colour = np.zeros((*self.at.shape, 3), dtype=np.float32)
        self._alpha = np.zeros((*self.at.shape, 1), dtype=np.float32)

    def paint(
        self, shape: Field, colour: Colour | Field, alpha: float = 1, blur: float = 1
    ) -> None:
        edge = np.clip(0.5 - shape / blur, 0, 1)
        cover = (alpha * edge * edge * (3 - 2 * edge))[..., None]
        if not self._alpha.any():
            # Clear pixels take this colour, or scaling would give a black fringe.
            cover = np.maximum(cover, 1e-3)
        self._colour += (np.asarray(colour) - self._colour) * cover
        self._alpha += (1 - self._alpha) * cover

    def shadow(self, shape: Field, blur: float, alpha: float = 0.42) -> None:
        self.paint(shape, (38, 22, 10), alpha, blur)

    def surface(self) -> pygame.Surface:
        colour = self._colour / np.maximum(self._alpha, 1e-4)
        pixels = np.concatenate([colour[..., ::-1], 255 * self._alpha], axis=-1)
        data = np.clip(pixels + 0.5, 0, 255).astype(np.uint8).tobytes()
        return pygame.image.frombytes(data, self.at.shape[::-1], "BGRA")
