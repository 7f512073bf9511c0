"""Swinging: every angle as the crow flies, and the best of them by each worm's real way."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.contract import Move
from games.worms import judge, rating
from games.worms.moves import Leave, Swing
from games.worms.outline import Numbers, Points
from games.worms.paths import steps_as_the_crow_flies
from games.worms.table import Line, Post, Table

_EVERY, _APART = 3, 20  # degrees


@lru_cache(maxsize=16)  # most crawls that are weighed leave the line the same room
def _lines(line: Line, seat: int, *arcs: range) -> tuple[Sequence[Move], Points, Points]:
    """The swings worth a look, and where each leaves the two posts."""
    lines: dict[Move, Line] = {Leave(seat): line}
    for pin, arc in zip(Post, arcs, strict=True):
        turns = [t for t in arc if t and (t % _EVERY == 0 or t in (arc[0], arc[-1]))]
        for turn in sorted(turns, key=abs):
            if abs(turn) <= 180 or turn - (360 if turn > 0 else -360) not in arc:
                lines[Swing(seat, pin, turn)] = line.swung(pin, turn)
    a, b = np.array([(one.a, one.b) for one in lines.values()]).T[:, :, None]
    return tuple(lines), a, b


def _survey(table: Table, seat: int, steps: Numbers) -> tuple[Sequence[Move], Numbers, Numbers]:
    """Swings, the steps to go after each, and the seat's share. Detours are taken to stay."""
    moves, a, b = _lines(table.line, seat, *(judge.free_arc(table, pin) for pin in Post))
    heads = rating.heads_of(table)
    flown = steps_as_the_crow_flies(a, b, heads)
    after = np.maximum(0.01, flown + steps - flown[0])
    return moves, after, rating.shares(after, rating.exposures(a, b, heads))[:, seat].round(7)


def shift(table: Table, seat: int, steps: Numbers) -> Numbers:
    """What the seat's best-looking swing would add to each worm's steps to go."""
    _moves, after, shares = _survey(table, seat, steps)
    return np.asarray(after[shares.argmax()] - steps)


def promising(table: Table, seat: int, count: int) -> list[Move]:
    """Leaving the line, and the best-looking swings that are not alike."""
    moves, _after, shares = _survey(table, seat, rating.distances(table))
    swings: list[Swing] = []
    for index in np.argsort(-shares, kind="stable"):
        move = moves[index]
        if isinstance(move, Swing) and len(swings) < count:
            alike = (s.pin is move.pin and abs(s.degrees - move.degrees) < _APART for s in swings)
            if not any(alike):
                swings.append(move)
    return [Leave(seat), *swings]
