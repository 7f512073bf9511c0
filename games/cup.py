"""A cup: a series of matches, each of which scores a point for every rival beaten.

Its entrants count as they sit in the first stage. For each later one they all move up a seat.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from games.catalogue import GAMES
from games.contract import AnyGame
from games.head_start import SIZES, that_fit, with_head_starts
from games.look import look_keys
from games.match import Match, Seat

KEY = "cup"
LENGTHS = range(2, 8)

Value = TypeVar("Value")


class CupStage(Struct, frozen=True, omit_defaults=True):
    """One match of a cup, but for who plays it."""

    game: str
    options: dict[str, Any] = {}
    look: dict[str, Any] = {}

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def chosen(self) -> Mapping[str, Any]:
        return self.look | self.options


class Plan(Struct, frozen=True):
    """What a cup is to be. Every stage's file carries it."""

    id: str
    name: str
    """That of a built-in cup, or else of none."""
    stages: Annotated[tuple[CupStage, ...], Meta(min_length=LENGTHS[0], max_length=LENGTHS[-1])]
    head_starts: tuple[Annotated[int, Meta(ge=0, le=SIZES[-1])], ...]
    """What each entrant asked for."""

    def fitting(self, index: int, head_starts: Sequence[int]) -> list[int]:
        """As much of each entrant's as a stage has room for."""
        stage = self.stages[index]
        return by_entrant(that_fit(stage.rules, stage.options, seated(head_starts, index)), index)

    def match(
        self, index: int, entrants: Sequence[Seat], head_starts: Sequence[int], seed: int
    ) -> Match:
        """A stage. Raises BadSetup."""
        stage, sizes = self.stages[index], seated(self.fitting(index, head_starts), index)
        extras = look_keys(stage.look) | {KEY: {"stage": index + 1, **msgspec.to_builtins(self)}}
        options = with_head_starts(stage.options, sizes)
        return Match(stage.rules, seated(entrants, index), options, seed, extras)


def plan_of(match: Match) -> tuple[Plan, int] | None:
    """The plan that a match carries, and which stage it is, from 0. None if that makes no sense."""
    try:
        plan = msgspec.convert(keys := match.extras.get(KEY), Plan)
    except (msgspec.ValidationError, UnicodeError):
        return None
    number, seats = keys.get("stage") if keys else None, len(match.seats)
    if type(number) is not int or not 1 <= number <= len(plan.stages):
        return None
    playable = all(one.game in GAMES and seats in one.rules.seat_counts for one in plan.stages)
    fits = len(plan.head_starts) == seats and plan.stages[number - 1].game == match.game.name
    return (plan, number - 1) if playable and fits else None


def seated(of_entrants: Sequence[Value], index: int) -> list[Value]:
    """In the order of a stage's seats."""
    turn = index % len(of_entrants)
    return [*of_entrants[turn:], *of_entrants[:turn]]


def by_entrant(of_seats: Sequence[Value], index: int) -> list[Value]:
    return seated(of_seats, -index)


def points(places: Sequence[int]) -> list[int]:
    return [sum(other > own for other in places) for own in places]
