"""The one contract that every game keeps.

Seats count from 0 in code, and from 1 in notation, files and on screen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.awards import Award

CHANCE = -1
"""The seat that rolls and deals."""


@dataclass(frozen=True)
class Move:
    """One decision of a seat or of chance. `str` gives its notation."""

    seat: int
    follows_on: ClassVar[bool] = False
    """Whether people see it as part of the same seat's move before, like a crawl's steps."""

    def known_to(self, seat: int | None) -> bool:
        """Whether a seat, or with None an onlooker, may tell this move from others of its kind."""
        return True


@dataclass(frozen=True)
class Event:
    """One thing that a move made happen."""

    ends_turn: ClassVar[bool] = False
    """Whether a draft stops here, even if the same seat may act again."""
    reveals: ClassVar[bool] = False
    """Whether it shows a seat what was hidden from it, so that no draft may look past it."""

    def seen_by(self, seat: int | None) -> "Event":
        """As much of this as a seat, or with None an onlooker, may know."""
        return self


@dataclass(frozen=True)
class OfASeat(Event):
    """An event that is about one seat."""

    seat: int


class Played(NamedTuple):
    """A move that the rules accepted, with the states on either side of it."""

    move: Move
    before: Any
    after: Any
    events: tuple[Event, ...]

    @property
    def ends_turn(self) -> bool:
        return any(event.ends_turn for event in self.events)

    @property
    def reveals(self) -> bool:
        return any(event.reveals for event in self.events)


class Outcome(NamedTuple):
    """Who won, in rising order, and why the match ended."""

    winners: tuple[int, ...]
    reason: Enum


class Option(NamedTuple):
    """One way to decide. Its `worth` is a chance of winning, or an expected final score."""

    moves: tuple[Move, ...]
    worth: float


class Advice(NamedTuple):
    """What the strongest player would do, and what its search found."""

    moves: tuple[Move, ...]
    options: tuple[Option, ...]
    """Those that were weighed, the best first."""
    made: Option | None = None
    """What was really done, if that was asked about."""
    sound: bool = False
    """Whether that was a fair gamble: in the strongest player's mix, or not clearly worse."""
    to_go: Mapping[tuple[Move, ...], int] = {}
    """In a race, the seat's steps to go after each option that leaves it a way."""

    @property
    def wasted(self) -> int:
        """The steps by which what was made falls short of the best option."""
        return self.steps_gained(self.options[0], self.made) if self.made else 0

    def steps_gained(self, option: Option, other: Option) -> int:
        own, theirs = self.to_go.get(option.moves), self.to_go.get(other.moves)
        return 0 if own is None or theirs is None else max(0, theirs - own)

    def option_for(self, moves: Sequence[Move]) -> Option:
        """The one that begins with these moves, which are the advised ones or those made."""
        known = *self.options, *([self.made] if self.made else [])
        return next(one for one in known if one.moves[: len(moves)] == tuple(moves))


class Odds(NamedTuple):
    """A gamble, with the chance of each thing that may come of it."""

    move: Move
    chances: Mapping[Enum, float]


class Reason(NamedTuple):
    """Why some advice is good, as data. A fact may be a name, which is given in the same way."""

    why: Enum
    facts: Mapping[str, Any]
    against: "Reason | None" = None
    """What the runner-up does instead, or the move that was made."""


def about_equal(options: Iterable[Option]) -> bool:
    """Whether there are several, with the same chance to the nearest percent."""
    chances = [round(100 * max(0, one.worth)) for one in options]
    return len(chances) > 1 and len(set(chances)) == 1


def ranked(options: Iterable[Option]) -> tuple[Option, ...]:
    """Rounded first, so that a machine's last digits never choose a move."""
    return tuple(sorted(options, key=lambda option: -round(option.worth, 7)))


State = TypeVar("State")
View = TypeVar("View")

Player = Callable[[View, Random], Sequence[Move]]
"""A computer player: the moves that it confirms together, as a person confirms a draft."""


class Game(ABC, Generic[State, View]):
    """The rules of a game. States, views and moves are immutable values that pickle."""

    name: str
    seat_counts: range
    options: Mapping[str, Sequence[Any]] = MappingProxyType({})
    """The values that each option may have, its default first."""
    open_options: tuple[str, ...] = ()
    """Options whose values are too many to list. They may be absent, and `start` checks them."""
    players: Mapping[str, Player[View]]
    """Its computer players, weakest first."""
    baselines: Mapping[str, Player[View]] = MappingProxyType({})
    """Players to measure those against, which the menus do not offer."""
    once_a_round = ""
    """A word that the notation has once a round for each seat, to count rounds without a replay."""

    @property
    def defaults(self) -> dict[str, Any]:
        return {option: values[0] for option, values in self.options.items()}

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, Any]) -> State:
        """The state before any move. Every listed option has a value that it may have."""

    @abstractmethod
    def actors(self, state: State) -> tuple[int, ...]:
        """Who may move now: seats in rising order, CHANCE alone, or nobody once it is over."""

    @abstractmethod
    def moves(self, state: State, seat: int) -> Iterator[Move]:
        """Every legal move of a seat, lazily."""

    @abstractmethod
    def play(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        """The state after an unfinished match's next move, and what happened. Raises Illegal."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or with None an onlooker, may see."""

    @abstractmethod
    def sample_state(self, view: View, rng: Random) -> State:
        """A state that would give this view, its secrets drawn at random."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """How the match ended, or None while it goes on."""

    @abstractmethod
    def read(self, text: str) -> Move:
        """The move that this notation stands for. Raises Unreadable."""

    @abstractmethod
    def round_of(self, view: View) -> int:
        """Counted from 1."""

    def scores(self, state: State) -> tuple[int, ...]:
        """Each seat's total so far, in a game that is won on points."""
        return ()

    def standing(self, state: State) -> Sequence[tuple[float, ...]]:
        """How far each seat got, more being better. It orders those who did not win."""
        return [(score,) for score in self.scores(state)]

    def contest(self, seats: int, options: Mapping[str, Any]) -> Hashable:
        """What matches must share for one's result to beat another's. None if none can."""
        return seats, *(options.get(option, usual) for option, usual in self.defaults.items())

    @property
    def advises(self) -> bool:
        """Whether it has `advise`, `reason` and `prospects`, and so hints and a review."""
        return type(self).advise is not Game.advise

    def advise(self, view: View, /, rng: Random, made: Sequence[Move] = ()) -> Advice:
        """For the decision that the view's seat faces.

        `made` is the rest of its turn as it was played. Then the advice is the best option, and
        never a mix.
        """
        raise NotImplementedError

    def reason(self, view: View, /, advice: Advice) -> Reason:
        """For that view's advice. It may cost as much again, so it is found only when asked for."""
        raise NotImplementedError

    def hint(self, view: View, rng: Random) -> tuple[Advice, Reason]:
        advice = self.advise(view, rng)
        return advice, self.reason(view, advice)

    def odds(self, view: View) -> tuple[Odds, ...]:
        """Of each move, if the decision is a gamble on what others choose at the same time."""
        return ()

    def prospects(self, view: View, /) -> tuple[float, ...]:
        """What each seat can expect, as an option's worth says it."""
        raise NotImplementedError

    def feats(
        self, before: State, after: State, happened: Sequence[Event], seat: int
    ) -> Iterable[str]:
        """What a seat's moves brought about, in the words that a demo's aim uses."""
        return ()

    def deciding(self, history: Sequence[Played]) -> range:
        """The places in a finished match's history of the moves that decided it, if any did."""
        return range(0)

    def awards(self, history: Sequence[Played]) -> list[Award]:
        """The few that a finished match is given. It may be slow."""
        return []

    def things_to_lay(self, options: Mapping[str, Any]) -> int:
        """How many pieces of a match's set-up a demo can lay out before play."""
        return 0

    def ahead(self, state: State, seat: int) -> State | None:
        """The position that a waiting seat will face, if no move before its turn can change it."""
        return None

    def forced(self, state: State, seat: int) -> Move | None:
        """A move with no choice in it, which a person need not be asked for."""
        legal = list(islice(self.moves(state, seat), 2))
        return legal[0] if len(legal) == 1 else None

    def draw(self, state: State, rng: Random) -> Move:
        """Chance's move. Only a game in which CHANCE acts needs this."""
        raise NotImplementedError

    def roller(self, state: State) -> int:
        """The seat that sets chance's next move going, if it does not just happen."""
        return CHANCE

    def takes_real_dice(self, options: Mapping[str, Any]) -> bool:
        """Whether people could roll for chance, and say what came up."""
        return False


AnyGame = Game[Any, Any]
