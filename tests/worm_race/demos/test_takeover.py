import pygame
import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tests.helpers import TAUGHT, bugs, clicks, dice, holding, pixels, play, race, written
from tools.driver import Driver
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.menu.screen import Menu


def taken_over(match):
    driver = Driver()
    driver.stage.push(Takeover.of(driver.stage, match))
    driver.wait(1)
    return driver


def moves(driver):
    return written(driver.stage.scene.match)


def test_from_the_menu_every_seat_is_the_teachers_and_bids_lie_open():
    pictures = []
    for face in "45":
        driver = Driver()
        driver.stage.push(Menu(driver.stage))
        driver.wait()
        clicks(driver, "learn worms", "take over", "start", f"face {face}", "face 7")
        assert moves(driver) == [f"1 bid {face}", "2 bid 7"]
        pictures.append(pixels(driver))
    assert pictures[0] != pictures[1]


def test_from_a_demos_step_and_back_to_it():
    driver = Driver()
    driver.stage.push(demo := DemoScreen.of_rule(driver.stage, "worms", "bids"))
    driver.until(lambda: len(demo.playback.position().moves) == 2)
    clicks(driver, "more", "take over", "face 7")
    assert moves(driver) == ["2 bid 7", "3 bid 6", "1 bid 7"]
    driver.key(pygame.K_ESCAPE)
    assert driver.stage.scene is demo
    assert written(demo.playback.position()) == ["2 bid 7", "3 bid 6"]


def test_dice_are_set_by_hand():
    driver = taken_over(dice())
    clicks(driver, "roll", "slot 1", *(f"choice {pips}" for pips in (6, 5, 4, 3, 2, 1)), "go")
    assert moves(driver) == ["roll Y6 B5 G4 O3 P2 W1"]


def test_cards_are_set_by_hand_but_the_rules_still_judge(said, monkeypatch):
    monkeypatch.setattr("worm_race.screens.demos.teacher.new_seed", lambda: 1)
    driver = taken_over(bugs(look={"hands": "secret"}))
    clicks(driver, "slot 1", "choice 1", "choice 1", "go", "slot 1", "choice 1")
    assert moves(driver) == ["deal 1 FL+ML FL+ML"]
    assert "The card FL+ML is not in the stack." in said(driver)
    clicks(driver, "go")
    assert "card 1" in driver.names()  # and no curtain


def test_step_back_first_takes_back_the_draft():
    driver = taken_over(holding(bugs(look={}), "FL+FR ML+MR", "FL+ML HL+HR"))
    clicks(driver, "switch", "card 1", "undo")
    assert (len(moves(driver)), driver.stage.scene.table.turn.draft.moves) == (4, [])
    clicks(driver, "undo")
    assert len(moves(driver)) == 3


@pytest.mark.parametrize("game", [GAMES[name] for name in TAUGHT], ids=TAUGHT)
def test_step_back_has_no_limit(game):
    match = Match(game, [Seat("easy")] * game.seat_counts[0], seed=1)
    play_out(match)
    driver = Driver((320, 180))
    driver.stage.push(Takeover.of(driver.stage, match))
    for stop in reversed(match.stops()[:-1]):
        driver.key(pygame.K_BACKSPACE)
        assert moves(driver) == written(match)[:stop]
    assert not driver.target("undo").enabled


def test_the_original_match_is_left_alone():
    match = race()
    clicks(taken_over(match), "face 4")
    assert match.moves == []


def test_a_roll_that_is_taken_back_is_offered_again():
    driver = taken_over(play(dice(), "roll Y4 B3 G5 O2 P6 W2"))
    clicks(driver, "undo", "roll", "slot 6", "choice 3", "go")
    assert moves(driver) == ["roll Y4 B3 G5 O2 P6 W3"]
