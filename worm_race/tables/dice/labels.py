"""An option in Dice Sheet, in a few words."""

from collections.abc import Sequence

from games.contract import Move
from games.dice.moves import Bonus, Die, Done, Extra, Pass, Use
from games.dice.sheet import GREEN, YELLOW, YELLOW_VALUES, Mark
from games.dice.state import State
from worm_race.tables.dice.icons import colour_name
from worm_race.words import _


def label(view: State, moves: Sequence[Move]) -> str:
    match move := moves[0]:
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
