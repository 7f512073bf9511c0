"""Set-up: people who have played before, characters, head starts and secret devices."""

import pytest

from games.look import look_of
from tests.helpers import at_the_menu, clicks, play_on
from tests.worm_race.test_devices import Alone
from worm_race.storage.settings import SeatChoices
from worm_race.tables.worms.help import HELP


def knowing(*people):
    driver = at_the_menu()
    driver.stage.settings.people = [SeatChoices("human", *person) for person in people]
    return driver


def home(driver):
    driver.stage.go_home()
    driver.wait(1)


def test_a_first_race_has_things_to_knock_and_whoever_played_before_keeps_the_bare_table():
    driver = at_the_menu()
    clicks(driver, "worms", "start")
    kinds = {thing.kind for thing in driver.stage.scene.match.state.race.table.clutter}
    assert kinds >= {"mug", "book", "pencil"}
    home(driver)
    driver.stage.settings.setups["worms"].chosen.clear()  # as when no course was ever picked
    clicks(driver, "worms", "start")
    assert driver.stage.scene.match.options == {}


def test_one_click_seats_a_person_with_their_character_and_help():
    driver = knowing(("Ana", "violet"), ("Ben", "green"))
    HELP.choose(driver.stage.settings, "ben", "route")
    clicks(driver, "worms", "guest 2", "guest 1", "start")
    roster = driver.stage.scene.roster
    assert (roster.names, roster.people) == (["Ben", "Ana", "Yellow"], [0, 1])
    assert roster.colours[:2] == ["green", "violet"]
    assert HELP.chosen(driver.stage.settings, roster.person(0)) == "route"


def test_nobody_is_seated_twice_or_takes_anothers_character():
    driver = knowing(("Ana", "violet"), ("Ben", "violet"))
    clicks(driver, "worms", "guest 1", "guest 1", "guest 2")
    lineup = driver.stage.scene.lineup
    assert (lineup.names[:2], lineup.colours[0], len(lineup.people)) == (
        ["Ana", "Ben"],
        "violet",
        2,
    )


def test_a_person_keeps_their_character_through_a_game_that_has_none():
    driver = knowing(("Ana", ""))
    clicks(driver, "bugs", "guest 1", "character 1", "green robot", "start")
    home(driver)
    clicks(driver, "dice", "start")
    [ana] = driver.stage.settings.people
    assert (ana.colour, ana.look) == ("green", {"bug": "robot"})


def test_a_lone_player_gives_way_to_another():
    driver = knowing(("Ana", ""), ("Ben", ""))
    clicks(driver, "worms", "guest 1", "remove 1", "guest 2")
    lineup = driver.stage.scene.lineup
    assert (lineup.names[0], lineup.people, len(lineup.seats)) == ("Ben", [0], 3)


def test_everyone_can_be_reached_however_many_have_played():
    driver = knowing(*((f"Guest {n}", "") for n in range(1, 13)))
    clicks(driver, "dice", "more people", "more people", "guest 12", "more people", "guest 1")
    assert driver.stage.scene.lineup.names == ["Guest 12", "Guest 1"]


def test_a_head_start_is_lowered_on_slalom_and_comes_back_on_another_course(drawn):
    driver = at_the_menu()
    clicks(driver, "worms", *["plus 2"] * 3, "slalom")
    assert any(
        text.endswith("head start: Blue gets 2, not 3.") for text, *_ in drawn(driver, "text")
    )
    clicks(driver, "start")
    assert driver.stage.scene.match.options["head_start"] == [0, 2, 0]
    home(driver)
    clicks(driver, "worms", "classic", "start")
    assert driver.stage.scene.match.options == {"head_start": [0, 3, 0]}


def test_a_head_start_stays_with_its_seat_when_another_is_removed():
    driver = at_the_menu()
    clicks(driver, "bugs", "add", "plus 3", "remove 1", "start")
    assert driver.stage.scene.match.options["head_start"] == [0, 1]


def test_several_people_are_offered_keys_of_their_own():
    driver = at_the_menu()
    clicks(driver, "worms")
    assert "keys 1" not in driver.names()
    clicks(driver, "human 2", "human 3", "keys 1", "keys 2", "keys 3", "keys 1", "turns 3", "start")
    devices = [look_of(seat.extras)["device"] for seat in driver.stage.scene.match.seats]
    assert devices == ["keys 4", "keys 2", ""]


@pytest.mark.parametrize("device", ["keys", "pad", "touch"])
def test_a_cup_is_set_up_with_one_device_alone(device):
    driver = knowing(("Ana", "green"))
    presses = ["cups", "guest 1", "hard 2", "plus 1", "character 3", "violet", "cup bugs", "start"]
    Alone(driver, device).press(*presses)
    match = driver.stage.scene.match
    assert [(seat.player, seat.colour) for seat in match.seats] == [
        ("human", "green"),
        ("hard", "blue"),
        ("easy", "violet"),
    ]
    assert match.options == {"levels": 6, "head_start": [1, 0, 0]}


def test_a_rematch_says_when_a_head_start_does_not_fit_its_new_lane(said):
    driver = at_the_menu()
    clicks(driver, "worms", "add", "add", "slalom", *["plus 1", "plus 5"] * 3, "start")
    for _ in range(2):
        before = sum((screen := driver.stage.scene).match.options["head_start"])
        play_on(screen.live)
        screen.finish_animation()
        driver.until(lambda: "rematch" in driver.names())
        driver.wait(1)
        clicks(driver, "rematch")
    assert sum(driver.stage.scene.match.options["head_start"]) < before
    assert any(line.startswith("Slalom has no room") for line in said(driver))
