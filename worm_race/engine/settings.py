"""What people can set, whatever the game."""

import math
from dataclasses import dataclass, field
from enum import Enum
from typing import Any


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
class SeatChoices:
    player: str = ""
    name: str = ""
    colour: str = ""
    look: dict[str, Any] = field(default_factory=dict)


@dataclass
class SetupChoices:
    seats: list[SeatChoices] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)


@dataclass
class Settings:
    speed: Speed = Speed.NORMAL
    full_screen: bool = False
    known: list[str] = field(default_factory=list)
    """The games whose tour need not be offered."""
    setups: dict[str, SetupChoices] = field(default_factory=dict)
    """How each game was last started."""

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
