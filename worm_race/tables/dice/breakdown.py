"""What the review adds for Dice Sheet: the score by zones."""

from collections.abc import Sequence

from games.dice import hard
from games.dice.sheet import ZONES
from games.dice.state import State
from worm_race.tables.dice.icons import colour_name
from worm_race.words import _


def names() -> list[str]:
    return [*map(colour_name, ZONES), _("wolves")]


def parts(view: State, seat: int) -> Sequence[float]:
    return view.sheets[seat].parts()


def par(seats: int) -> Sequence[float]:
    return hard.par(seats)
