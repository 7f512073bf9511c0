"""What the three kinds of turn that a person takes have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from games.draft import Draft
from games.worms.race import Race
from worm_race.engine.canvas import Canvas
from worm_race.engine.hand import Hand
from worm_race.engine.targets import Target
from worm_race.screens.cast import Cast
from worm_race.screens.flow import Flow
from worm_race.screens.tabletop import Prompt
from worm_race.worms.board import Board, Pose
from worm_race.worms.lookout import Lookout


@dataclass
class Kit:
    """What a turn works with."""

    flow: Flow
    cast: Cast
    board: Board
    hand: Hand
    lookout: Lookout
    bids_by_mouse: bool = False
    """Whether the last secret bid was made that way, which saves the next bidder a click."""


class Turn(ABC):
    """Screen state that lasts as long as one draft."""

    def __init__(self, kit: Kit, draft: Draft) -> None:
        self.kit = kit
        self.draft = draft
        self.seat = draft.seat

    @property
    def name(self) -> str:
        return self.kit.cast.name(self.seat)

    @property
    def settled(self) -> Race:
        race: Race = self.kit.flow.view.race
        return race

    @property
    def planned(self) -> Race:
        """The race as this turn would leave it so far."""
        race: Race = self.draft.view.race
        return race

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def targets(self) -> list[Target]: ...

    def update(self, seconds: float) -> bool:
        return False

    def click_table(self) -> None:  # noqa: B027 - only a crawl has a use for it
        """A click that met no piece."""

    def draw(self, canvas: Canvas, poses: list[Pose]) -> None:
        """The line and the worms, with whatever this turn adds."""
        line = self.settled.table.line
        self.kit.board.draw_line(canvas, line)
        self.kit.board.draw_worms(canvas, poses, line)
