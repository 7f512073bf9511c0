"""What a game gives the match screen: its table, and what the bar and the cards should say."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import FRect

from games.contract import Outcome
from sprites.palette import INK, Colour
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Widget
from worm_race.screens.cast import Cast
from worm_race.screens.flow import Beat, Flow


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


@dataclass(frozen=True)
class Finale:
    why: str
    spot: complex
    """Where on the screen to celebrate."""
    title: str = ""
    """In place of who wins."""
    banner: bool = True
    """False where the table has the result on it."""


class Tabletop(ABC):
    """A game's scene. It gets views and events from its flow, never the state."""

    camera: Camera
    shows_drafts: ClassVar[bool] = False
    """Whether a drafted move happens on the table at once, or is a ghost until it is confirmed."""

    def __init__(self, stage: Stage, flow: Flow, cast: Cast) -> None:
        self.stage, self.flow, self.cast = stage, flow, cast

    def ground(self, pans: bool, press: Callable[[], None] | None = None) -> Target:
        """The target under all others. A drag that misses a piece pans only if that is safe."""
        handle = self.camera if pans or self.camera.by_hand else None
        box = self.stage.canvas.box
        return Target(name="table", box=box, press=press, handle=handle, ground=True, guarded=True)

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
    def finale(self, outcome: Outcome) -> Finale:
        """How to announce the result."""
