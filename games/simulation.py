"""Computer seats playing each other, and what can be told from the results."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random

from games import matchfile
from games.contract import Outcome
from games.match import SEEDS, Match
from games.players import thought

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations
_BATCH = 2000  # games handed out at once, so that memory stays flat however many are asked for


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    file: bytes


def play_out(match: Match) -> Outcome:
    """Let the computer seats finish a match."""
    while not (outcome := match.outcome):
        for move in thought(match, match.actors[0])():
            match.play(move)
    return outcome


def simulate(start: Match, games: int, workers: Executor | None = None) -> Iterator[Result]:
    """Matches set up like `start`, in order. Each has a seed from that match's and its number."""
    play = partial(_play_one, start)
    numbers = iter(range(games))
    while batch := list(islice(numbers, _BATCH)):
        yield from workers.map(play, batch) if workers else map(play, batch)


def _play_one(start: Match, number: int) -> Result:
    seed = Random(f"{start.seed} game {number}").randrange(SEEDS)
    match = Match(start.game, start.seats, start.options, seed)
    return Result(play_out(match), matchfile.encode(match))


def share_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins, which stays honest near 0 and 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - spread), min(1.0, middle + spread)
