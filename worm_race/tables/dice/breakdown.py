"""What the review adds for Dice Sheet: each option in words, and the score by zones."""

import json
from collections.abc import Sequence

from games.contract import Move
from games.dice.hard import PAR
from games.dice.moves import Bonus, Die, Done, Extra, Pass, Use
from games.dice.sheet import GREEN, YELLOW, YELLOW_VALUES, ZONES, Mark
from games.dice.state import State
from worm_race.tables.dice.icons import colour_name
from worm_race.words import _


def names() -> list[str]:
    return [*map(colour_name, ZONES), _("wolves")]


def parts(view: State, seat: int) -> Sequence[float]:
    return view.sheets[seat].parts()


def par(seats: int) -> Sequence[float]:
    means: Sequence[float] = json.loads(PAR.read_bytes())[str(seats)]
    return means


def label(view: State, move: Move) -> str:
    match move:
        case Use(die=die, zone=zone, cell=cell):
            mark = _marking(Mark(zone, view.pips_for(die, zone) if cell is None else cell))
            mark = _("white as {mark}").format(mark=mark) if die is Die.WHITE else mark
            return _("+1: {mark}").format(mark=mark) if isinstance(move, Extra) else mark
        case Bonus(mark=made):
            return _("bonus: {mark}").format(mark=_marking(made))
        case Done():
            return _("Done")
    return _("Pass") if isinstance(move, Pass) else _("Reroll")


def _marking(mark: Mark) -> str:
    zone, value = mark
    if zone is YELLOW:
        return _("yellow {pips}, row {row}").format(pips=YELLOW_VALUES[value], row=value // 4 + 1)
    if zone is GREEN:
        return colour_name(zone)
    return _("{colour} {pips}").format(colour=colour_name(zone), pips=value)
