"""Demo files written for version 1, and every word that they could use."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from games import matchfile
from games.catalogue import GAMES
from games.demo import demo_of, feats
from games.match import Match, Seat
from games.players import move_job
from games.worms.moves import NUMBERS
from tests.helpers import bid, crawl, play, race
from tools.driver import Driver
from worm_race.screens.demos import builtin
from worm_race.screens.demos.playback import check_places
from worm_race.screens.demos.screen import DemoScreen

FOLDER = Path(__file__).parents[2] / "version-1-demos"
WORDS = json.loads((FOLDER / "vocabulary.json").read_text("utf-8"))
FILES = sorted(path.name for path in FOLDER.iterdir() if path.stem != "vocabulary")


def old_match(name):
    return matchfile.decode((FOLDER / name).read_bytes()).replay()


@pytest.mark.parametrize("name", FILES)
def test_an_old_file_plays_to_its_end(name):
    driver, demo, laid = Driver((960, 600)), demo_of(old_match(name)), []
    check_places(demo)
    driver.stage.push(screen := DemoScreen(driver.stage, demo))
    playback = screen.playback
    for _ in range(400):
        if not screen.over:
            driver.stage.update(0.25)
        if playback.passage.step.lay is not None:
            laid = screen.view.inset.stage.scene.layout.course.things
    assert screen.over
    assert playback.position().moves == demo.match.moves
    assert playback.move_pointer.imposed == []
    things = demo.match.options.get("course", {}).get("things", [])
    assert [one.kind for one in laid] == [one["kind"] for one in things]
    for one, thing in zip(laid, things, strict=True):
        assert list(one.thing.corners) == pytest.approx(
            [complex(*p) for p in thing["points"]], abs=2
        )


@pytest.mark.parametrize("game", WORDS)
def test_every_old_name_and_place_is_still_there(game):
    words = WORDS[game]
    assert set(words["names"]) <= set(builtin.scripts(game))
    match, on_the_table = old_match(words["places of"]), words["on the table"]
    step = {"say": "All.", "point": on_the_table + words["off the table"], "zoom": on_the_table}
    match.extras["demo"] = {"title": "Places", "steps": [step]}
    check_places(demo_of(match))


def matches(game):
    """The demos' own, and then others for what no demo does."""
    yield from (builtin.load(game, name).match for name in builtin.scripts(game))
    if game == "worms":
        for number in NUMBERS:
            other = 4 + (number + 1) % 4
            yield play(
                crawl(play(bid(race(), f"X{other}{other}"), f"1 choose {number}")), "1 leave"
            )
        return
    for seed in range(30):
        match = Match(GAMES[game], [Seat("random")] * 2, seed=seed)
        while not match.outcome:
            match.play_all(move_job(match, match.actors[0])())
        yield match


@pytest.mark.parametrize("game", WORDS)
def test_every_old_event_still_happens(game):
    missing = set(WORDS[game]["events"])
    for match in matches(game):
        for seat, run in groupby(match.history, lambda played: played.move.seat):
            if seat >= 0 and missing:
                missing -= feats(match.game, list(run))
        if not missing:
            break
    assert not missing
