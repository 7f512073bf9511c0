"""Dice Sheet in small pictures."""

import cmath

from pygame import FRect

from games.challenge import code_in
from games.dice.moves import DICE
from sprites.palette import Colour, Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import middle
from worm_race.table.pictures import Chosen, Pictures
from worm_race.tables.dice.choices import real_dice
from worm_race.tables.dice.icons import CUBE, cube_picture
from worm_race.words import N_, _

_NIGHT: Colour = (58, 44, 112)
_WOOD: Colour = (176, 120, 70)
_THROWN = (
    (-6 - 12j, -20),
    (-38 - 27j, 25),
    (-44 + 2j, 10),
    (-15 + 17j, -30),
    (-42 + 31j, 35),
    (16 + 30j, -8),
)
"""Where each die lies in a picture that is 100 high, and how it is turned."""


class DicePictures(Pictures):
    """The wolf among the six dice."""

    head_start = N_("With each head start, a player begins with a +1 to spend.")

    def draw_face(self, canvas: Canvas, paint: Paint, chosen: Chosen) -> None:
        canvas.picture("sheets/wolf", 0, 3)

    def draw_table(self, canvas: Canvas, chosen: Chosen, box: FRect, about: str = "") -> None:
        if real_dice(chosen):
            _draw_a_throw(canvas, box)
            return
        canvas.block(box, _NIGHT)
        side = min(box.size)
        onto = canvas.inset(middle(box), side / 100)
        onto.picture("sheets/wolf", 0, 3.6)
        for die in DICE:
            round_it = cmath.rect(36, die * cmath.pi / 3)
            at = complex(round_it.real * min(1.25, box.width / side), round_it.imag)
            onto.picture(cube_picture(die, die + 1), at, CUBE / 26)

    def caption(self, chosen: Chosen) -> str:
        if code := code_in(chosen):
            return f"#{code}"
        return _("Real dice") if real_dice(chosen) else ""

    def contest(self, chosen: Chosen, seats: int) -> str:
        players = super().contest({}, seats)
        return _("Real dice, {players}").format(players=players) if real_dice(chosen) else players


def _draw_a_throw(canvas: Canvas, box: FRect) -> None:
    """A hand that has let the dice go, over a kitchen table."""
    canvas.block(box, _WOOD)
    onto = canvas.inset(middle(box), min(box.height / 100, box.width / 128))
    for die, (at, turn) in zip(DICE, _THROWN, strict=True):
        onto.picture("sheets/cube-shadow", at, CUBE / 22)
        onto.picture(cube_picture(die, 6 - die), at, CUBE / 22, turn=turn)
    onto.picture("table/glove-red", 11 + 6j, 6.6)
