"""Worm Race in small pictures: its characters and its courses."""

from pygame import FRect

from games.faults import BadSetup
from games.worms.course import Course, read_course
from sprites.palette import Paint
from worm_race.engine.canvas import Canvas
from worm_race.table.pictures import Chosen, Pictures
from worm_race.tables.worms.characters import Mood, draw_portrait
from worm_race.tables.worms.courses.cards import CLASSIC, draw_course, title
from worm_race.words import N_


class WormPictures(Pictures):
    """A worm's face, and a course from above."""

    head_start = N_("With each head start, a worm begins three steps nearer the line.")

    def draw_character(self, canvas: Canvas, paint: Paint, chosen: Chosen, at: complex) -> None:
        draw_portrait(paint, Mood.EAGER, canvas, at + 3j)

    def draw_table(self, canvas: Canvas, chosen: Chosen, box: FRect, about: str = "") -> None:
        draw_course(_course(chosen), canvas, box)

    def caption(self, chosen: Chosen) -> str:
        return title(_course(chosen).name)

    def stages(self) -> list[Chosen]:
        return []


def _course(chosen: Chosen) -> Course:
    try:
        return read_course(chosen.get("course", {"name": CLASSIC}))
    except BadSetup:  # a cup's plan is not judged until its stage is played
        return Course()
