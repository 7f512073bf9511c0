"""A win is celebrated."""

import cmath
from collections.abc import Sequence
from random import Random

import pygame

from sprites.palette import Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import xy

_SECONDS = 3.5
_DRAG, _FALL = 2.4, 150j


class Confetti:
    """A burst from one point. Each scrap's place is a function of time."""

    def __init__(self, origin: complex, colours: Sequence[Colour]) -> None:
        rng = Random(0)
        self._origin = origin
        self._age = 0.0
        self._scraps = [
            (
                cmath.rect(rng.uniform(60, 560), rng.uniform(0, 7)),
                rng.uniform(4, 12),
                rng.choice(colours),
            )
            for _ in range(150)
        ]

    def update(self, seconds: float) -> bool:
        flying = self._age < _SECONDS
        self._age += seconds
        return flying

    def draw(self, canvas: Canvas) -> None:
        size = 7 * min(1, _SECONDS - self._age)
        if size <= 0 or not self._age:
            return
        thrown = 1 - cmath.exp(-_DRAG * self._age)
        for throw, spin, colour in self._scraps:
            at = self._origin + (throw - 200j) * thrown + _FALL * self._age
            along = cmath.rect(size, spin * self._age)
            across = along * 0.6j * cmath.sin(spin * self._age * 1.3 + spin)
            corners = [along + across, along - across, -along - across, across - along]
            pygame.draw.polygon(
                canvas.surface, colour, [xy((at + c) * canvas.scale) for c in corners]
            )
