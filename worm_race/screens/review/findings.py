"""The review's figures, as they come in from the worker."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor
from functools import cached_property
from typing import Any, NamedTuple

from games import highlights, review
from games.highlights import Praise
from games.match import Match
from games.review import Decision, Luck, Split
from worm_race.words import _
from worm_race.words.phrases import points
from worm_race.workers import Job

Task = Generator[Callable[[], Any], Any, None]
"""It yields pieces of work, and is sent their answers."""


class Verdict(NamedTuple):
    """All that the review says of one seat."""

    split: Split
    choices: list[Decision]
    """The decisions that could have gone another way."""
    best: Praise | None
    mistakes: list[Decision]
    luckiest: Luck | None
    unluckiest: Luck | None


class Findings:
    """The review's results so far. Jobs are made as needed, so that leaving drops the rest."""

    def __init__(self, match: Match, worker: Executor) -> None:
        self.match, self.stops = match, match.stops()
        self.standings: list[tuple[float, ...]] = []
        self.verdicts: dict[int, Verdict] = {}
        self._asked: set[int] = set()
        self._worker = worker
        self._due = deque([self._plot()])
        self._job: Job[Any] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._due)

    @cached_property
    def round_starts(self) -> list[int]:
        return review.round_starts(self.match)

    def ask(self, seat: int) -> None:
        """Set the work going on a seat's verdict."""
        if seat not in self._asked:
            self._asked.add(seat)
            self._due.append(self._judge(seat))

    def whole(self, worth: float) -> int:
        """In points, or in percent."""
        return round(worth if self.match.scores else 100 * worth)

    def figure(self, whole: int, signed: bool = False) -> str:
        """Where there is no room for the word "points"."""
        number = (f"{whole:+}" if signed and whole else str(whole)).replace("-", "\N{MINUS SIGN}")
        return number if self.match.scores else _("{n}%").format(n=number)

    def amount(self, worth: float) -> str:
        return self.counted(max(0, self.whole(worth)))

    def counted(self, whole: int) -> str:
        if not self.match.scores:
            return self.figure(whole)
        return points(whole)

    def update(self) -> bool:
        """True if there is more to show."""
        if not self._due or (self._job and not self._job.done):
            return False
        answer, self._job = self._job.answer() if self._job else None, None
        try:
            self._job = Job(self._worker, self._due[0].send(answer))
        except StopIteration:
            self._due.popleft()
        return True

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _plot(self) -> Task:
        for work in review.standings(self.match, self.stops):
            self.standings += yield work

    def _judge(self, seat: int) -> Task:
        match, found, praises = self.match, list[Decision](), list[Praise]()
        for weighing in review.decisions(match, seat):
            found += yield weighing
        split = review.split(match, found, self.standings[0][seat], self.standings[-1][seat])
        for praising in highlights.praises(match, seat, split):
            praises.append((yield praising))
        self.verdicts[seat] = Verdict(
            split,
            [one for one in found if one.had_a_choice],
            highlights.finest(match, praises),
            split.mistakes(review.least_cost(match)),
            *highlights.extremes(match, split),
        )
