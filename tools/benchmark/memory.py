"""The program's processes at 1080p after thirty matches and resizes, against after three."""

import time
from collections.abc import Iterator
from itertools import cycle

import psutil

from games.catalogue import GAMES
from games.match import Match, Seat
from tools.benchmark.figure import Figure, afresh
from tools.driver import Driver
from worm_race.screens.menu.screen import Menu
from worm_race.storage.settings import Speed
from worm_race.workers import Worker

MOST, FLAT = 400, 1.1  # megabytes, and the growth that is only noise


def resident() -> float:
    """Megabytes. Libraries that the processes share are counted for each."""
    process = psutil.Process()
    return float(sum(one.memory_info().rss for one in [process, *process.children()]) / 1e6)


def measure(matches: int = 30) -> list[float]:
    """After each match of `hard` against `easy`, played in a window of a new size, and replayed."""
    games = [one for one in GAMES.values() if "hard" in one.players and 3 in one.seat_counts]
    with Worker() as worker:
        driver, sizes = Driver((1920, 1080), worker), []
        stage = driver.stage
        stage.settings.speed = Speed.FAST
        stage.push(Menu(stage))
        for seed, game in zip(range(matches), cycle(games)):
            stage.resize((1900 - 23 * seed, 1060 - 11 * seed))
            screen = driver.play(Match(game, [Seat("hard"), Seat("easy"), Seat("easy")], seed=seed))
            while not screen.playback.outcome:
                driver.frame(0.2)
                time.sleep(0.001)
            stage.resize((1920, 1080))
            driver.until(lambda: "replay" in driver.names())
            for _ in range(20):
                driver.frame(0.2)
            in_the_match = resident()
            driver.click("replay")
            driver.wait()
            sizes.append(max(in_the_match, resident()))
            stage.go_home()
            driver.frame()
    return sizes


def figures() -> Iterator[Figure]:
    sizes = afresh(measure)
    yield Figure("the most that is resident", max(sizes), max(sizes[:3]), FLAT, MOST, "MB")
