"""The strongest worm, and its advice. It weighs every decision by its chance of winning."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Any

import numpy as np

from games.contract import Advice, Move, Option, ranked
from games.worms import crawls, odds, swings
from games.worms.bids import FACES, Round
from games.worms.moves import NUMBERS, Bid, Choose, Face, Leave, Reverse
from games.worms.outline import Numbers
from games.worms.outlook import SHUT, best_crawl, steps_of
from games.worms.race import Phase, Race, View, open_numbers

_OFTEN = 0.03  # a bid that is in the mix this often is no mistake
_CRAWLS, _SWINGS = 3, 4  # how many of the best-looking get the real ways worked out


class Why(Enum):
    """The reasons that a hint gives."""

    BID_FINISHES = auto()
    BID_CANCELS = auto()
    BID_SWINGS = auto()
    BID_MOVES = auto()
    FINISHES = auto()
    BACKS_OUT = auto()
    BLOCKS = auto()
    SHORTEST = auto()
    BETWEEN_POSTS = auto()
    BEST_NUMBER = auto()
    SNATCHES = auto()
    DRAWS_NEARER = auto()
    HINDERS = auto()
    NO_BETTER_SWING = auto()
    SHUT_IN = auto()
    SHUTS = auto()
    PLACES = auto()


Reason = tuple[Why, dict[str, Any]]


def hard(view: View, rng: Random) -> Sequence[Move]:
    if view.race.phase is Phase.BID:
        return advise(view, rng).moves
    return ranked(_options(view.race))[0].moves  # a reason costs as much again


def prospects(view: View) -> tuple[float, ...]:
    return tuple(odds.standing(view.race).tolist())


def advise(view: View, rng: Random, made: Sequence[Move] = ()) -> Advice:
    race, seat = view.race, view.seat
    assert seat is not None
    if race.phase is Phase.BID:
        return _bid(race, seat, rng, made)
    own = [_option(race, tuple(made))] if made else []
    options = ranked([*_options(race), *own])
    return Advice(options[0].moves, *_why(race, options[0].moves), options, next(iter(own), None))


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
    end = _crawled_on(after, seat)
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


def _crawled_on(race: Race, seat: int) -> Race:
    due = race.phase is Phase.CRAWL and race.mover == seat
    return crawls.played(race, best_crawl(race))[0] if due else race


def _why(race: Race, moves: tuple[Move, ...]) -> Reason:
    seat = race.mover
    end = _crawled_on(crawls.played(race, moves)[0], seat)
    if end.outcome and seat in end.outcome.winners:
        return Why.FINISHES, {}
    was, now = steps_of(race), steps_of(end)
    if now[seat] == SHUT:
        return Why.SHUT_IN, {}
    if shut := [s for s in race.seats if was[s] < now[s] == SHUT]:
        return Why.SHUTS, {"rival": shut[0]}
    rivals = sorted((s for s in race.seats if s != seat and now[s] > was[s]), key=was.__getitem__)
    own = {"was": was[seat], "now": now[seat]}
    theirs = {"rival": rivals[0], "was": was[rivals[0]], "now": now[rivals[0]]} if rivals else {}
    if not theirs and not now[seat] < was[seat] < SHUT and not isinstance(moves[0], Leave):
        return Why.PLACES, {}
    if race.phase is Phase.CHOOSE:
        return Why.BEST_NUMBER, own
    if race.phase is Phase.CRAWL:
        if any(isinstance(move, Reverse) for move in moves):
            return Why.BACKS_OUT, own
        if theirs:
            return Why.BLOCKS, theirs
        return Why.SHORTEST if moves == best_crawl(race) else Why.BETWEEN_POSTS, own
    if isinstance(moves[0], Leave):
        return Why.NO_BETTER_SWING, {}
    if theirs and theirs["was"] <= max(NUMBERS) < theirs["now"]:
        return Why.SNATCHES, theirs
    return (Why.HINDERS, theirs) if theirs and now[seat] >= was[seat] else (Why.DRAWS_NEARER, own)


def _bid(race: Race, seat: int, rng: Random, made: Sequence[Move]) -> Advice:
    coming = Round(race)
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
    return Advice(by_face[face].moves, *_why_bid(coming, expected, seat, face), options, own, sound)


def _why_bid(coming: Round, expected: Numbers, seat: int, face: Face) -> Reason:
    place = FACES.index(face)

    def percent(happens: Any) -> int:
        return round(100 * float(coming.worths(expected, happens)[seat, place]))

    if finishes := percent(coming.finishers):
        return Why.BID_FINISHES, {"face": str(face), "percent": finishes}
    # How often each seat would bid this face and finish by it.
    threats = expected[:, place] * coming.worths(expected, coming.finishers)[:, place]
    if threats.round(7).max() > 0.05:
        return Why.BID_CANCELS, {"face": str(face), "rival": int(threats.round(7).argmax())}
    why = Why.BID_SWINGS if face is Face.X else Why.BID_MOVES
    return why, {"face": str(face), "percent": percent(coming.alone)}
