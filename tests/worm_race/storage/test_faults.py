"""What can go wrong with saving."""

import errno
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from tests.helpers import (
    ROOT,
    VERSION_1,
    at_the_menu,
    clicks,
    dice,
    finished,
    race,
    saved_files,
    saving,
    submit,
    written,
)
from tools.driver import Driver
from worm_race.engine.canvas import grouped
from worm_race.failure import Failure
from worm_race.screens.menu import running
from worm_race.screens.menu.screen import Menu
from worm_race.storage.home import Home
from worm_race.storage.loading import load
from worm_race.storage.records import records
from worm_race.storage.writer import BackgroundWriter

PLAYS_UNTIL_KILLED = """
import itertools, os, sys, threading
from pathlib import Path
from games.catalogue import GAMES
from games.match import Match, Seat
from games.live import LiveMatch
from worm_race.storage.home import Home

def die_at_the_nth_call(frame, event, function, calls=itertools.count()):
    names = ("open", "write", "flush", "fsync", "replace", "unlink")
    if event == "c_return" and function.__name__ in names and next(calls) == int(sys.argv[2]):
        os._exit(9)

threading.setprofile(die_at_the_nth_call)
home = Home(Path(sys.argv[1]))
while True:
    match = Match(GAMES["dice"], [Seat("random")] * 4)
    live = home.library.keep(LiveMatch(match))
    while not match.outcome:
        live.submit_script(live.job(match.actors[0])()[:1])
        home.settings.known[:] = [str(len(match.history))]
        home.finish()
        print(end=".", flush=True)
"""


@pytest.mark.parametrize("calls", range(200, 212))  # more than one move's writes
def test_killed_at_any_instant(tmp_path, calls):
    command = [sys.executable, "-c", PLAYS_UNTIL_KILLED, tmp_path, str(calls)]
    program = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, timeout=60)
    confirmed = len(program.stdout)
    assert (program.returncode, confirmed > 0) == (9, True)
    saved = sum(len(load(str(path)).history) for path in saved_files(tmp_path))
    assert saved - confirmed in (0, 1)
    home = Home(tmp_path)
    assert (len(home.settings.known), home.news) == (1, [])


@pytest.mark.parametrize("broken", ["fsync", "replace"])
def test_a_write_that_stops_half_way_leaves_the_old_file(tmp_path, monkeypatch, broken):
    home, match = Home(tmp_path), race()
    live = submit(saving(home, match), "1 bid 4")
    home.finish()
    monkeypatch.setattr(os, broken, fail_with(errno.EIO))
    submit(live, "2 bid 5")
    assert "Can't save" in home.finish()
    [path] = (tmp_path / "matches").iterdir()
    assert written(load(str(path))) == ["1 bid 4"]


def fail_with(number):
    def fail(*args, **kwargs):
        raise OSError(number, os.strerror(number))

    return fail


def wait_for_the_disk(driver):
    for _ in range(3):
        driver.home.finish()
        driver.wait(4)


@pytest.mark.parametrize(
    ("number", "reason"),
    [(errno.ENOSPC, "The disk is full."), (errno.EROFS, "read-only"), (errno.EACCES, "Permission")],
)
def test_a_full_disk_or_a_read_only_folder(tmp_path, monkeypatch, said, number, reason):
    driver = at_the_menu(tmp_path)
    driver.home.finish()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail_with(number))
        clicks(driver, "dice", "start", "roll")
        wait_for_the_disk(driver)
        assert reason in " ".join(said(driver))
        clicks(driver, "dismiss", "reroll", "menu", "home", "continue")
        wait_for_the_disk(driver)
        match = driver.stage.scene.match
        assert (driver.home.news, saved_files(tmp_path)) == ([], [])
        assert len(match.history) > 1
    # With no further move, and nobody waiting for the disk.
    deadline = time.monotonic() + 30
    while not driver.home.news and time.monotonic() < deadline:
        driver.wait(1)
    assert driver.home.news == ["Saving works again."]
    assert [load(str(path)).moves for path in saved_files(tmp_path)] == [match.moves]


def test_a_retry_never_writes_an_old_version_after_a_newer_one():
    writer, path, tried = BackgroundWriter(), Path("match.json"), []

    def old():
        tried.append("old")
        if len(tried) == 1:
            writer.write(path, new)
            raise OSError

    def new():
        writer.retry()  # as the window may at any moment
        tried.append("new")

    writer.write(path, old)
    while not writer.idle:
        writer.finish(30)
    assert tried == ["old", "new"]


def test_a_home_that_is_no_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    driver = at_the_menu(tmp_path / "file")
    clicks(driver, "library", "close", "dice", "start", "roll")
    wait_for_the_disk(driver)
    assert (len(driver.home.news), len(driver.stage.scene.match.history)) == (1, 1)
    assert (tmp_path / "file").read_text() == "mine"


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: data[:150], "line 5"),
        (lambda data: b"", "line 1"),
        (lambda data: b"\0" * 400, "not UTF-8"),
        (lambda data: data.replace(b'"version": 1', b'"version": "one"'), "version"),
    ],
)
def test_a_damaged_save_is_named_and_set_aside(folder, damage, reason):
    path = saved_files(folder)[-1]
    path.write_bytes(data := damage(path.read_bytes()))
    (folder / "damaged").mkdir()
    (folder / "damaged" / path.name).write_text("an earlier one")
    home = Home(folder)
    assert len(home.library.listings()) == len(home.library.listings()) == 5
    [news] = home.news
    assert path.name in news
    assert reason in news
    assert {one.read_bytes() for one in (folder / "damaged").iterdir()} == {data, b"an earlier one"}


def test_a_bad_move_is_found_when_the_match_is_opened(folder):
    path = saved_files(folder)[-1]
    path.write_bytes(path.read_bytes().replace(b'"1 step body"', b'"1 step BL"', 1))
    driver = at_the_menu(folder)
    clicks(driver, "continue")
    [news] = driver.home.news
    assert "'1 step BL': That is not how a move" in news
    assert [one.name for one in (folder / "damaged").iterdir()] == [path.name]
    clicks(driver, "continue")
    assert driver.stage.scene.match.game.name == "dice"


@pytest.mark.parametrize(
    "data", [b'{"format": "worm-race-settings", "version": 1, "speed": 3}', b"{"]
)
def test_damaged_settings_are_named_and_set_aside(folder, data):
    (folder / "settings.json").write_bytes(data)
    driver = at_the_menu(folder)
    driver.home.finish()
    assert "settings.json" in driver.home.news[0]
    assert (folder / "damaged/settings.json").read_bytes() == data
    assert Home(folder).settings == driver.stage.settings


def test_files_of_a_newer_version_are_left_alone(folder):
    paths = [folder / "settings.json", saved_files(folder)[-1]]
    for path in paths:
        path.write_bytes(path.read_bytes().replace(b'"version": 1', b'"version": 2'))
    before = [path.read_bytes() for path in paths]
    driver = at_the_menu(folder)
    assert len(driver.home.news) == 2
    driver.home.news.clear()
    clicks(driver, "library", "close", "dice", "start", "roll", "menu", "settings", "speed slow")
    driver.home.finish()
    assert ([path.read_bytes() for path in paths], driver.home.news) == (before, [])


def test_settings_keep_keys_that_they_do_not_know(folder):
    keys = json.loads((folder / "settings.json").read_bytes()) | {"later": [1]}
    (folder / "settings.json").write_text(json.dumps(keys), encoding="utf-16")
    at_the_menu(folder).home.finish()
    assert json.loads((folder / "settings.json").read_bytes()) == keys | {"known": list(GAMES)}


@pytest.mark.parametrize("order", ["ABAB", "ABBA", "AABB"])
def test_two_copies_that_resume_one_match_both_keep_theirs(tmp_path, order):
    first, match = Home(tmp_path), race(5)
    live = submit(saving(first, match), "1 bid 4")
    first.finish()
    second = Home(tmp_path)
    copies = {
        "A": (first, live),
        "B": (second, second.library.resume(second.library.interrupted())),
    }
    for name in order:
        home, own = copies[name]
        submit(own, f"{len(own.match.history) + 1} bid {5 if name == 'A' else 6}")
        home.finish()
    assert sorted(written(load(str(path))) for path in saved_files(tmp_path)) == [
        ["1 bid 4", f"2 bid {face}", f"3 bid {face}"] for face in (5, 6)
    ]


def test_a_match_that_two_copies_finish_counts_once(tmp_path):
    whole, home = finished("dice", ["human"]), Home(tmp_path)
    saving(home, whole.until(0)).jump(whole, len(whole.history) - 1)
    home.finish()
    homes = [Home(tmp_path), Home(tmp_path)]
    for other, live in [(one, one.library.resume(one.library.interrupted())) for one in homes]:
        live.submit_script(whole.moves[-1:])
        other.finish()
    listings = home.library.listings()
    assert (len(listings), records(listings)[0].games.total()) == (2, 1)


def test_an_unexpected_error_leaves_the_match_saved_and_a_log(tmp_path, capsys):
    driver, visits = Driver(folder=tmp_path), []

    def loop(app):
        visits.append(type(app.scene))
        if len(visits) == 1:
            submit(app.scene.live, "roll Y1 B2 G3 O4 P5 W6")  # in the frame that fails
            raise ZeroDivisionError("the cause")

    running.run(driver.stage, loop, lambda menu: driver.play(dice()))
    [path], [log], [news] = saved_files(tmp_path), (tmp_path / "logs").iterdir(), driver.home.news
    assert len(load(str(path)).history) == 1
    assert "ZeroDivisionError: the cause" in log.read_text()
    assert str(path) in news
    assert str(log) in news
    assert news in capsys.readouterr().err
    assert visits[1] is Menu
    assert "continue" in driver.names()


def test_a_frame_that_cannot_be_painted_is_not_painted_again_as_the_menu_fades_in(tmp_path):
    driver, scenes = Driver(folder=tmp_path), []

    def begin(menu):
        driver.wait()
        driver.play(dice()).draw_over = grouped(lambda canvas: 1 / 0)

    running.run(driver.stage, lambda app: (driver.draw(), scenes.append(type(app.scene))), begin)
    assert scenes == [Menu]


def test_an_error_that_keeps_coming_ends_the_program(tmp_path):
    with pytest.raises(Failure, match="logs"):
        running.run(Driver(folder=tmp_path).stage, lambda app: 1 / 0, lambda menu: None)


NAMES = [
    "../../up",
    "{0} {x} %s %(y)d",
    "a\0\x1b[31m\n\u202e",
    "🐛" * 9,
    "\ud800",
    "שלום 你好",
    "W" * 90_000,
]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_is_only_text(tmp_path, name, said, run):
    folder, whole = tmp_path / "deep" / "André Игры", finished("dice", ["human", "easy"], name=name)
    driver = at_the_menu(folder)
    for count in (3, len(whole.history)):
        saving(driver.home, whole.until(0)).jump(whole, count)
    path = [
        "library",
        "export 1",
        "dismiss",
        "replay 1",
        "close",
        "match 2",
        "resume 2",
        "menu",
        "players",
        "name 1",
    ]
    for target in [*path, "close", "menu", "home", "records"]:
        clicks(driver, target)
        assert all(line.isprintable() for line in said(driver))
    driver.home.finish()
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all(folder in path.parents and path.name.isascii() for path in files)
    assert matchfile.read(saved_files(folder)[-1]).start.seats[0].name == name
    assert run("check", *saved_files(folder))[1].replace("\n", "").isprintable()


def test_a_lesson_in_the_middle_of_a_match_does_not_stop_its_saving(tmp_path):
    driver = at_the_menu(tmp_path)
    screen = driver.play(dice())
    clicks(driver, "help", *["more", "take over", "close"] * 5, "more", "take over")
    assert driver.home.library.current.live is screen.live
    clicks(driver, "close", "close", "roll")
    driver.home.finish()
    assert [len(load(str(path)).history) for path in saved_files(tmp_path)] == [1]


def test_while_the_disk_fails_the_library_has_the_newest_moves_and_quit_asks(tmp_path, monkeypatch):
    driver = at_the_menu(tmp_path)
    clicks(driver, "dice", "start", "roll")
    match = driver.stage.scene.match
    driver.home.finish()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail_with(errno.ENOSPC))
        clicks(driver, "reroll", "menu", "home", "library", "delete 1")
        driver.home.news.clear()
        clicks(driver, "resume 1")
        assert len(driver.stage.scene.match.history) == len(match.history) == 3
        driver.send(pygame.QUIT)
        assert "Quit again" in driver.home.news[0]
    driver.send(pygame.QUIT)
    assert not driver.stage.scenes
    assert [load(str(path)).moves for path in saved_files(tmp_path)] == [match.moves]


def test_two_copies_keep_each_others_settings(folder):
    first, second = at_the_menu(folder), at_the_menu(folder)
    second.home.finish()  # or what it wrote on starting could land in the middle of the first's
    clicks(first, "dice", "add", "start")
    first.home.finish()
    clicks(second, "worms", "start")
    second.home.finish()
    assert set(Home(folder).settings.setups) == {"bugs", "dice", "worms"}
    (folder / "settings.json").write_text(newer := '{"format": "worm-race-settings", "version": 2}')
    clicks(second, "menu", "settings", "speed slow")
    second.home.finish()
    assert (folder / "settings.json").read_text() == newer


def test_quit_asks_whenever_moves_would_be_lost(tmp_path, monkeypatch):
    def asked():
        driver.send(pygame.QUIT)
        return bool(driver.stage.scenes) and "Quit again" in driver.home.news[0]

    driver, match = at_the_menu(tmp_path), race(5)
    live = driver.play(match).live
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail_with(errno.ENOSPC))
        submit(live, "1 bid 4")
        assert asked()
    wait_for_the_disk(driver)
    assert driver.home.news == ["Saving works again."]
    monkeypatch.setattr(os, "fsync", fail_with(errno.ENOSPC))
    submit(live, "2 bid 4")
    assert (asked(), len(driver.home.news)) == (True, 1)
    driver.wait(11)
    submit(live, "3 bid 4")  # which they have not been asked about
    assert asked()
    submit(live, "4 bid 4")  # as a computer might, while they answer
    assert (asked(), driver.stage.scenes) == (False, [])


def test_quit_asks_while_the_disk_hangs(tmp_path, monkeypatch):
    home, answer = Home(tmp_path), threading.Event()
    monkeypatch.setattr("worm_race.storage.home.LAST_WAIT", 0.01)
    monkeypatch.setattr(os, "fsync", lambda file: answer.wait())
    submit(saving(home, race()), "1 bid 4")
    try:
        assert not home.may_quit()
        assert "does not answer" in home.news[0]
    finally:
        answer.set()


@pytest.mark.parametrize(("owner", "name"), [(os, "replace"), (Path, "open")])
def test_a_file_that_another_program_has_open_for_a_moment_is_saved(
    folder, monkeypatch, owner, name
):
    real, refused = getattr(owner, name), Counter()

    def busy_at_first(path, *args, **options):
        if str(path).endswith(".json") or name == "replace":
            refused[path] += 1
            if refused[path] % 3:
                raise PermissionError(errno.EACCES, "in use")
        return real(path, *args, **options)

    driver = at_the_menu(folder)
    clicks(driver, "continue")
    match = driver.stage.scene.match
    with monkeypatch.context() as disk:
        disk.setattr(owner, name, busy_at_first)
        driver.stage.scene.live.submit_script(
            [next(match.game.moves(match.state, match.actors[0]))]
        )
        driver.stage.settings.volume = 1
        assert (driver.home.finish(), driver.home.news) == ("", [])
    assert refused
    assert load(str(saved_files(folder)[-1])).moves == match.moves


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds a file that is being read")
def test_a_save_waits_for_a_real_reader(tmp_path):
    home, match = Home(tmp_path), race()
    live = submit(saving(home, match), "1 bid 4")
    home.finish()
    threading.Timer(0.05, saved_files(tmp_path)[0].open("rb").close).start()
    submit(live, "2 bid 5")
    assert home.finish() == ""


@pytest.mark.skipif(os.name != "posix", reason="Windows does not replace a read-only file")
def test_a_save_that_came_read_only_is_played_on(folder, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # as for anyone but root
    for path in folder.rglob("*.json"):
        path.chmod(0o444)
    home = Home(folder)
    match = (live := home.library.resume(home.library.interrupted())).match
    live.submit_script([next(match.game.moves(match.state, match.actors[0]))])
    home.settings.volume = 1
    assert home.finish() == ""
