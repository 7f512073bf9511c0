"""Times the longest thought of `hard` in each game, against the longest of `easy`."""

import time

from games.catalogue import GAMES
from games.match import Match, Seat
from games.players import thought

MATCHES, TARGET = 6, 1.0


def longest(name: str, player: str, matches: int) -> float:
    """At full tables, with each option's last value. The first thought also builds its tables."""
    game, seconds = GAMES[name], [0.0]
    options = {option: values[-1] for option, values in game.options.items()}
    for seed in range(matches):
        match = Match(game, [Seat(player)] * game.seat_counts[-1], options, seed)
        while not match.outcome:
            think, start = thought(match, match.actors[0]), time.perf_counter()
            moves = think()
            seconds.append(time.perf_counter() - start)
            for move in moves:
                match.play(move)
    return max(seconds)


def report() -> bool:
    met = True
    for name in GAMES:
        easy, hard = (longest(name, player, MATCHES) for player in ("easy", "hard"))
        ratio = f"{hard / easy:.1f}x easy's"
        print(f"{name:>8}: hard's longest thought {hard:.2f} s = {ratio} (target {TARGET} s)")
        met &= hard <= TARGET
    return met
