import pygame
import pytest

from tests.helpers import at_the_menu, clicks, demo_point
from tests.worm_race.demos.test_builtin import do_as_the_demo_does
from tests.worm_race.puzzles.mistakes import make_a_mistake
from tools.driver import Driver
from worm_race.screens.demos import builtin
from worm_race.screens.puzzles.book import PuzzleBook
from worm_race.screens.puzzles.puzzle import graded
from worm_race.screens.puzzles.screen import PuzzleScreen

ONE_OF_EACH_KIND = {
    (game, name[3:]): number
    for game in ["worms", "dice", "bugs"]
    for number, name in enumerate(builtin.scripts(game, builtin.PUZZLES))
}


def opened(game, number, driver=None):
    driver = driver or Driver((960, 600))
    book = graded(driver.stage, game)
    driver.stage.push(PuzzleScreen(driver.stage, book, book[number]))
    return driver


def settle(driver):
    for _ in range(3):
        driver.stage.update(0.5)


def solve(driver):
    playback = driver.stage.scene.playback
    for _ in range(100):
        settle(driver)
        if playback.verdict is not None:
            break
        if playback.learners_turn and not playback.screen.playback.motion:
            do_as_the_demo_does(driver, playback)
    return playback.verdict


def play_card(driver, right):
    """In a puzzle of two cards."""
    settle(driver)
    screen = driver.stage.scene
    answer = screen.playback.screen.table.turn.pointer(screen.view.solution).target
    driver.click(demo_point(driver, answer if right else ({"card 1", "card 2"} - {answer}).pop()))
    driver.until(lambda: screen.playback.verdict is not None)
    return screen.playback.verdict


@pytest.mark.parametrize(("game", "kind"), ONE_OF_EACH_KIND)
def test_each_kind_is_solved_with_the_mouse(game, kind):
    driver = opened(game, ONE_OF_EACH_KIND[game, kind])
    assert "{" not in driver.stage.scene.view.words()[0]
    assert solve(driver)
    assert [name[3:] for name in driver.stage.settings.solved[game]] == [kind]


def test_a_miss_gets_a_nudge_and_a_new_try_and_a_solved_one_is_saved(tmp_path):
    driver = opened("bugs", 0, at_the_menu(tmp_path))
    screen = driver.stage.scene
    assert screen.view.words()[1] == ""
    assert play_card(driver, right=False) is False
    driver.until(lambda: screen.playback.learners_turn)
    assert screen.view.words()[1]
    assert not driver.stage.settings.solved
    assert play_card(driver, right=True)
    driver.wait()
    driver.key(pygame.K_RETURN)
    assert driver.stage.scene.puzzle.name.startswith("02")
    driver.home.finish()
    book = PuzzleBook(Driver(folder=tmp_path).stage)
    assert book.part == "bugs"
    assert [one.solved for one in book.parts["bugs"][:2]] == [True, False]


def test_the_solution_is_shown_by_the_hand_and_earns_no_tick():
    driver = opened("bugs", 0)
    driver.wait()
    driver.click("show me")
    playback = driver.stage.scene.playback
    driver.until(lambda: playback.acted)
    assert playback.position().moves == playback.demo.match.moves
    assert not driver.stage.settings.solved
    driver.click("try")
    assert playback.learners_turn


def test_a_gamepad_gets_a_nudge_and_then_the_solution():
    driver = opened("bugs", 0)
    driver.plug(0)
    screen, seen = driver.stage.scene, []
    for button in "yya":
        driver.wait()
        driver.button(button)
        seen.append((screen.view.nudged, screen.playback.trying))
    assert seen == [(True, True), (True, False), (False, True)]


def test_the_keys_do_not_start_on_the_answer():
    focuses = set()
    for number in (1, 2, 3, 5):
        driver = Driver((960, 600))
        driver.stage.push(PuzzleBook(driver.stage))
        driver.key(pygame.K_TAB)
        settle(opened("bugs", number, driver))
        focuses.add(driver.stage.scene.view.inset.stage.input.focus)
    assert len(focuses) == 1


def at_a_mistake():
    driver = at_the_menu()
    make_a_mistake(driver.home, days_ago=1)
    driver.frame()
    assert driver.target("puzzles").count == 1
    clicks(driver, "puzzles", "solve")
    return driver


def test_a_mistake_that_is_put_right_is_gone():
    driver = at_a_mistake()
    assert solve(driver)
    assert driver.home.mistakes.open() == []


@pytest.mark.parametrize("slip", ["nudge", "show me", "orange die"])
def test_a_mistake_comes_back_after_help_or_a_wrong_try(slip):
    driver = at_a_mistake()
    playback = driver.stage.scene.playback
    driver.click(slip if slip in driver.names() else demo_point(driver, slip))
    driver.wait(1)
    if slip == "show me":
        driver.click("try")
    driver.until(lambda: playback.learners_turn and (slip != "orange die" or playback.missed))
    assert solve(driver)
    assert [one.due for one in driver.home.mistakes.open()] == [False]


def test_a_reroll_is_not_offered_and_a_solved_puzzle_asks_for_nothing():
    driver = opened("dice", 0)
    settle(driver)
    table = driver.stage.scene.playback.screen
    assert "reroll" not in [one.name for one in table.targets()]
    assert solve(driver)
    assert (table.prompt().title, table.prompt().controls) == ("You did it!", [])
