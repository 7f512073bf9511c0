"""The coach's longest verdict, which a computer may have to wait for, against `hard`'s thought."""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from games.catalogue import GAMES
from games.coaching import verdict_job
from games.contract import CHANCE
from games.match import Match, Seat
from games.players import move_job
from tools.benchmark.figure import Figure

MATCHES = 4


def longest(name: str) -> tuple[float, float]:
    """Milliseconds of CPU, over every turn of `medium` players at a table of three."""
    game, verdicts, thoughts = GAMES[name], [], []
    for seed in range(MATCHES):
        match = Match(game, [Seat("medium")] * 3, seed=seed)
        while not match.outcome:
            seat, since = match.actors[0], len(match.history)
            view = game.view(match.state, None if seat == CHANCE else seat)
            match.play_all(move_job(match, seat)())
            if seat != CHANCE:
                thoughts.append(_cpu(partial(game.players["hard"], view, match.rng(seat))))
                verdicts.append(_cpu(verdict_job(match, seat, since)))
    return max(verdicts), max(thoughts)


def _cpu(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def figures() -> Iterator[Figure]:
    for name, game in GAMES.items():
        if game.advises:
            yield Figure(name, *longest(name), most=500)
