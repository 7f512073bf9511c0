"""What the three kinds of turn that a person takes have in common."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from games.live import LiveDraft
from games.worms.race import Race, View
from worm_race.engine.canvas import Canvas
from worm_race.engine.targets import Target
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Turn
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.pathfinder import AsyncPathfinder

QUICKLY = 0.05
"""Seconds for a step that nobody waits to see."""


@dataclass
class TurnContext:
    """What a turn works with."""

    roster: Roster
    board: Board
    pathfinder: AsyncPathfinder
    help: Callable[[], str]
    """The level of help that the table shows now."""
    on_screen: bool = False
    """Whether the last secret bid was made on screen, which saves the next bidder a click."""
    too_soon: float = 0
    """Seconds until bids by key count again, after one that came too soon."""


class WormTurn(Turn[View]):
    """A turn that has its own prompt, lays the board, and draws on it."""

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], context: TurnContext
    ) -> None:
        super().__init__(table, draft)
        self.context = context

    @property
    def settled(self) -> Race:
        return self.playback.view.race

    @property
    def planned(self) -> Race:
        """The race as this turn would leave it so far."""
        return self.draft.view.race

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def targets(self) -> list[Target]:
        return self.context.board.pokes()

    def update(self, seconds: float) -> bool:
        """Lay the board as this turn has it."""
        self.context.board.lay(self.settled.table, QUICKLY)
        return False

    def draw_under(self, canvas: Canvas) -> None:
        """What it marks on the table top."""

    def draw_over(self, canvas: Canvas) -> None:
        """What it adds over the worms."""
