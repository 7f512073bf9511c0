"""The busiest moments of each game."""

import cmath
import math
import time
from collections.abc import Callable, Iterator
from itertools import count, cycle, product
from typing import Any

from games.bugs.events import AllWalked
from games.catalogue import GAMES
from games.live import LiveMatch
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.course import MOST_THINGS, Course
from games.worms.courses import COURSES, item
from tools.driver import FRAME, Driver
from worm_race.engine.physics.pokes import prod
from worm_race.screens.match.screen import MatchScreen, replay
from worm_race.tables.worms.courses.editor import Editor
from worm_race.tables.worms.tabletop import WormTabletop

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
        if driver.stage.input.hot != grip:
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


def with_rerolls(driver: Driver) -> MatchScreen:
    screen = late_in(
        driver, "dice", lambda state: len(state.hand) == 6 and state.phase.name == "TAKE"
    )
    state = (match := screen.match).state
    match.state = state._replace(sheets=state.with_sheet(state.sheet._replace(rerolls=99)))
    screen.live.jump(match, len(match.history))
    return screen


def tumble(driver: Driver) -> Iterator[None]:
    """Six dice beside four sheets, rerolled as soon as they have lined up."""
    screen = with_rerolls(driver)
    while True:
        yield
        if screen.table.turn and not screen.playback.motion:
            press = driver.target("reroll").press
            assert press
            press()


def walk(driver: Driver) -> Iterator[None]:
    """Four bugs with four cards each, all walking at once, again and again."""
    look = {"look": {"walking": "together"}}
    match = Match(GAMES["bugs"], [Seat("easy")] * 4, {"cards": 4, "levels": 12}, 1, look)
    screen = driver.play(match)
    while not ((motion := screen.playback.motion) and isinstance(motion.event, AllWalked)):
        driver.frame()
        time.sleep(FRAME)
    while True:
        yield
        motion.progress %= 0.9


def scrub(driver: Driver) -> Iterator[None]:
    """To and fro through a whole four-seat game of Dice Sheet, to another sheet every frame."""
    match = Match(GAMES["dice"], [Seat("easy")] * 4, seed=1)
    play_out(match)
    replay(driver.stage, match)
    driver.wait()
    box = driver.target("scrub").box
    driver.press("scrub")
    for frame in count():
        yield
        driver.move(complex(*box.center) + box.width / 2 * math.sin(frame / 20))


def saving(driver: Driver) -> Iterator[None]:
    """A move is confirmed, and its match written, in every tenth frame of a goalpost drag."""
    whole = Match(GAMES["bugs"], [Seat("easy")] * 4, seed=1)
    play_out(whole)
    live = driver.home.library.keep(LiveMatch[Any](whole.until(0)))
    for frame, _ in enumerate(goalpost(driver)):
        if frame % 10 == 0:
            live.jump(whole, len(whole.history) - frame // 10)
        yield


def crowded() -> Course:
    kinds = cycle(["mug", "eraser", "spoon", "pencil"])
    places = product(range(280, 1120, 105), range(90, 700, 130))
    items = [item(kind, complex(x, y), 60) for kind, (x, y) in zip(kinds, places, strict=False)]
    return Course("crowded", finish=(1160, 300, 90), things=tuple(items[:MOST_THINGS]))


def knocks(driver: Driver) -> Iterator[None]:
    """Five worms among forty things: one is dragged through the others, and all are prodded."""
    match = Match(GAMES["worms"], [Seat("easy")] * 5, {"course": crowded().keys()}, 1)
    play_out(match)
    bids = [number for number, one in enumerate(match.history) if one.before.race.round == 9]
    match = match.until(bids[0])
    match.seats = (Seat(),) * 5
    table = driver.play(match).table
    assert isinstance(table, WormTabletop)
    driver.wait(2)
    heads = [chain.segments[0].at for chain in table.board.worms]
    driver.press(table.camera.to_screen(heads[2]))
    for frame in count():
        yield
        driver.move(table.camera.to_screen(heads[2] + cmath.rect(90, frame / 9)))
        if frame % 6 == 0:
            piece = table.board.worms[frame // 6 % 5].segments[frame % 7]
            prod(piece, piece.at + cmath.rect(9, frame))


def carry(driver: Driver) -> Iterator[None]:
    """The tail goes over the body and round the head, again and again."""
    screen = late_in(driver, "worms", lambda state: state.race.steps_left == 7)
    race = screen.match.state.race
    head, neck = race.table.worms[race.mover][:2]
    loops = (cmath.rect(3, n / 20) - 1.5 for n in count())
    return drag(driver, screen, "tail", (head + (head - neck) * loop for loop in loops))


def reveal(driver: Driver) -> Iterator[None]:
    """Five cups lift, and two dice knock, again and again."""
    whole = Match(GAMES["worms"], [Seat()] * 5, seed=1)
    whole.play_all([whole.game.read(f"{seat} bid {face}") for seat, face in enumerate("7647X", 1)])
    screen = driver.play(whole.until(0))
    driver.wait()
    for frame in count():
        if frame % 180 == 0:
            screen.live.jump(whole, 4)
            screen.live.submit_script(whole.moves[4:])
        yield


def editor(driver: Driver) -> Iterator[None]:
    """A mug is pulled round and round through forty things."""
    driver.stage.push(scene := Editor(driver.stage, crowded(), [Seat()] * 5))
    driver.wait()
    driver.press("thing 17")
    for frame in count():
        yield
        driver.move(scene.camera.to_screen(650 + 350j + cmath.rect(190, frame / 30)))


def glide(driver: Driver) -> Iterator[None]:
    """The camera closes in on five worms and draws back again, over a course."""
    options = {"course": COURSES["breakfast"].keys()}
    screen = driver.play(Match(GAMES["worms"], [Seat()] * 5, options, seed=1))
    driver.wait()
    for frame in count():
        yield
        screen.close_up = ["gate", "thing 1"] * (frame // 40 % 2)


def close_up(driver: Driver) -> Iterator[None]:
    """The camera closes in on one of four bugs and draws back again."""
    screen = late_in(driver, "bugs", lambda state: state.race.phase.name == "WALK")
    for frame in count():
        yield
        screen.close_up = ["bug 1"] * (frame // 40 % 2)


def victory(driver: Driver) -> Iterator[None]:
    """The ending of five worms: confetti, the dance, the trails and the podium, again and again."""
    whole = Match(GAMES["worms"], [Seat("easy")] * 5, seed=1)
    play_out(whole)
    screen = driver.play(whole.until(len(whole.history)))
    driver.wait()
    for frame in count():
        if frame % 150 == 0:
            screen.live.jump(whole, len(whole.history) - 1)
            screen.live.submit_script(whole.moves[-1:])
            screen.playback.skip()
        yield


GLIDING = (glide, close_up)
"""Those in which the camera moves."""
MOMENTS = (
    knocks,
    goalpost,
    carry,
    crawl,
    reveal,
    glide,
    close_up,
    victory,
    editor,
    tumble,
    walk,
    saving,
)
