"""The live part of the menu, where anyone can poke the worms and swing the line."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from pygame import FRect

from games.worms.course import Course
from games.worms.courses import item
from games.worms.table import SEGMENTS, Thing, Worm, stepped
from sprites.palette import PAINTS
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import middle
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.tables.worms import scenery
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.characters import Mood
from worm_race.tables.worms.goalposts import Goalposts
from worm_race.tables.worms.things import draw_thing
from worm_race.tables.worms.turn import QUICKLY
from worm_race.words import _
from worm_race.words.seats import BY_COLOUR

_PATCH = FRect(300, 280, 620, 132)
"""In millimetres: the free wood between the boxes and the felt."""
_MUG = item("mug", 858 + 346j)
_FENCES = tuple(
    Thing((complex(*a), complex(*b)), 1)
    for a, b in pairwise([_PATCH.topleft, _PATCH.topright, _PATCH.bottomright, _PATCH.bottomleft])
)
_RACERS = [
    (492 + 322j, [0, -20, -15, 10, 30, 20, -5]),
    (440 + 380j, [0, 20, 5, -20, -20, 5, 15]),
    (312 + 334j, [0, 20, 15, -10, -30, -15, 10]),
]
_MOODS = [Mood.EAGER, Mood.CALM, Mood.CALM]
# Where each worm starts, and the headings that bring it to its place.
_CRAWLS = [
    (565 + 222j, [0, -20, -15, 10, 35, 45, 25]),
    (505 + 290j, [0, 25, 10, -20, -25, 0, 20]),
    (575 + 352j, [0, -25, -20, 10, 30, 15, -10]),
    (490 + 395j, [0, -10, 15, 35, 15, -15, -20]),
    (560 + 485j, [0, 15, 10, -15, -40, -40, -15]),
]


def posed_worms(crawls: Sequence[tuple[complex, list[int]]] = _CRAWLS) -> tuple[Worm, ...]:
    return tuple(reduce(stepped, headings, (start,) * SEGMENTS) for start, headings in crawls)


class MenuTable:
    """Three posed worms and a finish line, with no match. Unseen fences keep the line in sight."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        table = Course(finish=(690, 303, 62), things=(_MUG,)).table(0)
        table = replace(table, worms=posed_worms(_RACERS), clutter=table.clutter + _FENCES)
        self.board = Board(stage, [PAINTS[colour] for colour in BY_COLOUR], table)
        self.goalposts, self._first_line = Goalposts(self.board, table), table.line

    def arrange(self, area: FRect) -> None:
        self.board.camera.arrange(area, _PATCH)

    def update(self, seconds: float) -> bool:
        board, posts = self.board, self.goalposts
        board.lay(posts.table, QUICKLY, posts.aim)
        board.gloves.pinning = (0, posts.table.line.post(posts.aim.pin)) if posts.aim else None
        return board.update(seconds)

    def targets(self) -> list[Target]:
        return [*self.board.pokes(), *self.goalposts.targets()]

    def draw(self, canvas: Canvas) -> None:
        board, posts, controller = self.board, self.goalposts, self._stage.input
        pointer = None if controller.pointer is None else board.camera.to_table(controller.pointer)
        table = board.camera.view(canvas)
        posts.draw(canvas, controller.hot)
        for piece, thing in board.things.items():
            if thing.kind == _MUG.kind:
                draw_thing(table, thing, *piece.pose)
        scenery.draw_line(table, board.strip.line)
        board.draw_worms(canvas, _MOODS, pointer)
        if self._stage.physics.shown:
            board.draw_physics(canvas)
        posts.draw_cause(canvas)
        if not posts.aim and posts.table.line == self._first_line:
            words, post = _("Try it: drag a post"), board.camera.to_screen(self._first_line.a)
            box = canvas.tag_box(words, post + 34 + canvas.tag_box(words, 0).width / 2)
            canvas.tag(words, middle(box.clamp(canvas.box.inflate(-8, 0))))
