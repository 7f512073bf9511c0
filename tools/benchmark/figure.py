"""One measurement, and ways of taking one."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from worm_race import workers

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Figure:
    """A measurement, with its baseline and its targets."""

    what: str
    value: float
    baseline: float
    """In the same unit."""
    times: float = inf
    """The most that it may be, in baselines."""
    most: float = inf
    """The most that it may be, in its unit."""
    unit: str = "ms"

    @property
    def met(self) -> bool:
        return self.value <= min(self.times * self.baseline, self.most)

    def __str__(self) -> str:
        targets = [f"{self.times:.3g} x"] * (self.times < inf)
        targets += [f"{self.most:.4g} {self.unit}"] * (self.most < inf)
        verdict = f"{'within' if self.met else 'MISSES'} {' and '.join(targets)}" if targets else ""
        ratio = f"{self.value / self.baseline:7.3g} x {self.baseline:8.2f}"
        return f"  {self.what:<42}{self.value:9.2f} {self.unit:<2} = {ratio}  {verdict}".rstrip()


def timed(work: Callable[[], object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def afresh(work: Callable[[], Answer]) -> Answer:
    """In a new process, which has painted and kept nothing yet."""
    with workers.spawn(1) as process:
        return process.submit(work).result()
