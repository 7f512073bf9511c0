"""Dice Sheet, as the contract asks for it."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from games import challenge
from games.awards import Award, given
from games.contract import CHANCE, Event, Game, Move, Played
from games.dice import ending, hard, reasons, rules
from games.dice.challenge import Challenge
from games.dice.easy import easy
from games.dice.feats import feats
from games.dice.moves import Bonus, Done, Roll, read
from games.dice.sheet import GREEN, ORANGE, ORANGE_FACTORS, PURPLE, Mark
from games.dice.state import State
from games.head_start import KEY, head_starts


class DiceSheet(Game[State, State]):
    """The roll-and-write game."""

    name = "dice"
    seat_counts = range(1, 5)
    open_options = (KEY, challenge.KEY)
    players = MappingProxyType({"easy": easy, "medium": hard.medium, "hard": hard.hard})

    read = staticmethod(read)
    actors = staticmethod(rules.actors)
    moves = staticmethod(rules.legal_moves)
    outcome = staticmethod(rules.outcome)
    standing = staticmethod(rules.ranks)
    ahead = staticmethod(rules.ahead)
    advise = staticmethod(hard.advise)
    reason = staticmethod(reasons.reason)
    prospects = staticmethod(hard.prospects)
    deciding = staticmethod(ending.deciding)
    feats = staticmethod(feats)

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        state = rules.start(seats, head_starts(options, seats))
        code = challenge.code_in(options, seats)
        return state._replace(challenge=Challenge(code)) if code else state

    def play(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        after, events = rules.play(state, move)
        if fixed := state.challenge:
            if isinstance(move, Roll):
                fixed.check(state.round, state.roll_number, move)
            after = after._replace(challenge=fixed.after(move))
        return after, events

    def view(self, state: State, seat: int | None) -> State:
        return state._replace(challenge=None) if state.challenge else state

    def sample_state(self, view: State, rng: Random) -> State:
        """A challenge that nobody knows is as good as fair dice."""
        return view

    def round_of(self, view: State) -> int:
        return view.round

    def awards(self, history: Sequence[Played]) -> list[Award]:
        return given(ending.awards(history))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(sheet.total() for sheet in state.sheets)

    def draw(self, state: State, rng: Random) -> Move:
        if state.challenge:
            return state.challenge.roll(state.round, state.roll_number, state.hand)
        faces = [(die, rng.randint(1, 6)) for die in state.hand]
        if state.passive:  # the order settles ties, and must favour no colour
            rng.shuffle(faces)
        return Roll(CHANCE, tuple(faces))

    def roller(self, state: State) -> int:
        return state.seat

    def takes_real_dice(self, options: Mapping[str, Any]) -> bool:
        return challenge.KEY not in options

    def forced(self, state: State, seat: int) -> Move | None:
        """Also a bonus whose place in the order can't matter; but never `done`."""
        if mark := _no_reason_to_wait(state):
            return Bonus(seat, mark)
        move = super().forced(state, seat)
        return None if isinstance(move, Done) else move


def _no_reason_to_wait(state: State) -> Mark | None:
    """Orange is the one zone where it matters which bonus comes first, because of its factors."""
    frees = [due.choices[0] for due in state.due if due.prize]
    for free in frees:
        marks = state.sheet.free_marks(free)
        if free.zone in (GREEN, PURPLE) or (len(marks) == 1 and free.zone is not ORANGE):
            return marks[0]
    if frees and all(free.zone is ORANGE for free in frees):
        factors = ORANGE_FACTORS[len(state.sheet.written[ORANGE]) :][: len(frees)]
        if len(factors) == len(frees) and len(set(factors)) == 1:
            return Mark(*min(frees))
    return None
