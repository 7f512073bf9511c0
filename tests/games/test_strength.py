"""What the stronger players do. How strong they are is measured, in docs/computer-players.md."""

import json
from random import Random

import numpy as np
import pytest

from games import matchfile, review
from games.bugs.atlas import KINDS, atlas
from games.bugs.bug import Bug
from games.catalogue import GAMES
from games.contract import CHANCE
from games.dice import hard as dice_hard
from games.dice.network import BEGINNERS, WEIGHTS
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.moves import Face
from games.worms.outlook import way_of
from tests.helpers import (
    ADVISING,
    ROOT,
    bid,
    bugs,
    crawl,
    dice,
    finished,
    holding,
    play,
    race,
    sheet,
    straight,
    written,
)
from tools.training.par import mean_parts


def advice(match, seat=1, seed=0, made=()):
    view = match.game.view(match.state, seat - 1)
    return match.game.advise(view, Random(seed), [match.game.read(move) for move in made])


def reason(match, seat=1, seed=0):
    return match.game.hint(match.game.view(match.state, seat - 1), Random(seed))[1]


def follow(match, seat=1):
    why = reason(match, seat).why
    play(match, *map(str, advice(match, seat).moves))
    return why.name


def bids(match, count=60):
    return [advice(match, seed=seed).moves[0].face for seed in range(count)]


def test_hard_mixes_its_bids():
    faces = bids(race(5))
    assert max(map(faces.count, Face)) < 0.8 * len(faces)


def test_hard_cancels_a_rival_who_is_about_to_win():
    near = {0: straight(600 + 310j), 1: straight(630 + 350j)}  # Blue needs all of a 7
    found = [advice(race(worms=near), seed=seed) for seed in range(30)]
    faces = [one.moves[0].face for one in found]
    assert faces.count(Face.SEVEN) > len(faces) / 2
    why, facts, _ = reason(race(worms=near), seed=faces.index(Face.SEVEN))
    assert (why.name, facts["rival"]) == ("BID_CANCELS", 1)


def test_hard_blocks_a_rival_who_would_win_this_round():
    near = {0: straight(680 + 318j), 1: straight(650 + 350j)}
    match = bid(race(4, worms=near), "4677")
    assert way_of(match.state.race, 1).steps == 6
    assert follow(match) == "SNATCHES"
    assert way_of(match.state.race, 1).steps > 6


def test_hard_backs_out_when_it_is_blocked():
    worms = {0: straight(500 + 350j, 180), 1: straight(478 + 400j, 90)}
    match = bid(race(worms=worms), "477")
    assert reason(match).facts["move"].why.name == "BACKING_OUT"
    follow(match)
    assert written(match)[3] == "1 reverse"


def test_hard_snatches_a_win_away_and_finishes_when_it_can():
    match = crawl(play(bid(race(worms={2: straight(660 + 440j)}), "X77"), "1 choose 4"))
    assert follow(match) == "SNATCHES"
    assert way_of(match.state.race, 2).steps > 7
    match = bid(race(worms={0: straight(700 + 350j)}), "477")
    assert (follow(match), match.outcome.winners) == ("FINISHES", (0,))


def test_the_dice_player_takes_a_chain_and_spends_its_last_plus_ones():
    own = sheet("a3 c3", green=3, orange=[2, 4, 3, 4], plus_ones=2)
    match = play(dice(1, own, round=6, passive=True), "roll Y4 B6 G6 O1 P1 W6")
    follow(match)
    assert (match.state.sheets[0].plus_ones, bool(match.outcome)) == (0, True)
    assert advice(match.until(1)).options[0].worth == match.scores[0]


def test_a_hint_names_white_when_white_is_meant():
    match = play(dice(1, sheet(blue=[9]), passive=True, round=6), "roll W1 Y1 P1 B4 G6 O6")
    assert str(advice(match).moves[0]) == "1 take W blue"


@pytest.mark.parametrize("weights", [WEIGHTS, BEGINNERS], ids=["players", "beginners"])
def test_the_weights_are_small_and_no_pickle(weights):
    assert len(weights.read_bytes()) < 1_000_000
    with weights.open("rb") as file:
        assert all(one.dtype == np.int32 for one in np.load(file, allow_pickle=False).values())


def test_the_means_in_the_review_are_those_of_these_weights():
    par = json.loads(dice_hard.PAR.read_bytes())
    assert sum(mean_parts(1, 12)) == pytest.approx(sum(par["1"]), abs=20)
    assert set(par) == set("1234")


def test_the_atlas_walks_cards_as_the_rules_do():
    known, rng = atlas(9, 2), Random(1)
    assert len(known.rounds) == 688
    bug = Bug(9).after([()])
    while not bug.home:
        for kind, card in enumerate(KINDS):
            assert known.best_after(known.number(bug), np.array([kind])) == known.number(
                bug.after([card])
            )
        bug = bug.after([rng.choice(KINDS)])
    assert known.finishes.sum(axis=1) == pytest.approx(1, abs=1e-6)


def test_the_hard_bug_finds_the_better_order():
    match = holding(bugs(), "ML+MR FL+FR", "FL+ML HL+HR")
    assert follow(match) == "STEPS"
    assert [move for move in written(match) if "play" in move] == ["1 play FL+FR", "1 play ML+MR"]


@pytest.mark.parametrize("player", ["medium", "hard"])
@pytest.mark.parametrize("options", [{"cards": 4, "levels": 6}, {"cards": 2, "levels": 12}])
def test_bugs_finish_with_every_option(player, options):
    match = Match(GAMES["bugs"], [Seat(player), Seat("easy"), Seat(player)], options, seed=1)
    assert play_out(match).winners


@pytest.mark.parametrize("game", ADVISING)
def test_advice_depends_on_no_secret_and_no_seed(game):
    match, rng = finished(game), Random(1)
    for played in [one for one in match.history if one.move.seat >= 0][::17]:
        view = match.game.view(played.before, played.move.seat)
        other = match.game.view(match.game.sample_state(view, rng), played.move.seat)
        assert match.game.advise(view, Random(1)) == match.game.advise(other, Random(1))


def decisions(match, seat=0):
    return [one for work in review.decisions(match, seat) for one in work()]


@pytest.mark.parametrize("game", ADVISING)
def test_a_review_weighs_what_was_played_and_ends_at_the_result(game):
    match = finished(game)
    found = decisions(match)
    standings = [one for work in review.standings(match, match.stops()) for one in work()]
    assert len(standings) == len(match.stops())
    wins = [float(seat in match.outcome.winners) for seat in range(len(match.seats))]
    assert standings[-1] == pytest.approx(match.scores or wins)
    for one in found:
        made = one.advice.made.moves
        assert tuple(match.moves[one.at : one.at + len(made)]) == made
        assert one.cost >= -1e-6
    assert review.costliest(found, 0)[0].cost == max(one.cost for one in found) > 0


def test_hard_finds_no_fault_with_its_own_dice():
    play_out(match := Match(GAMES["dice"], [Seat("hard")], seed=2))
    assert review.costliest(decisions(match), 1) == []


def test_bad_luck_is_no_mistake():
    costs = {decisions(bid(race(), faces))[0].cost for faces in ["777", "745", "7X4"]}
    assert len(costs) == 1
    rolls = ["roll Y6 B6 O6 P6 W6", "roll Y1 B1 O1 P1 W1"]
    start = ["roll Y4 B3 G2 O5 P6 W5", "1 take G green"]
    assert len({decisions(play(dice(), *start, roll))[0].cost for roll in rolls}) == 1


def test_a_bid_that_hard_might_make_is_no_mistake():
    for face in set(bids(race(5), 30)):
        assert decisions(play(race(5), f"1 bid {face!s}"))[0].cost == 0


def test_a_worm_that_moves_first_and_can_squeeze_through_is_sure_to_win():
    match = matchfile.read(ROOT / "tests/games/worms/squeeze.json").replay()
    waiting, moving = (match.game.view(match.state_after(at), None) for at in (98, 102))
    assert 0.2 < match.game.prospects(waiting)[2] < 0.8  # the first mover may yet block it
    assert match.game.prospects(moving) == (0, 0, 1)


def test_a_beginners_luck_is_not_flattered_by_a_network_that_never_saw_such_sheets():
    for seed in range(6):
        play_out(match := Match(GAMES["dice"], [Seat("easy")], seed=seed))
        rolls = (one.before for one in match.history if one.move.seat == CHANCE)
        assert all(match.game.prospects(state)[0] > state.sheets[0].total() - 1 for state in rolls)
