"""The canvas, on which a picture is built up in layers."""

import copy
import math

import numpy as np

from sprites.painted import FALL
from tools.painting.kit.fields import Colour, Field, blurred, ramp, shifted, spin, toned
from tools.painting.kit.light import LAMP, Light
from tools.painting.kit.palette import PLUM
from tools.painting.kit.picture import Picture

_FINENESS = 2
"""Samples along each side of a finished pixel."""


class Canvas:
    """Layers of paint round an anchor. `at` holds each sample's place in the painter's units."""

    def __init__(self, density: float, across: float, down: float, light: Light = LAMP) -> None:
        """It has `density` pixels to the unit, and reaches `across` and `down` both ways."""
        self.pixel = 1 / (density * _FINENESS)
        halves = (math.ceil(reach * density) * _FINENESS for reach in (across, down))
        x, y = ((np.arange(-half, half) + 0.5) * self.pixel for half in halves)
        self.at: Field = (x + 1j * y[:, None]).astype(np.complex64)
        self._light = light
        self._paint = np.zeros((*self.at.shape, 4), np.float32)
        self._holes = np.zeros(self.at.shape, np.float32)

    def part(self, centre: complex, reach: float, unit: float = 1, turn: float = 0) -> "Canvas":
        """A square of the same paint, with its own origin and units, in which `reach` is given."""
        near = abs(self.at - centre) < reach * unit
        rows, columns = np.flatnonzero(near.any(axis=1)), np.flatnonzero(near.any(axis=0))
        square = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        part = copy.copy(self)
        part.at = (self.at[square] - centre) * (spin(-turn) / unit)
        part.pixel = self.pixel / unit
        part._paint, part._holes = self._paint[square], self._holes[square]  # noqa: SLF001
        return part

    def inside(self, shape: Field, blur: float = 0) -> Field:
        """How much of each sample the shape covers."""
        return ramp(shape / max(blur, self.pixel), 1, -1)

    def slope_of(self, height: Field) -> Field:
        """The slope, as the light takes it, of a surface with these heights."""
        rise = self._gradient(height)
        return np.asarray(-rise / np.sqrt(1 + abs(rise) ** 2))

    def flat(self, shape: Field, colour: Colour, alpha: Field | float = 1, blur: float = 0) -> None:
        """Lay paint that takes no light."""
        cover = self.inside(shape, blur) * alpha
        near = cover > 0
        self._lay(near, colour[near] if colour.ndim > 1 else colour, cover[near])

    def lit(
        self, shape: Field, colour: Colour, slope: Field, gloss: float, metal: bool = False
    ) -> None:
        """Lay a surface with the given slope."""
        near = shape < self.pixel
        own = colour[near] if colour.ndim > 1 else colour
        self._lay(near, self._light.on(own, slope[near], gloss, metal), self.inside(shape[near]))

    def solid(
        self,
        shape: Field,
        colour: Colour,
        bevel: float,
        gloss: float = 0.4,
        *,
        height: float = 0,
        metal: bool = False,
        soften: float = 0,
        relief: Field | None = None,
    ) -> None:
        """Lay a slab whose edge is rounded over `bevel`.

        From a `height` it shades the layers below. `soften` irons out the creases where bevels
        meet, and `relief` gives the heights of bumps on it.
        """
        if height:
            self.shade_under(shape, height)
        form = blurred(shape, math.ceil(soften / self.pixel)) if soften else shape
        slope = self._gradient(form) * np.clip(1 + shape / bevel, 0, 1)
        if relief is not None:
            slope = slope + self.slope_of(relief)
        self.lit(shape, colour, slope, gloss, metal)

    def darken(self, shape: Field, blur: float, alpha: Field | float) -> None:
        """Shade what is painted, and whatever will show through its holes."""
        cover = self.inside(shape, blur) * alpha
        near = cover > 0
        paint = self._paint[near]
        caught = paint[:, 3] + (1 - paint[:, 3]) * self._holes[near]
        shade = toned(np.append(PLUM, np.float32(1)), caught)
        self._paint[near] = paint + toned(shade - paint, cover[near])

    def shade_under(self, shape: Field, height: float, alpha: float = 0.5) -> None:
        """Cast the shadow of a shape that is about to be laid."""
        fall = FALL * self._light.slant * height / self.pixel
        self.darken(shifted(shape, fall), height * 1.3, alpha)

    def put(self, picture: Picture, centre: complex, density: float, turn: float = 0) -> None:
        """Lay a finished picture, which has `density` pixels to the unit."""
        source = picture.padded(1).pixels
        rows, columns = source.shape[:2]
        part = self.part(centre, math.hypot(rows, columns) / 2, 1 / density, turn)
        x, y = part.at.real + (columns - 1) / 2, part.at.imag + (rows - 1) / 2
        near = (x > 0) & (x < columns - 1) & (y > 0) & (y < rows - 1)
        (left, across), (top, down) = np.divmod(x[near], 1), np.divmod(y[near], 1)
        fresh = sum(
            toned(source[top.astype(int) + j, left.astype(int) + i], wide * high)
            for i, wide in enumerate((1 - across, across))
            for j, high in enumerate((1 - down, down))
        )
        paint, fresh = part._paint, np.asarray(fresh)  # noqa: SLF001
        paint[near] = toned(paint[near], 1 - fresh[:, 3]) + fresh

    def cut(self, shape: Field) -> None:
        """Make a hole, for another picture to show through."""
        cover = self.inside(shape)
        self._paint *= (1 - cover)[..., None]
        np.maximum(self._holes, cover, out=self._holes)

    def picture(self) -> Picture:
        rows, columns = (count // _FINENESS for count in self.at.shape)
        samples = self._paint.reshape(rows, _FINENESS, columns, _FINENESS, 4)
        return Picture(samples.mean(axis=(1, 3)))

    def _gradient(self, field: Field) -> Field:
        down, across = np.gradient(field, self.pixel)
        return np.asarray(across + 1j * down)

    def _lay(self, near: Field, colour: Colour, cover: Field) -> None:
        fresh = np.column_stack((toned(np.clip(colour, 0, 1), cover), cover))
        self._paint[near] = toned(self._paint[near], 1 - cover) + fresh
