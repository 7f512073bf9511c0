"""Random input, for every game in the catalogue."""

from random import Random

import pygame
import pytest

from games import matchfile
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
    """Random presses, drags, keys and resizes. Returns the match they were aimed at."""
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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_fumbling_neither_crashes_nor_wedges_a_match(game, seed):
    match = fumble(GAMES[game], seed, 800)
    assert len(match.moves) > 10
    assert matchfile.decode(matchfile.encode(match)).replay().state == match.state
