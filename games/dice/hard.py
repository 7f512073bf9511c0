"""The learned dice players, and the advice of the stronger."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from random import Random

from games.contract import Advice, Move, Option
from games.dice import network, rules
from games.dice.search import standing, weigh
from games.dice.state import Phase, State

PAR = files("games.dice") / "par.json"
"""For each number of seats, `hard`'s mean points in each part of the sheet."""
_SHORT_SIGHT = 0.38
_weighed = lru_cache(maxsize=512)(weigh)  # a review asks for prospects and advice in each state


def hard(state: State, rng: Random) -> Sequence[Move]:
    return weigh(state)[0].moves


def medium(state: State, rng: Random) -> Sequence[Move]:
    """It grabs points now, and thinks too little of those to come."""
    return weigh(state, _SHORT_SIGHT)[0].moves


def advise(state: State, rng: Random, made: Sequence[Move] = ()) -> Advice:
    """Every move is a decision of its own, and an option goes on as well as it can."""
    options = _weighed(state)
    played = next((one for one in options if one.moves[:1] == tuple(made[:1])), None)
    own = played and Option(played.moves[:1], played.worth)
    return Advice(options[0].moves, options, own)


def prospects(state: State) -> tuple[float, ...]:
    seats = range(len(state.sheets))

    def has_played(seat: int) -> bool:
        place, now = ((one - state.active) % len(seats) for one in (seat, state.seat))
        return state.phase is not Phase.GIFT and place < now

    def rest(seat: int) -> list[int]:
        return standing(state, seat, has_played(seat))

    acting = rules.actors(state) == (state.seat,)
    waiting = [seat for seat in seats if not (acting and seat == state.seat)]
    worths = {state.seat: _weighed(state)[0].worth} if acting else {}
    if waiting:
        now, later = network.prospects(list(map(rest, waiting)))
        worths |= zip(waiting, (now + later).tolist(), strict=True)
    return tuple(worths[seat] for seat in seats)
