"""Times the menu and the library with a thousand saved matches, against none."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tools.driver import Driver
from worm_race.screens.menu import Menu
from worm_race.storage.autosave import CLOSED, fresh_path
from worm_race.storage.stamp import Stamp, now, stamped

MATCHES, RUNS = 1000, 7
MENU_TARGET, LIBRARY_SECONDS = 1.15, 1


def fill(folder: Path, count: int) -> None:
    """With finished matches of every game, at full tables."""
    matches = [
        Match(game, [Seat("easy")] * game.seat_counts[-1], seed=1) for game in GAMES.values()
    ]
    for match in matches:
        play_out(match)
    (folder / "matches").mkdir()
    for number in range(count):
        match = matches[number % len(matches)]
        data = matchfile.encode(stamped(match, Stamp().updated(match, now())))
        fresh_path(folder / "matches", match.game.name).with_suffix(CLOSED).write_bytes(data)


def seconds(folder: Path) -> tuple[float, float]:
    """To the menu's first frame, and from a click to the library's."""
    start = time.perf_counter()
    driver = Driver((1920, 1080), folder=folder)
    driver.stage.push(Menu(driver.stage))
    driver.frame()
    menu = time.perf_counter() - start
    driver.wait()
    start = time.perf_counter()
    driver.click("library")
    return menu, time.perf_counter() - start


def report() -> bool:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill(Path(full), MATCHES)
        runs = [(*seconds(Path(empty)), *seconds(Path(full))) for _ in range(RUNS)]
    bare, bare_library, menu, library = map(statistics.median, zip(*runs, strict=True))
    print(
        f"{MATCHES} saved matches: menu {menu * 1000:.1f} ms = {menu / bare:.2f}x none "
        f"(target {MENU_TARGET}); library {library * 1000:.0f} ms = "
        f"{library / bare_library:.0f}x none (target {LIBRARY_SECONDS} s)"
    )
    return bool(menu <= MENU_TARGET * bare and library <= LIBRARY_SECONDS)
