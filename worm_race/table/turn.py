"""A person's turn at any table, and the gestures that make its moves."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from pygame import FRect

from games.contract import Move, View
from games.faults import Illegal
from games.live import LiveDraft
from worm_race.engine.controller import InputController
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table.tabletop import Tabletop
from worm_race.words import _

MAIN = "main"
"""In a gesture, whichever button is the main one."""


@dataclass(frozen=True)
class Gesture:
    """What a demo's hand does: click a target, or drag it along a path of points on the table."""

    target: str
    path: Sequence[complex] = ()
    seconds: float = 0.7
    """How long the drag takes."""
    place: FRect | None = None
    """Where on the table the move lands, for a hint to mark."""
    says: str = ""
    """The move in a few words, for a hint. A button's label will do without."""
    pushes: bool = False
    """Whether a refusal shows only while the piece is held: a drop makes a legal move."""
    clears: bool = False
    """Whether it sweeps the position off the table, to make way for the next."""

    def is_on(self, target: Target) -> bool:
        return target.main if self.target == MAIN else target.name == self.target

    def target_among(self, targets: Sequence[Target]) -> Target | None:
        return next((target for target in targets if target.box and self.is_on(target)), None)


class Turn(ABC, Generic[View]):
    """A person's turn on a table: screen state that lasts as long as one draft."""

    pans: ClassVar[bool] = False
    """Whether dragging the bare table moves it. Not where that is likely to be a missed piece."""

    steered: ClassVar[bool] = False
    """Whether it lies on the table even when a phone makes it."""

    def __init__(self, table: Tabletop[View, object], draft: LiveDraft[View]) -> None:
        self.draft, self.seat = draft, draft.seat
        self.playback, self.roster, self.camera = table.playback, table.roster, table.camera
        self.remote = draft.remote
        self.input = InputController(table.stage) if self.remote else table.stage.input
        """A phone's turn has one of its own, which the screen's pointer never reaches."""
        self.refusal: Illegal | None = None
        """Why the person's last try was not taken."""
        self._refused: Move | None = None
        self.plan: Sequence[Move] = ()
        """The draft as a hint would complete it."""
        self.indicated = ""
        """A target to preview as if it were pointed at, while the coach's list is."""

    @property
    def lets_the_camera_move(self) -> bool:
        """Whether what is held is not being aimed, so that the table may move under it."""
        return False

    def attempt(self, *moves: Move) -> bool:
        """Add one choice to the draft, or keep the reason why not."""
        try:
            self.draft.add(*moves)
            self.refusal = None
        except Illegal as refusal:
            self.refuse(moves[-1], refusal)
        return not self.refusal

    def refuse(self, move: Move, refusal: Illegal | None) -> None:
        """Keep the reason against a move, if there is one."""
        self._refused, self.refusal = move, refusal

    @property
    def tried(self) -> Move | None:
        """The move that is being refused, whether it was pressed or a piece is pushed that way."""
        return self._refused if self.refusal else None

    def confirm(self, *moves: Move) -> None:
        """Submit the draft, with these last moves if they are legal and not yet in it."""
        if self.draft.complete and self.draft.moves[-len(moves) :] == list(moves):
            moves = ()  # they were forced
        if self.draft.open and self.attempt(*moves):
            self.draft.confirm()

    @property
    def advised(self) -> Sequence[Move]:
        """The rest of a hint's moves, for as long as the draft has followed them."""
        made = self.draft.moves
        return self.plan[len(made) :] if list(self.plan[: len(made)]) == made else ()

    @property
    def hot(self) -> str:
        """The target whose move is to be previewed."""
        return self.indicated or self.input.hot

    @property
    def name(self) -> str:
        return self.roster.name(self.seat)

    @property
    def input_context(self) -> Hashable:
        """Changes when a second press in the same place would do something else."""
        return None

    @abstractmethod
    def targets(self) -> list[Target]: ...

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        """What a person would do next to make these moves, or None if no press makes just these.

        The moves may be none, or another's, and then the draft is to be confirmed.
        Only demos, hints and the review ask.
        """
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        """What a hint marks for these moves."""
        return self.gesture(moves)

    def put_down(self) -> None:
        """Give up what has been begun, but is not yet in the draft."""

    def strays_from(self, moves: Sequence[Move]) -> bool:
        """Whether something else has been begun, though it is not yet in the draft."""
        return False

    @property
    def takes_hints(self) -> bool:
        """Whether there is something to decide, and a hint would give no secret away."""
        return not self.draft.complete

    def click_table(self) -> None:
        """A click that met no piece."""

    @property
    def can_undo(self) -> bool:
        return self.draft.can_undo

    def undo(self) -> None:
        self.draft.undo()
        self.refusal = None

    def redo(self) -> None:
        self.draft.redo()
        self.refusal = None

    def undo_buttons(self) -> list[Widget]:
        """Redo is always there, or another button would slide under the pointer as it went."""
        undo = Button(name="undo", label=_("Undo"), press=self.undo, enabled=self.can_undo)
        redo = Button(name="redo", label=_("Redo"), press=self.redo, enabled=self.draft.can_redo)
        for button in (undo, redo):
            button.shortcut = button.icon = button.name
        return [undo, redo]
