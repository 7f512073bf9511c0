"""The longest thought of `hard` in each game, against the longest of `easy`."""

import time
from collections.abc import Iterator

from games.catalogue import GAMES
from games.match import Match, Seat
from games.players import move_job
from games.worms.course import Course
from games.worms.courses import COURSES
from tools.benchmark.figure import Figure
from tools.benchmark.moments import crowded


def longest(name: str, player: str, matches: int, course: Course | None = None) -> float:
    """At full tables, with each option's last value. The first thought also builds its tables."""
    game, seconds = GAMES[name], [0.0]
    options = {option: values[-1] for option, values in game.options.items()}
    options |= {"course": course.keys()} if course else {}
    for seed in range(matches):
        match = Match(game, [Seat(player)] * game.seat_counts[-1], options, seed)
        while not match.outcome:
            think, start = move_job(match, match.actors[0]), time.perf_counter()
            moves = think()
            seconds.append(time.perf_counter() - start)
            for move in moves:
                match.play(move)
    return max(seconds)


def figures() -> Iterator[Figure]:
    courses = [("worms", course) for course in (COURSES["slalom"], crowded())]
    for name, course in [
        *((name, None) for name in GAMES if "hard" in GAMES[name].players),
        *courses,
    ]:
        hard, easy = (longest(name, one, 2 if course else 4, course) for one in ("hard", "easy"))
        yield Figure(f"{name} on {course.name}" if course else name, hard, easy, most=1, unit="s")
