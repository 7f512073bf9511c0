"""From the press of Start to a complete table, against importing the libraries."""

import statistics
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from games.catalogue import GAMES
from tools.benchmark import window
from tools.benchmark.figure import Figure, afresh, timed
from tools.driver import Driver
from worm_race.screens.menu.screen import Menu
from worm_race.storage.settings import SeatChoices, SetupChoices
from worm_race.workers import Worker

SIZE = (3840, 2160)


def measure(game: str, size: tuple[int, int] = SIZE) -> tuple[float, float]:
    """Milliseconds for a full table's first frame, and for a frame while an edge is dragged."""
    with Worker() as worker:
        worker.submit(int).result()
        driver = Driver(size, worker)
        stage, seats = driver.stage, [SeatChoices("human")] * GAMES[game].seat_counts[-1]
        stage.settings.setups[game] = SetupChoices(seats)
        stage.push(Menu(stage))
        driver.wait()
        driver.click(game)
        driver.wait()
        opening = timed(partial(driver.click, "start"))
        driver.wait(2)

        def resize(step: int) -> None:
            stage.resize((size[0] - 16 * step, size[1] - 9 * step))
            driver.frame()

        return opening, statistics.median(timed(partial(resize, step)) for step in range(1, 10))


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as cache:
        libraries = statistics.median(window.start(window.LIBRARIES, cache) for _ in range(7))
    for game in GAMES:
        opening, resizing = afresh(partial(measure, game))
        yield Figure(f"opening {game} at 4K", opening, libraries, window.TIMES)
        yield Figure("  a step of resizing it", resizing, libraries)
