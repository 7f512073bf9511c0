"""Whole races, played through the input layer."""

from random import Random

import pygame
import pytest

from games import matchfile
from games.worms.moves import Step, Swing
from games.worms.race import Ending
from tests.helpers import race, show
from worm_race.engine.geometry import middle
from worm_race.engine.settings import Speed
from worm_race.screens.menu import Menu


def test_a_whole_race_with_the_mouse_alone(said):
    driver, screen = show(race(["human", "easy", "easy"], seed=2), (960, 600))
    while not screen.flow.outcome:
        driver.wait()
        names = driver.names()
        if "post A" in names:
            a, b = (middle(driver.target(name).box) for name in ("post A", "post B"))
            driver.drag("post A", [b + (a - b) * 1j ** (turn / 10) for turn in range(1, 8)])
            driver.wait()
            driver.click("done" if driver.target("done").enabled else "leave")
        elif "ghost 2" in names:
            driver.drag("head", [middle(driver.target(f"ghost {n}").box) for n in (1, 2)])
            driver.click("crawl")
        elif "crawl" in names:
            driver.click("crawl")
        else:
            for face in "X7654":
                if f"face {face}" in driver.names():
                    driver.click(f"face {face}")
        driver.until(lambda: screen.flow.draft or screen.flow.outcome)
    match = screen.match
    assert match.outcome.reason is Ending.TOUCHED
    assert {Step, Swing} <= {type(move) for move in match.moves if move.seat == 0}
    assert matchfile.decode(matchfile.encode(match)).replay().outcome == match.outcome
    assert f"{screen.cast.name(match.outcome.winners[0])} wins!" in said(driver)


KEYS = [*map(ord, "4567xr \r\t\b\x1b+-"), pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT]


def fumble(seed, actions):
    """Random presses, drags, keys and resizes. Returns the match they were aimed at."""
    rng = Random(seed)
    players = [rng.choice(["human", "human", "easy"]) for _ in range(rng.randint(2, 4))]
    driver, screen = show(race(["human", *players], seed=seed), (960, 600))
    stage = driver.stage
    stage.scenes.insert(0, Menu(stage))
    stage.scenes[0].arrange()
    stage.settings.speed = rng.choice([Speed.FAST, Speed.INSTANT])
    for _ in range(actions):
        targets = [t for t in stage.scene.targets() if t.box and t.name not in ("home", "quit")]
        near = middle(rng.choice(targets).box)
        far = near + complex(rng.gauss(0, 90), rng.gauss(0, 90))
        match rng.choice("cccdpmrkkkwzs"):
            case "c":
                driver.click(near)
            case "d":
                driver.drag(near, [far])
            case "p":
                driver.press(near)
            case "m":
                driver.move(far)
            case "r":
                driver.release()
            case "k":
                driver.key(rng.choice(KEYS))
            case "w":
                driver.send(pygame.WINDOWFOCUSLOST)
            case "z":
                driver.send(pygame.MOUSEWHEEL, precise_y=rng.uniform(-2, 2))
            case "s" if rng.random() < 0.1:
                stage.use(pygame.Surface((rng.randint(960, 1300), rng.randint(600, 900)), depth=32))
        if not stage.scenes:
            break
        if rng.random() < 0.7:
            stage.update(rng.choice([0, 0.02, 0.5, 0.5]))
    return screen.match


@pytest.mark.parametrize("seed", range(3))
def test_fumbling_neither_crashes_nor_wedges_a_match(seed):
    match = fumble(seed, 800)
    assert len(match.moves) > 10
    assert matchfile.decode(matchfile.encode(match)).replay().state == match.state
