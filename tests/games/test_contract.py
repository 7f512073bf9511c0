"""Seeded random play against the contract. A game in the catalogue gets all of this for free."""

import pickle
from collections import defaultdict
from functools import cache
from random import Random

import pytest

from games import matchfile
from games.catalogue import CLASSES, GAMES
from games.contract import CHANCE
from games.faults import Illegal
from games.match import Match, Seat
from games.players import computer_players, move_job
from games.simulation import play_out
from tests.games.coin import Coin
from tests.games.leaks import check_secrets

BUDGET = 400  # moves; random worms rarely finish
TABLES = [(game, seats) for game in [*GAMES.values(), Coin()] for seats in game.seat_counts]

pytestmark = pytest.mark.parametrize(
    ("game", "seats"), TABLES, ids=[f"{game.name}-{seats}" for game, seats in TABLES]
)


@cache
def random_match(game, seats):
    """A kind of move is picked first, or 360 steps would drown out the one reverse."""
    rng = Random(seats)
    match = Match(game, [Seat()] * seats, seed=seats)
    while not match.outcome and len(match.history) < BUDGET:
        seat = rng.choice(match.actors)
        if seat == CHANCE:
            match.play(game.draw(match.state, match.rng(CHANCE)))
            continue
        kinds = defaultdict(list)
        for move in game.moves(match.state, seat):
            kinds[type(move)].append(move)
        match.play(rng.choice(rng.choice(list(kinds.values()))))
    return match


def test_someone_may_act_until_it_is_over(game, seats):
    finished = Match(game, [Seat(computer_players(game)[:2][-1])] * seats, seed=1)
    assert set(play_out(finished).winners) <= set(range(seats))
    for played in random_match(game, seats).history + finished.history[-20:]:
        actors = game.actors(played.after)
        assert bool(actors) != bool(game.outcome(played.after))
        assert list(actors) == sorted(set(actors))
        for seat in range(seats):
            assert (next(game.moves(played.after, seat), None) is not None) == (seat in actors)


def test_a_move_is_accepted_exactly_if_it_is_listed(game, seats):
    match, rng = random_match(game, seats), Random(0)
    tries = [move for move in match.moves if move.seat != CHANCE]
    for played in match.history[::5]:
        listed = [move for seat in range(seats) for move in game.moves(played.before, seat)]
        assert len(listed) == len(set(listed))
        for move in rng.sample(tries, 12) + rng.sample(listed, min(4, len(listed))):
            if move in listed:
                match.judge(played.before, move)
            else:
                with pytest.raises(Illegal):
                    match.judge(played.before, move)


def test_playing_is_a_function_of_state_and_move(game, seats):
    for played in reversed(random_match(game, seats).history):
        assert game.play(played.before, played.move) == (played.after, played.events)


def test_notation_reads_back_in_any_case_and_spacing(game, seats):
    for move in random_match(game, seats).moves:
        assert game.read(str(move)) == move
        assert game.read(f" {str(move).swapcase().replace(' ', '   ')} ") == move


def test_states_views_and_moves_are_values_that_pickle(game, seats):
    for played in random_match(game, seats).history[::7]:
        for value in (played.after, played.move, played.events, game.view(played.after, 0)):
            copy = pickle.dumps(value)
            assert b"pymunk" not in copy
            assert pickle.loads(copy) == value
            assert hash(pickle.loads(copy)) == hash(value)


def test_a_sampled_state_looks_the_same_and_allows_the_same(game, seats):
    rng = Random(0)
    for played in random_match(game, seats).history[::3]:
        for seat in [None, *range(seats)]:
            view = game.view(played.after, seat)
            sampled = game.sample_state(view, rng)
            assert game.view(sampled, seat) == view
            assert game.actors(sampled) == game.actors(played.after)


def test_every_computer_player_moves_legally_and_the_same_way_again(game, seats):
    moves = random_match(game, seats).moves
    for player in computer_players(game):
        match = Match(game, [Seat(player)] * seats, seed=5)
        for number, move in enumerate(moves):
            if number % (53 if player in game.baselines else 11) == 0:
                think = move_job(match, move.seat)
                chosen, state = pickle.loads(pickle.dumps(think))(), match.state
                assert chosen
                assert list(chosen) == list(move_job(match, move.seat)())
                for step in chosen:
                    assert step.seat == move.seat
                    state = match.judge(state, step).after
            match.play(move)


def test_a_saved_match_replays_to_the_same_state(game, seats, monkeypatch):
    monkeypatch.setitem(CLASSES, game.name, f"{type(game).__module__}:{type(game).__name__}")
    match = random_match(game, seats)
    assert matchfile.decode(matchfile.encode(match)).replay().state == match.state


def test_no_view_or_event_gives_a_secret_away(game, seats):
    check_secrets(random_match(game, seats))


def test_a_move_ahead_of_its_turn_meets_the_position_that_was_promised(game, seats):
    match, promised = random_match(game, seats), {}
    for played in match.history:
        if (early := promised.pop(seat := played.move.seat, None)) is not None:
            assert list(game.moves(early, seat)) == list(game.moves(played.before, seat))
        for waiting in set(range(seats)) - set(game.actors(played.after)) - set(promised):
            if (state := game.ahead(played.after, waiting)) is not None:
                promised[waiting] = state
