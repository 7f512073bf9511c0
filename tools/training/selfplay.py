"""Games played by the network, and what each standing in them turned out to be worth."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.dice import features as f
from games.dice.features import PIPS
from tools.training import sheets
from tools.training.fast import fast
from tools.training.sheets import USED, Row, Rows

Floats = NDArray[np.float32]
Net = Any
"""The first layer's table, and then each layer's weights and biases."""

POINTS = 20
"""Points to one unit of the network's output."""
OFFSETS = np.cumsum([0, *f.KINDS, *f.AMOUNTS])[:-1]
FIELDS = len(OFFSETS)
MOST_STANDINGS = 64
_BEAM, _POOL = 3, 3000
_fields = fast(f.fields)


@fast
def inputs(s: Row, out: NDArray[np.int16]) -> int:
    """Puts each field's row of the table in `out`, and returns the total so far."""
    total, values = _fields(s)
    for field in range(FIELDS):
        out[field] = OFFSETS[field] + values[field]
    return int(total)


@fast
def _layer(below: Floats, weights: Floats, bias: Floats, out: Floats) -> None:
    out[:] = bias
    for i in range(len(below)):
        height = below[i]
        if height > 0:
            for j in range(len(out)):
                out[j] += height * weights[i, j]


@fast
def worth_of(net: Net, memory: Any, s: Row) -> tuple[float, float]:
    """The score now and as expected. Only fields that changed since the last call are summed."""
    table, w2, b2, w3, b3, w4, b4 = net
    rows, last, first, second, third = memory
    total = inputs(s, rows)
    if s[f.ROUND] == 0:
        return float(total), float(total)
    for field in range(FIELDS):
        if rows[field] != last[field]:
            new, old = table[rows[field]], table[last[field]]
            for j in range(len(first)):
                first[j] += new[j] - old[j]
            last[field] = rows[field]
    _layer(first, w2, b2, second)
    _layer(second, w3, b3, third)
    out = b4[0]
    for i in range(len(third)):
        out += max(third[i], 0) * w4[i, 0]
    return float(total), float(total + POINTS * out)


@fast
def _choose(net: Net, memory: Any, pool: Rows, count: int, pips: Row, style: Any, rng: Any) -> Any:
    """The best worth on offer, and the standing that is chosen with its worth.

    A row whose turn is over may go on to spend +1s. Choices stray by about `whim` points, so that
    the network also learns about what it would not have chosen. `foresight` is how much points
    still to come count in the choice.
    """
    whim, foresight = style
    best, liked, chosen_worth, chosen, start = -1e9, -1e9, 0.0, pool[0].copy(), 0
    rest = chosen.copy()
    while start < count:
        spenders, best_before = np.full(count - start, -1e9), best
        for index in range(start, count):
            rest[:] = pool[index]
            over = is_over(rest, pips)
            if over:
                sheets.end_turn(rest)
            total, worth = worth_of(net, memory, rest)
            best = max(best, worth)
            if over and pool[index, f.PLUS_ONES]:
                spenders[index - start] = worth
            liking = total + foresight * (worth - total) + whim * rng.standard_normal()
            if liking > liked:
                liked, chosen_worth = liking, worth
                chosen[:] = rest
        first, start, previous = start, count, 1e9
        beam = _BEAM if best > best_before - 3 else 0
        for index in np.argsort(-spenders):
            if beam and spenders[index] > -1e9 and previous - spenders[index] > 1e-3:
                beam, previous = beam - 1, spenders[index]
                count = add_extras(pool, count, pool[first + index], pips)
    return best, chosen, chosen_worth


@fast
def is_over(s: Row, pips: Row) -> bool:
    if pips[0] == 0:  # nothing is rolled: this is the gift
        return False
    if s[f.TURN] != s[f.OWN_TURN] or s[f.STAGE] == 3:
        return True
    return bool(s[PIPS : PIPS + 6].min() > 0)


@fast
def add_extras(pool: Rows, count: int, s: Row, pips: Row) -> int:
    for die in range(6):
        if not s[USED] >> die & 1:
            after = s.copy()
            after[USED] |= 1 << die
            after[f.PLUS_ONES] -= 1
            count = sheets.add_uses(pool, count, after, die, pips)
    return count


@fast
def _platter(pips: Row, solo: bool, rng: Any) -> int:
    """Alone, the three lowest. Otherwise what is left by a player who takes low, then high."""
    order = np.argsort(pips + rng.random(6))
    if solo:
        return int((1 << order[:3]).sum())
    hand, platter = order, 63
    for roll in range(3):
        taken = hand[-1] if roll == 2 else hand[rng.integers(0, len(hand) // 2 + 1)]
        platter -= 1 << taken
        hand = hand[(pips[hand] >= pips[taken]) & (hand != taken)]
        if roll == 2 or len(hand) == 0:
            break
        pips[hand] = rng.integers(1, 7, len(hand))
        hand = hand[np.argsort(pips[hand])]
    return platter


@fast
def _offer(pool: Rows, s: Row, pips: Row, rng: Any) -> int:
    """Roll, and fill the pool with what can be made of it."""
    if s[f.STAGE] == f.GIFT_DUE:
        pips[:] = 0
        return sheets.add_gifts(pool, s)
    for die in range(6):
        pips[die] = s[PIPS + die] or rng.integers(1, 7)
    if s[f.TURN] != s[f.OWN_TURN]:
        return sheets.add_picks(pool, s, pips, _platter(pips, s[f.SOLO] == 1, rng))
    count = sheets.add_takes(pool, s, pips)
    if s[f.REROLLS]:
        pool[count] = s
        pool[count, f.REROLLS] -= 1
        count += 1
    return count


@fast
def play(net: Net, seats: Row, careless: Any, whim: float, trace: float, rng: Any) -> Any:
    """One seat's game for each number of seats. Returns inputs, their targets, and the scores.

    A target is the TD(λ) return, with λ as `trace`, corrected for choices that strayed. So a
    `careless` game, played as a beginner might, teaches what good play could make of its sheets.
    """
    size = len(seats) * MOST_STANDINGS
    rows, targets = np.zeros((size, FIELDS), np.int16), np.zeros(size, np.float32)
    scores, made = np.zeros(len(seats)), 0
    pool, pips = np.zeros((_POOL, sheets.WIDTH), np.int64), np.zeros(6, np.int64)
    totals, bests, worths = np.zeros((3, MOST_STANDINGS))
    for game, count in enumerate(seats):
        last = OFFSETS.astype(np.int16)
        memory = last.copy(), last, net[0][OFFSETS].sum(axis=0), net[2].copy(), net[4].copy()
        s = np.zeros(sheets.WIDTH, np.int64)
        s[f.P_LEAST] = s[f.REROLLS] = s[f.ROUND] = 1
        s[f.TURNS], s[f.OWN_TURN], s[f.SOLO] = max(2, count), rng.integers(0, count), count == 1
        steps = 0
        style = (rng.exponential(4), 0.7 * rng.random() ** 2) if careless[game] else (whim, 1.0)
        while s[f.ROUND]:
            totals[steps] = inputs(s, rows[made + steps])
            offered = _offer(pool, s, pips, rng)
            bests[steps], s, worths[steps] = _choose(net, memory, pool, offered, pips, style, rng)
            steps += 1
        scores[game] = later = worths[steps - 1]
        for step in range(steps - 1, -1, -1):
            later = bests[step] + trace * (later - worths[step])
            targets[made + step] = (later - totals[step]) / POINTS
        made += steps
    return rows[:made], targets[:made], scores
