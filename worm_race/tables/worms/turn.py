"""What the three kinds of turn that a person takes have in common."""

from abc import abstractmethod
from dataclasses import dataclass

from games.live import LiveDraft
from games.worms.race import Race, View
from worm_race.engine.canvas import Canvas
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Turn
from worm_race.tables.worms.board import Board, Pose
from worm_race.tables.worms.pathfinder import AsyncPathfinder


@dataclass
class TurnContext:
    """What a turn works with."""

    roster: Roster
    board: Board
    pathfinder: AsyncPathfinder
    on_screen: bool = False
    """Whether the last secret bid was made on screen, which saves the next bidder a click."""


class WormTurn(Turn[View]):
    """A turn that has its own prompt, and draws the table."""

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

    def update(self, seconds: float) -> bool:
        return False

    def draw(self, canvas: Canvas, poses: list[Pose]) -> None:
        """The ground, the line and the worms, with whatever this turn adds."""
        line = self.settled.table.line
        self.context.board.draw_ground(canvas, self.settled.table)
        self.context.board.draw_line(canvas, line)
        self.context.board.draw_worms(canvas, poses, line)
