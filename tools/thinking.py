"""Times the longest thought of `hard` in each game, against the longest of `easy`."""

import time

from games.catalogue import GAMES
from games.match import Match, Seat
from games.players import thought
from games.worms.course import Course
from games.worms.courses import COURSES

MATCHES, TARGET = 6, 1.0


def longest(name: str, player: str, matches: int, course: Course | None = None) -> float:
    """At full tables, with each option's last value. The first thought also builds its tables."""
    game, seconds = GAMES[name], [0.0]
    options = {option: values[-1] for option, values in game.options.items()}
    options |= {"course": course.keys()} if course else {}
    for seed in range(matches):
        match = Match(game, [Seat(player)] * game.seat_counts[-1], options, seed)
        while not match.outcome:
            think, start = thought(match, match.actors[0]), time.perf_counter()
            moves = think()
            seconds.append(time.perf_counter() - start)
            for move in moves:
                match.play(move)
    return max(seconds)


def report(crowded: Course) -> bool:
    met = True
    for name, course in [
        *((name, None) for name in GAMES),
        ("worms", COURSES["slalom"]),
        ("worms", crowded),
    ]:
        easy, hard = (
            longest(name, player, 2 if course else MATCHES, course) for player in ("easy", "hard")
        )
        name = course.name if course else name
        ratio = f"{hard / easy:.1f}x easy's"
        print(f"{name:>8}: hard's longest thought {hard:.2f} s = {ratio} (target {TARGET} s)")
        met &= hard <= TARGET
    return met
