"""What demos ask of a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from pygame import FRect

from games.contract import Move
from games.faults import Illegal
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.scene import Scene
from worm_race.table.prompt import Prompt
from worm_race.table.turn import Gesture


class DiceSlots(NamedTuple):
    """What slots have besides if they are dice, which can be typed and may be real."""

    tray: FRect
    """Where on the table they are set."""
    questions: Sequence[str]
    """For each slot."""
    paint_slot: Callable[[Canvas, complex, int, int | None], None]
    """With its choice, if it has one yet."""
    ask: Callable[[Move | None], Prompt]
    """The bar for a roll of real dice, given that roll once it has been entered."""


class ChanceSlots(NamedTuple):
    """A roll or a deal that is set by hand: a row of slots, each with a choice, counted from 0."""

    title: str
    chosen: tuple[int, ...]
    choices: int
    paint: Callable[[Canvas, complex, int, int], None]
    """Paints a slot with a choice at a point, about 56 units across."""
    move: Callable[[Sequence[int]], Move]
    dice: DiceSlots | None = None


class Laying(NamedTuple):
    """The scene in which a demo lays out a match's things, and a gesture for each of them."""

    scene: Scene
    camera: Camera
    rest: complex
    """Where the pointer waits."""
    gestures: Sequence[Gesture]


class Action(NamedTuple):
    """Where on the table some moves happen."""

    results: Sequence[FRect]
    """What they change."""
    means: Sequence[FRect] = ()
    """What they are made with, such as dice or cards."""


class Teachable(ABC):
    """The part of a table that has demos. Its turns give gestures."""

    fine_print: ClassVar[bool] = False
    """Whether the whole table is too small to read from the back of a room."""
    readable: ClassVar[float] = 400
    """The most of it, across, that can be made out in a small picture."""
    projected = False
    """Whether it is being shown to a room."""

    @abstractmethod
    def places(self) -> Mapping[str, FRect]:
        """What a demo can point at, in the table's own measures. The names never change."""

    @abstractmethod
    def rule(self) -> str:
        """The name of the demo of the rule in play."""

    @abstractmethod
    def action(self, before: Any, after: Any) -> Action:
        """What happens between two of an onlooker's views, for the camera to close in on."""

    @abstractmethod
    def considered(self, view: Any, seat: int, refusal: Illegal | None) -> Sequence[FRect]:
        """What a seat looks at while it weighs a move, or has one refused."""

    def surroundings(self, place: FRect) -> FRect:
        """As much as must be seen with a place to make sense of it."""
        return place

    def aside(self, seat: int) -> FRect | None:
        """Where on the screen a seat's pieces are, while the play is in the bar or on the mats."""
        return None

    def chance_slots(self, move: Move) -> ChanceSlots:
        """The way to change chance's move by hand. Only a game with chance needs this."""
        raise NotImplementedError
