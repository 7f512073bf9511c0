"""Dice Sheet in small pictures."""

import cmath

from pygame import FRect

from games.dice.moves import DICE
from sprites.palette import Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import middle
from worm_race.table.pictures import Chosen, Pictures
from worm_race.tables.dice.icons import CUBE, cube_picture
from worm_race.words import N_

_NIGHT: Colour = (58, 44, 112)


class DicePictures(Pictures):
    """The wolf among the six dice."""

    head_start = N_("With each head start, a player begins with a +1 to spend.")

    def draw_table(self, canvas: Canvas, chosen: Chosen, box: FRect, about: str = "") -> None:
        canvas.block(box, _NIGHT)
        side = min(box.size)
        onto = canvas.inset(middle(box), side / 100)
        onto.picture("sheets/wolf", 0, 3.6)
        for die in DICE:
            round_it = cmath.rect(36, die * cmath.pi / 3)
            at = complex(round_it.real * min(1.25, box.width / side), round_it.imag)
            onto.picture(cube_picture(die, die + 1), at, CUBE / 26)
