"""The menu and the library with a thousand saved matches, against one."""

import statistics
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tools.benchmark.figure import Figure, timed
from tools.driver import Driver
from worm_race.screens.menu.screen import Menu
from worm_race.storage.filenames import CLOSED, fresh_path
from worm_race.storage.stamp import Stamp, now, stamped

MATCHES, RUNS = 1000, 15


def fill(folder: Path, count: int) -> None:
    """With one match to continue, and finished matches of every game at full tables."""
    matches = [
        Match(game, [Seat("easy")] * game.seat_counts[-1], seed=1) for game in GAMES.values()
    ]
    for match in matches:
        play_out(match)
    (folder / "matches").mkdir()
    for match in [matches[0].until(3), *islice(cycle(matches), count - 1)]:
        stamp = Stamp().updated(match, now())
        path = fresh_path(folder / "matches", match.game.name, stamp.id)
        data = matchfile.encode(stamped(match, stamp))
        (path.with_suffix(CLOSED) if match.outcome else path).write_bytes(data)


def measure(folder: Path) -> tuple[float, float]:
    """Milliseconds to the menu's first frame, and from a click to the library's."""
    start = time.perf_counter()
    driver = Driver((1920, 1080), folder=folder)
    driver.stage.push(Menu(driver.stage))
    driver.frame()
    menu = 1000 * (time.perf_counter() - start)
    driver.wait()
    return menu, timed(lambda: driver.click("library"))


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill(Path(empty), 1)
        fill(Path(full), MATCHES)
        runs = [(*measure(Path(empty)), *measure(Path(full))) for _ in range(RUNS)]
    bare, bare_library, menu, library = map(statistics.median, zip(*runs, strict=True))
    yield Figure("the menu", menu, bare, 1.15)
    yield Figure("the library", library, bare_library, most=1000)
