"""What a game gives the match screen: its table, and what the bar and the cards should say."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from pygame import FRect

from games.contract import Outcome
from games.draft import Draft
from sprites.palette import INK, Colour
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.cast import Cast
from worm_race.screens.flow import Beat, Flow
from worm_race.words import _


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
    curtain: bool = False
    """Hide the whole table, and ask in the middle of the screen."""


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


class Turn:
    """A person's turn on a table: screen state that lasts as long as one draft."""

    def __init__(self, table: "Tabletop[Any]", draft: Draft) -> None:
        self.draft, self.seat = draft, draft.seat
        self.flow, self.cast, self.camera = table.flow, table.cast, table.camera
        self.hand = table.stage.hand

    @property
    def name(self) -> str:
        return self.cast.name(self.seat)

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo

    def undo(self) -> None:
        self.flow.undo()

    def undo_button(self) -> Button:
        return Button(
            name="undo", label=_("Undo"), press=self.undo, shortcut="undo", enabled=self.can_undo
        )


AnyTurn = TypeVar("AnyTurn", bound=Turn)


class Tabletop(ABC, Generic[AnyTurn]):
    """A game's scene. It gets views and events from its flow, never the state."""

    camera: Camera
    shows_drafts: ClassVar[bool] = False
    """Whether a drafted move happens on the table at once, or is a ghost until it is confirmed."""
    in_seat_order: ClassVar[bool] = False
    """Whether seats that may act at once are taken one after another."""

    def __init__(self, stage: Stage, flow: Flow, cast: Cast) -> None:
        self.stage, self.flow, self.cast = stage, flow, cast
        self._turn: AnyTurn | None = None

    @property
    def turn(self) -> AnyTurn | None:
        draft = self.flow.draft
        if not draft:
            self._turn = None
        elif not self._turn or self._turn.draft is not draft:
            self._turn = self.new_turn(draft)
        return self._turn

    def shown_view(self) -> Any:
        """The view that the beat on show leads to, or else the latest that may be shown."""
        if beat := self.flow.beat:
            return beat.after
        return self.flow.draft.view if self.flow.draft and self.shows_drafts else self.flow.view

    def arrange(self, area: FRect) -> None:
        """Fit into the part of the screen that is clear of the bars."""
        self.camera.arrange(area, self.subject())

    def card_action(self, seat: int) -> Callable[[], None] | None:
        """What a click on a seat's card does, if anything."""
        return None

    def ground(self, pans: bool, press: Callable[[], None] | None = None) -> Target:
        """The target under all others. A drag that misses a piece pans only if that is safe."""
        handle = self.camera if pans or self.camera.by_hand else None
        box = self.stage.canvas.box
        return Target(name="table", box=box, press=press, handle=handle, ground=True, guarded=True)

    @abstractmethod
    def new_turn(self, draft: Draft) -> AnyTurn: ...

    @abstractmethod
    def subject(self) -> FRect:
        """The part of the table that the camera should frame."""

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
    def round(self) -> int:
        """The round on show."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """The bar, while the match goes on."""

    @abstractmethod
    def card(self, seat: int) -> SeatCard:
        """How a seat stands."""

    @abstractmethod
    def finale(self, outcome: Outcome) -> Finale:
        """How to announce the result."""
