"""The two tables: a forest glade with an apple, and a space station with a big red button."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from pygame import FRect

from sprites import bugs, scenery
from sprites.bugs import TrackColours
from sprites.palette import INK, WHITE, mix
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at
from worm_race.tables.bugs.layout import PRIZE_RADIUS, SECTION, Track
from worm_race.words import N_

BOUNDS = box_at(0, 2240, 1600)
_PLATE = 160


@dataclass(frozen=True)
class Ground:
    """The scenery and the prize of one table."""

    texture: Sprite
    scatter: Callable[[Canvas], None]
    colours: TrackColours
    prize: Callable[[int, int], Sprite]
    robots: bool
    glory: str
    """What the winner does, where there is a prize to do it to."""
    fame: str

    def draw(self, canvas: Canvas, tracks: list[Track], with_prize: bool) -> None:
        """All that never moves."""
        self.scatter(canvas)
        for track in tracks:
            board = bugs.track(SECTION * canvas.scale, track.sections, self.colours)
            canvas.stamp(board, track.middle, turn=track.heading)
        if with_prize:
            canvas.disc(3j, PRIZE_RADIUS - 6, mix(self.colours.board, INK, 0.45))
            canvas.disc(0, PRIZE_RADIUS - 8, self.colours.board)
            canvas.disc(0, PRIZE_RADIUS - 18, self.colours.section)


@cache
def _spots(count: int) -> list[complex]:
    rng = Random(count)
    return [
        complex(rng.uniform(BOUNDS.left, BOUNDS.right), rng.uniform(BOUNDS.top, BOUNDS.bottom))
        for _ in range(count)
    ]


@grouped
def _glade(canvas: Canvas) -> None:
    for count, sprite in [
        (420, scenery.tuft(canvas.px(17), (52, 108, 52))),
        (260, scenery.tuft(canvas.px(14), (124, 182, 92))),
        (90, scenery.daisy(canvas.px(17))),
    ]:
        canvas.scatter(sprite, _spots(count))


@grouped
def _station(canvas: Canvas) -> None:
    seam, glint = (24, 28, 46), (104, 118, 150)
    xs = range(int(BOUNDS.left) + _PLATE // 2, int(BOUNDS.right), _PLATE)
    ys = range(int(BOUNDS.top) + _PLATE // 2, int(BOUNDS.bottom), _PLATE)
    for x in xs:
        canvas.block(FRect(x - 1, BOUNDS.top, 2.5, BOUNDS.height), seam)
    for y in ys:
        canvas.block(FRect(BOUNDS.left, y - 1, BOUNDS.width, 2.5), seam)
    rng = Random(8)
    for corner in (complex(x, y) for x in xs for y in ys):
        for rivet in (10 + 10j, 10 - 10j, -10 + 10j, -10 - 10j):
            canvas.disc(corner + rivet, 2.4, glint)
        centre, kind = corner + _PLATE * (0.5 + 0.5j), rng.random()
        if kind < 0.16:
            for slat in range(-2, 3):
                canvas.panel(box_at(centre + 13j * slat, 76, 6), seam, 3)
        elif kind < 0.32:
            canvas.panel(box_at(centre + 50j, 70, 18), seam, 9)
            for lamp, colour in enumerate([(90, 230, 160), (255, 190, 70), (110, 210, 255)]):
                canvas.disc(centre + 50j + 20 * (lamp - 1), 4.5, mix(colour, WHITE, 0.1))
    for spot, planet in [
        (-240j, (70, 140, 220)),
        (240j, (214, 130, 80)),
        (-640, (170, 110, 200)),
        (640, (90, 180, 150)),
    ]:
        canvas.stamp(scenery.porthole(canvas.px(132), planet), spot)


GROUNDS = {
    "glade": Ground(
        scenery.grass(),
        _glade,
        TrackColours((216, 180, 126), (240, 218, 172), (254, 243, 208), (94, 62, 38)),
        bugs.apple,
        robots=False,
        glory=N_("{who} bites the apple, and is world famous!"),
        fame=N_("The Grand Bug Race makes {who} world famous!"),
    ),
    "station": Ground(
        scenery.deck(),
        _station,
        TrackColours((150, 162, 184), (206, 216, 232), (226, 250, 252), (28, 34, 58)),
        bugs.red_button,
        robots=True,
        glory=N_("{who} presses the button, and is famous on every planet!"),
        fame=N_("The Grand Bug Race makes {who} famous on every planet!"),
    ),
}
