"""Times input, update and drawing during a drag, against a bare copy of the background.

Run it from the top of a checkout: python -m tools.benchmark
"""

import cmath
import math
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.race import Phase, Race
from tools.driver import FRAME, Driver
from worm_race import workers
from worm_race.screens.match import MatchScreen

SIZE = (1920, 1080)
FRAMES = 600
MEDIAN_TARGET, WORST_TARGET = 10, 20

Drag = Callable[[Race], tuple[str, Iterator[complex]]]


def goalpost(race: Race) -> tuple[str, Iterator[complex]]:
    """To and fro through most of a circle."""
    a, b = race.table.line.a, race.table.line.b
    turns = (2.8 * math.sin(frame / 40) for frame in range(FRAMES))
    return "post A", (b + (a - b) * cmath.rect(1, turn) for turn in turns)


def crawl(race: Race) -> tuple[str, Iterator[complex]]:
    """Out and back again, each time another way, across the rivals' paths."""
    head, neck = race.table.worms[race.mover][:2]
    return "head", (
        head + (head - neck) * cmath.rect(7 * math.sin(frame / 25) ** 2, 1.3 * math.sin(frame / 61))
        for frame in range(FRAMES)
    )


def busiest(phase: Phase) -> Match:
    """Five people, late in a race, with a swing or a long crawl due."""
    raced = Match(GAMES["worms"], [Seat("easy")] * 5, seed=1)
    play_out(raced)
    races = [played.before.race for played in raced.history]
    due = [i for i, race in enumerate(races) if race.phase is phase and race.steps_left in (0, 7)]
    match = Match(raced.game, [Seat()] * 5)
    for move in raced.moves[: due[-2]]:
        match.play(move)
    return match


def measure(phase: Phase, drag: Drag, worker: Executor) -> tuple[list[float], float]:
    """Each frame's seconds, and the median of a bare copy's. Frames come 60 a second."""
    driver = Driver(SIZE, worker)
    screen = MatchScreen(driver.stage, busiest(phase))
    driver.stage.push(screen)
    for _ in range(60):
        driver.frame()
        time.sleep(FRAME)
    surface = driver.stage.canvas.surface
    background = surface.copy()
    target, path = drag(screen.match.state.race)
    driver.press(target)
    frames, copies = [], []
    for spot in path:
        start = time.perf_counter()
        driver.move(screen.table.camera.to_screen(spot))
        driver.frame()
        drawn = time.perf_counter()
        surface.blit(background)
        copied = time.perf_counter()
        frames.append(drawn - start)
        copies.append(copied - drawn)
        time.sleep(max(0, start + FRAME - copied))
    if not driver.stage.hand.holding:
        raise RuntimeError(f"the drag of '{target}' did not hold")
    return frames, statistics.median(copies)


def main() -> int:
    print(f"{SIZE[0]}x{SIZE[1]}, {FRAMES} frames each")
    met = True
    with workers.spawn(1) as worker:
        worker.submit(int).result()  # so that it has started
        for phase, drag in [(Phase.SWING, goalpost), (Phase.CRAWL, crawl)]:
            frames, copy = measure(phase, drag, worker)
            median, worst = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
            print(
                f"{drag.__name__:>8}: bare copy {copy * 1000:.2f} ms; "
                f"median {median * 1000:.2f} ms = {median / copy:.1f}x (target {MEDIAN_TARGET}); "
                f"99th percentile {worst * 1000:.2f} ms = {worst / copy:.1f}x "
                f"(target {WORST_TARGET})"
            )
            met &= median <= MEDIAN_TARGET * copy and worst <= WORST_TARGET * copy
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
