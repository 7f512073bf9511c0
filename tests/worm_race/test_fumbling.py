"""Random input, for every game in the catalogue."""

from random import Random

import pygame
import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from tests.helpers import show
from worm_race.catalogue import ENTRIES
from worm_race.engine.geometry import middle
from worm_race.engine.settings import Speed
from worm_race.screens.menu import Menu

KEYS = [
    *map(ord, "1234567xrh \r\t\b\x1b+-"),
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_LEFT,
    pygame.K_RIGHT,
]


def fumble(game, seed, actions):
    """Random presses, drags, keys and resizes. Returns the driver and the match screen."""
    rng = Random(seed)
    players = [
        rng.choice(["human", "human", "easy"]) for _ in range(rng.choice(game.seat_counts) - 1)
    ]
    entry = ENTRIES[game.name]
    look = {c.key: rng.choice(list(c.values)) for c in entry.choices}
    options = {key: look.pop(key) for key in game.options}
    driver, screen = show(
        Match(game, [*map(Seat, ["human", *players])], options, seed, {"look": look}), (960, 600)
    )
    stage = driver.stage
    stage.scenes.insert(0, Menu(stage))
    stage.scenes[0].arrange()
    stage.settings.speed = rng.choice(list(Speed))
    for _ in range(actions):
        targets = [
            t for t in stage.scene.targets() if t.box and t.name not in ("home", "quit", "rematch")
        ]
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
        if screen not in stage.scenes:  # the keys found the way out
            stage.push(screen)
        if rng.random() < 0.7:
            stage.update(rng.choice([0, 0.02, 0.5, 0.5]))
    return driver, screen


def blunder_on(driver, screen, moves):
    """Presses whatever is on offer, the main button most of all, until that many more are made."""
    rng, stage, goal = Random(0), driver.stage, len(screen.match.moves) + moves
    driver.release()
    stage.settings.speed = Speed.INSTANT
    screen.table.camera.restore()  # a zoom may have left the pieces out of sight
    while screen in stage.scenes[:-1]:
        stage.pop()
    for _ in range(40 * moves):
        stage.update(1)
        stage.update(1)
        if screen.flow.outcome or len(screen.match.moves) >= goal:
            return True
        offered = [
            t for t in screen.targets() if t.box and t.press and t.enabled and not t.interrupts
        ]
        choices = [t for t in offered if t.main] * 10 + [t for t in offered if t.name != "undo"]
        driver.press(middle(rng.choice(choices).box) if choices else 0j)
        driver.release()
    return False


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_fumbling_neither_crashes_nor_wedges_a_match(game, seed):
    driver, screen = fumble(GAMES[game], seed, 600)
    assert blunder_on(driver, screen, 200)
