"""What a game gives the match screen: its table, and what the bar and the cards should say."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from games.contract import Outcome
from sprites.palette import INK, Colour
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Widget
from worm_race.screens.flow import Beat


@dataclass
class Prompt:
    """Who must do what."""

    title: str
    hint: str = ""
    seat: int | None = None
    controls: list[Widget] = field(default_factory=list)
    alarm: str = ""
    """A refusal, which takes the hint's place."""
    banner: str = ""
    """What everyone must notice, in large letters over the table."""


@dataclass(frozen=True)
class SeatCard:
    score: str
    status: str
    piece: Callable[[Canvas, complex], None]
    """Paints the seat's die, or whatever it holds, at a point."""
    score_colour: Colour = INK
    warning: str = ""


class Tabletop(ABC):
    """A game's scene. It gets views and events from its flow, never the state."""

    camera: Camera

    @abstractmethod
    def arrange(self, area: FRect) -> None:
        """Fit into the part of the screen that is clear of the bars."""

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Cover the whole canvas."""

    @abstractmethod
    def targets(self) -> list[Target]:
        """What can be acted on, on the table itself."""

    @abstractmethod
    def seconds(self, beat: Beat, speed: float) -> float:
        """How long a beat takes. Normal speed is 1."""

    @abstractmethod
    def heading(self) -> str:
        """The round, in a word or two."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """The bar, while the match goes on."""

    @abstractmethod
    def card(self, seat: int) -> SeatCard:
        """How a seat stands."""

    @abstractmethod
    def ending(self, outcome: Outcome) -> tuple[str, complex]:
        """Why the match ended, and where on the screen to celebrate."""
