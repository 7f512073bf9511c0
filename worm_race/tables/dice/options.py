"""The marks that a seat could make now, and why a cell is not among them."""

from typing import NamedTuple

from games.contract import Move
from games.dice import rules
from games.dice.moves import Bonus, Die, Use
from games.dice.sheet import BLUE, YELLOW, YELLOW_VALUES, Mark, Zone
from games.dice.state import State
from worm_race.tables.dice.icons import colour_name
from worm_race.words import _


class Option(NamedTuple):
    """A mark, with the die that makes it. A bonus needs none."""

    die: Die | None
    mark: Mark

    def move(self, state: State) -> Move:
        die, mark = self
        return Bonus(state.seat, mark) if die is None else rules.use(state, die, mark)


def options(state: State) -> list[Option]:
    """In the order of the sheet."""
    found = []
    for move in rules.legal_moves(state, state.seat):
        if isinstance(move, Bonus):
            found.append(Option(None, move.mark))
        elif isinstance(move, Use):
            found.append(Option(move.die, rules.mark_of(state, move)))
    return sorted(found, key=lambda one: (one.mark.zone, state.sheet.cell_for(one.mark)))


def for_cell(state: State, zone: Zone, cell: int) -> list[Option]:
    """A row fills from the left, so any of its cells means the next."""
    return [
        one
        for one in options(state)
        if one.mark.zone is zone and (zone > BLUE or state.sheet.cell_for(one.mark) == cell)
    ]


def why_none(state: State, zone: Zone, cell: int) -> str:
    sheet, colour = state.sheet, colour_name(zone)
    if sheet.full(zone) or (zone <= BLUE and cell in sheet.filled(zone)):
        return _("That is filled in already.")
    if not {Die(zone), Die.WHITE} & set(state.on_offer()):
        return _("Neither the white die nor the {colour} one is on offer.").format(colour=colour)
    if zone is YELLOW:
        return _("That cell needs a yellow or white {n}.").format(n=YELLOW_VALUES[cell])
    if zone is BLUE:
        return _("That cell needs blue and white to add up to {n}.").format(n=cell)
    return _("The next cell there needs at least {n}.").format(n=sheet.minimum(zone))
