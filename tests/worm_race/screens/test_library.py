"""The library and the records, as screens."""

import json
import shutil

import pytest

from games import matchfile
from tests.helpers import (
    VERSION_1,
    at_the_menu,
    bugs,
    clicks,
    dice,
    play,
    race,
    saved_files,
)
from tests.worm_race.family import save, save_a_cup, save_a_family, saved
from worm_race.screens.menu.library import photographs
from worm_race.screens.menu.match_picture import MatchPicture, caption
from worm_race.screens.menu.reading import AT_ONCE
from worm_race.screens.review.screen import Review
from worm_race.storage.cups import saved_cups
from worm_race.storage.home import Home

ROLL, DEALS = "roll Y4 B3 G5 O2 P6 W2", ["deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"]


def opened(folder, screen="library"):
    driver = at_the_menu(folder)
    clicks(driver, screen)
    return driver, driver.stage.scene


def made(driver, listing):
    picture = MatchPicture(driver.stage, listing, (160, 100))
    while picture.update():
        pass
    return picture.sprite


@pytest.mark.parametrize(
    ("match", "begun"),
    [
        (lambda: play(dice(), ROLL), False),
        (lambda: play(dice(), ROLL, "1 take G green"), True),
        (lambda: play(bugs(["human", "easy"]), *DEALS, "2 keep FL+FR"), False),
        (lambda: play(bugs(), *DEALS, "2 keep FL+FR"), True),
        (lambda: play(race(["easy", "human", "easy"]), "1 bid 4", "3 bid 5"), False),
        (lambda: play(race(["easy"] * 3), "1 bid 4"), True),
    ],
)
def test_a_match_is_begun_once_a_person_has_chosen(tmp_path, match, begun):
    save(tmp_path, match := match(), scores=match.scores)
    assert [one.progress.begun for one in Home(tmp_path).library.listings()] == [begun]


def test_a_match_that_was_not_begun_is_hidden_and_can_be_resumed(tmp_path):
    save(tmp_path, play(dice(), ROLL), scores=(0,))
    driver, screen = opened(tmp_path)
    assert (screen.listings, len(saved_files(tmp_path))) == ([], 1)
    clicks(driver, "not begun", "match 1")
    assert len(driver.stage.scene.match.history) == 1


def test_filters_narrow_the_list_together_and_come_off_again(tmp_path, said):
    saved(tmp_path, "bugs", ["ann", "Bo"])
    saved(tmp_path, "dice", ["Bo"], scores=(9,))
    saved(tmp_path, "dice", ["Ann", "easy"], scores=(9, 8))
    (driver, screen), counts = opened(tmp_path), []
    for target in ["person 1", "game dice", "person 1", "game dice", "game worms"]:
        clicks(driver, target)
        counts.append(len(screen.listings))
    assert counts == [2, 1, 2, 3, 0]
    assert "Nothing is here." in said(driver)


def test_the_card_names_the_cup_and_the_head_start(tmp_path, said):
    save_a_cup(tmp_path, "a", "ABC", stages=2)
    words = " ".join(said(opened(tmp_path)[0]))
    assert "The Grand Bug Races: stage 2 of 3" in words
    assert "C Head start 2 B" in words


def test_the_review_opens_directly(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    driver, _screen = opened(tmp_path)
    clicks(driver, "review 1")
    assert [type(scene) for scene in driver.stage.scenes[2:]] == [Review]


@pytest.mark.parametrize(
    ("start", "secrets", "shown"),
    [
        (race, ["1 bid 4", "1 bid X"], ["1 bid 4", "2 bid 5", "3 bid 6", "1 step 0"]),
        (lambda: play(bugs(), *DEALS), ["1 keep FL+ML", "1 keep HL+HR"], []),
    ],
)
def test_a_picture_shows_the_table_and_no_secret(tmp_path, start, secrets, shown):
    for moves in [shown, *([secret] for secret in secrets)]:
        save(tmp_path, play(start(), *moves))
    driver = at_the_menu(tmp_path)
    one, other, different = (made(driver, one) for one in driver.home.library.listings())
    assert one == other != different


def test_a_match_with_a_bad_move_keeps_its_placeholder_until_it_is_opened(tmp_path):
    save(tmp_path, play(race(), "1 bid 4"), round=5)
    [path] = saved_files(tmp_path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": ["1 step 0"]}))
    driver, screen = opened(tmp_path)
    assert caption(screen.listings[0]) == "Worm Race, Classic, round 5"
    assert (made(driver, screen.listings[0]), driver.home.news) == (None, [])
    clicks(driver, "review 1")
    assert (screen.listings, len(driver.home.news)) == ([], 1)


def test_a_large_library_opens_before_it_is_read_and_keeps_few_pictures(tmp_path, monkeypatch):
    for _ in range(count := 3 * AT_ONCE):
        saved(tmp_path, "dice", "A", scores=(9,))
    driver, read, decode = at_the_menu(tmp_path), [], matchfile.decode
    monkeypatch.setattr(matchfile, "decode", lambda data: read.append(data) or decode(data))
    driver.press("library")
    driver.release()
    screen = driver.stage.scene
    assert len(read) == len(screen.listings) == AT_ONCE
    driver.until(lambda: not screen.reading)
    assert len(screen.listings) == count
    clicks(driver, *["next"] * 4)
    assert len(screen.photographs.pictures) == photographs.KEPT


def test_cups_are_found_without_reading_the_other_matches(tmp_path, monkeypatch):
    save_a_family(tmp_path)
    read, decode = [], matchfile.decode
    monkeypatch.setattr(matchfile, "decode", lambda data: read.append(data) or decode(data))
    assert (len(saved_cups(Home(tmp_path).library)), len(read)) == (4, 12)


@pytest.mark.parametrize("rivals", [[], ["hard"]])
def test_somebody_who_plays_alone_is_never_told_of_no_wins(tmp_path, said, rivals):
    scores = (150, 200)[: 1 + len(rivals)]
    saved(tmp_path, "dice", ["Ann", *rivals], winners=(len(scores),), scores=scores)
    words = said(opened(tmp_path, "records")[0])
    assert "150 points" in words
    assert not [line for line in words if line.startswith("0") or " win" in line]


def test_empty_records_lead_to_a_game(tmp_path):
    driver, _screen = opened(tmp_path, "records")
    clicks(driver, "dice", "start")
    assert driver.stage.scene.match.game.name == "dice"
