"""The proof that the contract's suite fails a game that gives secrets away."""

import pytest

from games.contract import Move
from games.worms.game import WormRace
from games.worms.moves import Bid
from tests.games import test_contract as suite
from tests.games.leaks import LeakyEvent, LeakyView


@pytest.mark.parametrize("game", [LeakyView(), LeakyEvent()], ids=["view", "event"])
def test_a_worm_game_that_shows_every_bid_fails(game):
    suite.test_a_sampled_state_looks_the_same_and_allows_the_same(game, 3)
    with pytest.raises(AssertionError, match="a secret shows"):
        suite.test_no_view_or_event_gives_a_secret_away(game, 3)


def test_a_game_that_does_not_say_which_moves_are_secret_fails(monkeypatch):
    monkeypatch.setattr(Bid, "known_to", Move.known_to)
    with pytest.raises(AssertionError, match="every move is known to all"):
        suite.test_no_view_or_event_gives_a_secret_away(WormRace(), 3)
