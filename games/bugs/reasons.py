"""Why one option is better than another in Bug Track."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

import numpy as np

from games.bugs.atlas import KINDS, atlas
from games.bugs.bug import LEGS, Bug, Card
from games.bugs.moves import Done, Keep, Play, Step
from games.bugs.race import View
from games.bugs.walking import results
from games.contract import Advice, Move, Reason
from games.reasons import Difference, compared, say, was_played, weightiest
from games.reasons import Why as Shared
from games.tuples import without


class Why(Enum):
    """The names of options, what speaks for an option, and what against."""

    LEFT_CARD = auto()
    RIGHT_CARD = auto()
    NTH_CARD = auto()
    KEEPING = auto()
    YOUR_CARD = auto()
    CARD_FIRST = auto()
    THIS_ORDER = auto()
    OTHER_ORDER = auto()
    YOUR_WALK = auto()

    STEPS = auto()
    GETS_HOME = auto()
    STARVES = auto()
    STARVES_WHOLLY = auto()
    MOVES_BODY = auto()
    FREES_LEGS = auto()
    MORE_LEGS = auto()
    MOVES_LAGGARD = auto()
    MAKES_ROOM = auto()
    NEEDED_STEPS = auto()
    SAME_CARDS = auto()
    ANY_ORDER = auto()
    STEP_ON = auto()
    NO_STEP_LEFT = auto()

    FEWER_STEPS = auto()
    NO_STEPS = auto()
    DOES_NOT = auto()
    FEEDS = auto()
    BODY_BEHIND = auto()
    FEWER_FREE = auto()
    FEWER_LEGS = auto()
    FURTHER = auto()


def reason(view: View, advice: Advice) -> Reason:
    return (_why_keep if isinstance(advice.moves[0], Keep) else _why_walk)(view, advice)


def _why_keep(view: View, advice: Advice) -> Reason:
    advised, others = compared(advice)
    keeps = [move for one in (advised, *others) if isinstance(move := one.moves[0], Keep)]
    if len(keeps) == 1:
        return say(Why.SAME_CARDS if len(view.hand.offered) > 1 else Shared.ONLY_MOVE)
    row = view.hand.kept + view.hand.offered
    names = [
        say(Why.YOUR_CARD)
        if was_played(advice, (keep,))
        else say(Why.KEEPING, card=_card_name(row.index(keep.card, len(view.hand.kept)), len(row)))
        for keep in keeps[:2]
    ]
    return weightiest(_keeping(view, keeps[0].seat, keeps[0].card, keeps[1].card), *names)


def _keeping(view: View, seat: int, kept: Card, other: Card) -> Iterator[Difference]:
    """The table of positions says which matters more: one's own bug, or the card passed on."""
    runners, cards = view.race.runners, (kept, other)
    start = _furthest(view, seat, view.hand.kept)
    own, theirs = (_furthest(view, seat, (*view.hand.kept, card)) for card in cards)
    rival = (seat + 1) % len(runners)
    rivals_bug, passed = runners[rival].bug, [without(view.hand.offered, card) for card in cards]
    gained = _rounds(view, start, [other]) - _rounds(view, start, [kept])
    denied = _rounds(view, rivals_bug, passed[0]) - _rounds(view, rivals_bug, passed[1])
    less, more = (
        max(rivals_bug.after([card]).leg_sum for card in rest) - rivals_bug.leg_sum
        for rest in passed
    )
    if less < more:
        pro = say(Why.STARVES if less else Why.STARVES_WHOLLY, rival=rival, steps=less)
        weight = 20 if denied / (len(runners) - 1) > gained and not own.home else 0.5
        yield Difference(weight, pro, say(Why.FEEDS, rival=rival, steps=more))
    yield from _stances(start, own, theirs)
    if len(kept) > len(other) and own.leg_sum - start.leg_sum < len(kept):
        pro, con = say(Why.MORE_LEGS, legs=len(kept)), say(Why.FEWER_LEGS, legs=len(other))
        yield Difference(2.5, pro, con)


def _furthest(view: View, seat: int, cards: tuple[Card, ...]) -> Bug:
    ends = results(view.race.runners[seat], cards).values()
    return max(ends, key=lambda end: (end.home, end.leg_sum))


def _rounds(view: View, bug: Bug, cards: Sequence[Card]) -> float:
    """The rounds to get home, with the best of these cards and any other."""
    known, kinds = atlas(bug.levels, view.race.cards), np.arange(len(KINDS))
    hands = (np.column_stack([np.full_like(kinds, KINDS.index(card)), kinds]) for card in cards)
    ends = (known.best_after(known.number(bug), hand) for hand in hands)
    return min(round(float(known.rounds[end].mean()), 7) for end in ends)


def _why_walk(view: View, advice: Advice) -> Reason:
    advised, others = compared(advice)
    runner = view.race.runners[advised.moves[0].seat]

    def end(moves: Sequence[Move]) -> Bug:
        return runner.bug.stepped(move.part for move in moves if isinstance(move, Step))

    best = end(advised.moves)
    if not (other := next((one for one in others if end(one.moves) != best), None)):
        if isinstance(advised.moves[0], Done):
            return say(Why.NO_STEP_LEFT)
        steps = best.leg_sum - runner.bug.leg_sum
        return say(Why.ANY_ORDER, steps=steps) if len(view.hand.kept) > 1 else say(Why.STEP_ON)
    row, pair = sorted(runner.played + view.hand.kept), (advised.moves, other.moves)
    firsts = [next((m.card for m in moves if isinstance(m, Play)), None) for moves in pair]
    names = [say(Why.THIS_ORDER), say(Why.OTHER_ORDER)]
    for index, (moves, first) in enumerate(zip(pair, firsts, strict=True)):
        if was_played(advice, moves):
            names[index] = say(Why.YOUR_WALK)
        elif first and firsts[0] != firsts[1]:
            names[index] = say(Why.CARD_FIRST, card=_card_name(row.index(first), len(row)))
    return weightiest(_stances(runner.bug, best, end(other.moves)), *names)


def _stances(start: Bug, own: Bug, other: Bug) -> Iterator[Difference]:
    """The differences between two places that a bug could get to."""
    if own.home and not other.home:
        yield Difference(30, say(Why.GETS_HOME), say(Why.DOES_NOT))
    steps, fewer = own.leg_sum - start.leg_sum, other.leg_sum - start.leg_sum
    if steps > fewer:
        con = say(Why.FEWER_STEPS, steps=fewer) if fewer else say(Why.NO_STEPS)
        yield Difference(10, say(Why.STEPS, steps=steps), con)
    elif own.steps_to_go < other.steps_to_go and own.body == other.body:
        pro = say(Why.NEEDED_STEPS, steps=own.steps_to_go)
        yield Difference(5, pro, say(Why.FURTHER, steps=other.steps_to_go))
    if own.body > other.body:
        yield Difference(4, say(Why.MOVES_BODY), say(Why.BODY_BEHIND))
    free, stuck = (sum(not bug.snag(leg) for leg in LEGS) for bug in (own, other))
    if free > stuck:
        yield Difference(3, say(Why.FREES_LEGS, legs=free), say(Why.FEWER_FREE, legs=stuck))
    for leg in (leg for leg in LEGS if own.at[leg] > other.at[leg] == start.at[leg]):
        if start.at[leg] < start.body:
            yield Difference(2, say(Why.MOVES_LAGGARD), say(Why.DOES_NOT))
        elif leg.rank < 2 and start.at[leg + 1] + 1 == start.at[leg]:
            yield Difference(1, say(Why.MAKES_ROOM), say(Why.DOES_NOT))


def _card_name(place: int, count: int) -> Reason:
    if count == 2:
        return say(Why.RIGHT_CARD if place else Why.LEFT_CARD)
    return say(Why.NTH_CARD, n=place + 1)
