import cmath
import json
from random import Random

import pygame
import pytest

from games import matchfile
from games.demo import LONGEST_CAPTION, MOST_STEPS, demo_of
from games.match import Match
from games.worms.position import keys_of, position_of
from tests.helpers import (
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    holding,
    play,
    race,
    straight,
    written,
)
from worm_race.engine.geometry import middle
from worm_race.screens.demos.own import OwnDemoDialog, record
from worm_race.screens.demos.recorder.screen import Recorder
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.match.screen import MatchScreen

ROLL = "roll Y5 B3 G4 O2 P5 W3"


def recording(match, folder=None):
    driver = at_the_menu(folder)
    record(driver.stage, match)
    driver.wait()
    return driver, driver.stage.scene


def press(driver, *targets):
    """As `clicks`, with no more waiting than the table needs."""
    for target in targets:
        driver.click(target)
        driver.stage.scene.finish_animation()
        driver.stage.update(0)
        for _ in range(6):
            driver.stage.update(0.1)


def saved(driver):
    """The steps in the file."""
    press(driver, "finish", "save")
    [path] = driver.home.demos.folder.glob("*.json")
    demo_of(matchfile.read(path).replay())
    return json.loads(path.read_bytes())["demo"]["steps"]


def laid_out(*worms):
    """Unlike a race that a test rearranges, it has its position in its file."""
    position = keys_of(position_of([*worms, straight(400 + 600j)], [None] * 3))
    return Match(race().game, race().seats, {"position": position})


def three_bids(folder=None):
    driver, screen = recording(race(), folder)
    for face in "456":
        press(driver, f"face {face}", "end step", "keep")
    return driver, screen


def test_a_teacher_records_presents_and_races_by_the_mouse_alone(said):
    driver = at_the_menu()
    clicks(driver, "free")
    table, post = driver.stage.scene, middle(driver.target("line").box)
    first = table.layout
    driver.drag("line", [post + 10 * n for n in range(1, 7)])
    driver.wait(2)
    laid = table.layout
    assert laid.table.line != first.table.line

    clicks(driver, "record", "face X", "face 7", "face 7", "end step")
    press(driver, "place seat 1", "place line", "place seat 1", "keys")
    press(driver, "key G", "key O", "key !", "close", "keep")
    clicks(driver, "face 4", "crawl", "done", "end step", "place head 1", "keep")
    pin, post = (middle(driver.target(f"post {name}").box) for name in "BA")
    driver.drag("post A", [pin + (post - pin) * cmath.rect(1, n / 10) for n in range(1, 8)])
    clicks(driver, "done", "end step", "keep", "finish", "keys", "key X", "close", "save")
    [own] = driver.home.demos.saved("worms")
    steps = own.demo.script.steps
    assert own.demo.script.title == "X"
    assert [(step.say, step.play, step.point) for step in steps] == [
        ("Go!", 3, ("line",)),
        ("X takes 4. Red crawls 4 steps.", 5, ("head 1",)),
        ("Red swings the line by 40°.", 1, ()),
    ]

    press(driver, "present")
    playback = driver.stage.scene.playback
    for step in steps:
        assert step.say in said(driver)
        playback.hurry()
        assert not playback.move_pointer.imposed
        assert playback.screen.match.moves == own.demo.match.moves[: playback.passage.end]
        press(driver, "next")
    press(driver, "close")
    driver.wait()
    press(driver, "close", "race", "start")
    assert isinstance(screen := driver.stage.scene, MatchScreen)
    assert screen.match.state.race.table.line == own.demo.match.state_after(0).race.table.line
    assert abs(screen.match.state.race.table.line.a - laid.table.line.a) < 2


@pytest.mark.parametrize(
    ("match", "moves", "refused", "why", "place"),
    [
        (lambda: bid(race(), "X77"), ["face 7"], "1 choose 7", "number taken", "worm 2"),
        (
            lambda: play(dice(1), ROLL, "1 take G green", "roll Y5 P6"),
            ["green die"],
            "1 take G green",
            "not in hand",
            "green 3",
        ),
        (
            lambda: holding(bugs(2), "HL+HR FR+MR", "FL+FR ML+MR"),
            ["switch", "card 2", "hl"],
            "1 step HL",
            "not owed",
            "body 2",
        ),
    ],
    ids=["worms", "dice", "bugs"],
)
def test_each_game_from_a_taken_over_match_with_a_refused_try(
    run, match, moves, refused, why, place
):
    driver, start = at_the_menu(), match()
    driver.stage.push(Takeover.of(driver.stage, start))
    driver.wait()
    press(driver, "record", *moves, "end step", f"place {place}", "keep")
    [step] = saved(driver)
    assert (step["skip"], step["refused"], step["why"]) == (len(start.history), refused, why)
    assert step["point"] == [place]
    [own] = driver.home.demos.saved(start.game.name)
    status, listed, _errors = run("demo", own.path, "--list")
    assert (status, listed.endswith(" My demo 1\n")) == (0, True)


def test_a_piece_that_is_pushed_against_another_is_a_refused_try():
    match = laid_out(straight(700 + 350j), straight(728 + 380j, 90))
    driver, screen = recording(bid(match, "477"))
    driver.drag("tail", [screen.table.camera.to_screen(718 + 351j)] * 2)
    press(driver, "end step", "at refusal", "keep")
    first, second = saved(driver)
    assert (first["why"], first.get("play", 0)) == ("touches rival", 0)
    assert second["play"] == 1, "the step that the drop made goes into the next"


def test_a_swing_past_its_stop_is_a_refused_try_though_a_swing_is_drafted():
    match = laid_out(straight(400 + 100j), straight(race().state.race.table.line.a - 50))
    driver, _screen = recording(crawl(play(bid(match, "X77"), "1 choose 4")))
    pin, post = (middle(driver.target(f"post {name}").box) for name in "AB")
    for way in ([1], range(1, 8)):
        driver.drag("post B", [pin + (post - pin) * cmath.rect(1, n / 4) for n in way])
        driver.wait(1)
    press(driver, "end step", "at refusal", "keep")
    assert saved(driver)[0]["why"] == "line hits worm"


def test_a_step_can_end_within_a_turn_and_step_back_then_reopens_it():
    driver, screen = recording(bid(race(), "X77"))
    press(driver, "face 4", "end step", "place line", "keep", "crawl", *["undo"] * 5)
    assert written(screen.match)[3:] == ["1 choose 4"]
    assert not screen.recording.passages
    press(driver, "undo", "face 5", "end step", "keep")
    assert saved(driver) == [{"say": "X takes 5.", "skip": 3, "play": 1, "point": ["line"]}]


def test_the_moves_of_a_removed_step_are_made_unseen_or_taken_back():
    driver, screen = three_bids()
    press(driver, "step 1", "remove")
    assert "take back" not in driver.names()
    press(driver, "drop", "step 2", "remove", "take back")
    assert written(screen.match) == ["1 bid 4", "2 bid 5"]
    assert saved(driver) == [{"say": "Blue bids 5.", "skip": 1, "play": 1}]


def test_a_caption_is_any_text_up_to_the_limit_and_never_blank(said):
    driver, _screen = three_bids()
    press(driver, "step 1")
    driver.send(pygame.TEXTINPUT, text=(text := '{0} %s "\\ ../я🐛' * 20))
    assert "A caption holds 150 characters. Say the rest in another step." in said(driver)
    press(driver, "keep", "step 2")
    driver.send(pygame.TEXTINPUT, text=" ")
    press(driver, "keep")
    assert [step["say"] for step in saved(driver)[:2]] == [text[:LONGEST_CAPTION], "Blue bids 5."]


def test_a_full_demo_says_so_and_can_be_saved(said):
    driver, screen = three_bids()
    while len(screen.recording.passages) < MOST_STEPS:
        screen.recording.end_step()
    press(driver, "crawl", "leaf")
    assert "end step" not in driver.names()
    assert "A demo holds 200 steps" in said(driver)
    assert len(saved(driver)) == MOST_STEPS


def test_a_killed_recorder_resumes_with_the_step_that_was_open(tmp_path):
    driver, _screen = recording(race(), tmp_path)
    press(driver, "face 4", "end step", "place line")
    driver.send(pygame.TEXTINPUT, text="Half typ")
    press(driver, "keep", "face 5")
    driver.home.writer.finish(5)

    driver = at_the_menu(tmp_path)
    press(driver, "draft", "face 6")
    assert saved(driver) == [
        {"say": "Half typ", "play": 1, "point": ["line"]},
        {"say": "Blue bids 5.", "play": 1},
        {"say": "Yellow bids 6.", "play": 1},
    ]
    press(driver, "close")
    assert "draft" not in driver.names()


def test_leaving_keeps_the_work_and_the_next_recording_offers_it():
    driver, _screen = three_bids()
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    press(driver, "leave")
    record(driver.stage, race())
    driver.wait()
    press(driver, "go on")
    assert len(saved(driver)) == 3


def test_a_change_leaves_the_saved_demo_alone_until_it_is_saved():
    driver, _screen = three_bids()
    before, demos = saved(driver), driver.home.demos
    press(driver, "change", "close")
    assert not demos.drafts()
    driver.stage.push(OwnDemoDialog(driver.stage, driver.stage.scene.draw, *demos.saved("worms")))
    driver.wait()
    press(driver, "change", "step 3", "remove", "drop")
    assert [len(one.demo.passages) for one in demos.saved("worms")] == [2, 3]
    assert saved(driver) == before[:2]
    [old] = demos.bin.iterdir()
    assert json.loads(old.read_bytes())["demo"]["steps"] == before


def test_a_save_that_fails_loses_nothing(tmp_path):
    (tmp_path / "demos").write_text("in the way")
    driver, _screen = three_bids(tmp_path)
    press(driver, "finish", "save")
    assert any(news.startswith("Can't write") for news in driver.home.news)
    (tmp_path / "demos").unlink()
    driver.home.news.clear()
    press(driver, "close")
    assert len(saved(driver)) == 3


def test_a_taken_over_race_opens_on_the_free_table():
    driver, match = at_the_menu(), crawl(bid(race(), "477"))
    driver.stage.push(Takeover.of(driver.stage, match))
    driver.wait()
    press(driver, "free")
    assert driver.stage.scene.layout.worms == match.state.race.table.worms


@pytest.mark.parametrize("match", [race, dice, bugs])
def test_whatever_is_pressed_the_draft_is_a_demo_that_the_rules_accept(match, rounds):
    for seed in range(rounds):
        (driver, screen), rng = recording(match()), Random(seed)
        for _ in range(60):
            ways = [t for t in driver.stage.scene.targets() if t.box and t.press and t.enabled]
            ways = [t for t in ways if t.name not in ("close", "finish", "keys")]
            press(driver, rng.choice([*ways, *[t for t in ways if t.main] * (len(ways) // 3)]).name)
            if demo := screen.recording.demo():
                [draft] = driver.home.demos.drafts()
                assert draft.demo.script == demo.script
        assert screen.recording.passages
        assert isinstance(driver.stage.scenes[1], Recorder)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_without_a_pointer(device):
    driver, _screen = recording(race())
    driver.plug(0)
    for name in ["face 4", "end step", "place line", "keep", "finish", "save"]:
        driver.tab_to(name)
        driver.key(pygame.K_RETURN) if device == "keyboard" else driver.button("a")
        driver.wait(1)
    [own] = driver.home.demos.saved("worms")
    assert [(step.say, step.point) for step in own.demo.script.steps] == [
        ("Red bids 4.", ("line",))
    ]
    assert not own.is_draft
