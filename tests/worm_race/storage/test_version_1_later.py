"""Cups, challenges, positions, demos and people's choices must open whole in every release."""

import shutil
from datetime import date

import pytest

from games.challenge import code_in
from tests.helpers import ROOT, at_the_menu, clicks
from worm_race.storage.challenges import days_played
from worm_race.storage.courses import Courses
from worm_race.storage.cups import saved_cups
from worm_race.table.help import COACH
from worm_race.tables.worms.help import HELP


@pytest.fixture
def driver(tmp_path):
    shutil.copytree(ROOT / "tests/version-1-later", tmp_path, dirs_exist_ok=True)
    driver = at_the_menu(tmp_path)
    yield driver
    assert driver.home.news == []
    assert not (tmp_path / "damaged").exists()


def test_the_matches(driver):
    library = driver.home.library
    matches = [library.load(listing) for listing in library.listings()]
    found = [(sorted(m.options), m.real_dice, len(m.history), bool(m.outcome)) for m in matches]
    assert found == [
        (["course", "head_start"], False, 12, False),
        (["course", "head_start"], False, 40, True),
        (["course", "position"], False, 12, True),
        (["head_start"], True, 1, False),
        (["challenge"], False, 84, True),
    ]
    assert (code_in(matches[-1].options), matches[-1].scores) == ("2026-12-31", (180,))
    assert list(days_played(library.listings(), "зоя")) == [date(2026, 12, 31)]


def test_the_cup_goes_on_and_asks_for_its_phone(driver):
    [cup] = saved_cups(driver.home.library)
    assert (cup.names, cup.totals, cup.due, cup.plan.head_starts) == (
        ["Зоя", "Íñigo", "Red"],
        [1, 2, 0],
        1,
        (2, 0, 0),
    )
    clicks(driver, "continue")
    screen = driver.stage.scenes[-2]
    assert [screen.roster.name(seat) for seat in screen.live.on_phones] == ["Íñigo"]
    assert "phones" in driver.names()


def test_the_peoples_choices(driver):
    settings = driver.stage.settings
    people = [(one.name, one.colour, one.head_start) for one in settings.people]
    assert people == [("Зоя", "green", 2), ("Íñigo", "blue", 0)]
    assert [COACH.chosen(settings, name) for name in ("зоя", "íñigo")] == ["always", "off"]
    assert HELP.chosen(settings, "íñigo") == "nothing"
    assert settings.solved == {"bugs": ["01-order"]}


def test_the_demo_the_course_and_the_second_chances(driver):
    home = driver.home
    [own] = home.demos.saved("worms")
    assert (len(own.demo.passages), len(own.demo.match.history)) == (1, 4)
    [course] = Courses(home.folder).saved().values()
    assert (course.name, len(course.things)) == ("Завтрак & té", 6)
    puzzles = [home.mistakes.demo(one).match.game.name for one in home.mistakes.open()]
    assert sorted(puzzles) == ["dice", "dice", "worms", "worms"]
