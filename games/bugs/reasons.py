"""The reasons that a hint gives in Bug Track."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from games.bugs.bug import Bug, Card
from games.bugs.moves import Done, Keep, Step
from games.bugs.race import View
from games.bugs.walking import results
from games.contract import Advice, Reason
from games.tuples import without


class Why(Enum):
    """The reasons that a hint gives."""

    MOST_STEPS = auto()
    STARVES = auto()
    MAKES_ROOM = auto()
    PAYS_LATER = auto()
    GETS_HOME = auto()
    BEST_ORDER = auto()
    BEST_STANCE = auto()
    ANY_ORDER = auto()
    STEP_ON = auto()
    NO_STEP_LEFT = auto()


def reason(view: View, advice: Advice) -> Reason:
    if isinstance(first := advice.moves[0], Keep):
        return Reason(*_why_keep(view, first.seat, first.card))
    return Reason(*_why_walk(view, first.seat, advice))


def _why_keep(view: View, seat: int, kept: Card) -> tuple[Why, dict[str, Any]]:
    def gain(bug: Bug, cards: Sequence[Card]) -> int:
        return max(bug.after([card]).leg_sum for card in cards) - bug.leg_sum

    runners, rest = view.race.runners, without(view.hand.offered, kept)
    bug = max(results(runners[seat], view.hand.kept).values(), key=lambda end: end.leg_sum)
    rival = (seat + 1) % len(runners)
    if gain(bug, [kept]) > gain(bug, rest):
        return Why.MOST_STEPS, {"n": gain(bug, [kept]), "other": gain(bug, rest)}
    if (denied := gain(runners[rival].bug, [kept])) > (given := gain(runners[rival].bug, rest)):
        return Why.STARVES, {"rival": rival, "n": denied, "other": given}
    return Why.PAYS_LATER if gain(bug, [kept]) < gain(bug, rest) else Why.MAKES_ROOM, {}


def _why_walk(view: View, seat: int, advice: Advice) -> tuple[Why, dict[str, Any]]:
    runner = view.race.runners[seat]
    best, *others = (
        runner.bug.stepped(move.part for move in option.moves if isinstance(move, Step))
        for option in advice.options
    )
    if advice.moves == (Done(seat),):
        return Why.NO_STEP_LEFT, {}
    if not view.hand.kept or not all(map(runner.bug.snag, runner.owed)):
        return Why.STEP_ON, {}
    if not others:
        return Why.ANY_ORDER, {}
    if best.home and not all(end.home for end in others):
        return Why.GETS_HOME, {}
    if (more := best.leg_sum - min(end.leg_sum for end in others)) > 0:
        return Why.BEST_ORDER, {"n": more}
    return Why.BEST_STANCE, {}
