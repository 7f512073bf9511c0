"""A demo's picture in the leaflet, which plays while it is pointed at."""

from collections.abc import Callable, Generator
from functools import cache

from pygame import FRect

from games.demo import Demo
from sprites.icons import icon
from sprites.palette import ACCENT, GAIN, INK, WALNUT, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.frame import Snapshot
from worm_race.screens.learn.clip import Clip, Paper
from worm_race.screens.learn.still import still

PICTURE, _TITLE = (166, 156), 46
SIZE = PICTURE[0] + 8, PICTURE[1] + _TITLE + 4
CORNER = 12
FADE = 0.15  # seconds
_WAIT = 0.25  # so that a pointer on its way across sets nothing going
_PACE = 1.4


class Tile:
    """A demo's still and its clip, with its title under them."""

    def __init__(self, name: str, load: Callable[[], Demo], colour: Colour) -> None:
        self.name, self._load, self._colour = name, cache(load), colour
        self._paper = Paper((0, 0), colour)
        self._making: Generator[None, None, Snapshot] | None = None
        self.still: Snapshot | None = None
        self._age = self._pointed = 0.0
        self._clip: Clip | None = None
        self._moment: Snapshot | None = None
        """The clip's last picture that had anything in it."""

    @property
    def playing(self) -> bool:
        return bool(self._clip and not self._clip.over)

    def arrange(self, canvas: Canvas) -> None:
        paper = Paper((canvas.px(PICTURE[0]), canvas.px(PICTURE[1])), self._colour)
        self._paper, self._making = paper, still(self._load, paper)
        self.still, self._moment, self._age = None, None, 0

    def work_on_still(self) -> None:
        """Do a little of the work that making its still takes."""
        assert self._making
        try:
            next(self._making)
        except StopIteration as made:
            self.still, self._making = made.value, None

    def update(self, seconds: float, pointed: bool) -> bool:
        """It plays once from its first move, each time that it is pointed at."""
        changed = self.playing or bool(self.still and self._age < FADE)
        self._age += seconds if self.still else 0
        self._pointed = self._pointed + seconds if pointed else 0
        if not pointed:
            self._clip = self._moment = None
        elif self._pointed >= _WAIT and not self._clip:
            demo = self._load()
            moving = (n for n, one in enumerate(demo.passages) if one.step.play or one.refused)
            self._clip = Clip(demo, next(moving, 0))
        if self._clip and self.playing:
            self._clip.update(seconds * _PACE)
            if self._clip.screen.has_a_subject:
                self._moment = self._clip.picture(self._paper, hand=True)
        return changed or self.playing

    def draw(self, canvas: Canvas, box: FRect, title: str, sign: str, hot: bool) -> None:
        picture = FRect((box.left + 4, box.top + 4), PICTURE)
        draw_rim(canvas, picture, self._colour, hot)
        if self._moment and self.playing:
            canvas.thumbnail(self._moment, picture, CORNER)
        else:
            canvas.panel(picture, self._colour, CORNER)
            if self.still:
                canvas.thumbnail(self.still, picture, CORNER, min(1, self._age / FADE))
        under = FRect(box.left + 2, picture.bottom + 2, box.width - 4, _TITLE)
        canvas.paragraph(title, under, Style(19, INK, bold=True, grows=False), CENTRE)
        if not self.playing:
            draw_sticker(canvas, picture, sign)


def draw_rim(canvas: Canvas, picture: FRect, paper: Colour, hot: bool) -> None:
    rim, edge = (8, ACCENT) if hot else (2.5, mix(paper, WALNUT, 0.3))
    canvas.panel(picture.inflate(rim, rim), edge, CORNER + rim / 2, lift=2 * hot)


def draw_sticker(canvas: Canvas, picture: FRect, sign: str) -> None:
    at = complex(*picture.topright) - 11 + 9j
    radius, colour = (19, GAIN) if sign == "tick" else (15, mix(WALNUT, WHITE, 0.15))
    canvas.disc(at + 1 + 2j, radius + 1, INK, 0.25)
    canvas.disc(at, radius, WHITE)
    canvas.disc(at, radius - 2.5, colour)
    canvas.stamp(icon(canvas.px(radius * 1.1), sign, WHITE), at)
