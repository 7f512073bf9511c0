"""What can be chosen for a game of Dice Sheet."""

from games import challenge
from games.look import DICE, REAL
from worm_race.table.choices import Choice
from worm_race.table.pictures import Chosen
from worm_race.words import N_

ROLLING = Choice(
    DICE,
    N_("Dice"),
    {"screen": N_("Dice on the screen"), REAL: N_("Real dice")},
    pictured=True,
    in_cups=False,
    advice={REAL: N_("Roll your own six dice and enter each roll. The program keeps the sheets.")},
)


def real_dice(chosen: Chosen) -> bool:
    return ROLLING.pick(chosen) == REAL and challenge.KEY not in chosen
