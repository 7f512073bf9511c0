import pygame
import pytest

from games.match import Match, Seat
from tests.helpers import (
    WORMS,
    bid,
    clicks,
    dice,
    finished,
    pixels,
    play,
    race,
    sheet,
    show,
    straight,
    written,
)
from tools.driver import Driver
from worm_race.engine.geometry import middle
from worm_race.screens.match.pause import Pause
from worm_race.screens.menu.screen import Menu
from worm_race.storage.settings import SeatChoices, SetupChoices


@pytest.fixture
def driver():
    driver = Driver()
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    return driver


def test_one_person_against_two_computers_is_two_clicks_from_the_start(driver):
    clicks(driver, "worms", "start")
    assert [seat.player for seat in driver.stage.scene.match.seats] == ["human", "easy", "easy"]


def test_set_up_seats_names_colours_and_computers(driver):
    clicks(driver, "worms", "add", "add")
    assert "add" not in driver.names()
    clicks(driver, "remove 3", "human 2", "computer 1", "character 1", "violet", "name 2")
    for text in ["Зоя ", "{x}\0!"]:
        driver.send(pygame.TEXTINPUT, text=text)
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_SPACE)
    clicks(driver, "start")
    roster = driver.stage.scene.roster
    assert roster.names == ["Violet", "Зоя {x}", "Green", "Red"]
    assert (roster.colours, roster.people) == (["violet", "blue", "green", "red"], [1])


def test_a_double_click_removes_one_seat(driver):
    clicks(driver, "worms", "add", "add")
    driver.click("remove 1")
    driver.click("remove 1")
    assert len(driver.stage.scene.lineup.seats) == 4


def test_three_seats_cannot_be_fewer(driver):
    clicks(driver, "worms")
    assert not [name for name in driver.names() if name.startswith("remove")]


def test_anyone_can_swing_the_menus_line_again_and_again(driver):
    board = driver.stage.scene.table.board
    seen = {board.strip.line}
    for offset in (-200, -300j, -200, 300j, -200 - 100j, 200 + 300j):
        post, other = sorted(["post A", "post B"], key=lambda name: driver.target(name).box.x)
        driver.drag(post, [middle(driver.target(other).box) + offset])
        driver.wait(2)
        assert board.camera.area.collidepoint(driver.target(post).box.center)
        seen.add(board.strip.line)
    assert len(seen) > 4


def test_a_still_screen_stops_drawing(driver):
    for names in [(), ("worms",), ("start",)]:
        clicks(driver, *names)
        driver.wait(11)
        driver.frame()
        assert not any(driver.stage.update(0.1) for _ in range(100))


def test_esc_pauses_and_nothing_moves_meanwhile():
    driver, screen = show(race(["easy"] * 3))
    driver.key(pygame.K_ESCAPE)
    before = written(screen.match), screen.playback.motion.progress
    driver.wait(20)
    assert isinstance(driver.stage.scene, Pause)
    assert (written(screen.match), screen.playback.motion.progress) == before
    driver.key(pygame.K_ESCAPE)
    assert driver.stage.scene is screen


def test_a_finished_match_has_a_menu_and_no_pause(said):
    driver, _ = show(finished("bugs"))
    driver.key(pygame.K_ESCAPE)
    assert driver.names() == ["resume", "rules", "show physics", "settings", "home"]
    assert {"Back to the table", "Main menu"} <= set(said(driver))
    assert "Paused" not in said(driver)


def test_the_speeds_are_in_order():
    shown = []
    for speed in ("slow", "normal", "fast", "instant"):
        driver, screen = show(race(["easy"] * 3), (960, 600))
        clicks(driver, "menu", "settings", f"speed {speed}", "close")
        driver.wait(8)
        shown.append(len(screen.match.moves))
    assert shown == sorted(set(shown))


def test_a_rematch_turns_the_seats_and_keeps_the_tally(said):
    match = play(bid(race(worms={1: straight(750 + 350j)}), "747"), "2 step 0")
    driver, _ = show(match)
    assert {"Blue wins!", "Wins: 1"} <= set(said(driver))
    clicks(driver, "rematch")
    again = driver.stage.scene
    assert (again.roster.names, again.tally) == (["Blue", "Yellow", "Red"], [1, 0, 0])
    assert again.match.seed != match.seed


def test_two_matches_can_be_on_screens_at_once():
    (one, _), (other, _) = show(race()), show(bid(race(5), "45677"), (960, 600))
    before = pixels(one)
    other.click("crawl")
    other.click("done")
    other.wait()
    assert pixels(one) == before


@pytest.mark.parametrize(
    "name", ["\0\ud800", "\u200b", "W" * 5000, "{name}%s", "🐛\u0301", "\u0301"]
)
def test_no_name_breaks_a_screen(name, said):
    driver, _ = show(Match(WORMS, [Seat(name=name)] * 3), (960, 600))
    for target in ("mouse", "show"):
        assert max(map(len, said(driver))) < 150
        clicks(driver, target)


def test_names_typed_for_one_game_are_offered_in_another(driver):
    people = [SeatChoices("human", "Zoë"), SeatChoices("easy", "Robot"), SeatChoices("human", "Ян")]
    driver.stage.settings.setups["worms"] = SetupChoices(people)
    clicks(driver, "dice")
    assert [seat.name for seat in driver.stage.scene.lineup.seats] == ["Zoë", "Ян"]


@pytest.mark.parametrize(
    ("match", "first"),
    [
        (lambda: play(bid(race(), "X44")), "face 5"),
        (lambda: play(dice(own=sheet(green=4)), "roll G1 Y2 B3 O4 P5 W6"), "yellow die"),
    ],
)
def test_the_focus_does_not_start_on_what_would_be_refused(match, first):
    driver, _screen = show(match())
    driver.key(pygame.K_KP_PLUS)
    assert driver.stage.input.pointer is None
    assert driver.stage.input.focus == first


def test_a_seat_that_is_given_a_name_becomes_a_person(driver):
    clicks(driver, "worms", "name 2")
    driver.send(pygame.TEXTINPUT, text="Mum")
    assert [seat.player for seat in driver.stage.scene.lineup.seats] == ["human", "human", "easy"]


def test_leaving_promises_to_save_only_a_match_that_has_begun():
    driver, _ = show(race())
    clicks(driver, "menu")
    assert driver.target("home").label == "Main menu"
    clicks(driver, "resume", "mouse", "show", "face 4", "menu")
    assert driver.target("home").label == "Save and leave"
