"""Measures how often a hint's reason names nothing on the table, and prints samples to read.

Run it from the top of a checkout: python -m tools.reasons [GAME ...] [--show N] [--lang CODE]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from games import reasons
from games.catalogue import GAMES
from games.contract import CHANCE, Advice, Reason
from games.match import Match, Seat
from games.simulation import play_out
from worm_race.words import LANGUAGES, use_language
from worm_race.words.faults import reason_for
from worm_race.words.seats import seat_names

_A_MATCH = 10  # hints


class Sample(NamedTuple):
    """A hint, with what it was asked about."""

    match: Match
    view: Any
    advice: Advice
    reason: Reason


def samples(name: str, seed: int = 1) -> Iterator[Sample]:
    """From matches of `medium` players at every number of seats, wherever options differ."""
    game, rng = GAMES[name], Random(seed)
    for number in count():
        seats = [Seat("medium")] * game.seat_counts[number % len(game.seat_counts)]
        play_out(match := Match(game, seats, seed=rng.getrandbits(32)))
        stops = match.stops()[:-1]
        rng.shuffle(stops)
        hints = (_hint(match, stop, rng) for stop in stops if match.moves[stop].seat != CHANCE)
        yield from islice((one for one in hints if len(one.advice.options) > 1), _A_MATCH)


def _hint(match: Match, at: int, rng: Random) -> Sample:
    view = match.game.view(match.state_after(at), match.moves[at].seat)
    return Sample(match, view, *match.game.hint(view, rng))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons")
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--hints", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=0, help="how many of each kind to print")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=["en"])
    args = parser.parse_args()
    for name in args.games:
        found = list(islice(samples(name, args.seed), args.hints))
        empty = sum(isinstance(one.reason.why, reasons.Why) for one in found)
        alone = sum(not one.reason.against for one in found) - empty
        print(f"{name}: {len(found) - empty - alone} compare two options, ", end="")
        print(f"{alone} say that they come to the same, {empty} name nothing on the table")
        for why, times in Counter(one.reason.why for one in found).most_common():
            print(f"{times:5} {why.name}")
            for one in [one for one in found if one.reason.why is why][: args.show]:
                for code in args.lang:
                    use_language(code)
                    print(" " * 8 + reason_for(one.reason, seat_names(one.match)))


if __name__ == "__main__":
    main()
