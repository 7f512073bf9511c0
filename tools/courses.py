"""Races `easy` worms on every course: each must end at the line, and no lane may be favoured.

Run it from the top of a checkout: python -m tools.courses [SEATS]
"""

import os
import sys
from collections import Counter
from functools import partial

from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.courses import COURSES, SURPRISE, surprise
from games.worms.race import Ending
from worm_race import workers

RACES, SURPRISES, MOST_SHARES = 300, 100, 1.5


def race(name: str, seats: int, seed: int) -> tuple[int | None, int]:
    """Who touched the line, if anyone did, and in which round."""
    course = surprise(seed) if name == SURPRISE else COURSES[name]
    match = Match(GAMES["worms"], [Seat("easy")] * seats, {"course": course.keys()}, seed)
    outcome = play_out(match)
    return outcome.winners[0] if outcome.reason is Ending.TOUCHED else None, match.state.race.round


def main(seats: int = 3) -> int:
    sound = True
    with workers.spawn(os.cpu_count() or 1) as pool:
        for name, races in [(SURPRISE, SURPRISES), *((name, RACES) for name in COURSES)]:
            winners, rounds = zip(*pool.map(partial(race, name, seats), range(races)), strict=True)
            wins = Counter(winners)
            best = max(wins[seat] for seat in range(seats)) * seats / races
            facts = f"{wins[None]} unfinished, longest {max(rounds)} rounds"
            print(f"{name:>9}: {facts}, best seat {best:.2f} shares", flush=True)
            sound &= not wins[None] and (name == SURPRISE or best <= MOST_SHARES)
    return 0 if sound else 1


if __name__ == "__main__":
    raise SystemExit(main(*map(int, sys.argv[1:])))
