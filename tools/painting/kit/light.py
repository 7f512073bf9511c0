"""The light on the table: one warm lamp at the upper left, in a cool room."""

from dataclasses import dataclass

import numpy as np

from tools.painting.kit.fields import Colour, Field, ramp, toned
from tools.painting.kit.palette import CREAM, rgb

_LAMP = rgb("fff5e2") * 1.08
_ROOM = rgb("363a44")
_TABLE = rgb("58381e")


@dataclass(frozen=True)
class Light:
    """A way of lighting a piece. A level surface keeps its own colour under any of them."""

    slant: float
    """How far to the side the lamp is, from 0 to 1."""

    def on(self, colour: Colour, slope: Field, gloss: float, metal: bool = False) -> Colour:
        """`slope` is the part of the surface's unit normal that lies in the picture's plane."""
        x, y = slope.real, slope.imag
        up = np.sqrt(np.clip(1 - abs(slope) ** 2, 0, 1))
        direct = np.clip(0.74 * up - self.slant * (0.42 * x + 0.52 * y) + 0.06, 0, 1) ** 1.4
        bounced = np.clip(self.slant * (0.2 * x + 0.7 * y) + 0.2, 0, 1) * (1 - up) ** 1.5
        light = toned(_LAMP, direct) + toned(_ROOM, 0.5 + 0.5 * up) + toned(_TABLE, bounced)
        if metal:  # It mirrors the room as light and dark bands.
            light = toned(light, 0.85 + 0.45 * np.sin(7 * y + 3 * x + 2.6))
        facing = np.clip(0.9 * up - 0.27 * x - 0.34 * y, 0, 1)
        glint = gloss * (0.55 * ramp(facing, 0.972, 0.997) + 0.13 * facing**22)
        # Light adds up in the squares of a screen's values, near enough.
        return np.asarray(np.sqrt(np.clip(colour**2 * light + toned(CREAM, glint), 0, 1)))


LAMP = Light(slant=1)
OVERHEAD = Light(slant=0.45)
"""For a piece that the program turns, since the lamp does not turn with it."""
