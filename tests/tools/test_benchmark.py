"""The benchmark's moments still run. How fast they run is not for a test."""

import pytest

from tools import benchmark, library, thinking
from worm_race.storage.home import Home
from worm_race.workers import AtOnce


@pytest.mark.parametrize("moment", [*benchmark.MOMENTS, benchmark.scrub])
def test_a_moment_gives_its_frames(moment, monkeypatch):
    monkeypatch.setattr(benchmark, "FRAMES", 70)
    monkeypatch.setattr(benchmark, "SIZE", (960, 600))
    monkeypatch.setattr(benchmark.time, "sleep", lambda seconds: None)
    assert len(benchmark.measure(moment, AtOnce())[0]) == 70


def test_the_library_is_timed(tmp_path):
    library.fill(tmp_path, 6)
    assert min(library.seconds(tmp_path)) > 0
    assert len(Home(tmp_path).library.listings()) == 6


def test_thinking_is_timed():
    assert thinking.longest("dice", "easy", 1) > 0
