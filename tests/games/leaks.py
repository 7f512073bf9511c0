"""The contract's check that secrets are kept, and games that must fail it."""

from dataclasses import dataclass
from random import Random

from games.contract import CHANCE
from games.faults import Illegal
from games.worms.events import Covered
from games.worms.game import WormRace
from games.worms.race import State, View


def check_secrets(match):
    """Had a secret move been another, those who may not know it would have seen the same."""
    game, viewers, tried = match.game, [None, *range(len(match.seats))], 0
    for place, played in enumerate(match.history):
        blind = [seat for seat in viewers if not played.move.known_to(seat)]
        for other in _others(game, played) if blind else ():
            moves = [other, *match.moves[place + 1 :]]
            for real, possible in _until_revealed(match, place, moves):
                tried += 1
                for seat in blind:
                    assert _seen(game, real, seat) == _seen(game, possible, seat), "a secret shows"
    if not tried:
        for played in match.history:
            sampled = game.sample_state(game.view(played.after, None), Random(0))
            assert sampled == played.after, "a state has secrets, but every move is known to all"


def _others(game, played):
    if played.move.seat == CHANCE:
        return [game.draw(played.before, Random(seed)) for seed in range(2)]
    alike = (m for m in game.moves(played.before, played.move.seat) if type(m) is type(played.move))
    return [move for move in alike if move != played.move][:2]


def _until_revealed(match, place, moves):
    """Each move as it was played, and as it would have been after another secret."""
    state = match.state_after(place)
    for real, move in zip(match.history[place:], moves, strict=True):
        try:
            possible = match.judge(state, move)
        except Illegal:
            return
        if any(event.reveals for event in real.events):
            return
        yield real, possible
        state = possible.after


def _seen(game, played, seat):
    return game.view(played.after, seat), [event.seen_by(seat) for event in played.events]


@dataclass(frozen=True)
class ViewWithBids(View):
    bids: tuple


class LeakyView(WormRace):
    """A worm game whose view shows every bid. It keeps the rest of the contract."""

    def view(self, state, seat):
        view = super().view(state, seat)
        return ViewWithBids(view.race, view.seat, view.own_bid, state.secret_bids)

    def sample_state(self, view, rng):
        return State(view.race, view.bids)


class Shouted(Covered):
    def seen_by(self, seat):
        return self


class LeakyEvent(WormRace):
    """A worm game whose events tell every bid."""

    def play(self, state, move):
        after, events = super().play(state, move)
        return after, tuple(Shouted(e.seat, e.face) if type(e) is Covered else e for e in events)
