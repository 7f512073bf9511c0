"""The easy dice player, a sensible beginner. It looks one mark ahead and plans nothing."""

from collections.abc import Sequence
from random import Random

from games.contract import Move
from games.dice import rules
from games.dice.moves import Done, Pass, Reroll
from games.dice.sheet import BLUE, YELLOW
from games.dice.state import ROLLS, State

# What it feels things are worth, in points.
_BONUS = 3
_CROSS = 2.5  # in yellow or blue, where the points come later
_DIE_KEPT = 1.0  # for each roll still to come
_ROLL_KEPT = 4
_POOR, _WORTH_A_PLUS_ONE = 3, 6


def easy(state: State, rng: Random) -> Sequence[Move]:
    def worth(move: Move) -> float:
        if isinstance(move, Reroll):
            return _POOR + _prospects(state, len(state.hand) // 2)
        if isinstance(move, Done):
            return 0 if state.round == state.rounds else _WORTH_A_PLUS_ONE
        if isinstance(move, Pass):
            return 0
        after = rules.play(state, move)[0]
        before, sheet = state.sheet, after.sheets[state.seat]
        tokens = sum(sheet[1:]) - sum(before[1:]) + len(after.extras) - len(state.extras)
        owed = sum(due.prize is not None and due not in state.due for due in after.due)
        crosses = sum(len(sheet.written[z]) - len(before.written[z]) for z in (YELLOW, BLUE))
        gain = sheet.total() - before.total() + _BONUS * (tokens + owed) + _CROSS * crosses
        return gain + (0 if state.due else _prospects(state, len(after.hand)))

    moves = list(rules.legal_moves(state, state.seat))
    rng.shuffle(moves)  # among equals it has no habit
    return [max(moves, key=worth)]


def _prospects(state: State, dice_kept: int) -> float:
    rolls_left = ROLLS - 1 - state.rolls if state.hand else 0
    return _DIE_KEPT * dice_kept * rolls_left + _ROLL_KEPT * min(dice_kept, rolls_left)
