"""What a game gives the match screen: its table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from pygame import FRect

from games.contract import Event, Move, Outcome
from games.draft import Draft
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table.flow import EventMotion, Flow
from worm_race.table.prompt import Announcement, Prompt, SeatCard
from worm_race.table.roster import Roster
from worm_race.table.turn import Turn

CELEBRATION = 3.6  # seconds
_MARGIN = 40


@dataclass(frozen=True)
class ChanceSlots:
    """A roll or a deal that is set by hand: a row of slots, each of which takes any choice."""

    title: str
    values: Sequence[Any]
    choices: Sequence[Any]
    paint: Callable[[Canvas, complex, int, Any], None]
    """Paints a slot's value at a point, about 56 units across."""
    move: Callable[[Sequence[Any]], Move]


@dataclass(frozen=True)
class Offer:
    """What one of a person's own five keys does, while several people choose at once."""

    moves: Sequence[Move] = ()
    at: complex | None = None
    """Where on the table to show the key."""
    picture: Callable[[Canvas, complex], None] | None = None
    """Paints what it chooses, where that is not on the table."""
    secret: bool = False
    """Whether it is held back until all are ready, and can be changed until then."""


AnyTurn = TypeVar("AnyTurn", bound=Turn)


class Tabletop(ABC, Generic[AnyTurn]):
    """A game's scene. It gets views and events from its flow, never the state."""

    camera: Camera
    shows_drafts: ClassVar[bool] = False
    """Whether a drafted move happens on the table at once, or is a ghost until it is confirmed."""
    in_seat_order: ClassVar[bool] = False
    """Whether seats that may act at once are taken one after another."""
    unfolding: ClassVar[tuple[type[Event], ...]] = ()
    """Events that are shown happening, and so start from the view before their move."""
    sounds: ClassVar[Mapping[type[Event], str]] = {}

    def __init__(self, stage: Stage, flow: Flow, roster: Roster) -> None:
        self.stage, self.flow, self.roster = stage, flow, roster
        self._turn: AnyTurn | None = None
        self.celebrated = CELEBRATION if flow.outcome else 0.0
        """Seconds since the result was first shown."""
        self.ready: set[int] = set()
        """Seats that have made a secret choice on their own device."""
        self.close_up: Sequence[str] = ()
        """Places that the camera frames instead of the subject."""

    @property
    def turn(self) -> AnyTurn | None:
        draft = self.flow.draft
        if not draft:
            self._turn = None
        elif not self._turn or self._turn.draft is not draft:
            self._turn = self.new_turn(draft)
        return self._turn

    def restart(self) -> None:
        """The match has been moved to another position."""
        self.celebrated = CELEBRATION if self.flow.outcome else 0.0

    def shown_view(self) -> Any:
        """The match as far as it has been shown."""
        if motion := self.flow.motion:
            return motion.before if isinstance(motion.event, self.unfolding) else motion.after
        return self.flow.draft.view if self.flow.draft and self.shows_drafts else self.flow.view

    def arrange(self, area: FRect) -> None:
        """Fit into the part of the screen that is clear of the bars."""
        self.camera.arrange(area, self.framed())

    def framed(self) -> FRect:
        places = self.places() if self.close_up else {}
        boxes = [places[name] for name in self.close_up if name in places]
        return boxes[0].unionall(boxes).inflate(_MARGIN, _MARGIN) if boxes else self.subject()

    def chance_slots(self, move: Move) -> ChanceSlots:
        """The way to change chance's move by hand. Only a game with chance needs this."""
        raise NotImplementedError

    def offers(self, seat: int) -> Sequence[Offer]:
        """None unless the decision that is due is one that seats make at the same time."""
        return ()

    def offering(self) -> Prompt:
        """The bar, while there are offers."""
        raise NotImplementedError

    def caught_up(self) -> bool:
        """Whether the table shows what the offers are about."""
        return not self.flow.motion

    def pieces(self, seats: Sequence[int]) -> Sequence[FRect]:
        """Those seats' pieces and their goal, which a banner should keep clear of."""
        return ()

    def card_action(self, seat: int) -> Callable[[], None] | None:
        """What a click on a seat's card does, if anything."""
        return None

    def targets(self) -> list[Target]:
        """What can be acted on, on the table itself."""
        turn = self.turn
        ground = Target(
            name="table",
            box=self.stage.canvas.box,
            press=turn.click_table if turn else None,
            handle=self.camera if not turn or turn.pans or self.camera.by_hand else None,
            ground=True,
            guarded=True,
        )
        return [ground, *(turn.targets() if turn else [])]

    def celebrate(self, seconds: float) -> bool:
        """True while the result is still being celebrated."""
        going = bool(self.flow.outcome) and self.celebrated < CELEBRATION
        self.celebrated += seconds * going
        return going

    @abstractmethod
    def new_turn(self, draft: Draft) -> AnyTurn: ...

    @abstractmethod
    def subject(self) -> FRect:
        """The part of the table that the camera should frame."""

    @abstractmethod
    def places(self) -> Mapping[str, FRect]:
        """What a demo can point at, in the table's own measures. The names never change."""

    @abstractmethod
    def rule(self) -> str:
        """The name of the demo of the rule in play."""

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Cover the whole canvas."""

    @abstractmethod
    def seconds(self, motion: EventMotion, speed: float) -> float:
        """How long a beat takes. Normal speed is 1."""

    @abstractmethod
    def round_of(self, view: Any) -> int: ...

    @abstractmethod
    def prompt(self) -> Prompt:
        """The bar, while the match goes on."""

    @abstractmethod
    def card(self, seat: int) -> SeatCard:
        """How a seat stands."""

    @abstractmethod
    def announcement(self, outcome: Outcome) -> Announcement:
        """How to announce the result."""
