"""Worm Race, as the contract asks for it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from games.awards import Award, given
from games.contract import Game, Move, Outcome, Played
from games.faults import BadSetup
from games.head_start import KEY, head_starts
from games.worms import ending, gambles, hard, reasons, rules
from games.worms.course import read_course, start_of
from games.worms.courses import SURPRISE
from games.worms.easy import easy
from games.worms.feats import feats
from games.worms.habits import HABITS, medium
from games.worms.moves import Face, read
from games.worms.outlook import steps_of
from games.worms.position import Why, further_on, race_from, read_position
from games.worms.race import Race, State, View


class WormRace(Game[State, View]):
    """The game of secret bids and crawling worms."""

    name = "worms"
    seat_counts = range(3, 6)
    open_options = ("course", "position", KEY)
    players = MappingProxyType({"easy": easy, "medium": medium, "hard": hard.hard})
    baselines = MappingProxyType(HABITS)
    once_a_round = "bid"

    read = staticmethod(read)
    play = staticmethod(rules.play)
    advise = staticmethod(hard.advise)
    reason = staticmethod(reasons.reason)
    odds = staticmethod(gambles.odds)
    prospects = staticmethod(hard.prospects)
    deciding = staticmethod(ending.deciding)
    feats = staticmethod(feats)

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        nothing, course = (None,) * seats, read_course(options.get("course", {}))
        if "position" in options:
            if KEY in options:
                raise BadSetup(Why.POSITION_AND_HEAD_START)
            return State(race_from(course, read_position(options["position"], seats)), nothing)
        sizes = head_starts(options, seats)
        table = further_on(course, sizes) if any(sizes) else start_of(course, seats)
        return State(Race(table, barred=nothing), secret_bids=nothing)

    def actors(self, state: State) -> tuple[int, ...]:
        return rules.actors(state.race)

    def moves(self, state: State, seat: int) -> Iterator[Move]:
        return rules.legal_moves(state.race, seat)

    def view(self, state: State, seat: int | None) -> View:
        return View(state.race, seat, None if seat is None else state.secret_bids[seat])

    def sample_state(self, view: View, rng: Random) -> State:
        def guess(seat: int) -> Face | None:
            if seat == view.seat:
                return view.own_bid
            return rng.choice(view.race.allowed_faces(seat)) if seat in view.race.covered else None

        return State(view.race, tuple(map(guess, view.race.seats)))

    def outcome(self, state: State) -> Outcome | None:
        return state.race.outcome

    def round_of(self, view: View) -> int:
        return view.race.round

    def standing(self, state: State) -> Sequence[tuple[float, ...]]:
        return [(-steps,) for steps in steps_of(state.race)]

    def contest(self, seats: int, options: Mapping[str, Any]) -> Hashable:
        """The course, whatever it is called. A surprise is never raced twice."""
        course = read_course(options.get("course", {}))
        return None if course.name == SURPRISE else (course.gate, course.finish, course.things)

    def things_to_lay(self, options: Mapping[str, Any]) -> int:
        return len(read_course(options.get("course", {})).things)

    def awards(self, history: Sequence[Played]) -> list[Award]:
        return given(ending.awards(history))
