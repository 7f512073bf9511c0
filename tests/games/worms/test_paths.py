from dataclasses import replace

import pytest

from games.worms import rules
from games.worms.moves import Reverse
from games.worms.outlook import best_crawl, outlook
from games.worms.paths import Care, Search, shortest_way
from games.worms.race import Phase
from games.worms.table import Line, Thing, laid_out
from tests.games.worms.tables import crowded
from tests.helpers import bid, crawl, play, race, straight

FENCE = (Thing((500 - 50j, 500 + 750j), 5),)


def follow(table, seat, way):
    """The race after the rules have judged every move of a way."""
    now = bid(race(len(table.worms)), "45677"[: len(table.worms)]).state.race
    now = replace(now, table=table, movers=(seat,), phase=Phase.CRAWL, steps_left=999)
    for move in way.moves:
        assert not now.outcome
        now, _ = rules.play_openly(now, move)
    return now


@pytest.mark.parametrize("seed", range(12))
def test_the_judge_accepts_every_way_and_it_ends_at_the_line(seed):
    table = crowded(seed)
    ways = {seat: way for seat in range(5) if (way := shortest_way(table, seat))}
    assert len(ways) >= 3
    for seat, way in ways.items():
        assert follow(table, seat, way).outcome.winners == (seat,)


@pytest.mark.parametrize("seed", range(4))
def test_a_far_finer_search_finds_nothing_shorter(seed):
    table = crowded(seed)
    for seat in range(5):
        if (way := shortest_way(table, seat)) and way.steps < 12:
            assert not Search(table, seat, False).run(Care(1500, 1, 2), way.steps - 1)


def test_a_clear_way_is_straight():
    # 151 + 34 x 18 = 763 is the first centre within 17 of x = 770.
    assert [str(move) for move in shortest_way(laid_out(3), 1).moves] == ["2 step 0"] * 34


@pytest.mark.parametrize("heading", [0, 90, 180, 270])
def test_no_direction_of_travel_is_assumed(heading):
    turn = 1j ** (heading // 90)
    table = laid_out(3).with_worm(0, straight(600 + 350j, heading))
    table = table.with_line(Line(600 + 350j + (200 - 50j) * turn, heading + 90))
    assert shortest_way(table, 0).steps == 11


def test_a_rival_across_the_way_costs_steps():
    table = laid_out(3).with_worm(0, straight(600 + 350j))
    blocked = table.with_worm(1, straight(625 + 404j, 90))
    assert (shortest_way(table, 0).steps, shortest_way(blocked, 0).steps) == (9, 12)


def test_it_backs_out_of_a_dead_end():
    pocket = (
        Thing((420 + 328j, 630 + 328j), 4),
        Thing((420 + 372j, 630 + 372j), 4),
        Thing((630 + 328j, 630 + 372j), 4),
    )
    table = replace(laid_out(3), clutter=pocket).with_worm(0, straight(560 + 350j))
    way = shortest_way(table, 0)
    assert Reverse(0) in way.moves
    assert follow(table, 0, way).outcome


def test_it_goes_the_long_way_round_a_wall():
    table = replace(laid_out(3), clutter=(Thing((500 + 60j, 500 + 750j), 5),))
    assert follow(table, 2, shortest_way(table, 2)).outcome


def test_it_does_not_reverse_straight_after_a_reverse():
    table = (
        laid_out(3).with_worm(0, straight(600 + 350j, 180)).with_worm(1, straight(575 + 404j, 90))
    )
    assert shortest_way(table, 0).moves[0] == Reverse(0)
    assert shortest_way(table, 0, just_reversed=True).moves[0] != Reverse(0)


def test_a_worm_that_is_shut_off_has_no_way_but_still_a_crawl():
    now = bid(race(clutter=FENCE), "477").state.race
    assert shortest_way(now.table, 0) is None
    assert [str(move) for move in best_crawl(now)] == ["1 step 0"] * 4


def test_who_could_finish_this_round():
    match = race(worms={0: straight(753 - 7 * 18 + 310j), 1: straight(753 - 5 * 18 + 350j)})

    def threats():
        return [outlook(match.state.race).could_finish(seat) for seat in range(3)]

    assert threats() == [True, True, False]
    bid(match, "X47")
    assert threats() == [False, False, False]
    crawl(crawl(match))
    play(crawl(play(match, "1 choose 5")), "1 leave")
    bid(match, "566")
    assert threats() == [True, False, False]
