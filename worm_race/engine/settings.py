"""What people can set, whatever the game."""

import math
from dataclasses import dataclass, field
from enum import Enum


class Speed(Enum):
    """How fast moves are shown, against normal."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def factor(self) -> float:
        return {"slow": 0.55, "normal": 1.0, "fast": 2.0, "instant": math.inf}[self.value]


@dataclass
class Settings:
    speed: Speed = Speed.NORMAL
    full_screen: bool = False
    known: list[str] = field(default_factory=list)
    """The games whose tour need not be offered."""

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
