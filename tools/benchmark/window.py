"""The real program: its start, against importing its libraries, and its rest, against one core."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import psutil

from games.catalogue import GAMES
from tools.benchmark.figure import Figure

RUNS, SETTLE, REST = 15, 12, 10  # the last two in seconds
LIBRARIES = "import pygame, pymunk, numpy; print()"
TIMES = 4
PROGRAM = """
import sys
from worm_race.cli import main
from worm_race.engine.window import Window

def first(window, *details, show=Window.show, **more):
    Window.show = show
    show(window, *details, **more)
    print()

Window.show = first
main(sys.argv[1:])
"""


@contextmanager
def started(code: str, cache: str, *arguments: str) -> Iterator[psutil.Process]:
    """Python running that code, once it has printed a line."""
    with TemporaryDirectory() as home:
        env = os.environ | {"WORM_RACE_HOME": home, "PYTHONPYCACHEPREFIX": cache}
        env["PYTHONDONTWRITEBYTECODE"] = ""  # an installed program is compiled
        if sys.platform == "linux" and not (env.get("DISPLAY") or env.get("WAYLAND_DISPLAY")):
            env["SDL_VIDEODRIVER"] = "dummy"
        command = [sys.executable, "-u", "-c", code, *arguments]
        with subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            try:
                if not (process.stdout and process.stdout.readline()):
                    raise RuntimeError("the program did not start")
                yield psutil.Process(process.pid)
            finally:
                process.kill()


def start(code: str, cache: str, *arguments: str) -> float:
    began = time.perf_counter()
    with started(code, cache, *arguments):
        return 1000 * (time.perf_counter() - began)


def busy(process: psutil.Process) -> float:
    """Milliseconds so far, with its worker's."""
    return 1000 * sum(sum(one.cpu_times()[:2]) for one in [process, *process.children()])


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as cache, ExitStack() as running:
        screens = {"the menu": (), **{game: ("play", game) for game in GAMES}}
        windows = [running.enter_context(started(PROGRAM, cache, *s)) for s in screens.values()]
        time.sleep(SETTLE)
        before = list(map(busy, windows))
        time.sleep(REST)
        for name, process, was in zip(screens, windows, before, strict=True):
            yield Figure(f"a still second of {name}", (busy(process) - was) / REST, 1000, 0.02)
        # With those open, as on a desktop: an X server resets itself when its last window closes.
        starts = [(LIBRARIES,), (PROGRAM,), (PROGRAM, "--lang", "ru")]
        runs = [[start(code, cache, *flags) for code, *flags in starts] for _ in range(RUNS)]
        libraries, first, russian = map(statistics.median, zip(*runs, strict=True))
        yield Figure("to a complete menu", first, libraries, TIMES)
        yield Figure("  in Russian", russian, libraries, TIMES)
