"""The strongest bug: it weighs each card, and the card that it passes, by its chance of winning."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from random import Random

import numpy as np

from games.bugs.atlas import KINDS, ROUNDS, Indices, Numbers, PositionTable, atlas, chances, shares
from games.bugs.bug import CARDS, Card
from games.bugs.moves import Done, Keep, Play, Step
from games.bugs.race import Phase, Race, View
from games.bugs.walking import results, walked
from games.contract import Advice, Move, Option, ranked
from games.tuples import without

_SAMPLES = 6  # for each kind of card, of the rest of a hand of four


def hard(view: View, rng: Random) -> Sequence[Move]:
    return advise(view, rng).moves


def advise(view: View, rng: Random, made: Sequence[Move] = ()) -> Advice:
    assert view.seat is not None
    return (_keep if view.race.phase is Phase.DRAFT else _walk)(view, view.seat, rng, made)


def prospects(view: View) -> tuple[float, ...]:
    race = view.race
    if race.outcome:
        return tuple(
            (seat in race.outcome.winners) / len(race.outcome.winners) for seat in race.seats
        )
    return tuple(chances(_finishes(race)).tolist())


def _atlas(race: Race) -> PositionTable:
    return atlas(race.runners[0].start.levels, race.cards)


def _finishes(race: Race) -> Numbers:
    """With no card known: a bug that is not done has an average round."""
    known = _atlas(race)
    return np.array(
        [
            known.finishes[known.number(runner.bug)]
            if runner.done
            else known.moves[known.number(runner.start)] @ known.finishes
            for runner in race.runners
        ]
    )


def _worth(finishes: Numbers, seat: int, rounds: float) -> float:
    """In a race that is as good as settled, it still hurries."""
    return float(chances(finishes)[seat]) - rounds * 1e-5


def _keep(view: View, seat: int, rng: Random, made: Sequence[Move]) -> Advice:
    race, hand, known = view.race, view.hand, _atlas(view.race)
    seats, finishes = len(race.runners), _finishes(race)
    following = (seat + 1) % seats
    at = [known.number(runner.bug) for runner in race.runners]
    unseen = Counter(CARDS) - Counter(race.discards + hand.kept + hand.offered)
    stack = np.array([unseen[card] for card in KINDS]) + 1e-9
    costs = known.rounds[known.best_after(np.array(at)[:, None], np.arange(len(KINDS))[:, None])]
    passed_to_us, kept_by_next = shares(np.array([-costs[seat - 1], costs[following]]), stack)
    filler = np.array(rng.choices(range(len(KINDS)), stack.tolist(), k=len(KINDS) * _SAMPLES * 2))

    def ends(who: int, sure: tuple[Card, ...], likely: Numbers) -> tuple[Indices, Numbers]:
        """Where a seat may get to with these cards, one of those `likely`, and any others."""
        samples = _SAMPLES if race.cards > 2 else 1
        unknown = [np.tile(np.arange(len(KINDS)), samples), *filler.reshape(2, -1)]
        columns = [np.full(len(unknown[0]), KINDS.index(card)) for card in sure]
        hands = np.column_stack([*columns, *unknown][: race.cards])
        return known.best_after(at[who], hands), np.tile(likely, samples) / samples

    def option(card: Card) -> Option:
        own, odds = ends(seat, (*hand.kept, card), passed_to_us)
        gift = min(without(hand.offered, card), key=lambda c: costs[following, KINDS.index(c)])
        theirs, their_odds = ends(following, (gift,), kept_by_next)
        finishes[seat] = odds @ known.finishes[own]
        finishes[following] = their_odds @ known.finishes[theirs]
        return Option((Keep(seat, card),), _worth(finishes, seat, float(odds @ known.rounds[own])))

    options = ranked(map(option, dict.fromkeys(hand.offered)))
    own = next((one for one in options if one.moves == tuple(made[:1])), None)
    return Advice(options[0].moves, options, own)


def _walk(view: View, seat: int, rng: Random, made: Sequence[Move]) -> Advice:
    race, known, finishes = view.race, _atlas(view.race), _finishes(view.race)
    runner = race.runners[seat]

    def option(moves: Sequence[Move]) -> Option:
        end = runner.bug.stepped(move.part for move in moves if isinstance(move, Step))
        finishes[seat] = known.finishes[number := known.number(end)]
        if end.after([()]).home and not end.home:  # the body was forgotten, which costs a round
            finishes[seat] = np.roll(finishes[seat], len(finishes[seat]) // (ROUNDS + 1))
        return Option(
            tuple(moves), _worth(finishes, seat, known.rounds[number] - end.leg_sum / 100)
        )

    ends = results(runner, view.hand.kept)
    orders = {end: order for order, end in reversed(ends.items())}
    options = ranked(option([*walked(seat, runner, one), Done(seat)]) for one in orders.values())
    own = option(_completed(view, seat, made)) if made else None
    return Advice(options[0].moves, options, own and Option(tuple(made), own.worth))


def _completed(view: View, seat: int, made: Sequence[Move]) -> list[Move]:
    """A walk that was broken off, with its best ending."""
    runner, cards = view.race.runners[seat], view.hand.kept
    for move in takewhile(lambda move: not isinstance(move, Done), made):
        if isinstance(move, Play):
            runner, cards = runner._replace(owed=move.card), without(cards, move.card)
        elif isinstance(move, Step):
            runner = runner.stepped(move.part)
    if isinstance(made[-1], Done):
        return list(made)
    ends = results(runner, cards)
    best = max(ends, key=lambda order: (ends[order].home, ends[order].leg_sum))
    return [*made, *walked(seat, runner, best), Done(seat)]
