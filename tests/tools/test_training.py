"""The training program's own sheet is held to the real rules."""

import os
from random import Random

import numpy as np
import pytest

os.environ["NUMBA_DISABLE_JIT"] = "1"  # compiling would take longer than all of these

from games.catalogue import GAMES
from games.dice import features, network, rules, search
from games.dice.moves import Done, Reroll
from games.dice.state import Phase
from games.match import Match, Seat
from games.simulation import play_out
from tools.training import selfplay, sheets
from tools.training.learner import Learner


def positions(seats, player):
    play_out(match := Match(GAMES["dice"], [Seat(player)] * seats, seed=seats))
    return [one.before for one in match.history if one.move.seat >= 0]


def row(state, seat, turn_over=False):
    return np.array([*search.standing(state, seat, turn_over), 0, 0, 0])


@pytest.mark.parametrize("player", ["random", "hard"])
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_it_offers_what_the_rules_offer(seats, player):
    compared = 0
    for state in positions(seats, player):
        if state.due and state.due[0].prize:
            continue
        seat, pips, pool = (
            state.seat,
            np.array(state.pips),
            np.zeros((3000, sheets.WIDTH), np.int64),
        )
        s = row(state, seat)
        if state.phase is Phase.GIFT:
            count, pips = sheets.add_gifts(pool, s), pips * 0
        elif state.phase is Phase.EXTRA:
            s[features.STAGE], s[sheets.USED] = 3, features.bits(state.extras)
            count = selfplay.add_extras(pool, 0, s, pips) if state.sheet.plus_ones else 0
        elif state.passive:
            count = sheets.add_picks(pool, s, pips, features.bits(state.platter))
        else:
            count = sheets.add_takes(pool, s, pips)
        for one in pool[:count]:
            if selfplay.is_over(one, pips):
                sheets.end_turn(one)
        moves = [m for m in rules.legal_moves(state, seat) if not isinstance(m, Done | Reroll)]
        ends = [line.state for line in search.followed(search.Variation((), state), moves)]
        real = {tuple(search.standing(end, seat, end.phase is Phase.EXTRA)) for end in ends}
        trained = {tuple(one[: features.COLUMNS]) for one in pool[:count]}
        # Training marks orange bonuses as they come, where a player may choose their order.
        assert trained <= real
        assert {one[:4] + one[5:] for one in trained} == {one[:4] + one[5:] for one in real}
        compared += len(real)
    assert compared > 100


def test_its_totals_are_the_sheets():
    for state in positions(1, "hard") + positions(4, "random"):
        total, values = features.fields(row(state, state.seat))
        assert total == state.sheet.total()
        assert all(
            0 <= v < n for v, n in zip(values, features.KINDS + features.AMOUNTS, strict=True)
        )


def test_learning_lowers_the_error_and_the_saved_weights_say_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.training.learner.WIDTHS", (8, 6, 4, 1))
    learner = Learner(rng := np.random.default_rng(1))
    seats, careless = np.array([1, 3]), np.array([False, True])
    rows, targets, scores = selfplay.play(learner.net(), seats, careless, 0.5, 0.5, rng)
    errors = [learner.learn(rows, targets, 0.05) for _ in range(12)]
    assert errors[-1] < errors[0]
    assert scores.min() > 0
    learner.save(tmp_path / "weights.npz")
    monkeypatch.setattr(network, "WEIGHTS", tmp_path / "weights.npz")
    monkeypatch.setattr(network, "read_layers", network.read_layers.__wrapped__)
    net, first = learner.net(), selfplay.OFFSETS.astype(np.int16)
    memory = first.copy(), first, net[0][first].sum(axis=0), net[2].copy(), net[4].copy()
    for state in Random(1).sample(positions(2, "random"), 5):
        now, later = network.prospects([search.standing(state, 0)])
        assert now[0] + later[0] == pytest.approx(
            selfplay.worth_of(net, memory, row(state, 0))[1], abs=0.1
        )
    (again := Learner(rng)).load(tmp_path / "weights.npz")
    assert all(np.allclose(a, b, atol=1e-3) for a, b in zip(again.net(), net, strict=True))
