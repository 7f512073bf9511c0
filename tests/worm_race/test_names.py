"""Wherever names are compared, case, spacing and the way that accents are stored do not count."""

import json
import shutil

import pygame
import pytest

from games.match import Seat
from games.worms.course import Course
from tests.helpers import FAULTS, at_the_menu, clicks, dice, finished, play, saved_files, show
from worm_race.storage.courses import Courses, encode
from worm_race.storage.home import Home
from worm_race.storage.loading import load
from worm_race.storage.records import records
from worm_race.storage.settings import SeatChoices, SetupChoices

WHOLE, APART = "Café", "Cafe\u0301"


def rename(driver, seat, name):
    clicks(driver, f"name {seat}")
    driver.key(pygame.K_a, mod=pygame.KMOD_LCTRL)
    driver.send(pygame.TEXTINPUT, text=name)
    driver.key(pygame.K_RETURN)


@pytest.mark.parametrize(
    ("first", "second"), [("Anna", "anna "), (WHOLE, APART), ("Ann", "Yellow")]
)
def test_set_up_asks_for_different_names(first, second, said):
    driver = at_the_menu()
    clicks(driver, "worms")
    setup = driver.stage.scene
    rename(driver, 1, first)
    rename(driver, 2, second)
    clicks(driver, "start")
    assert driver.stage.scene is setup
    assert any("Give each a different name" in line for line in said(driver))
    rename(driver, 2, "Bo")
    clicks(driver, "start")
    assert driver.stage.scene.roster.names == [first, "Bo", "Yellow"]


def test_changing_players_asks_too_unless_the_file_came_so():
    match = dice(3)
    match.seats = (Seat(name="Anna"), Seat(name="Anna"), Seat(name="Bo"))
    driver, screen = show(match)
    clicks(driver, "menu", "players", "close")
    assert driver.stage.scene is screen
    clicks(driver, "menu", "players")
    rename(driver, 3, "ANNA")
    driver.key(pygame.K_ESCAPE)
    assert (driver.target("close").enabled, match.seats[2].name) == (False, "Bo")


@pytest.mark.parametrize("winner", [1, 2])
def test_two_seats_of_one_name_count_once(tmp_path, winner):
    keys = json.loads((FAULTS / "same-name.json").read_bytes())
    keys["saved"]["winners"] = [winner]
    (tmp_path / "matches").mkdir()
    (tmp_path / "matches/a.json").write_text(json.dumps(keys))
    found = records(Home(tmp_path).library.listings())
    counts = [(one.name, one.games.total(), one.wins.total()) for one in found]
    assert counts == [("Anna", 1, 1), ("Bo", 1, 0)]


def test_a_person_is_offered_once_however_the_name_was_typed():
    driver = at_the_menu()
    for game, name in [("worms", WHOLE), ("bugs", APART.upper())]:
        driver.stage.settings.setups[game] = SetupChoices([SeatChoices("human", name)])
    clicks(driver, "dice")
    assert [seat.name for seat in driver.stage.scene.lineup.seats] == [WHOLE]


def test_a_hint_marks_only_the_seat_that_asked(tmp_path):
    driver, whole = at_the_menu(tmp_path), finished("dice", ["human", "human"])
    screen = driver.play(whole.until(1))
    clicks(driver, "hint")
    screen.live.jump(whole, len(whole.history))
    driver.home.finish()
    [path] = saved_files(tmp_path)
    keys = json.loads(path.read_bytes())
    assert (keys["saved"]["hinted"], keys["saved"].pop("hinted_seats")) == (True, [1])
    assert [one.hinted["dice"] for one in records(Home(tmp_path).library.listings())] == [1, 0]
    path.write_text(json.dumps(keys))  # as the first release wrote it
    assert [one.hinted["dice"] for one in records(Home(tmp_path).library.listings())] == [1, 1]


def test_a_hint_in_an_older_match_clears_nobody():
    driver, _screen = show(play(dice(2), "roll Y4 B3 G5 O2 P6 W2"))
    driver.home.library.current.stamp = type(driver.home.library.current.stamp)(hinted=True)
    clicks(driver, "hint")
    assert driver.home.library.current.stamp.hinted_seats == (1, 2)


@pytest.mark.parametrize("typed", [WHOLE, APART, " CAFÉ"])
def test_a_course_is_found_however_its_accents_are_stored(run, home, tmp_path, typed):
    (home / "courses").mkdir(parents=True)
    shutil.copy(FAULTS / "course-with-combining-accent.json", home / "courses")
    command = ["simulate", "worms", "--seats", "random,random,random", "--games", 1]
    assert run(*command, "--option", f"course={typed}", "--out", tmp_path / "out")[::2] == (0, "")
    assert load(str(next((tmp_path / "out").iterdir()))).options["course"]["name"] == APART


def test_naming_and_choosing_a_course_know_its_other_spelling(tmp_path):
    Courses(tmp_path).save(Course(APART))
    driver = at_the_menu(tmp_path)
    driver.stage.settings.setups["worms"] = SetupChoices(chosen={"course": WHOLE})
    clicks(driver, "worms", "course")
    assert driver.target("delete").enabled
    clicks(driver, "new", "save")
    driver.send(pygame.TEXTINPUT, text=WHOLE)
    assert driver.target("save").label == "Replace"
    clicks(driver, "save")
    assert [one.name for one in Courses(tmp_path).saved().values()] == [WHOLE]


def test_two_courses_that_differ_only_so_can_each_be_had(tmp_path):
    (tmp_path / "courses").mkdir()
    for number, name in enumerate([WHOLE, APART]):
        (tmp_path / f"courses/{number}.json").write_bytes(encode(Course(name)))
    assert [Courses(tmp_path).find(name, 0).name for name in (WHOLE, APART)] == [WHOLE, APART]
