"""The strongest worm, and its advice. It chooses by `rating`, and advises in chances of winning."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from random import Random

import numpy as np

from games.contract import Advice, Move, Option, ranked
from games.worms import crawls, odds, rating, swings
from games.worms.bids import FACES, round_of
from games.worms.moves import Bid, Choose
from games.worms.outlook import way_of
from games.worms.race import Phase, Race, View, open_numbers

_OFTEN = 0.03  # a bid that is in the mix this often is no mistake
# Nor is one that keeps this share of the best bid's chance, or comes this near to it.
_NEARLY_AS_GOOD, _NEAR_ENOUGH = 0.6, 0.1
_CRAWLS, _SWINGS = 3, 4  # how many of the best-looking get the real ways worked out


def hard(view: View, rng: Random) -> Sequence[Move]:
    race, seat = view.race, view.seat
    assert seat is not None
    return [_mixed(race, seat, rng)] if race.phase is Phase.BID else rated(race)[0].moves


def prospects(view: View) -> tuple[float, ...]:
    return tuple(odds.standing(view.race).tolist())


def advise(view: View, rng: Random, made: Sequence[Move] = ()) -> Advice:
    race, seat = view.race, view.seat
    assert seat is not None
    if race.phase is Phase.BID:
        return _bid(race, seat, rng, made)
    own = crawls.played(race, tuple(made))[1]
    ends = _ends(race, own)
    options = _in_order(
        Option(moves, float(odds.standing(ends[moves])[seat]))
        for moves, _share in _by_share(race, ends)
    )
    to_go = {moves: way.steps for moves, end in ends.items() if (way := way_of(end, seat))}
    return Advice(options[0].moves, options, _find(options, own), to_go=to_go)


def _in_order(options: Iterable[Option]) -> tuple[Option, ...]:
    """None is worth more than one that `hard` prefers, so a move costs only if both agree."""
    return tuple(accumulate(options, lambda a, b: Option(b.moves, min(a.worth, b.worth))))


def _find(options: Iterable[Option], moves: Sequence[Move]) -> Option | None:
    return next((option for option in options if option.moves == tuple(moves)), None)


def rated(race: Race, own: tuple[Move, ...] = ()) -> tuple[Option, ...]:
    """The mover's likely options and its `own`, the best first, each with its share of the lead."""
    return _by_share(race, _ends(race, own))


def _by_share(race: Race, ends: Mapping[tuple[Move, ...], Race]) -> tuple[Option, ...]:
    return ranked(Option(moves, _share(race, end)) for moves, end in ends.items())


def _ends(race: Race, own: tuple[Move, ...]) -> dict[tuple[Move, ...], Race]:
    """Where each of those options leads."""
    tries: list[tuple[Move, ...]]
    if race.phase is Phase.CHOOSE:
        tries = [(Choose(race.mover, number),) for number in reversed(open_numbers(race.bids))]
    elif race.phase is Phase.CRAWL:
        tries = crawls.promising(race, _CRAWLS)
    else:
        tries = [(move,) for move in swings.promising(race.table, race.mover, _SWINGS)]
    played = (crawls.played(race, moves) for moves in [*tries, own] if moves)
    return {moves: crawls.crawled_on(after, race.mover) for after, moves in played}


def _share(race: Race, end: Race) -> float:
    seat = race.mover
    if end.outcome:
        return float(odds.standing(end)[seat])
    table, steps = end.table, rating.distances(end.table)
    if race.phase is not Phase.SWING:
        before = rating.distances(race.table)
        lasting = np.array(
            [1 if s == seat or s in end.movers else crawls.LASTING for s in race.seats]
        )
        steps = before + lasting * (steps - before)
    if end.phase is Phase.SWING and end.mover == seat:
        steps = steps + swings.shift(table, seat, steps)
    exposure = rating.exposures_on(table)
    share = rating.after_the_round(end, steps, exposure, end.movers)[seat]
    return float(share - steps[seat] * 1e-5)  # in a lost race, it still hurries


def _mixed(race: Race, seat: int, rng: Random) -> Bid:
    mix = round_of(race).solve(seat)[0]
    return Bid(seat, *rng.choices(FACES, (mix * (mix >= _OFTEN)).round(3).tolist()))


def _bid(race: Race, seat: int, rng: Random, made: Sequence[Move]) -> Advice:
    coming = round_of(race)
    mix, expected = coming.solve(seat)
    shares, chances = (coming.worths(expected, of)[seat].tolist() for of in (None, coming.chances))
    places: dict[tuple[Move, ...], int] = {
        (Bid(seat, face),): FACES.index(face) for face in race.allowed_faces(seat)
    }
    liked = ranked(Option(moves, shares[place]) for moves, place in places.items())
    options = _in_order(Option(moves, chances[places[moves]]) for moves, _share in liked)
    if not (own := _find(options, made[:1])):
        return Advice((_mixed(race, seat, rng),), options)
    best = options[0].worth
    mixed = bool(mix[places[own.moves]] >= _OFTEN)
    sound = mixed or own.worth >= min(_NEARLY_AS_GOOD * best, best - _NEAR_ENOUGH)
    return Advice(options[0].moves, options, own, sound)
