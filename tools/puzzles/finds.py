"""A position that would make a puzzle, its grade, and its demo file."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from games.contract import Move
from games.demo import KEY, Aim, DemoStep, Script
from games.match import HUMAN, Match, Seat

STARS = (1,) * 8 + (2,) * 8 + (3,) * 4
"""Of a game's puzzles, in their order."""
_LEAST_SHARE = 0.01
_SHARES = 0.5, 0.2, 0.08
"""The most of the plausible tries that may succeed, for one star, two and three."""


class Kind(NamedTuple):
    """The words that puzzles of one kind share. `{n}` is the number in the aim's event."""

    name: str
    title: str
    task: str
    nudge: str
    moral: str
    """The caption of the solution."""


class Find(NamedTuple):
    """A puzzle for the seat that is to move. The obvious move does not solve it."""

    kind: Kind
    event: str
    start: Match
    solution: Sequence[Move]
    share: float
    """Of the plausible tries, those that solve it."""
    zoom: tuple[str, ...] = ()
    """The places that it is about, if the table has much else on it."""

    @property
    def stars(self) -> int:
        return stars(self.share)

    def as_demo(self) -> Match:
        start, kind, solver = self.start, self.kind, self.solution[0].seat
        aim = Aim(self.event, kind.task, kind.nudge)
        skip, play = len(start.history), len(self.solution)
        step = DemoStep(kind.moral, skip=skip, play=play, zoom=self.zoom, aim=aim)
        script = msgspec.to_builtins(Script(kind.title, (step,), stars=self.stars))
        seats = [Seat(HUMAN if seat == solver else "easy") for seat in range(len(start.seats))]
        match = Match(start.game, seats, start.options, extras={KEY: script})
        match.play_all([*start.moves, *self.solution])
        return match


Wanted = set[tuple[Kind, int]]
"""The kinds that are still looked for, each with its stars."""


def stars(share: float) -> int:
    """0 for what is no puzzle: too many tries solve it, or too few."""
    return sum(_LEAST_SHARE <= share <= most for most in _SHARES)
