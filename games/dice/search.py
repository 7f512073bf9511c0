"""Each legal move, followed through its bonuses and +1s until the dice must be rolled again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.contract import Move, Option, ranked
from games.dice import rules
from games.dice.features import GIFT_DUE, bits
from games.dice.moves import DICE, Done
from games.dice.network import prospects
from games.dice.sheet import CHOICE_ROUND, ORANGE_FACTORS, ROUND_GIFTS
from games.dice.state import Phase, State

_BEAM = 12  # lines that go on to spend another +1, besides the best of each first move
_MOST_CHAINS = 400  # for one move; beyond that, its other orders of bonuses are not tried


class Variation(NamedTuple):
    """Some moves, and the state that they lead to."""

    moves: tuple[Move, ...]
    state: State


def standing(state: State, seat: int, turn_over: bool = False) -> list[int]:
    """The columns of `features`, when the seat next needs dice."""
    sheet, solo, turns = state.sheets[seat], len(state.sheets) == 1, max(2, len(state.sheets))
    number, turn = state.round, int(state.passive) if solo else state.active
    stage, pips = 0, [0] * len(DICE)
    if state.phase is Phase.OVER:
        number = 0
    elif turn_over:
        number, turn = number + (turn + 1) // turns, (turn + 1) % turns
        if not turn:
            if number in ROUND_GIFTS:
                sheet = sheet.plus(ROUND_GIFTS[number])
            if number == CHOICE_ROUND:
                stage = GIFT_DUE
            if number > state.rounds:
                number = 0
    elif state.phase is Phase.GIFT:
        stage = GIFT_DUE if seat >= state.seat else 0
    elif turn == seat:
        stage, pips = state.rolls, [0 if die in state.hand else state.pips[die] for die in DICE]
    yellow, blue, green, orange, purple = sheet.written
    return [
        *(bits(yellow), bits(blue), len(green)),
        *(len(orange), sum(map(int.__mul__, orange, ORANGE_FACTORS))),
        *(len(purple), sum(purple), purple[-1] % 6 + 1 if purple else 1),
        *(sheet.rerolls, sheet.plus_ones, sheet.wolves),
        *pips,
        *(number, turn, stage, turns, seat, solo),
    ]


def weigh(state: State, foresight: float = 1, poor: bool = False) -> tuple[Option, ...]:
    """The best line for each legal move. `foresight` is how much points still to come count."""
    seat, best = state.seat, dict[Move, Option]()
    lines = list(followed(Variation((), state), list(rules.legal_moves(state, seat))))
    while lines:
        standings = [standing(one.state, seat, one.state.phase is Phase.EXTRA) for one in lines]
        now, later = prospects(standings, poor)
        weighed = sorted(
            zip((now + foresight * later).tolist(), lines, strict=True), key=lambda pair: -pair[0]
        )
        spenders: dict[Move, list[Variation]] = {}
        for rank, (worth, line) in enumerate(weighed):
            first, done = line.moves[0], isinstance(line.moves[0], Done)
            if first not in best or worth > best[first].worth:
                ending = (Done(seat),) if line.state.phase is Phase.EXTRA and not done else ()
                best[first] = Option(line.moves + ending, worth)
            can_spend = line.state.phase is Phase.EXTRA and line.state.sheet.plus_ones and not done
            if can_spend and (rank < _BEAM or first not in spenders):
                spenders.setdefault(first, []).append(line)
        lines = [longer for alike in spenders.values() for longer in _spending(alike)]
    return ranked(best.values())


def _spending(lines: list[Variation]) -> Iterator[Variation]:
    """With one more +1. The same marks in another order count once."""
    seen = set()
    for line in lines:
        extras = [
            m for m in rules.legal_moves(line.state, line.state.seat) if not isinstance(m, Done)
        ]
        for longer in followed(line, extras):
            key = *standing(longer.state, line.state.seat, True), frozenset(longer.state.extras)
            if key not in seen:
                seen.add(key)
                yield longer


def followed(line: Variation, moves: Sequence[Move]) -> Iterator[Variation]:
    """Each move, with every way of marking its bonuses."""
    for move in moves:
        if isinstance(move, Done):
            yield Variation((move,), line.state)
            continue
        open_lines = [Variation((*line.moves, move), rules.play(line.state, move)[0])]
        seen: set[object] = set()
        while open_lines:
            made, state = one = open_lines.pop()
            if not (state.due and state.seat == move.seat):
                yield one
                continue
            for count, bonus in enumerate(rules.legal_moves(state, move.seat)):
                if count and len(seen) > _MOST_CHAINS:
                    break
                after = rules.play(state, bonus)[0]
                key = *standing(after, move.seat, True), frozenset(after.due)
                if key not in seen:
                    seen.add(key)
                    open_lines.append(Variation((*made, bonus), after))
