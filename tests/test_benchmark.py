"""The benchmark's moments still run. How fast they run is not for a test."""

import pytest

from tools import benchmark
from worm_race.workers import AtOnce


@pytest.mark.parametrize("moment", benchmark.MOMENTS)
def test_a_moment_gives_its_frames(moment, monkeypatch):
    monkeypatch.setattr(benchmark, "FRAMES", 70)
    monkeypatch.setattr(benchmark, "SIZE", (960, 600))
    monkeypatch.setattr(benchmark.time, "sleep", lambda seconds: None)
    assert len(benchmark.measure(moment, AtOnce())[0]) == 70
