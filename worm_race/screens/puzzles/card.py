"""A puzzle's picture in the book, with its stars and its tick."""

from pygame import FRect

from sprites.palette import INK, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.frame import Snapshot
from worm_race.screens.learn.clip import Paper, position
from worm_race.screens.learn.tile import CORNER, FADE, draw_rim, draw_sticker
from worm_race.screens.puzzles.puzzle import Puzzle

_PICTURE, _TITLE = (120, 136), 44
SIZE = _PICTURE[0] + 8, _PICTURE[1] + _TITLE + 16
_PAPERS: list[Colour] = [(216, 190, 222), (176, 212, 150), (166, 204, 220), (240, 204, 144)]
"""By the number of stars."""
_STAR = 22


class Card:
    """The position with which a puzzle begins. It gives nothing away."""

    def __init__(self, puzzle: Puzzle, canvas: Canvas) -> None:
        self.puzzle = puzzle
        pixels = canvas.px(_PICTURE[0]), canvas.px(_PICTURE[1])
        self._paper = Paper(pixels, _PAPERS[puzzle.stars])
        self._still: Snapshot | None = None
        self.blank, self._age = True, 0.0

    def work_on_still(self) -> None:
        self.blank = False
        if demo := self.puzzle.demo:
            self._still = position(demo, self._paper)

    def update(self, seconds: float) -> bool:
        fading = not self.blank and self._age < FADE
        self._age += seconds * fading
        return fading

    def draw(self, box: FRect, canvas: Canvas, _at: complex, hot: bool) -> None:
        puzzle, colour = self.puzzle, self._paper.colour
        picture = FRect((box.left + 4, box.top + 4), _PICTURE)
        draw_rim(canvas, picture, colour, hot)
        canvas.panel(picture, colour, CORNER)
        if self._still:
            opacity = min(1, self._age / FADE) * (0.35 if puzzle.waits else 1)
            canvas.thumbnail(self._still, picture, CORNER, opacity)
        draw_stars(canvas, complex(*picture.midbottom), puzzle.stars)
        under = FRect(box.left, picture.bottom + 11, box.width, _TITLE)
        canvas.paragraph(puzzle.title, under, Style(17, INK, bold=True, grows=False), CENTRE)
        if not puzzle.to_do:
            draw_sticker(canvas, picture, "tick" if puzzle.solved else "clock")


def draw_stars(canvas: Canvas, middle: complex, stars: int) -> None:
    for number in range(stars):
        canvas.picture("menu/gold-star", middle + _STAR * (number - (stars - 1) / 2), 2.9)
