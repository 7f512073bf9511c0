"""A puzzle's picture in the book, with its stars and its tick."""

from pygame import FRect

from sprites.palette import ACCENT, INK, WALNUT, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.frame import Snapshot
from worm_race.screens.learn.clip import Paper, position
from worm_race.screens.learn.tile import draw_sticker
from worm_race.screens.puzzles.puzzle import Puzzle

_PICTURE, _TITLE = (120, 136), 44
SIZE = _PICTURE[0] + 8, _PICTURE[1] + _TITLE + 16
_PAPERS: list[Colour] = [(216, 190, 222), (176, 212, 150), (166, 204, 220), (240, 204, 144)]
"""By the number of stars."""
_CORNER, _STAR = 12, 22
_FADE = 0.15  # seconds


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
        fading = not self.blank and self._age < _FADE
        self._age += seconds * fading
        return fading

    def draw(self, box: FRect, canvas: Canvas, _at: complex, hot: bool) -> None:
        puzzle, colour = self.puzzle, self._paper.colour
        picture, rim = FRect((box.left + 4, box.top + 4), _PICTURE), 8 if hot else 2.5
        edge = ACCENT if hot else mix(colour, WALNUT, 0.3)
        canvas.panel(picture.inflate(rim, rim), edge, _CORNER + rim / 2, lift=2 * hot)
        canvas.panel(picture, colour, _CORNER)
        if self._still:
            opacity = min(1, self._age / _FADE) * (0.35 if puzzle.waits else 1)
            canvas.thumbnail(self._still, picture, _CORNER, opacity)
        draw_stars(canvas, complex(*picture.midbottom), puzzle.stars)
        under = FRect(box.left, picture.bottom + 11, box.width, _TITLE)
        canvas.paragraph(puzzle.title, under, Style(17, INK, bold=True, grows=False), CENTRE)
        if not puzzle.to_do:
            sign = "tick" if puzzle.solved else "clock"
            draw_sticker(canvas, complex(*picture.topright) - 11 + 9j, sign)


def draw_stars(canvas: Canvas, middle: complex, stars: int) -> None:
    for number in range(stars):
        canvas.picture("menu/gold-star", middle + _STAR * (number - (stars - 1) / 2), 2.9)
