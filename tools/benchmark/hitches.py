"""The longest frame in opening a game and in resizing, against a bare copy of the background."""

import time
from collections.abc import Iterator
from functools import partial

import pygame

from games.catalogue import GAMES
from tools.benchmark.figure import Figure, afresh, timed
from tools.benchmark.frames import SIZES
from tools.driver import FRAME, Driver
from worm_race.screens.menu.screen import Menu
from worm_race.storage.settings import SeatChoices, SetupChoices
from worm_race.workers import Worker

LONGEST = 100  # milliseconds


def measure(game: str, size: tuple[int, int], frames: int = 60) -> tuple[float, float, float]:
    """Milliseconds: the longest frame of each, at a full table, and a copy."""
    with Worker() as worker:
        driver = Driver(size, worker)
        stage, seats = driver.stage, [SeatChoices("human")] * GAMES[game].seat_counts[-1]
        stage.settings.setups[game] = SetupChoices(seats)
        stage.push(Menu(stage))
        driver.hurried = True

        def watch() -> Iterator[float]:
            for _ in range(frames):
                yield (length := timed(driver.frame))
                time.sleep(max(0, FRAME - length / 1000))

        def resize(to: pygame.Surface) -> None:
            stage.use(to)
            driver.frame()

        list(watch())
        opening = []
        for button in (game, "start"):
            stage.update(1)  # past the guard against double clicks
            opening += [timed(partial(driver.click, button)), *watch()]
        resizing = []
        # An edge is dragged in, and then the window is maximised.
        for shares in ([1 - step / 50 for step in range(1, 21)], [1]):
            for share in shares:
                surface = pygame.Surface((size[0] * share, size[1] * share), depth=32)
                resizing.append(timed(partial(resize, surface)))
            resizing += watch()
    copy = min(timed(partial(stage.canvas.surface.blit, surface.copy())) for _ in range(5))
    return max(opening), max(resizing), copy


def figures() -> Iterator[Figure]:
    for name, (size, _times) in SIZES.items():
        for game in GAMES:
            opening, resizing, copy = afresh(partial(measure, game, size))
            yield Figure(f"opening {game} at {name}", opening, copy, most=LONGEST)
            yield Figure("  resizing it", resizing, copy, most=LONGEST)
