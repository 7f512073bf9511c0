"""Scrolling through a list by whole steps."""

import math

from worm_race.engine.intents import NOTCH


class Scroll:
    """The sum of the zooms of a wheel or of two fingers, however small they are."""

    def __init__(self) -> None:
        self._notches = 0.0

    def steps(self, factor: float) -> int:
        """1 for onwards or -1 for back, each time that they come to a notch. Otherwise 0."""
        self._notches -= math.log(factor, NOTCH)
        if abs(self._notches) < 0.999:
            return 0
        way, self._notches = 1 if self._notches > 0 else -1, 0
        return way
