"""Each person's choice of help."""

import pytest

from games.match import Seat
from tests.helpers import bid, clicks, crawl, race, show, straight
from tools.driver import Driver


def named(*names, faces="567"):
    match = race()
    match.seats = tuple(Seat(name=name) for name in names)
    return bid(match, faces)


def level(driver, said):
    counts = any(line.endswith("steps to go") for line in said(driver))
    return "route" if "ghost 1" in driver.names() else "counts" if counts else "nothing"


def test_the_counts_are_the_default(said):
    assert level(show(named("Ann", "", ""))[0], said) == "counts"


@pytest.mark.parametrize("chosen", ["nothing", "route"])
def test_it_is_remembered_by_name_in_another_seat_and_another_run(chosen, said, tmp_path):
    driver = Driver(folder=tmp_path)
    driver.play(named("Ann", "Bo", ""))
    driver.wait()
    clicks(driver, "levels", f"{chosen} 1", "close")
    assert level(driver, said) == chosen
    clicks(driver, "crawl", "done")
    assert level(driver, said) == "counts"
    driver.home.finish()
    driver = Driver(folder=tmp_path)
    driver.play(crawl(named("Bo", " ANN", "")))
    driver.wait()
    assert level(driver, said) == chosen


def test_by_eye_nothing_is_counted_even_between_turns(said):
    driver, screen = show(bid(race(["human", "easy", "easy"], {1: straight(690 + 350j)}), "456"))
    assert "could finish now!" in said(driver)
    driver.stage.settings.helps = {"worms": {"red": "nothing"}}
    driver.click("crawl")
    driver.click("done")
    while not screen.playback.outcome:
        assert not [line for line in said(driver) if "to go" in line or "could finish" in line]
        driver.frame(0.1)


def test_a_level_that_this_release_lacks_is_the_default(said):
    driver, _ = show(named("Ann", "", ""))
    driver.stage.settings.helps = {"worms": {"ann": "oracle"}}
    assert level(driver, said) == "counts"


def test_only_the_movers_route_is_shown_while_it_changes_a_rivals(drawn):
    worms = {0: straight(500 + 350j), 1: straight(478 + 410j)}
    driver, screen = show(bid(race(worms=worms), "744"))
    driver.stage.settings.helps = {"worms": {"red": "route"}}
    driver.drag("head", [screen.table.camera.to_screen(500 + 440j)])
    driver.wait()
    assert len(drawn(driver, "dots")) == 1
