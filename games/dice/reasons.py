"""The reasons that a hint gives in Dice Sheet."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import Any

from games.contract import Advice, Move, Option, Reason
from games.dice import events, rules
from games.dice.moves import Bonus, Done, Pass, Reroll, Take
from games.dice.state import ROLLS, State

_CLOSE = 0.3  # points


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


def reason(state: State, advice: Advice) -> Reason:
    best, *others = advice.options
    made = advice.made.moves if advice.made else ()
    played = [one for one in others if one.moves[:1] == made]
    return Reason(*_why(state, best, played or others))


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
