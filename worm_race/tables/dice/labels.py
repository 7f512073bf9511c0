"""An option in Dice Sheet, in a few words."""

from collections.abc import Sequence

from games.contract import Move
from games.dice.moves import Bonus, Done, Extra, Pass, Use
from games.dice.sheet import GREEN, YELLOW, YELLOW_VALUES, Mark
from games.dice.state import State
from worm_race.tables.dice.icons import colour_name, use_name
from worm_race.words import _


def label(view: State, moves: Sequence[Move]) -> str:
    match move := moves[0]:
        case Use(die=die, zone=zone, cell=cell):
            name = use_name(view, die, zone)
            name = name if cell is None else _in_row(name, cell)
            return _("+1 on {mark}").format(mark=name) if isinstance(move, Extra) else name
        case Bonus(mark=made):
            return _("free {mark}").format(mark=_marking(made))
        case Done():
            return _("Done")
    return _("Pass") if isinstance(move, Pass) else _("Reroll")


def _marking(mark: Mark) -> str:
    zone, value = mark
    if zone is GREEN:
        return _("{colour} cross").format(colour=colour_name(zone))
    pips = YELLOW_VALUES[value] if zone is YELLOW else value
    name = _("{colour} {pips}").format(colour=colour_name(zone), pips=pips)
    return _in_row(name, value) if zone is YELLOW else name


def _in_row(name: str, cell: int) -> str:
    return _("{mark} in row {row}").format(mark=name, row=cell // 4 + 1)
