"""The sheet's rules again, on a row of numbers, for speed. The tests hold the two together."""

import numpy as np
from numpy.typing import NDArray

from games.dice import features as f
from games.dice.features import O_SUM, P_LEAST, P_SUM, PIPS, G, O, P, Y
from games.dice.sheet import GREEN_MINIMUMS, ORANGE_FACTORS, PRIZES, YELLOW_VALUES, Free, Token
from tools.training.fast import fast

Row = NDArray[np.int64]
Rows = NDArray[np.int64]

YELLOW_DUE, BLUE_DUE, USED = range(f.COLUMNS, f.COLUMNS + 3)
"""Crosses that are owed, and the dice that have had their +1, as bits."""
WIDTH = f.COLUMNS + 3

_TOKENS = {Token.REROLL: f.REROLLS, Token.PLUS_ONE: f.PLUS_ONES, Token.WOLF: f.WOLVES}
_VALUES, _MINIMUMS, _FACTORS = map(np.array, (YELLOW_VALUES, GREEN_MINIMUMS, ORANGE_FACTORS))


def _bonus(bonus: Token | Free) -> tuple[int, int, int]:
    """The column that it adds 1 to, or else -1 and the mark that it makes."""
    if isinstance(bonus, Token):
        return _TOKENS[bonus], 0, 0
    return (YELLOW_DUE + bonus.zone, 0, 0) if bonus.zone < 2 else (-1, bonus.zone, bonus.pips)


_PRIZES = np.array([(p.zone, f.bits(p.cells), *_bonus(p.bonus)) for p in PRIZES])
_FIRST_PRIZE = np.searchsorted(_PRIZES[:, 0], np.arange(6))


@fast
def write(s: Row, zone: int, value: int) -> None:
    """With its bonuses in the three rows, where there is no choice. A full row takes nothing."""
    if zone < 2:
        s[Y + zone] |= 1 << value
        cell, filled = value, s[Y + zone]
    else:
        count = G if zone == 2 else O if zone == 3 else P
        cell = s[count]
        if cell == 11:
            return
        s[count] += 1
        filled = 1 << cell
        if zone == 3:
            s[O_SUM] += value * _FACTORS[cell]
        elif zone == 4:
            s[P_SUM] += value
            s[P_LEAST] = value % 6 + 1
    for index in range(_FIRST_PRIZE[zone], _FIRST_PRIZE[zone + 1]):
        cells, column = _PRIZES[index, 1], _PRIZES[index, 2]
        if cells >> cell & 1 and filled & cells == cells:
            if column >= 0:
                s[column] += 1
            else:
                write(s, _PRIZES[index, 3], _PRIZES[index, 4])


@fast
def add_mark(pool: Rows, count: int, s: Row, zone: int, value: int) -> int:
    """Append every way of making a mark and its bonuses. Returns the pool's new length."""
    if count >= len(pool) - 1:
        return count
    after = s.copy()
    write(after, zone, value)
    for owed in range(2):
        free = (
            [c for c in range(16) if _is_free(after, owed, c)]
            if after[YELLOW_DUE + owed]
            else [0][:0]
        )
        after[YELLOW_DUE + owed] = max(0, min(after[YELLOW_DUE + owed], len(free)) - 1)
        for cell in free:
            count = add_mark(pool, count, after, owed, cell)
        if free:
            return count
    pool[count] = after
    return count + 1


@fast
def _is_free(s: Row, zone: int, cell: int) -> bool:
    printed = _VALUES[cell] > 0 if zone == 0 else 2 <= cell <= 12
    return bool(printed and not s[Y + zone] >> cell & 1)


@fast
def add_uses(pool: Rows, count: int, s: Row, die: int, pips: Row) -> int:
    """Append every way of using a die."""
    value = pips[die]
    for zone in range(5):
        if die != zone and die != 5:
            continue
        if zone == 0:
            for cell in range(16):
                if _VALUES[cell] == value and _is_free(s, 0, cell):
                    count = add_mark(pool, count, s, 0, cell)
        elif zone == 1:
            if _is_free(s, 1, pips[1] + pips[5]):
                count = add_mark(pool, count, s, 1, pips[1] + pips[5])
        elif (
            (zone == 2 and s[G] < 11 and value >= _MINIMUMS[s[G]])
            or (zone == 3 and s[O] < 11)
            or (zone == 4 and s[P] < 11 and value >= s[P_LEAST])
        ):
            count = add_mark(pool, count, s, zone, value)
    return count


@fast
def add_takes(pool: Rows, s: Row, pips: Row) -> int:
    """Fill the pool with every way of taking a die in one's own turn, or else with the pass."""
    count = 0
    for die in range(6):
        if s[PIPS + die] == 0:
            after = s.copy()
            after[f.STAGE] += 1
            for other in range(6):
                if s[PIPS + other] == 0 and (other == die or pips[other] < pips[die]):
                    after[PIPS + other] = pips[other]
            count = add_uses(pool, count, after, die, pips)
    if count == 0:
        pool[0] = s
        pool[0, f.STAGE] += 1
    return max(1, count)


@fast
def add_picks(pool: Rows, s: Row, pips: Row, platter: int) -> int:
    """The same in another's turn. `platter` is a set of dice."""
    count = 0
    for offer in (platter, 63 - platter):
        if count == 0:
            for die in range(6):
                if offer >> die & 1:
                    count = add_uses(pool, count, s, die, pips)
    pool[count] = s
    return count + 1


@fast
def add_gifts(pool: Rows, s: Row) -> int:
    after, count = s.copy(), 0
    after[f.STAGE] = 0
    for zone in range(5):
        for value in range(16):
            if _is_free(s, zone, value) if zone < 2 else value == 6:
                count = add_mark(pool, count, after, zone, value)
    return count


@fast
def end_turn(s: Row) -> None:
    """On to the next turn, with its round's gift. After the last, the round is 0."""
    s[PIPS : PIPS + 6] = 0
    s[f.STAGE] = s[USED] = 0
    s[f.TURN] = (s[f.TURN] + 1) % s[f.TURNS]
    if s[f.TURN] == 0:
        s[f.ROUND] = (s[f.ROUND] + 1) % (min(6, 8 - s[f.TURNS]) + 1)
        s[f.PLUS_ONES] += s[f.ROUND] == 2
        s[f.REROLLS] += s[f.ROUND] == 3
        s[f.STAGE] = f.GIFT_DUE * (s[f.ROUND] == 4)
