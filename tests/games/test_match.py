from games.contract import CHANCE
from games.faults import Why
from games.match import SEEDS, Match, Seat
from games.simulation import mean, play_out, share
from tests.games.coin import Coin
from tests.helpers import bid, play, race, refusal, written


def tosses(match):
    return [move.word for move in match.moves if move.seat == CHANCE]


def test_chance_depends_on_the_seed_and_not_on_what_the_seats_choose():
    def caller(word, seed):
        match = Match(Coin(), [Seat()], seed=seed)
        for _ in range(9):
            play(match, f"1 {word}", "1 toss")
            match.rng(0).random()
            match.play(match.game.draw(match.state, match.rng(CHANCE)))
        return tosses(match)

    assert caller("h", 1) == caller("t", 1) != caller("h", 2)


def test_reloading_does_not_change_a_roll():
    whole = Match(Coin(), [Seat("random")] * 2, seed=3)
    play_out(whole)
    resumed = whole.until(8)
    play_out(resumed)
    assert written(resumed) == written(whole)


def test_a_match_without_a_seed_gets_one_before_chance_is_used():
    match = Match(Coin(), [Seat()])
    assert match.seed is None
    match.rng(CHANCE)
    assert 0 <= match.seed < SEEDS


def test_a_seat_that_is_not_there_cannot_move():
    assert refusal(race(3), "4 bid 4") is Why.NO_SUCH_SEAT
    assert refusal(bid(race(3), "456"), "9 step 0") is Why.NO_SUCH_SEAT


def test_wilson_intervals():
    assert [round(end, 4) for end in share(81, 263)[1:]] == [0.2553, 0.3662]
    assert [round(end, 4) for end in share(0, 20)[1:]] == [0, 0.1611]


def test_the_interval_of_a_mean():
    assert [round(end, 2) for end in mean([140, 160] * 50)] == [150, 148.03, 151.97]
