"""Autosave, the library and the records, as people use them."""

import shutil

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from tests.helpers import (
    VERSION_1,
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    drafted,
    finished,
    holding,
    pixels,
    play,
    race,
    saved_files,
    saving,
    show,
    written,
)
from worm_race.screens.review.replay import Replay
from worm_race.storage.loading import load
from worm_race.storage.records import records
from worm_race.storage.settings import Speed


def restarted(driver):
    driver.home.finish()
    return at_the_menu(driver.home.folder)


def keep(driver, whole, practice=""):
    saving(driver.home, whole.until(0), practice).jump(whole, len(whole.history))
    driver.home.finish()


def best_sheet(driver):
    return next(t.name for t in driver.stage.targets() if "points" in getattr(t, "label", ""))


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_saved_and_the_match_goes_on_as_it_would_have(game, tmp_path):
    whole = finished(game, seed=5)
    driver = at_the_menu(tmp_path)
    assert "continue" not in driver.names()
    match = driver.play(whole.until(0)).match
    for _ in range(3):
        count = len(match.history) + min(9, len(whole.history) // 8)
        driver.stage.settings.speed = Speed.INSTANT
        driver.until(lambda match=match, count=count: len(match.history) >= count)
        driver = restarted(driver)
        assert [load(str(path)).moves for path in saved_files(tmp_path)] == [match.moves]
        driver.click("continue")
        match = driver.stage.scene.match
    while not match.outcome:
        driver.stage.update(1)
    assert match.moves == whole.moves
    assert "continue" not in restarted(driver).names()


def test_a_draft_is_not_saved_and_quitting_loses_no_confirmed_move(tmp_path):
    driver = at_the_menu(tmp_path)
    driver.play(dice())
    driver.wait()
    clicks(driver, "roll", "orange die")
    assert len(restarted(driver).home.library.listings()) == 1
    assert len(load(str(saved_files(tmp_path)[0])).history) == 1
    driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0)
    driver.send(pygame.QUIT)
    driver.home.finish()
    assert len(load(str(saved_files(tmp_path)[0])).history) > 1


@pytest.mark.parametrize(
    ("start", "secrets"),
    [
        (race, ["1 bid 4", "1 bid X"]),
        (
            lambda: play(
                bugs(look={"hands": "secret"}), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"
            ),
            ["1 keep FL+ML", "1 keep HL+HR"],
        ),
    ],
)
def test_resuming_and_replaying_keep_secrets(start, secrets, tmp_path):
    pictures = set()
    for secret in secrets:
        driver = at_the_menu(tmp_path / secret)
        keep(driver, play(start(), secret))
        driver = restarted(driver)
        clicks(driver, "continue")
        resumed = pixels(driver)
        driver = restarted(driver)
        clicks(driver, "library", "replay 1")
        driver.wait(10)
        pictures.add((resumed, pixels(driver)))
    assert len(pictures) == 1


def test_delete_has_a_way_back_now_and_later(tmp_path):
    driver = at_the_menu(tmp_path)
    keep(driver, play(race(), "1 bid 4"))
    before = [path.read_bytes() for path in saved_files(tmp_path)]
    clicks(driver, "library", "delete 1", "undo", "delete 1", "close")
    assert "continue" not in driver.names()
    driver = restarted(driver)
    assert saved_files(tmp_path) == []
    clicks(driver, "library", "bin", "restore 1", "close", "close")
    assert [path.read_bytes() for path in saved_files(tmp_path)] == before
    assert "continue" in driver.names()


def test_the_library_lists_in_pages_and_exports(tmp_path, said):
    driver, whole = at_the_menu(tmp_path), finished("bugs", ["human", "easy"], name="Зоя")
    for _ in range(9):
        keep(driver, whole)
    clicks(driver, "library", "next", "match 9", "export 9", "export 9", "dismiss")
    assert {"Bug Track", "Зоя", "Blue", "Easy", "2 / 2"} <= set(said(driver))
    assert f"{['Зоя', 'Blue'][whole.outcome.winners[0]]} won" in said(driver)
    assert [load(str(path)).moves for path in (tmp_path / "exported").iterdir()] == [
        whole.moves
    ] * 2


def drop(driver, path, match):
    path.write_bytes(matchfile.encode(match))
    driver.send(pygame.DROPFILE, file=str(path))
    driver.wait()


def test_a_dropped_file_is_played_on_as_a_copy_or_replayed(tmp_path):
    driver, path = at_the_menu(tmp_path / "home"), tmp_path / "Игра.json"
    seedless = Match(GAMES["dice"], [Seat()], extras={"note": "mine"})
    drop(driver, path, seedless)
    clicks(driver, "roll")
    [listing] = driver.home.library.listings()
    assert (listing.stamp.practice, listing.start.extras["note"]) == ("imported", "mine")
    assert listing.start.seed == driver.stage.scene.match.seed is not None
    assert path.read_bytes() == matchfile.encode(seedless)
    drop(driver, path, finished("dice"))
    assert [type(scene) for scene in driver.stage.scenes[1:]] == [Replay]
    driver.send(pygame.DROPFILE, file=str(tmp_path))
    assert "That is a folder" in driver.home.news[0]


def test_records_come_from_the_matches_that_count(tmp_path, said):
    driver = at_the_menu(tmp_path)
    solos = [
        finished("dice", ["human"], seed, name=name) for seed, name in enumerate(["Zoë", " ZOË"])
    ]
    duel = finished("bugs", ["human", "human"], name="zoe\u0308")
    for match in [*solos, duel, solos[0].until(9)]:
        keep(driver, match)
    for practice in ["seeded", "branched", "imported", "taken over", "swapped"]:
        keep(driver, solos[0], practice)
    keep(driver, finished("dice"))
    first, second = sorted(records(driver.home.library.listings()), key=lambda one: -len(one.games))
    assert (dict(first.games), second.name) == ({"dice": 2, "bugs": 1}, "Blue")
    assert (first.wins.total(), second.wins.total()) == tuple(
        int(seat in duel.outcome.winners) for seat in (0, 1)
    )
    assert sorted(score.value for score in first.scores) == sorted(one.scores[0] for one in solos)
    clicks(driver, "records", f"player {1 + second.wins.total()}")
    clicks(driver, best_sheet(driver))
    assert driver.stage.scene.screen.match.scores == max(one.scores for one in solos)


def test_a_seat_is_renamed_handed_to_a_computer_and_taken_back(tmp_path):
    driver = at_the_menu(tmp_path)
    match = driver.play(race()).match
    clicks(driver, "menu", "players", "name 2")
    driver.send(pygame.TEXTINPUT, text="Ян")
    clicks(driver, "close")
    [listing] = driver.home.library.listings()
    assert (listing.start.seats[1].name, listing.stamp.practice) == ("Ян", "")
    clicks(driver, "menu", "players", "easy 1", "easy 2", "close")
    assert sorted(move.seat for move in match.moves) == [0, 1]
    clicks(driver, "menu", "players", "human 1", "close")
    [listing] = driver.home.library.listings()
    assert [seat.player for seat in listing.start.seats] == ["human", "easy", "human"]
    assert (driver.stage.scene.roster.people, listing.stamp.practice) == ([0, 2], "swapped")


def test_settings_and_the_last_set_up_are_remembered(tmp_path):
    driver = at_the_menu(tmp_path)
    clicks(driver, "bugs", "add", "human 3", "character 1", "green robot", "levels 6", "plus 2")
    clicks(driver, "start")
    first = driver.stage.scene.match
    clicks(driver, "menu", "settings", "speed fast")
    driver = restarted(driver)
    clicks(driver, "bugs", "start")
    second = driver.stage.scene.match
    assert (second.seats, second.options) == (first.seats, {"levels": 6, "head_start": [0, 1, 0]})
    assert driver.stage.settings.speed is Speed.FAST


@pytest.mark.parametrize(
    ("match", "presses"),
    [
        (bid(race(), "477"), [330 + 290j] * 2),
        (play(dice(), "roll Y4 B3 G5 O2 P6 W2"), ["green die"]),
        (holding(bugs(), "FL+FR ML+MR", "FL+ML HL+HR"), ["switch", "card 1", "fl"]),
    ],
)
def test_undo_and_redo_stay_inside_the_draft(match, presses):
    driver, screen = show(match)
    before = written(match)
    clicks(driver, *presses)
    made = drafted(screen)
    for _ in range(9):
        driver.key(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert (drafted(screen), written(match)) == ([], before)
    for key, mod in [
        (pygame.K_y, pygame.KMOD_CTRL),
        (pygame.K_z, pygame.KMOD_CTRL | pygame.KMOD_SHIFT),
    ]:
        driver.wait(1)
        driver.key(key, mod=mod)
    assert drafted(screen) == made != []
    assert not driver.target("redo").enabled


def test_redo_swings_the_line_again():
    driver, screen = show(crawl(play(bid(race(), "X77"), "1 choose 4")))
    driver.drag("post B", [screen.table.camera.to_screen(870 + 300j)])
    clicks(driver, "undo", "redo")
    assert (drafted(screen), round(screen.table.board.strip.line.heading)) == (["swing A -90"], 0)


def test_continue_is_offered_however_many_matches_were_finished_since(tmp_path):
    driver, whole = at_the_menu(tmp_path), finished("dice")
    keep(driver, play(race(), "1 bid 4"))
    for _ in range(12):
        keep(driver, whole)
    assert restarted(driver).stage.scene.photograph.saved.start.game.name == "worms"


def test_trading_names_does_not_steal_a_win(tmp_path):
    driver, match = at_the_menu(tmp_path), dice(2)
    match.seats = (Seat(name="A"), Seat(name="B"))
    driver.play(match)
    clicks(driver, "menu", "players", "name 1")
    driver.key(pygame.K_BACKSPACE)
    driver.send(pygame.TEXTINPUT, text="b")
    clicks(driver, "name 2")
    driver.send(pygame.TEXTINPUT, text="ea")
    clicks(driver, "close")
    assert driver.home.library.current.stamp.practice == "swapped"


def test_a_best_sheet_opens_on_its_own_players_sheet(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    driver = at_the_menu(tmp_path)
    clicks(driver, "records")
    for number, record in enumerate(driver.stage.scene.records, 1):
        clicks(driver, f"player {number}")
        clicks(driver, best_sheet(driver))
        screen = driver.stage.scene.screen
        assert screen.roster.name(screen.table.shown) == record.name
        clicks(driver, "close")
    assert number == 2
