"""The benchmark's parts still run. How fast they run is not for a test."""

import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tools.benchmark import (
    commands,
    frames,
    library,
    memory,
    moments,
    opening,
    review,
    thinking,
    window,
)
from tools.benchmark.figure import Figure
from worm_race.storage.home import Home
from worm_race.workers import InlineExecutor


@pytest.mark.parametrize("moment", [*moments.MOMENTS, moments.scrub])
def test_a_moment_gives_its_frames(moment, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    assert min(frames.measure(moment, InlineExecutor(), (640, 360), 20)) > 0


def test_the_library_is_timed(tmp_path):
    library.fill(tmp_path, 6)
    assert min(min(library.measure(tmp_path, screen)) for screen in library.SCREENS) > 0
    assert len(Home(tmp_path).library.listings()) == 6


def test_the_other_parts_measure_something(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    play_out(match := Match(GAMES["dice"], [Seat("random")], seed=1))
    assert (
        min(
            thinking.longest("dice", "easy", 1),
            commands.check_a_move(match, 0.5),
            commands.a_game("dice", 2),
            *opening.measure("dice", (640, 360)),
            memory.resident(),
            *review.measure(review.stalled_race(60)),
            window.start(window.PROGRAM, ""),
        )
        > 0
    )


@pytest.mark.parametrize(
    ("targets", "met"),
    [({}, True), ({"times": 3}, True), ({"times": 2.9}, False), ({"times": 3, "most": 5}, False)],
)
def test_a_figure_must_meet_each_of_its_targets(targets, met):
    figure = Figure("a frame", 6, 2, **targets)
    assert (figure.met, "MISSES" not in str(figure)) == (met, met)
