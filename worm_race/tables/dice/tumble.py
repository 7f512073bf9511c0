"""Dice thrown into the tray, as pymunk bodies. Chance has already drawn their faces."""

import cmath
import math
from collections.abc import Sequence
from random import Random

import pymunk

from games.dice.moves import Die
from worm_race.engine.geometry import xy
from worm_race.tables.dice.layout import DIE, FELT

SECONDS = 0.7
_TICK = 1 / 240
_ROLLING = 130  # a die that is slower than this slides, and so keeps its face
_WALL = 100


class Tumble:
    """One throw."""

    def __init__(self, starts: dict[Die, complex], pips: Sequence[int]) -> None:
        rng = Random(repr((starts, pips)))  # only for the look of it
        self._pips = pips
        self._ticks = 0
        self._space = space = pymunk.Space()
        space.damping = 0.0025
        corners = FELT.inflate(2 * _WALL, 2 * _WALL)
        ring = [corners.topleft, corners.topright, corners.bottomright, corners.bottomleft]
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
            wall = pymunk.Segment(space.static_body, a, b, _WALL)  # too thick to jump
            wall.elasticity = 0.85
            space.add(wall)
        self._bodies = {die: pymunk.Body() for die in starts}
        for index, (die, body) in enumerate(self._bodies.items()):
            shape = pymunk.Poly.create_box(body, (DIE - 16, DIE - 16), radius=8)
            shape.mass, shape.elasticity, shape.friction = 1, 0.7, 0.3
            space.add(body, shape)
            heading = rng.uniform(0.5, 2.6) * (1 if index % 2 else -1)
            body.position = xy(starts[die])
            body.velocity = xy(cmath.rect(rng.uniform(1100, 1600), heading))
            body.angular_velocity = rng.uniform(12, 24) * rng.choice((1, -1))
        self._landed: set[Die] = set()

    def run_to(self, seconds: float) -> None:
        while self._ticks * _TICK < min(seconds, SECONDS):
            self._space.step(_TICK)
            self._ticks += 1
        late = self._ticks * _TICK > SECONDS * 0.7
        self._landed |= {d for d, b in self._bodies.items() if late or b.velocity.length < _ROLLING}

    def place(self, die: Die) -> tuple[complex, float]:
        """Where it is, and how far it is turned in degrees."""
        body = self._bodies[die]
        return complex(*body.position), math.degrees(body.angle)

    def face(self, die: Die) -> int:
        return self._pips[die] if die in self._landed else (self._ticks // 14 * 5 + 2 * die) % 6 + 1
