"""Input, update and drawing in the busiest moments, against a bare copy of the background."""

import gc
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import islice

from tools.benchmark.figure import Figure
from tools.benchmark.moments import GLIDING, MOMENTS, Moment, scrub
from tools.driver import FRAME, Driver
from worm_race import workers
from worm_race.cli import GC_THRESHOLD

FRAMES = 600
SIZES = {"1080p": ((1920, 1080), 14, 20), "4K": ((3840, 2160), 5, 10)}
"""Each with its targets for the median, in bare copies, with the camera still and moving.

The 99th percentile may be twice that.
"""


def measure(
    moment: Moment, worker: Executor, size: tuple[int, int], count: int = FRAMES
) -> tuple[float, float, float]:
    """Milliseconds: the median frame, the 99th percentile, and the median copy."""
    driver = Driver(size, worker)
    inputs = moment(driver)
    next(inputs)
    stage, renderer, background = driver.stage, driver.renderer, driver.draw().copy()
    window = background.copy()
    frames, copies = [], []
    start = time.perf_counter()
    for _ in islice(inputs, count):
        stage.update(FRAME)
        for part in renderer.render(stage.frame(), size):
            window.blit(renderer.picture, part, part)
        drawn = time.perf_counter()
        window.blit(background)
        copied = time.perf_counter()
        frames.append(1000 * (drawn - start))
        copies.append(1000 * (copied - drawn))
        time.sleep(max(0, start + FRAME - copied))
        start = time.perf_counter()
    worst = statistics.quantiles(frames, n=100)[-1]
    return statistics.median(frames), worst, statistics.median(copies)


def as_in_the_program() -> None:
    gc.set_threshold(GC_THRESHOLD)
    gc.freeze()


def figures() -> Iterator[Figure]:
    as_in_the_program()
    with workers.spawn(1) as worker:
        worker.submit(int).result()  # so that it has started
        for name, (size, still, moving) in SIZES.items():
            for moment in MOMENTS:
                times = moving if moment in GLIDING else still
                median, worst, copy = measure(moment, worker, size)
                yield Figure(f"{moment.__name__} at {name}, median", median, copy, times)
                yield Figure("  99th percentile", worst, copy, 2 * times)
        _median, worst, copy = measure(scrub, worker, SIZES["1080p"][0])
        yield Figure("scrubbing a replay, 99th percentile", worst, copy, most=1000 * FRAME)
