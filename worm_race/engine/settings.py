"""What people can set, whatever the game."""

import math
from dataclasses import dataclass
from enum import Enum


class Speed(Enum):
    """How fast moves are shown, against normal."""

    SLOW = 0.55
    NORMAL = 1.0
    FAST = 2.0
    INSTANT = math.inf


@dataclass
class Settings:
    speed: Speed = Speed.NORMAL
    full_screen: bool = False

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
