"""Worm Race's chances, and the tool that fits them."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from games.worms import hard, odds, rating
from games.worms.moves import Bid, Face
from games.worms.race import Phase, View
from games.worms.table import STEP
from tools.training import worms as training


def race_with(*steps):
    """Straight worms that have about these steps to go."""
    race = Match(GAMES["worms"], [Seat("human")] * len(steps)).state.race
    further = (rating.distances(race.table) - steps) * STEP
    pairs = zip(race.table.worms, further.tolist(), strict=True)
    worms = tuple(tuple(spot + shift for spot in worm) for worm, shift in pairs)
    return replace(race, table=replace(race.table, worms=worms))


@pytest.mark.parametrize("seats", GAMES["worms"].seat_counts)
def test_a_step_nearer_never_lowers_a_chance(seats):
    rng, weights = np.random.default_rng(seats), odds.fitted(seats).weights
    steps, barred = rng.uniform(1.1, 25, (4000, seats)), np.zeros(seats, int)
    nearer = steps - np.eye(seats)[0]
    before, after = (odds.chances(one, barred, weights) for one in (steps, nearer))
    assert before.sum(axis=1) == pytest.approx(1)
    assert (after[:, 0] > before[:, 0]).all()


def test_a_worm_that_is_left_at_the_start_has_little_hope():
    assert odds.standing(race_with(34, 6.5, 6.5))[0] < 0.1


def test_a_swing_that_is_still_to_come_counts():
    race = replace(race_with(12, 2.5, 12), phase=Phase.CRAWL, movers=(0,), steps_left=4)
    plain, swinging = (
        odds.standing(replace(race, bids=(face, Face.SIX, Face.SIX)))
        for face in (Face.FOUR, Face.X)
    )
    assert plain[1] > 0.8 > 0.5 > swinging[1]


def test_a_worm_that_others_may_yet_block_is_not_sure_to_finish():
    bids = Face.FOUR, Face.FIVE, Face.SIX
    race = replace(race_with(9, 4.5, 20), phase=Phase.CRAWL, bids=bids)
    assert 0.4 < odds.standing(replace(race, movers=(0, 1, 2), steps_left=4))[1] < 1
    assert odds.standing(replace(race, movers=(1, 2), steps_left=5))[1] == 1


def mistaken_bids(race, seat):
    view = View(race, seat, None)
    tried = ((face, hard.advise(view, Random(1), [Bid(seat, face)])) for face in Face)
    return {face for face, advice in tried if not advice.sound}


def test_a_bid_is_a_mistake_only_when_it_was_clearly_worse():
    assert mistaken_bids(race_with(30, 28, 25), 0) == set()
    assert mistaken_bids(race_with(21, 14, 17), 0) == set()
    assert Face.FOUR in mistaken_bids(race_with(5.5, 6.5, 6.5), 0)


def test_fitting_finds_the_weights_that_made_the_winners(monkeypatch):
    rng, true = np.random.default_rng(1), [2.0, 1.0, 0.5, 0.8, 0.0, 0.4]
    steps = rng.uniform(1, 24, (6000, 3))
    winners = (odds.chances(steps, np.zeros(3, int), true).cumsum(1) < rng.random((6000, 1))).sum(1)
    race = race_with(9, 9, 9)
    monkeypatch.setattr(odds, "steps_to_go", lambda race: steps[race.round])
    seen = [training.Moment(replace(race, round=n), won, False) for n, won in enumerate(winners)]
    assert training.fit(seen).weights == pytest.approx(true, abs=0.25)
