"""The learned dice players, and the advice of the stronger."""

from collections.abc import Sequence
from enum import Enum, auto
from importlib.resources import files
from itertools import takewhile
from random import Random
from typing import Any

from games.contract import Advice, Move, Option
from games.dice import events, network, rules
from games.dice.moves import Bonus, Done, Pass, Reroll, Take
from games.dice.search import standing, weigh
from games.dice.state import ROLLS, Phase, State

PAR = files("games.dice") / "par.json"
"""For each number of seats, `hard`'s mean points in each part of the sheet."""
_CLOSE = 0.3  # points
_SHORT_SIGHT = 0.38


class Why(Enum):
    """The reasons that a hint gives."""

    ONLY_MOVE = auto()
    REROLL = auto()
    KEEP_PLUS_ONE = auto()
    PASS = auto()
    WINS_PRIZES = auto()
    FEEDS_WOLVES = auto()
    KEEPS_DICE = auto()
    SCORES = auto()
    PREPARES = auto()
    CLOSE_CALL = auto()


_PLAIN: dict[type, Why] = {Reroll: Why.REROLL, Done: Why.KEEP_PLUS_ONE, Pass: Why.PASS}


def hard(state: State, rng: Random) -> Sequence[Move]:
    return weigh(state)[0].moves


def medium(state: State, rng: Random) -> Sequence[Move]:
    """It grabs points now, and thinks too little of those to come."""
    return weigh(state, _SHORT_SIGHT)[0].moves


def advise(state: State, rng: Random, made: Sequence[Move] = ()) -> Advice:
    """Every move is a decision of its own, and an option goes on as well as it can."""
    options = weigh(state)
    played = next((one for one in options if one.moves[:1] == tuple(made[:1])), None)
    against = [played] if played and played is not options[0] else options[1:]
    own = played and Option(played.moves[:1], played.worth)
    return Advice(options[0].moves, *_why(state, options[0], against), options, own)


def prospects(state: State) -> tuple[float, ...]:
    seats = range(len(state.sheets))

    def has_played(seat: int) -> bool:
        place, now = ((one - state.active) % len(seats) for one in (seat, state.seat))
        return state.phase is not Phase.GIFT and place < now

    def rest(seat: int) -> list[int]:
        return standing(state, seat, has_played(seat))

    acting = rules.actors(state) == (state.seat,)
    waiting = [seat for seat in seats if not (acting and seat == state.seat)]
    worths = {state.seat: weigh(state)[0].worth} if acting else {}
    if waiting:
        now, later = network.prospects(list(map(rest, waiting)))
        worths |= zip(waiting, (now + later).tolist(), strict=True)
    return tuple(worths[seat] for seat in seats)


def _why(state: State, best: Option, others: Sequence[Option]) -> tuple[Why, dict[str, Any]]:
    """The plainest thing in which the best line beats the first of the others."""
    if not others:
        return Why.ONLY_MOVE, {}
    if (edge := round(best.worth - others[0].worth, 1)) < _CLOSE:
        return Why.CLOSE_CALL, {}
    facts = {"edge": edge if edge < 2 else round(edge)}
    if why := _PLAIN.get(type(best.moves[0])):
        return why, facts
    rivals = (one for one in others if not isinstance(one.moves[0], Reroll))
    own, rival = (_merits(state, one.moves) for one in (best, next(rivals, Option((), 0))))
    for why, count in own.items():
        if count > rival[why]:
            return why, {"n": count, "other": rival[why]}
    return Why.PREPARES, facts


def _merits(state: State, moves: Sequence[Move]) -> dict[Why, int]:
    """Of a line's first move with its bonuses. A +1 after it has a reason of its own."""
    seat, after, prizes = state.seat, state, 0
    own = [*moves[:1], *takewhile(lambda move: isinstance(move, Bonus), moves[1:])]
    for move in (move for move in own if not isinstance(move, Done)):
        before, (after, happened) = after, rules.play(after, move)
        prizes += sum(isinstance(event, events.Kept) for event in happened)
        prizes += sum(bool(due.prize) and due not in before.due for due in after.due)
    was, now = state.sheets[seat], after.sheets[seat]
    rolls_on = moves and isinstance(moves[0], Take) and state.rolls < ROLLS - 1
    return {
        Why.WINS_PRIZES: prizes,
        Why.FEEDS_WOLVES: now.wolves * (min(now.zone_scores()) - min(was.zone_scores())),
        Why.KEEPS_DICE: len(after.hand) if rolls_on else 0,
        Why.SCORES: now.total() - was.total(),
    }
