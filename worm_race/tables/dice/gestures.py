"""The presses and drags that make a move, for a demo's hand and for a hint to mark."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.contract import CHANCE, Move
from games.dice import rules
from games.dice.moves import Bonus, Done, Pass, Reroll, Use
from games.dice.state import Phase
from worm_race.engine.geometry import middle
from worm_race.table.turn import MAIN, Gesture
from worm_race.tables.dice.icons import die_name, mark_name, use_name
from worm_race.tables.dice.printed import ZONE_BOXES
from worm_race.words import _

if TYPE_CHECKING:
    from worm_race.tables.dice.turn import DiceTurn

_SHAKE = (-45 + 12j, 35 - 14j, -40 - 8j, 35 + 14j, -55 + 6j, 50 - 10j)


def gesture(turn: DiceTurn, moves: Sequence[Move]) -> Gesture | None:
    move = moves[0] if moves else None
    if turn.draft.complete or not move:
        finished = turn.draft.complete and (move or rules.actors(turn.state) != (CHANCE,))
        if finished and turn.ready_to_roll:
            return Gesture("tray", [middle(turn.layout.tray) + to for to in _SHAKE], 1, clears=True)
        return Gesture(MAIN, clears=True) if finished else None
    if move.seat != turn.seat:
        return None
    match move:
        case Use() if turn.picking:
            return _using(turn, move)
        case Bonus(mark=mark):
            return Gesture(mark_name(mark), says=_("Hint: put it where the ring is"))
        case Done():
            return Gesture("waste" if turn.last_chance else MAIN, clears=True)
        case Pass():
            return Gesture("pass")
        case Reroll():
            return Gesture("reroll", clears=True)
    return None


def pointer(turn: DiceTurn, moves: Sequence[Move]) -> Gesture | None:
    found, move = gesture(turn, moves), moves[0]
    if found and isinstance(move, Use):
        mark = rules.mark_of(turn.state, move)
        takes, spends = _("Hint: take {die}"), _("Hint: spend a +1 on {die}")
        says = spends if turn.state.phase is Phase.EXTRA else takes
        says = says.format(die=use_name(turn.state, move.die, mark.zone))
        says = says if turn.chosen is None else _("Hint: put it where the ring is")
        return Gesture(found.target, place=turn.page.box(turn.cell(mark)), says=says)
    return found


def _using(turn: DiceTurn, move: Use) -> Gesture | None:
    """For a refused move, never a press that would make a legal one instead."""
    state, die, zone = turn.state, move.die, move.zone
    fitting = {rules.use(state, die, m): m for m in state.marks(die) if m.zone is zone}
    if die not in turn.usable or not fitting:
        return Gesture(die_name(die), [turn.page.to_table(middle(ZONE_BOXES[zone]))])
    if move not in fitting:
        return None
    if turn.chosen is die:
        return Gesture(mark_name(fitting[move]))
    return Gesture(die_name(die), [middle(turn.page.box(turn.cell(fitting[move])))])
