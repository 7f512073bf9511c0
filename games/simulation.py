"""Computer seats playing each other, and what can be told from the results."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, wait
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from games import matchfile
from games.contract import Outcome
from games.match import SEEDS, Match
from games.players import move_job

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations
_BATCH = 2000  # games handed out at once, so that memory stays flat however many are asked for


@dataclass(frozen=True)
class Result:
    """The end of one simulated game."""

    outcome: Outcome
    scores: tuple[int, ...]
    file: bytes
    """Empty unless files were asked for."""


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


def play_out(match: Match) -> Outcome:
    """Let the computer seats finish a match."""
    while not (outcome := match.outcome):
        match.play_all(move_job(match, match.actors[0])())
    return outcome


def simulate(
    start: Match, games: int, files: bool, workers: Executor | None = None
) -> Iterator[Result]:
    """Matches set up like `start`, in order. Each has a seed from that match's and its number."""
    play = partial(_play_one, start, files)
    if not workers:
        yield from map(play, range(games))
        return
    for first in range(0, games, _BATCH):
        batch = range(games)[first : first + _BATCH]
        size = 1 + len(batch) // 200  # a quick game costs less than sending it
        chunks = (batch[at : at + size] for at in range(0, len(batch), size))
        for future in [workers.submit(_play_all, play, chunk) for chunk in chunks]:
            while not wait([future], 0.1).done:  # on Windows, Ctrl+C does not end a wait
                pass
            yield from future.result()


def _play_all(play: Callable[[int], Result], numbers: range) -> list[Result]:
    return list(map(play, numbers))


def _play_one(start: Match, files: bool, number: int) -> Result:
    seed = Random(f"{start.seed} game {number}").randrange(SEEDS)
    match = Match(start.game, start.seats, start.options, seed)
    outcome = play_out(match)
    return Result(outcome, match.scores, matchfile.encode(match) if files else b"")


class Tally:
    """Each seat's wins and scores over many games, with 95% intervals."""

    def __init__(self, seats: int) -> None:
        self.games = 0
        self._wins = [Fraction()] * seats
        self._scores: list[Counter[int]] = [Counter() for _ in range(seats)]

    def add(self, result: Result) -> None:
        self.games += 1
        for seat in result.outcome.winners:
            self._wins[seat] += Fraction(1, len(result.outcome.winners))
        for seen, score in zip(self._scores, result.scores, strict=False):
            seen[score] += 1

    @property
    def wins(self) -> list[float]:
        return [float(won) for won in self._wins]

    @property
    def shares(self) -> list[Estimate]:
        return [share(won, self.games) for won in self.wins]

    @property
    def means(self) -> list[Estimate]:
        """Empty for a game without scores."""
        return [mean(list(seen.elements())) for seen in self._scores if seen]


def share(wins: float, games: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(wins / games, max(0.0, middle - spread), min(1.0, middle + spread))


def mean(scores: list[int]) -> Estimate:
    """With the normal interval, which is too narrow for a handful of games."""
    value = statistics.fmean(scores)
    spread = _Z * statistics.stdev(scores) / math.sqrt(len(scores)) if len(scores) > 1 else 0
    return Estimate(value, value - spread, value + spread)
