"""What a game gives the screens: its table. `teaching` and `simultaneous` have optional parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from pygame import FRect

from games.contract import Outcome, View
from games.live import LiveDraft
from sprites import pieces
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.roster import Roster

OwnTurn = TypeVar("OwnTurn", covariant=True)


class Tabletop(ABC, Generic[View, OwnTurn]):
    """A game's table, typed by its views and its kind of `Turn`. It never sees the state."""

    presentation: ClassVar[Presentation] = Presentation()
    camera: Camera

    def __init__(self, stage: Stage, playback: Playback[View], roster: Roster) -> None:
        self.stage, self.playback, self.roster = stage, playback, roster
        self.turn: OwnTurn | None = None
        """That of the person whom the bar is asking. A table may choose another of `turns`."""
        self.turns: dict[int, OwnTurn] = {}
        """Each open one, by its seat. There are several only while seats act at once."""
        self.ended = False
        """Whether it lies beside the ending's panel, with no bar and no mats."""

    @abstractmethod
    def new_turn(self, draft: LiveDraft[View]) -> OwnTurn:
        """A person is to be asked for moves."""

    @abstractmethod
    def subject(self) -> FRect:
        """The part of the table that the camera should frame."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """The whole table, as `playback.shown` has it."""

    @abstractmethod
    def seconds(self, motion: EventMotion[View], speed: float) -> float:
        """How long an event takes to show. Normal speed is 1."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """The bar, while the match goes on."""

    @abstractmethod
    def mat(self, seat: int) -> Mat:
        """How a seat stands."""

    @abstractmethod
    def announcement(self, outcome: Outcome) -> Announcement:
        """How to announce the result."""

    def overview(self) -> FRect:
        """The part of the table that a small picture of the match shows."""
        return self.subject()

    def moment(self, before: View, after: View) -> FRect:
        """The part of the table to frame while the deciding moves play again."""
        return self.subject()

    def draw_figure(self, seat: int, first: bool, canvas: Canvas) -> None:
        """A seat's character in its mood, standing on point 0: about 44 across and 64 high."""
        canvas.stamp(pieces.bead(canvas.px(40), self.roster.paints[seat]), -20j)

    def hand(self, view: View) -> list[Callable[[Canvas, complex], None]]:
        """Painters of what a seat held then, from the left, each about 56 across."""
        return []

    def to_go(self, seat: int) -> int | None:
        """The steps that a seat was short of the finish, in a race that is over."""
        return None

    def targets(self) -> list[Target]:
        """What can be acted on at any time. They lie over the turn's."""
        return []

    def draw_over(self, canvas: Canvas) -> None:
        """What lies over the mats."""

    def draw_physics(self, canvas: Canvas) -> None:
        """Its bodies, if it has any, for the physics view."""

    def update(self, seconds: float) -> bool:
        """Let time pass for what moves by itself. True if the picture has changed."""
        return False
