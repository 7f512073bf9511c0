"""What people can set, whatever the game."""

import math
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, Any

from msgspec import Meta

from games.head_start import SIZES

LOUDEST = 5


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
    """A seat as set-up last had it."""

    player: str = ""
    name: str = ""
    colour: str = ""
    look: dict[str, Any] = field(default_factory=dict)
    head_start: Annotated[int, Meta(ge=0, le=SIZES[-1])] = 0


@dataclass
class SetupChoices:
    """A game's set-up as it last was."""

    seats: list[SeatChoices] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)


@dataclass
class Settings:
    """All that is in the settings file."""

    speed: Speed = Speed.NORMAL
    full_screen: bool = False
    window: tuple[int, int] | None = None
    """Its size, once that has been changed."""
    maximised: bool = False
    language: str = ""
    """Empty until one is chosen, and then the system's is used."""
    volume: Annotated[int, Meta(ge=0, le=LOUDEST)] = 3
    large_text: bool = False
    calm: bool = False
    """Reduced motion."""
    known: list[str] = field(default_factory=list)
    """The games whose tour need not be offered."""
    tried: dict[str, list[str]] = field(default_factory=dict)
    """For each game, the demos whose rules have been tried."""
    solved: dict[str, list[str]] = field(default_factory=dict)
    """For each game, those of its puzzles that are."""
    setups: dict[str, SetupChoices] = field(default_factory=dict)
    """How each game was last started, and a cup."""
    people: list[SeatChoices] = field(default_factory=list)
    """Those with names who have played, the latest first."""
    helps: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each game and for the coach, the help that each person has chosen."""

    @property
    def loudness(self) -> float:
        """The ear hears ratios, so the steps grow."""
        return (self.volume / LOUDEST) ** 2

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
