"""The live table behind the menu, whose finish line anyone can swing."""

from functools import reduce

from pygame import FRect

from games.worms.table import SEGMENTS, Table, laid_out, stepped
from sprites.palette import PAINTS
from worm_race.engine.canvas import Canvas
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.tables.worms.board import Board, Pose, in_view
from worm_race.tables.worms.goalposts import Goalposts
from worm_race.words import _
from worm_race.words.seats import BY_COLOUR

# Where each worm starts, and the headings that bring it to its place.
_CRAWLS = [
    (565 + 222j, [0, -20, -15, 10, 35, 45, 25]),
    (505 + 290j, [0, 25, 10, -20, -25, 0, 20]),
    (575 + 352j, [0, -25, -20, 10, 30, 15, -10]),
    (490 + 395j, [0, -10, 15, 35, 15, -15, -20]),
    (560 + 485j, [0, 15, 10, -15, -40, -40, -15]),
]


def posed_table() -> Table:
    table = laid_out(len(_CRAWLS))
    for seat, (start, headings) in enumerate(_CRAWLS):
        table = table.with_worm(seat, reduce(stepped, headings, (start,) * SEGMENTS))
    return table


class MenuTable:
    """Five posed worms and a finish line, with no match."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.board = Board(stage, [PAINTS[colour] for colour in BY_COLOUR])
        self.goalposts = Goalposts(self.board, posed_table())

    def arrange(self, area: FRect) -> None:
        self.board.camera.arrange(area, self._subject())

    def update(self, seconds: float) -> bool:
        changed = self.goalposts.update(seconds) | self.board.update(seconds)
        return (
            self.board.camera.follow(self._subject(), seconds, self._stage.input.holding) | changed
        )

    def targets(self) -> list[Target]:
        return self.goalposts.targets()

    def draw(self, canvas: Canvas) -> None:
        board, posts, controller = self.board, self.goalposts, self._stage.input
        posts.draw(canvas, controller.hot)
        pointer = None if controller.pointer is None else board.camera.to_table(controller.pointer)
        board.draw_worms(canvas, [Pose.resting(w, pointer) for w in posts.table.worms], posts.line)
        posts.draw_labels(canvas)
        if not posts.pin:
            canvas.tag(_("Try it: drag a post"), board.camera.to_screen(posts.line.a - 18j) - 22j)

    def _subject(self) -> FRect:
        return in_view(self.goalposts.table.with_line(self.goalposts.landing))
