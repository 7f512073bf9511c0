"""The menu, the library, the records and the cups with many saved matches, against one."""

import statistics
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tools.benchmark.figure import Figure
from tools.driver import Driver
from worm_race.screens.menu.screen import Menu
from worm_race.storage.filenames import CLOSED, fresh_path
from worm_race.storage.stamp import Stamp, now, stamped

COUNTS, RUNS = (1, 1000, 10_000), 5
SCREENS = "library", "records", "cups"


class Times(NamedTuple):
    """Milliseconds of the processor's time."""

    menu: float
    """To its first frame."""
    opened: float
    """From a click to a screen's first frame."""
    read: float
    """From the click until that screen has read every match."""


def fill(folder: Path, count: int) -> None:
    """With one match to continue, and finished matches of every game at full tables of people."""
    matches = [
        Match(game, [Seat("easy")] * game.seat_counts[-1], seed=1) for game in GAMES.values()
    ]
    for match in matches:
        play_out(match)
        match.seats = tuple(Seat(name=name) for name in "ABCDE"[: len(match.seats)])
    (folder / "matches").mkdir()
    for match in [matches[0].until(3), *islice(cycle(matches), count - 1)]:
        stamp = Stamp().updated(match, now())
        path = folder / "matches" / fresh_path(folder, match.game.name, stamp.id).name
        data = matchfile.encode(stamped(match, stamp))
        (path.with_suffix(CLOSED) if match.outcome else path).write_bytes(data)


def measure(folder: Path, screen: str) -> Times:
    """In a new run of the program, which has read nothing."""
    start = time.process_time()
    driver = Driver((1920, 1080), folder=folder)
    driver.stage.push(Menu(driver.stage))
    driver.frame()
    menu = _since(start)
    driver.wait()
    start = time.process_time()
    driver.click(screen)
    opened = _since(start)
    while getattr(driver.stage.scene, "reading", False):
        driver.frame()
    return Times(menu, opened, _since(start))


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        for folder, count in (folders := {Path(scratch, str(n)): n for n in COUNTS}).items():
            folder.mkdir()
            fill(folder, count)
        for screen in SCREENS:
            runs = [[measure(folder, screen) for folder in folders] for _ in range(RUNS)]
            one, many, most = map(_median, zip(*runs, strict=True))
            if screen == "library":
                yield Figure("the menu, with 1,000", many.menu, one.menu, 1.15)
                yield Figure("library opens, with 1,000", many.opened, one.opened, most=300)
                yield Figure("library opens, 10,000 to 1,000", most.opened, many.opened, 10)
            yield Figure(f"{screen} has read 1,000", many.read, one.read)
            yield Figure(f"{screen} has read 10,000", most.read, one.read)


def _since(start: float) -> float:
    return 1000 * (time.process_time() - start)


def _median(runs: tuple[Times, ...]) -> Times:
    return Times(*map(statistics.median, zip(*runs, strict=True)))
