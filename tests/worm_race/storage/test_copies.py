"""Continue, in a folder that is synced or copied, and under a clock that is set back."""

import shutil
from datetime import datetime, timedelta

import pytest

from games import jsonfile
from tests.helpers import (
    FAULTS,
    at_the_menu,
    bugs,
    clicks,
    dice,
    race,
    saved_files,
    saving,
    submit,
)
from tools.benchmark.library import fill
from worm_race.storage import filenames, stamp
from worm_race.storage.home import Home
from worm_race.storage.loading import load


def save(folder, match, *moves):
    home = Home(folder)
    submit(saving(home, match), *moves)
    home.finish()
    return saved_files(folder)[-1]


def offered(folder):
    listing = Home(folder).library.interrupted()
    return listing and load(str(listing.path))


def test_continue_takes_the_furthest_copy_says_so_and_deletes_none(tmp_path, said):
    shutil.copytree(FAULTS / "home-conflict-copy", tmp_path, dirs_exist_ok=True)
    driver = at_the_menu(tmp_path)
    assert "copies that differ" in " ".join(said(driver))
    clicks(driver, "dismiss", "library")
    assert said(driver).count("An earlier copy") == 1
    clicks(driver, "close", "continue")
    match = driver.stage.scene.match
    assert len(match.history) == 100
    move = next(match.game.moves(match.state, 0), None) or driver.stage.scene.live.job(-1)()[0]
    driver.stage.scene.live.submit_script([move])
    driver.home.finish()
    assert sorted(len(load(str(path)).history) for path in saved_files(tmp_path)) == [20, 101]
    assert len(offered(tmp_path).history) == 101


@pytest.mark.parametrize("copy", ["{}", "{} (1)", "Copy of {}", "2999{}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_furthest_copy_may_have_any_name(tmp_path, copy, encoding):
    home = Home(tmp_path)
    live = submit(saving(home, match := race(5)), "1 bid 4")
    home.finish()
    [path] = saved_files(tmp_path)
    earlier = path.read_bytes()
    submit(live, "2 bid 5")
    home.finish()
    later = path.read_text("utf-8")
    path.rename(path.with_stem(f"{path.stem} conflict")).write_bytes(earlier)
    path.with_stem(copy.format(path.stem)).write_text(later, encoding)
    assert offered(tmp_path).moves == match.moves


def test_copies_that_are_alike_are_not_mentioned(tmp_path):
    path = save(tmp_path, race(), "1 bid 4")
    shutil.copy(path, path.with_stem(f"{path.stem} (1)"))
    names = at_the_menu(tmp_path).names()
    assert ("continue" in names, "news" in names) == (True, False)


@pytest.mark.parametrize("renamed", [False, True])
def test_an_old_copy_of_a_finished_match_is_not_offered(tmp_path, renamed, said):
    shutil.copytree(FAULTS / "home-copy-of-finished", tmp_path, dirs_exist_ok=True)
    if renamed:  # as it is when a match is resumed
        saved_files(tmp_path)[0].rename(
            tmp_path / "matches/20261221-000000-000000-dice-b.closed.json"
        )
    driver = at_the_menu(tmp_path)
    assert "continue" not in driver.names()
    clicks(driver, "library")
    assert {"Ann won", "Not finished", "An earlier copy"} <= set(said(driver))


def test_copies_of_finished_matches_do_not_hide_an_unfinished_one(tmp_path):
    save(tmp_path, match := race(), "1 bid 4")
    finished = saved_files(FAULTS / "home-copy-of-finished")[0]
    for n in range(12):
        shutil.copy(finished, tmp_path / f"matches/29990101-000000-000000-dice-a.closed ({n}).json")
    assert offered(tmp_path).moves == match.moves


def test_the_match_last_played_is_offered_after_the_clock_is_set_back(tmp_path, monkeypatch):
    class Yesterday(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) - timedelta(days=1)

    save(tmp_path, dice(), "roll Y1 B2 G3 O4 P5 W6")
    for module in (filenames, stamp):
        monkeypatch.setattr(module, "datetime", Yesterday)
    save(tmp_path, bugs(), "deal 1 FL+ML HL+HR")
    assert offered(tmp_path).game.name == "bugs"
    home = Home(tmp_path)
    submit(home.library.resume(home.library.listings()[0]), "1 take O orange")
    home.finish()
    assert offered(tmp_path).game.name == "dice"


def test_continue_reads_no_other_matchs_file(tmp_path, monkeypatch):
    fill(tmp_path, 10)
    read, bytes_of = [], jsonfile.bytes_of
    monkeypatch.setattr(jsonfile, "bytes_of", lambda path: read.append(path) or bytes_of(path))
    listing = Home(tmp_path).library.interrupted()
    assert [path for path in read if path.parent.name == "matches"] == [listing.path]
