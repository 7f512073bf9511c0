import json
import shutil
from pathlib import Path

import pygame
import pytest
from PIL import Image

from tests.helpers import CASES, at_the_menu, clicks, written
from worm_race.screens.demos.own import OwnDemoDialog
from worm_race.screens.match.screen import MatchScreen
from worm_race.words import use_language

EXAMPLE = Path(__file__).parents[3] / "docs" / "example-demo.json"


def opened(folder, **script):
    """A driver at the dialog of the example, with other keys in its script."""
    keys = json.loads(EXAMPLE.read_text())
    keys["demo"] |= script
    (folder / "demos").mkdir()
    (folder / "demos" / "mine.json").write_text(json.dumps(keys))
    driver = at_the_menu(folder)
    [own] = driver.home.demos.saved("worms")
    driver.stage.push(OwnDemoDialog(driver.stage, driver.stage.scene.draw, own))
    driver.wait()
    return driver


def test_a_file_that_does_not_open_is_named_once_and_left_alone(tmp_path):
    (folder := tmp_path / "demos").mkdir()
    shutil.copy(EXAMPLE, folder)
    (folder / "typo.json").write_text(text := EXAMPLE.read_text().replace('"play": 2', '"play": 9'))
    home = at_the_menu(tmp_path).home
    assert [one.demo.script.title for one in home.demos.saved("worms")] == ["Spoil a bid"]
    assert home.demos.saved("dice") == []
    [news] = home.news
    assert "typo.json" in news
    assert (folder / "typo.json").read_text() == text


def test_own_words_are_never_translated(tmp_path, said):
    use_language("ru")
    driver = opened(tmp_path, title="Delete", steps=[{"say": "Save"}])
    assert "Delete" in said(driver)
    clicks(driver, "present")
    assert {"Delete", "Save"} <= set(said(driver))


@pytest.mark.parametrize(
    ("title", "name"), [("../{0} Мой/показ %s", "worms-0-мой-показ-s"), ("?", "worms")]
)
def test_an_export_says_where_it_went_and_overwrites_nothing(tmp_path, title, name):
    driver = opened(tmp_path, title=title)
    clicks(driver, "file", "file")
    paths = [tmp_path / "exported" / f"{name}{end}.json" for end in ("", "-2")]
    assert driver.home.news == [f"A copy is in {path}." for path in paths]
    assert json.loads(paths[0].read_bytes())["demo"]["title"] == title


def test_a_gif(tmp_path):
    driver = opened(tmp_path, steps=[{"say": "Hi"}])
    clicks(driver, "gif")
    with Image.open(path := tmp_path / "exported" / "worms-spoil-a-bid.gif") as film:
        assert film.size == (880, 610)
    assert driver.home.news == [f"A copy is in {path}."]
    assert isinstance(driver.stage.scene, OwnDemoDialog)


def test_a_race_starts_where_the_demo_does(tmp_path):
    driver = opened(tmp_path, steps=[{"say": "Off we go", "skip": 3}])
    clicks(driver, "race")
    driver.click("start")
    assert isinstance(screen := driver.stage.scene, MatchScreen)
    assert written(screen.match)[:3] == ["2 bid 7", "3 bid 4", "1 bid 7"]
    assert "demo" not in screen.match.extras


def test_deleting_asks_first_and_keeps_the_file(tmp_path):
    driver = opened(tmp_path)
    clicks(driver, "delete", "keep")
    assert driver.home.demos.saved("worms")
    clicks(driver, "delete", "delete it")
    assert not driver.home.demos.saved("worms")
    assert (tmp_path / "deleted" / "demos" / "mine.json").is_file()


def test_a_demo_file_that_is_dropped_on_the_window_joins_learn_once(tmp_path):
    driver = at_the_menu(tmp_path)
    for _ in range(2):
        driver.send(pygame.DROPFILE, file=str(EXAMPLE))
        assert isinstance(driver.stage.scene, OwnDemoDialog)
    assert [one.demo.script.title for one in driver.home.demos.saved("worms")] == ["Spoil a bid"]


def test_a_dropped_demo_with_a_fault_is_named_with_its_step(tmp_path):
    keys = json.loads(EXAMPLE.read_text())
    keys["demo"]["steps"][0]["cover"] = "lien"
    (path := tmp_path / "typo.json").write_text(json.dumps(keys))
    driver = at_the_menu(tmp_path)
    driver.send(pygame.DROPFILE, file=str(path))
    assert "typo.json: Step 1 names 'lien'" in driver.home.news[0]
    assert driver.home.demos.saved("worms") == []


def test_presenting_crops_no_worm_for_a_small_gain_and_closes_at_one_press(tmp_path):
    keys = json.loads((CASES / "worms-position-race-1.json").read_text())
    keys |= {"moves": [], "demo": {"title": "T", "steps": [{"say": "See", "point": ["head 1"]}]}}
    keys["options"]["position"] = [{"tail": [520, y], "headings": [0] * 6} for y in (300, 350, 400)]
    (path := tmp_path / "mine.json").write_text(json.dumps(keys))
    driver = at_the_menu(tmp_path)
    driver.send(pygame.DROPFILE, file=str(path))
    driver.wait(1)
    clicks(driver, "present")
    table = driver.stage.scene.playback.screen
    seen = table.stage.canvas.box
    assert all(seen.contains(table.places()[one]) for one in ("worm 1", "worm 3", "line"))
    clicks(driver, "close")
    assert isinstance(driver.stage.scene, OwnDemoDialog)
