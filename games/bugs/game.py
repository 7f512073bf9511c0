"""Bug Track, as the contract asks for it."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from games.awards import Award, given
from games.bugs import ending, hard, reasons, rules
from games.bugs.bug import CARDS, Bug, Part
from games.bugs.feats import feats
from games.bugs.moves import Deal, read
from games.bugs.race import Hand, Race, Runner, State, View
from games.bugs.simple import easy, greedy, medium
from games.contract import CHANCE, Game, Move, Outcome, Played
from games.head_start import KEY, head_starts


class BugTrack(Game[State, View]):
    """The card-drafting race."""

    name = "bugs"
    seat_counts = range(2, 5)
    options = MappingProxyType({"cards": (2, 4), "levels": (9, 6, 12)})
    open_options = (KEY,)
    players = MappingProxyType({"easy": easy, "medium": medium, "hard": hard.hard})
    baselines = MappingProxyType({"greedy": greedy})
    once_a_round = "deal"

    read = staticmethod(read)
    moves = staticmethod(rules.legal_moves)
    play = staticmethod(rules.play)
    advise = staticmethod(hard.advise)
    reason = staticmethod(reasons.reason)
    prospects = staticmethod(hard.prospects)
    deciding = staticmethod(ending.deciding)
    feats = staticmethod(feats)

    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        bugs = (Bug(options["levels"]).stepped([*Part] * n) for n in head_starts(options, seats))
        race = Race(options["cards"], tuple(map(Runner, bugs)))
        return State(race, (Hand(),) * seats, CARDS)

    def actors(self, state: State) -> tuple[int, ...]:
        return rules.actors(state.race)

    def view(self, state: State, seat: int | None) -> View:
        return View(state.race, seat, Hand() if seat is None else state.hands[seat])

    def sample_state(self, view: View, rng: Random) -> State:
        seen = Counter(view.race.discards + view.hand.kept + view.hand.offered)
        unseen = list((Counter(CARDS) - seen).elements())
        rng.shuffle(unseen)
        hands = tuple(
            view.hand
            if seat == view.seat
            else Hand(
                *(tuple(unseen.pop() for _ in range(n)) for n in (runner.kept, runner.offered))
            )
            for seat, runner in enumerate(view.race.runners)
        )
        return State(view.race, hands, tuple(sorted(unseen)))

    def outcome(self, state: State) -> Outcome | None:
        return state.race.outcome

    def round_of(self, view: View) -> int:
        return view.race.round

    def standing(self, state: State) -> Sequence[tuple[float, ...]]:
        bugs = (runner.bug for runner in state.race.runners)
        return [(bug.home, -bug.steps_to_go, bug.leg_sum) for bug in bugs]

    def contest(self, seats: int, options: Mapping[str, Any]) -> Hashable:
        """No bug is in another's way, so their number does not matter."""
        return super().contest(0, options)

    def awards(self, history: Sequence[Played]) -> list[Award]:
        return given(ending.awards(history))

    def forced(self, state: State, seat: int) -> Move | None:
        """Walking by hand means every step, and a keep that played itself would betray twins."""
        return None

    def draw(self, state: State, rng: Random) -> Move:
        race = state.race
        cards = rng.sample(state.stack, min(race.cards, len(state.stack)))
        cards += rng.sample(race.discards, race.cards - len(cards))
        return Deal(CHANCE, race.next_dealt, tuple(cards))
