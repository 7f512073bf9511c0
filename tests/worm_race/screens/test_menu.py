"""The boxes on the table, and how one screen gives way to the next."""

from dataclasses import replace

import pygame
import pytest

from games.catalogue import GAMES
from sprites import boxes, lettering
from tests.helpers import at_the_menu, clicks, flattened
from worm_race.engine.frame import Fade, Placement
from worm_race.tables.catalogue import ENTRIES


def placed(driver, paint):
    drawings = flattened(driver.stage.frame())
    return [one for one in drawings if type(one) is Placement and one.sprite.paint is paint]


def lids(driver):
    """How far down the screen each game's is."""
    paint = boxes.lid("", "", (0, 0, 0), 0).paint
    return {one.sprite.details[0]: one.at.imag for one in placed(driver, paint)}


def title_at(driver, title):
    return next(one.at for one in placed(driver, lettering.letters) if title in one.sprite.details)


def fading(driver):
    return any(type(drawing) is Fade for drawing in driver.stage.frame())


@pytest.mark.parametrize("game", GAMES)
def test_only_the_lid_that_is_pointed_at_lifts(game):
    driver = at_the_menu()
    resting = lids(driver)
    driver.move(game)
    driver.wait()
    assert {name for name, y in lids(driver).items() if y < resting[name]} == {game}
    driver.move("settings")
    driver.wait()
    assert lids(driver) == resting


def test_keys_lift_the_lid_that_enter_would_open():
    driver = at_the_menu()
    resting = lids(driver)
    driver.tab_to("dice")
    driver.wait()
    assert {name for name, y in lids(driver).items() if y < resting[name]} == {"dice"}


def test_the_lid_is_taken_off_over_a_set_up_that_is_already_there():
    driver = at_the_menu()
    driver.click("bugs")
    assert "start" in driver.names()
    heights = []
    while fading(driver):
        heights.append(lids(driver)["bugs"])
        driver.frame()
    assert heights == sorted(heights, reverse=True)
    assert heights[-1] < -100
    assert not lids(driver)


@pytest.mark.parametrize("calm", [False, True])
def test_a_dialog_slides_into_place_unless_motion_is_reduced(calm):
    driver = at_the_menu()
    driver.stage.settings.calm = calm
    driver.click("settings")
    first = title_at(driver, "Language")
    driver.wait()
    assert (title_at(driver, "Language") == first) == calm


def test_a_slow_first_frame_does_not_use_up_the_fade():
    driver = at_the_menu()
    driver.click("cups")
    driver.frame(0.3)
    assert fading(driver)


@pytest.mark.parametrize("calm", [False, True])
def test_every_way_out_of_the_menu_and_back_fades_unless_motion_is_reduced(calm):
    driver = at_the_menu()
    driver.stage.settings.calm = calm
    for name in ["worms", "learn dice", "cups", "records", "library", "settings"]:
        driver.click(name)
        assert fading(driver) != calm
        driver.wait(1)
        driver.key(pygame.K_ESCAPE)
        assert (fading(driver), len(driver.stage.scenes)) == (not calm, 1)
        driver.wait(1)


def test_a_game_without_a_lid_gets_a_plain_box_with_its_name(monkeypatch):
    monkeypatch.setitem(ENTRIES, "dice", replace(ENTRIES["dice"], lid=None))
    driver = at_the_menu()
    assert set(lids(driver)) == {"worms", "", "bugs"}
    assert driver.target("dice").distance(title_at(driver, "Dice Sheet")) == 0


def test_the_photograph_is_not_made_again_for_the_same_match():
    driver = at_the_menu()
    clicks(driver, "dice", "start", "roll", "menu", "home")
    driver.until(lambda: driver.stage.scene.photograph.picture.sprite)
    clicks(driver, "settings")
    driver.click("close")
    assert driver.stage.scene.photograph.picture.sprite
