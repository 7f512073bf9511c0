"""What the first release stored must open whole in every later one."""

import shutil

import pytest
from msgspec.structs import replace

from tests.helpers import VERSION_1, at_the_menu, clicks
from worm_race.storage.records import records
from worm_race.storage.settings import Speed


@pytest.fixture
def driver(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    driver = at_the_menu(tmp_path)
    yield driver
    assert driver.home.news == []


def test_the_matches(driver):
    library = driver.home.library
    listings = library.listings()
    matches = [library.load(listing) for listing in listings]
    assert [(m.game.name, len(m.history), bool(m.outcome)) for m in matches] == [
        ("bugs", 41, False),
        ("bugs", 175, True),
        ("dice", 27, False),
        ("dice", 149, True),
        ("worms", 29, False),
        ("worms", 92, True),
    ]
    assert [listing.stamp.practice for listing in listings] == ["", "", "", "", "seeded", ""]
    rounds = [m.round if m.outcome and not m.scores else 0 for m in matches]  # by the notation
    assert all(  # it kept neither places nor the round
        one.stamp == replace(one.stamp.updated(m, one.stamp.date), places=(), round=round)
        for one, m, round in zip(listings, matches, rounds, strict=True)
    )
    assert [(one.name, one.games.total()) for one in records(listings)] == [("Ян", 3), ("Зоя", 3)]


def test_the_settings(driver):
    assert driver.stage.settings.speed is Speed.FAST
    clicks(driver, "bugs", "start")
    screen = driver.stage.scene
    assert (screen.roster.names, screen.roster.people) == (["Зоя", "Red", "Ян"], [0, 2])
    assert (screen.match.options, screen.match.extras) == (
        {"cards": 4},
        {"look": {"table": "station"}},
    )
    assert (screen.roster.colours[0], screen.match.seats[0].extras) == (
        "green",
        {"look": {"bug": "robot"}},
    )
