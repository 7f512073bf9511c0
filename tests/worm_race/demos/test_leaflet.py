"""Learn: the leaflet, its pages, and the tiles that are drawn from the demos."""

import json
from functools import partial

import pygame
import pytest

from games.catalogue import GAMES
from games.demo import demo_of
from tests.helpers import at_the_menu, clicks, pixels
from tests.worm_race.demos.test_own import EXAMPLE
from tools.driver import Driver
from worm_race.engine.renderer import Renderer
from worm_race.screens.demos import builtin
from worm_race.screens.demos.own import OwnDemoDialog
from worm_race.screens.learn.clip import Paper
from worm_race.screens.learn.still import still, telling_step
from worm_race.words import use_language

PAPER = Paper((83, 78), (200, 200, 200))


def leaflet(game, folder=None):
    driver = at_the_menu(folder)
    clicks(driver, f"learn {game}")
    return driver, driver.stage.scene


def tiles(driver):
    return [tile.name for tile in driver.stage.scene.tiles]


def develop(driver):
    while not all(tile.still for tile in driver.stage.scene.tiles):
        driver.stage.update(0.1)
    driver.wait()


def inked(picture):
    """The share of it that is not bare paper."""
    return (abs(picture.astype(int) - PAPER.colour).max(axis=2) > 60).mean()


def picture(load):
    making, renderer = still(load, PAPER), Renderer(Driver.sprites)
    with pytest.raises(StopIteration) as made:  # noqa: PT012 - only its end gives the value
        while True:
            next(making)
    renderer.render(made.value.value.frame, PAPER.pixels)
    return pygame.surfarray.array3d(renderer.picture)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_picture_of_its_own_with_something_in_it(game):
    pictures = {name: picture(partial(builtin.load, game, name)) for name in builtin.rules(game)}
    assert len({one.tobytes() for one in pictures.values()}) == len(pictures)
    for name, one in pictures.items():
        assert inked(one) > 0.02, name


@pytest.mark.parametrize(("name", "place"), [("white", "white die"), ("wolves", "wolves")])
def test_a_sheets_rule_is_pictured_by_the_place_that_it_is_named_for(name, place):
    assert telling_step(builtin.load("dice", name))[1] == place


@pytest.mark.parametrize("name", ["reverse", "block"])
def test_a_rule_is_pictured_by_the_trouble_that_its_key_move_solves(name):
    demo = builtin.load("worms", name)
    assert " step " in demo.script.steps[telling_step(demo)[0]].refused


def test_a_playing_tile_is_never_blank():
    driver, screen = leaflet("worms")
    develop(driver)
    driver.move("rule cancel")
    box = pygame.Rect(driver.target("rule cancel").box).inflate(-30, -80).move(0, -24)
    driver.wait()
    assert any(tile.playing for tile in screen.tiles)
    while any(tile.playing for tile in screen.tiles):
        assert pygame.surfarray.array3d(driver.draw().subsurface(box)).std(axis=(0, 1)).max() > 8
        driver.wait(0.3)


def by_pad(driver):
    """To the last tile, under which the button lies."""
    for name in ["dpad_down"] * 2 + ["dpad_right"] * 4 + ["dpad_down", "a"]:
        driver.button(name)


@pytest.mark.parametrize(
    "turn",
    [
        lambda driver: driver.click("next"),
        lambda driver: driver.key(pygame.K_PAGEDOWN),
        by_pad,
    ],
)
def test_the_pages_hold_every_rule_once(turn):
    driver, _screen = leaflet("dice")
    driver.plug(0)
    first = tiles(driver)
    assert "previous" not in driver.names()
    turn(driver)
    driver.wait()
    assert first + tiles(driver) == [f"rule {name}" for name in builtin.rules("dice")]
    assert "next" not in driver.names()
    clicks(driver, "play")
    assert "start" in driver.names()


def test_it_opens_before_any_still_is_made_and_rests_once_they_are():
    driver = at_the_menu()
    driver.click("learn bugs")
    assert not any(tile.still for tile in driver.stage.scene.tiles)
    develop(driver)
    assert not driver.stage.update(0.1)


@pytest.mark.parametrize("calm", [False, True])
def test_a_tile_plays_while_it_has_the_focus_unless_motion_is_reduced(calm, said):
    driver, screen = leaflet("bugs")
    driver.stage.settings.calm = calm
    develop(driver)
    driver.tab_to("rule tangle")
    driver.wait()
    before = pixels(driver)
    driver.wait(1)
    assert (pixels(driver) == before) == calm
    assert [tile.name for tile in screen.tiles if tile.playing] == ["rule tangle"] * (not calm)
    assert builtin.rules("bugs")["tangle"].rule in " ".join(said(driver))
    assert not driver.stage.sounds.keys() - {"click"}


def test_only_rules_that_exist_count_as_tried(said):
    driver, _screen = leaflet("bugs")
    driver.stage.settings.tried["bugs"] = ["tour", "keep", "gone", "tear"]
    assert "2 of 9 tried" in said(driver)


def test_an_own_demo_is_a_tile_in_its_own_words_until_it_is_deleted(tmp_path, said):
    keys = json.loads(EXAMPLE.read_text())
    keys["demo"]["title"] = "Free table"
    (tmp_path / "demos").mkdir()
    (tmp_path / "demos" / "mine.json").write_text(json.dumps(keys))
    driver, screen = leaflet("worms", tmp_path)
    use_language("es")
    clicks(driver, "next")
    assert "Free table" in said(driver)
    clicks(driver, "own mine.json")
    assert isinstance(driver.stage.scene, OwnDemoDialog)
    clicks(driver, "delete", "delete it")
    assert driver.stage.scene is screen
    assert "own mine.json" not in tiles(driver)


@pytest.mark.parametrize("game", GAMES)
def test_an_own_demo_of_words_alone_has_a_picture_too(game):
    match = builtin.load(game, builtin.TOUR).match
    match.extras["demo"] = {"title": "Look", "steps": [{"say": "Now what?", "point": ["bar"]}]}
    assert inked(picture(partial(demo_of, match))) > 0.02


def test_a_leaflet_that_is_opened_again_has_its_pictures_at_once():
    driver = at_the_menu()
    clicks(driver, "learn worms")
    driver.until(lambda: all(tile.still for tile in driver.stage.scene.tiles))
    clicks(driver, "close")
    driver.click("learn worms")
    for _ in range(10):
        driver.frame()
    assert all(tile.still for tile in driver.stage.scene.tiles)
