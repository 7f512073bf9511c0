"""Times input, update and drawing in each game's busiest moments, against a bare copy.

Run it from the top of a checkout: python -m tools.benchmark
"""

import cmath
import math
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from itertools import count, cycle, islice, product
from typing import Any

from games.bugs.events import AllWalked
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out, simulate
from games.worms.course import MOST_THINGS, Course
from games.worms.courses import item
from tools import library, thinking
from tools.driver import FRAME, Driver
from worm_race import workers
from worm_race.screens import opening
from worm_race.screens.match import MatchScreen
from worm_race.worms.courses.editor import Editor

SIZE = (1920, 1080)
FRAMES = 600
MEDIAN_TARGET, WORST_TARGET = 10, 20
GAMES_A_SECOND_AIM = 1200

Moment = Callable[[Driver], Iterator[None]]
"""Sets a scene up and yields; after that, it gives one frame's input each time it is asked."""


def late_in(driver: Driver, name: str, wanted: Callable[[Any], bool]) -> MatchScreen:
    """A full table of people, at the last but one such state of a match between computers."""
    game = GAMES[name]
    played = Match(game, [Seat("easy")] * game.seat_counts[-1], seed=1)
    play_out(played)
    due = [number for number, move in enumerate(played.history) if wanted(move.before)]
    match = Match(game, [Seat()] * len(played.seats), seed=1)
    for move in played.moves[: due[-2]]:
        match.play(move)
    screen = driver.play(match)
    for _ in range(60):
        driver.frame()
        time.sleep(FRAME)
    return screen


def drag(driver: Driver, screen: MatchScreen, grip: str, path: Iterator[complex]) -> Iterator[None]:
    driver.press(grip)
    for spot in path:
        yield
        driver.move(screen.table.camera.to_screen(spot))
        if driver.stage.hand.hot != grip:
            raise RuntimeError(f"the drag of '{grip}' did not hold")


def goalpost(driver: Driver) -> Iterator[None]:
    """To and fro through most of a circle."""
    screen = late_in(driver, "worms", lambda state: state.race.phase.name == "SWING")
    line = screen.match.state.race.table.line
    turns = (2.8 * math.sin(frame / 40) for frame in count())
    path = (line.b + (line.a - line.b) * cmath.rect(1, turn) for turn in turns)
    return drag(driver, screen, "post A", path)


def crawl(driver: Driver) -> Iterator[None]:
    """Out and back again, each time another way, across the rivals' paths."""
    screen = late_in(driver, "worms", lambda state: state.race.steps_left == 7)
    race = screen.match.state.race
    head, neck = race.table.worms[race.mover][:2]
    reaches = (cmath.rect(7 * math.sin(n / 25) ** 2, 1.3 * math.sin(n / 61)) for n in count())
    return drag(driver, screen, "head", (head + (head - neck) * reach for reach in reaches))


def tumble(driver: Driver) -> Iterator[None]:
    """Six dice, rerolled as soon as they have lined up."""
    screen = late_in(
        driver, "dice", lambda state: len(state.hand) == 6 and state.phase.name == "TAKE"
    )
    state = screen.match.state
    screen.match.state = state._replace(sheets=state.with_sheet(state.sheet._replace(rerolls=99)))
    while True:
        yield
        if not screen.flow.beat and screen.flow.draft:
            press = driver.target("reroll").press
            assert press
            press()


def walk(driver: Driver) -> Iterator[None]:
    """Four bugs with four cards each, all walking at once, again and again."""
    look = {"look": {"walking": "together"}}
    match = Match(GAMES["bugs"], [Seat("easy")] * 4, {"cards": 4, "levels": 12}, 1, look)
    screen = driver.play(match)
    while not ((beat := screen.flow.beat) and isinstance(beat.event, AllWalked)):
        driver.frame()
        time.sleep(FRAME)
    while True:
        yield
        beat.progress %= 0.9


def scrub(driver: Driver) -> Iterator[None]:
    """To and fro through a whole four-seat game of Dice Sheet, to another sheet every frame."""
    match = Match(GAMES["dice"], [Seat("easy")] * 4, seed=1)
    play_out(match)
    opening.replay(driver.stage, match)
    box = driver.target("scrub").box
    driver.press("scrub")
    for frame in count():
        yield
        driver.move(complex(*box.center) + box.width / 2 * math.sin(frame / 20))


def saving(driver: Driver) -> Iterator[None]:
    """A move is confirmed, and its match written, in every tenth frame of a goalpost drag."""
    whole = Match(GAMES["bugs"], [Seat("easy")] * 4, seed=1)
    play_out(whole)
    match = driver.home.library.keep(whole.until(0)).match
    for frame, _ in enumerate(goalpost(driver)):
        if frame % 10 == 0:
            match.follow(whole, len(whole.history) - frame // 10)
        yield


def crowded() -> Course:
    kinds = cycle(["mug", "eraser", "spoon", "pencil"])
    places = product(range(280, 1120, 105), range(90, 700, 130))
    items = [item(kind, complex(x, y), 60) for kind, (x, y) in zip(kinds, places, strict=False)]
    return Course("crowded", finish=(1160, 300, 90), things=tuple(items[:MOST_THINGS]))


def editor(driver: Driver) -> Iterator[None]:
    """A mug is pulled round and round through forty things."""
    driver.stage.push(scene := Editor(driver.stage, crowded()))
    driver.wait()
    driver.press("thing 17")
    for frame in count():
        yield
        driver.move(scene.camera.to_screen(650 + 350j + cmath.rect(190, frame / 30)))


MOMENTS = (goalpost, crawl, tumble, walk, saving, editor)


def measure(moment: Moment, worker: Executor) -> tuple[list[float], float]:
    """Each frame's seconds, and the median of a bare copy's. Frames come 60 a second."""
    driver = Driver(SIZE, worker)
    inputs = moment(driver)
    next(inputs)
    surface = driver.stage.canvas.surface
    background = surface.copy()
    frames, copies = [], []
    start = time.perf_counter()
    for _ in islice(inputs, FRAMES):
        driver.stage.update(FRAME)
        driver.stage.draw()
        drawn = time.perf_counter()
        surface.blit(background)
        copied = time.perf_counter()
        frames.append(drawn - start)
        copies.append(copied - drawn)
        time.sleep(max(0, start + FRAME - copied))
        start = time.perf_counter()
    return frames, statistics.median(copies)


def games_a_second() -> float:
    start = time.perf_counter()
    games = list(simulate(Match(GAMES["dice"], [Seat("random")], seed=1), 1000, files=False))
    return len(games) / (time.perf_counter() - start)


def main() -> int:
    print(f"{SIZE[0]}x{SIZE[1]}, {FRAMES} frames each")
    met = True
    with workers.spawn(1) as worker:
        worker.submit(int).result()  # so that it has started
        for moment in MOMENTS:
            frames, copy = measure(moment, worker)
            median, worst = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
            print(
                f"{moment.__name__:>8}: bare copy {copy * 1000:.2f} ms; "
                f"median {median * 1000:.2f} ms = {median / copy:.1f}x (target {MEDIAN_TARGET}); "
                f"99th percentile {worst * 1000:.2f} ms = {worst / copy:.1f}x "
                f"(target {WORST_TARGET})"
            )
            met &= median <= MEDIAN_TARGET * copy and worst <= WORST_TARGET * copy
        frames, copy = measure(scrub, worker)
        worst = statistics.quantiles(frames, n=100)[-1]
        print(
            f"   scrub: median {statistics.median(frames) / copy:.1f}x; 99th percentile "
            f"{worst * 1000:.1f} ms = {worst / copy:.1f}x (target {FRAME * 1000:.1f} ms)"
        )
    met &= worst <= FRAME
    met &= library.report()
    met &= thinking.report(crowded())
    print(f"random solo dice: {games_a_second():.0f} games a second (aim {GAMES_A_SECOND_AIM})")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
