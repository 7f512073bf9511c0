"""The strongest worm, and its advice. It weighs every decision by its chance of winning."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.contract import Advice, Move, Option, ranked
from games.worms import crawls, odds, swings
from games.worms.bids import FACES, round_of
from games.worms.moves import Bid, Choose
from games.worms.race import Phase, Race, View, open_numbers

_OFTEN = 0.03  # a bid that is in the mix this often is no mistake
_CRAWLS, _SWINGS = 3, 4  # how many of the best-looking get the real ways worked out


def hard(view: View, rng: Random) -> Sequence[Move]:
    return advise(view, rng).moves


def prospects(view: View) -> tuple[float, ...]:
    return tuple(odds.standing(view.race).tolist())


def advise(view: View, rng: Random, made: Sequence[Move] = ()) -> Advice:
    race, seat = view.race, view.seat
    assert seat is not None
    if race.phase is Phase.BID:
        return _bid(race, seat, rng, made)
    own = [_option(race, tuple(made))] if made else []
    options = ranked([*_options(race), *own])
    return Advice(options[0].moves, options, next(iter(own), None))


def _options(race: Race) -> list[Option]:
    tries: list[tuple[Move, ...]]
    if race.phase is Phase.CHOOSE:
        tries = [(Choose(race.mover, number),) for number in reversed(open_numbers(race.bids))]
    elif race.phase is Phase.CRAWL:
        tries = crawls.promising(race, _CRAWLS)
    else:
        tries = [(move,) for move in swings.promising(race.table, race.mover, _SWINGS)]
    return [_option(race, moves) for moves in tries]


def _option(race: Race, moves: tuple[Move, ...]) -> Option:
    seat, (after, moves) = race.mover, crawls.played(race, moves)
    end = crawls.crawled_on(after, seat)
    if end.outcome:
        return Option(moves, float(odds.standing(end)[seat]))
    table, steps = end.table, odds.distances(end.table)
    if race.phase is not Phase.SWING:
        before = odds.distances(race.table)
        lasting = np.array(
            [1 if s == seat or s in end.movers else crawls.LASTING for s in race.seats]
        )
        steps = before + lasting * (steps - before)
    if end.phase is Phase.SWING and end.mover == seat:
        steps = steps + swings.shift(table, seat, steps)
    exposure = odds.exposures(table.line.a, table.line.b, odds.heads_of(table))
    chance = odds.after_the_round(end, steps, exposure, end.movers)[seat]
    return Option(moves, float(chance - steps[seat] * 1e-5))  # in a lost race, it still hurries


def _bid(race: Race, seat: int, rng: Random, made: Sequence[Move]) -> Advice:
    coming = round_of(race)
    mix, expected = coming.solve(seat)
    worths = coming.worths(expected)[seat]
    by_face = {
        f: Option((Bid(seat, f),), float(worths[FACES.index(f)])) for f in race.allowed_faces(seat)
    }
    options = ranked(by_face.values())
    best = next(face for face, option in by_face.items() if option is options[0])
    face = best if made else rng.choices(FACES, (mix * (mix >= _OFTEN)).round(3).tolist())[0]
    own = next((option for option in options if option.moves == tuple(made[:1])), None)
    sound = any(own is one and mix[FACES.index(f)] >= _OFTEN for f, one in by_face.items())
    return Advice(by_face[face].moves, options, own, sound)
