"""A win is celebrated."""

import cmath
import math
from collections.abc import Sequence
from random import Random

from sprites import panels
from sprites.palette import Colour
from sprites.trails import curl
from worm_race.engine.canvas import Canvas, grouped

SECONDS = 3.5
_DRAG, _FALL = 2.4, 150j
_LENGTH, _WIDTH = 14, 8.4
_FALLEN, _FALLEN_SPREAD = 48, 0.4  # how many stay on the table, and how far out of the throw
_RNG = Random(0)
_SCRAPS = [
    (cmath.rect(_RNG.uniform(60, 560), _RNG.uniform(0, 7)), _RNG.uniform(4, 12)) for _ in range(150)
]


def draw_confetti(canvas: Canvas, origin: complex, colours: Sequence[Colour], age: float) -> None:
    """A burst from one point, `age` seconds after it began."""
    if not 0 < age < SECONDS:
        return
    left, thrown = min(1, SECONDS - age), 1 - math.exp(-_DRAG * age)
    # In steps, so that there are few pictures to keep.
    sides = [canvas.px(_WIDTH * share / 3) for share in (1, 2, 3, 2)]
    scraps = [
        [panels.box(panels.Panel(1, colour), canvas.px(_LENGTH), side) for side in sides]
        for colour in colours
    ]
    for number, (throw, spin) in enumerate(_SCRAPS):
        at, turned = origin + (throw - 200j) * thrown + _FALL * age, spin * age
        scrap = scraps[number % len(colours)][int(1.7 * turned + spin) % len(sides)]
        canvas.stamp(scrap, at, left, 15 * (int(3.8 * turned) % 12))


@grouped
def draw_fallen(canvas: Canvas, colours: tuple[Colour, ...], share: float) -> None:
    """That share of the scraps that stay on the table, round its point 0."""
    for number, (throw, spin) in enumerate(_SCRAPS[: round(share * _FALLEN)]):
        scrap = curl(canvas.px(1.3 * _LENGTH), colours[number % len(colours)])
        canvas.stamp(scrap, throw * _FALLEN_SPREAD, turn=45 * (int(9 * spin) % 8))
