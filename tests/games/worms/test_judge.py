"""The judge skips degrees and reuses its space. Arithmetic that does neither must agree."""

import subprocess
import sys

import pytest

from games.worms import judge
from games.worms.table import Post, next_spot
from tests.games.worms.tables import crowded, to_rod, to_thing
from tests.helpers import ROOT


def on_table(point, radius):
    return min(point.real, point.imag, 1200 - point.real, 700 - point.imag) >= radius - 0.001


def may_step(table, seat, heading):
    spot = next_spot(table.worms[seat], heading)
    rivals = [s for other, worm in enumerate(table.worms) if other != seat for s in worm]
    return (
        on_table(spot, 9)
        and all(abs(spot - own) >= 17.999 for own in table.worms[seat][:-1])
        and all(abs(spot - rival) >= 19.999 for rival in rivals)
        and all(to_thing(spot, thing) >= 10.999 for thing in table.things)
    )


def line_fits(table, line):
    a, b = line.a, line.b
    return (
        on_table(a, 8)
        and on_table(b, 8)
        and all(to_rod(spot, a, b) > 17.001 for worm in table.worms for spot in worm)
        and all(to_thing(post, thing) > 8.001 for thing in table.things for post in (a, b))
        and all(to_rod(c, a, b) - t.radius > 8.001 for t in table.things for c in t.corners)
    )


@pytest.mark.parametrize("seed", range(12))
def test_free_headings(seed):
    table = crowded(seed)
    for seat in range(5):
        expected = [heading for heading in range(360) if may_step(table, seat, heading)]
        assert list(judge.free_headings(table, seat)) == expected
        assert [h for h in range(360) if not judge.step_obstacle(table, seat, h)] == expected


@pytest.mark.parametrize("seed", range(12))
def test_free_arc(seed):
    table = crowded(seed)
    for pin in Post:
        arc = judge.free_arc(table, pin)
        assert all(line_fits(table, table.line.swung(pin, degrees)) for degrees in arc)
        for beyond in (arc[0] - 1, arc[-1] + 1):
            assert abs(beyond) == 360 or not line_fits(table, table.line.swung(pin, beyond))


JUDGING_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from games.worms import judge
from games.worms.table import Post
from tests.helpers import finished

def verdicts(table):
    steps = [list(judge.free_headings(table, seat)) for seat in range(3)]
    return steps, judge.free_arc(table, Post.A), judge.gap_to_line(table, table.worms[0][0])

tables = [played.after.race.table for played in finished("worms").history]
alone = list(map(verdicts, tables))
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(2) as threads:
    sys.exit(list(threads.map(verdicts, tables * 2)) != alone * 2)
"""


def test_two_threads_that_judge_at_once_get_the_right_answers():
    """In another process, since pymunk aborts if they share a space."""
    assert subprocess.run([sys.executable, "-c", JUDGING_AT_ONCE], cwd=ROOT).returncode == 0
