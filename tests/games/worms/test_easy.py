from collections import Counter
from random import Random

import pytest

from games.players import move_job
from games.simulation import play_out
from games.worms.easy import easy
from games.worms.moves import Swing
from games.worms.outlook import outlook
from games.worms.race import Ending
from tests.helpers import WORMS, bid, crawl, play, race, straight

EASY = ["easy"] * 3


def lead(match):
    own, *rivals = map(outlook(match.state.race).steps_to_go, range(3))
    return min(rivals) - own


def test_it_bids_uniformly_among_its_allowed_faces():
    view = WORMS.view(crawl(bid(race(), "577")).state, 0)
    counts = Counter(str(easy(view, Random(seed))[0].face) for seed in range(4000))
    assert sorted(counts) == ["4", "6", "7", "X"]
    assert all(900 < count < 1100 for count in counts.values())


def test_it_takes_the_highest_number_open_to_x():
    assert [str(move) for move in move_job(bid(race(EASY), "X77"), 0)()] == ["1 choose 6"]


def test_it_finds_its_way_round_a_rival():
    match = race(EASY, worms={0: straight(690 + 350j), 1: straight(715 + 380j, 90)})
    for move in move_job(bid(match, "744"), 0)():
        match.play(move)
    assert match.outcome.winners == (0,)


def test_it_swings_in_its_own_favour():
    match = race(EASY, worms={0: straight(500 + 200j), 1: straight(620 + 440j)})
    crawl(play(bid(match, "X77"), "1 choose 4"))
    before = lead(match)
    [move] = move_job(match, 0)()
    match.play(move)
    assert isinstance(move, Swing)
    assert lead(match) >= before + 4


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_its_races_end_at_the_line(seats):
    for seed in range(3):
        match = race(["easy"] * seats, seed=seed)
        assert play_out(match).reason is Ending.TOUCHED
        assert 5 <= match.state.race.round <= 20
