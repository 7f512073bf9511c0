"""The learned dice players, and the advice of the stronger."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from random import Random

import numpy as np

from games.contract import Advice, Move, Option
from games.dice import network, rules
from games.dice.search import standing, weigh
from games.dice.state import Phase, State

PAR = files("games.dice") / "par.json"
_SHORT_SIGHT = 0.38
_POOR = 55  # points under par, which `hard` itself hardly ever is


@cache
def par(seats: int) -> list[float]:
    """`hard`'s mean points in each part of the sheet."""
    return list(json.loads(PAR.read_bytes())[str(seats)])


def is_poor(state: State) -> bool:
    """Whether the sheet in play is beyond what the players' own network knows."""
    return _far_under_par(state, _weighed(state, False)[0].worth)


def _far_under_par(state: State, worth: float) -> bool:
    return worth < sum(par(len(state.sheets))) - _POOR


@lru_cache(maxsize=1024)  # a review asks for prospects and advice in each state
def _weighed(state: State, poor: bool) -> tuple[Option, ...]:
    return weigh(state, poor=poor)


def hard(state: State, rng: Random) -> Sequence[Move]:
    return weigh(state)[0].moves


def medium(state: State, rng: Random) -> Sequence[Move]:
    """It grabs points now, and thinks too little of those to come."""
    return weigh(state, _SHORT_SIGHT)[0].moves


def advise(state: State, rng: Random, made: Sequence[Move] = ()) -> Advice:
    """Every move is a decision of its own, and an option goes on as well as it can."""
    options = _weighed(state, is_poor(state))
    played = next((one for one in options if one.moves[:1] == tuple(made[:1])), None)
    own = played and Option(played.moves[:1], played.worth)
    return Advice(options[0].moves, options, own)


def prospects(state: State) -> tuple[float, ...]:
    seats = range(len(state.sheets))

    def has_played(seat: int) -> bool:
        place, now = ((one - state.active) % len(seats) for one in (seat, state.seat))
        return state.phase is not Phase.GIFT and place < now

    def worth(seat: int) -> float:
        if rules.actors(state) == (seat,):
            return _weighed(state, is_poor(state))[0].worth
        rest = [standing(state, seat, has_played(seat))]
        usual = float(np.sum(network.prospects(rest)))
        if _far_under_par(state, usual):
            return float(np.sum(network.prospects(rest, poor=True)))
        return usual

    return tuple(map(worth, seats))
