"""A win is celebrated."""

import cmath
from collections.abc import Sequence
from random import Random

from sprites.palette import Colour
from worm_race.engine.canvas import Canvas

SECONDS = 3.5
_DRAG, _FALL = 2.4, 150j
_RNG = Random(0)
_SCRAPS = [
    (cmath.rect(_RNG.uniform(60, 560), _RNG.uniform(0, 7)), _RNG.uniform(4, 12)) for _ in range(150)
]


def draw_confetti(canvas: Canvas, origin: complex, colours: Sequence[Colour], age: float) -> None:
    """A burst from one point, `age` seconds after it began."""
    size, thrown = 7 * min(1, SECONDS - age), 1 - cmath.exp(-_DRAG * age)
    for number, (throw, spin) in enumerate(_SCRAPS if 0 < age < SECONDS else ()):
        at = origin + (throw - 200j) * thrown + _FALL * age
        along = cmath.rect(size, spin * age)
        across = along * 0.6j * cmath.sin(spin * age * 1.3 + spin)
        corners = [along + across, along - across, -along - across, across - along]
        canvas.polygon([at + corner for corner in corners], colours[number % len(colours)])
