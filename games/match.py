"""A match: who plays, and the moves so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random, SystemRandom
from typing import Any

from games.contract import CHANCE, AnyGame, Move, Outcome, Played
from games.faults import BadSetup, Illegal, Why
from games.look import DICE, REAL, look_of

HUMAN = "human"
SEEDS = 2**53


def new_seed() -> int:
    return SystemRandom().randrange(SEEDS)


def places_by(ranks: Sequence[Any]) -> list[int]:
    """The place of each rank, from 1 for the greatest. Equal ones share the better place."""
    return [1 + sum(other > own for other in ranks) for own in ranks]


@dataclass(frozen=True)
class Seat:
    """Who sits in a seat. `extras` are keys of its file that we do not know."""

    player: str = HUMAN
    name: str = ""
    colour: str = ""
    extras: Mapping[str, Any] = field(default_factory=dict)


class Match:
    """A list of moves, each judged as it is added."""

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[Seat],
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        extras: Mapping[str, Any] | None = None,
    ) -> None:
        self.game = game
        self.seats = tuple(seats)
        self.options = dict(options or {})
        self.seed = seed
        self.extras = dict(extras or {})
        counts = game.seat_counts
        if len(seats) not in counts:
            raise BadSetup(Why.SEAT_COUNT, least=counts[0], most=counts[-1], count=len(seats))
        for option, value in self.options.items():
            if option in game.open_options:
                continue
            if option not in game.options:
                raise BadSetup(Why.UNKNOWN_OPTION, option=option)
            allowed = game.options[option]
            if not any(value == one and type(value) is type(one) for one in allowed):
                values = ", ".join(map(str, sorted(allowed)))
                raise BadSetup(Why.OPTION_VALUE, option=option, value=repr(value), values=values)
        self.state = game.start(len(seats), game.defaults | self.options)
        self.history: list[Played] = []
        self._made: Counter[int] = Counter()

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.history]

    @property
    def actors(self) -> tuple[int, ...]:
        return self.game.actors(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self.state)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's, from 1, once it is over. Equal seats share the better place."""
        if not (outcome := self.outcome):
            return ()
        standing = self.game.standing(self.state) or [()] * len(self.seats)
        ranks = [
            (True,) if n in outcome.winners else (False, *own) for n, own in enumerate(standing)
        ]
        return tuple(places_by(ranks))

    @property
    def round(self) -> int:
        return self.round_after(len(self.history))

    @property
    def real_dice(self) -> bool:
        """Whether its rolls are made at a real table."""
        return look_of(self.extras).get(DICE) == REAL and self.game.takes_real_dice(self.options)

    def judge(self, state: Any, move: Move) -> Played:
        """What a move would do to a state of this match. Raises Illegal."""
        if self.game.outcome(state):
            raise Illegal(Why.MATCH_OVER)
        if not CHANCE <= move.seat < len(self.seats):
            raise Illegal(Why.NO_SUCH_SEAT, number=move.seat + 1)
        return Played(move, state, *self.game.play(state, move))

    def play(self, move: Move) -> Played:
        """Add a move. Raises Illegal, and then nothing has changed."""
        self.play_all([move])
        return self.history[-1]

    def play_all(self, moves: Sequence[Move]) -> None:
        """Add them all, or none and raise Illegal."""
        state, judged = self.state, []
        for move in moves:
            judged.append(played := self.judge(state, move))
            state = played.after
        self.state = state
        self.history += judged
        for move in moves:
            self._made[move.seat] += 1

    def state_after(self, count: int) -> Any:
        return self.history[count].before if count < len(self.history) else self.state

    def view_after(self, count: int, seat: int | None = None) -> Any:
        """What a seat, or with None an onlooker, could see after the first `count` moves."""
        return self.game.view(self.state_after(count), seat)

    def round_after(self, count: int) -> int:
        return self.game.round_of(self.view_after(count))

    def copy(self) -> "Match":
        return self.until(len(self.history))

    def until(self, count: int) -> "Match":
        """This match as it stood after its first `count` moves."""
        earlier = Match(self.game, self.seats, self.options, self.seed, self.extras)
        earlier.follow(self, count)
        return earlier

    def follow(self, other: "Match", count: int) -> None:
        """Stand where a match of the same set-up, or this one, stood after `count` moves."""
        self.state = other.state_after(count)
        self.history = other.history[:count]
        self._made = Counter(played.move.seat for played in self.history)

    def stops(self) -> list[int]:
        """The counts of moves that people would step between, from 0 to the last."""
        between = [
            count
            for count, (first, second) in enumerate(pairwise(self.history), 1)
            if not second.move.follows_on or second.move.seat != first.move.seat or first.ends_turn
        ]
        return sorted({0, *between, len(self.history)})

    def last_without_secrets(self) -> int:
        """How many moves can be shown without giving away what a seat still keeps secret."""
        game, seats = self.game, range(len(self.seats))

        def known(state: Any) -> list[Any]:
            return [game.view(state, seat) for seat in seats]

        def is_open(count: int) -> bool:
            state = self.history[count - 1].after
            guesses = (game.sample_state(game.view(state, None), Random(n)) for n in range(16))
            return all(known(guess) == known(state) for guess in guesses)

        counts = range(len(self.history), 0, -1)
        return len(self.history) if self.outcome else next(filter(is_open, counts), 0)

    def rng(self, seat: int, drafted: int = 0) -> Random:
        """A seat's generator, or chance's, for its move after those `drafted`.

        No other seat can shift it.
        """
        if self.seed is None:
            self.seed = new_seed()
        return Random(f"{self.seed} {seat} {self._made[seat] + drafted}")
