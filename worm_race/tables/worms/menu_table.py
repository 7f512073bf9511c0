"""The live table behind the menu, where anyone can poke the worms and swing the line."""

from dataclasses import replace
from functools import reduce

from pygame import FRect

from games.worms.course import Course
from games.worms.courses import item
from games.worms.table import RADIUS, SEGMENTS, Worm, stepped
from sprites.palette import PAINTS
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_round
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.tables.worms import framing
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.characters import Mood
from worm_race.tables.worms.goalposts import Goalposts
from worm_race.tables.worms.turn import QUICKLY
from worm_race.words import _
from worm_race.words.seats import BY_COLOUR

_COURSE = Course(
    things=(item("mug", 850 + 215j), item("pencil", 770 + 527j, -4), item("book", 480 + 170j, -11))
)
_MOODS = [Mood.CALM, Mood.CALM, Mood.EAGER, Mood.CALM, Mood.CALM]
# Where each worm starts, and the headings that bring it to its place.
_CRAWLS = [
    (565 + 222j, [0, -20, -15, 10, 35, 45, 25]),
    (505 + 290j, [0, 25, 10, -20, -25, 0, 20]),
    (575 + 352j, [0, -25, -20, 10, 30, 15, -10]),
    (490 + 395j, [0, -10, 15, 35, 15, -15, -20]),
    (560 + 485j, [0, 15, 10, -15, -40, -40, -15]),
]


def posed_worms() -> tuple[Worm, ...]:
    return tuple(reduce(stepped, headings, (start,) * SEGMENTS) for start, headings in _CRAWLS)


class MenuTable:
    """Five posed worms and a finish line, with no match."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        table = replace(_COURSE.table(0), worms=posed_worms())
        self.board = Board(stage, [PAINTS[colour] for colour in BY_COLOUR], table)
        self.goalposts = Goalposts(self.board, table)

    def arrange(self, area: FRect) -> None:
        self.board.camera.arrange(area, self._subject())

    def update(self, seconds: float) -> bool:
        board, posts = self.board, self.goalposts
        board.lay(posts.table, QUICKLY, posts.aim)
        board.gloves.pinning = (0, posts.table.line.post(posts.aim.pin)) if posts.aim else None
        changed = board.update(seconds)
        return board.camera.follow(self._subject(), seconds, self._stage.input.holding) | changed

    def targets(self) -> list[Target]:
        return [*self.board.pokes(), *self.goalposts.targets()]

    def draw(self, canvas: Canvas) -> None:
        board, posts, controller = self.board, self.goalposts, self._stage.input
        pointer = None if controller.pointer is None else board.camera.to_table(controller.pointer)
        board.draw_ground(canvas)
        posts.draw(canvas, controller.hot)
        board.draw_things(canvas)
        board.draw_worms(canvas, _MOODS, pointer)
        if self._stage.physics.shown:
            board.draw_physics(canvas)
        posts.draw_cause(canvas)
        if not posts.aim:
            post = board.strip.line.a
            canvas.tag(_("Try it: drag a post"), board.camera.to_screen(post - 22j) - 16j)

    def _subject(self) -> FRect:
        table = self.goalposts.table
        worms = box_round((spot for worm in table.worms for spot in worm), 3 * RADIUS)
        return worms.union(framing.sweep(table.line))
