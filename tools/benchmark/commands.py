"""`check` and `simulate`: ten times the work, and two jobs against two plain processes."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out, simulate
from tools.benchmark.figure import Figure, timed

PROPORTION, SPEED_UP = 1.25, 0.85
TABLES = {"worms": ("easy,easy,easy", 200), "dice": ("random", 4000), "bugs": ("easy,easy", 1500)}
"""Seats, and the games that they play in ten seconds or so."""


def check_a_move(match: Match, share: float) -> float:
    """Microseconds, in a file of that share of its moves."""
    part = match.until(round(share * len(match.history)))
    data = matchfile.encode(part)
    runs = (timed(lambda: matchfile.decode(data).replay()) for _ in range(9))
    return 1000 * min(runs) / len(part.history)


def a_game(game: str, games: int, seed: int = 1) -> float:
    start = Match(GAMES[game], [Seat(player) for player in TABLES[game][0].split(",")], seed=seed)
    return timed(lambda: list(simulate(start, games, files=False))) / games


def in_short_runs(game: str, games: int) -> float:
    return statistics.fmean(a_game(game, games // 10, seed) for seed in range(2, 12))


def side_by_side(game: str, games: int, jobs: int, processes: int) -> None:
    flags = f"--seats {TABLES[game][0]} --games {games // processes} --jobs {jobs} --seed".split()
    command = [sys.executable, "-m", "worm_race", "simulate", game, *flags]
    running = [
        subprocess.Popen([*command, str(seed)], stdout=subprocess.DEVNULL)
        for seed in range(processes)
    ]
    if any([process.wait() for process in running]):  # noqa: C419 - all must be waited for
        raise RuntimeError("simulate failed")


def figures() -> Iterator[Figure]:
    for name, game in GAMES.items():
        play_out(match := Match(game, [Seat("random")] * game.seat_counts[-1], seed=1))
        whole, tenth = (check_a_move(match, share) for share in (1, 0.1))
        what = f"check, a move of {len(match.history)} in {name}"
        yield Figure(what, whole, tenth, PROPORTION, unit="µs")
    for name, (_seats, games) in TABLES.items():
        # Turn about, so that a change in the machine's speed meets both alike.
        turns = [(a_game(name, games // 2), in_short_runs(name, games // 2)) for _ in range(3)]
        many, few = map(statistics.median, zip(*turns, strict=True))
        yield Figure(f"simulate, a game of {games // 2} in {name}", many, few, PROPORTION)
        ways = [partial(side_by_side, name, games, *how) for how in [(2, 1), (1, 2)]]
        runs = [list(map(timed, ways)) for _ in range(3)]
        pooled, plain = map(statistics.median, zip(*runs, strict=True))
        yield Figure("  with --jobs 2", pooled, plain, 1 / SPEED_UP)
