"""The review's figures, as they come in from the worker."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import Any

from games import review
from games.match import Match
from games.review import Decision
from worm_race.words import _, ngettext
from worm_race.workers import Job


class Findings:
    """The review's results so far. Jobs are made as needed, so that leaving drops the rest."""

    def __init__(self, match: Match, worker: Executor) -> None:
        self.match, self.stops = match, match.stops()
        self.standings: list[tuple[float, ...]] = []
        self._decisions: dict[int, list[Decision]] = {}
        self._worker = worker
        self._due: deque[tuple[Iterator[Callable[[], list[Any]]], list[Any]]] = deque()
        self._due.append((review.standings(match, self.stops), self.standings))
        self._job: Job[list[Any]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._due)

    def decisions(self, seat: int) -> list[Decision]:
        """Those so far. Asking sets the work going."""
        if seat not in self._decisions:
            found = self._decisions[seat] = []
            self._due.append((review.decisions(self.match, seat), found))
        return [one for one in self._decisions[seat] if one.had_a_choice]

    def costliest(self, seat: int) -> list[Decision]:
        return review.costliest(self.decisions(seat), review.least_cost(self.match))

    def amount(self, worth: float) -> str:
        if not self.match.scores:
            return _("{n}%").format(n=round(100 * max(0, worth)))
        return ngettext("{n} point", "{n} points", round(worth)).format(n=round(worth))

    def update(self) -> bool:
        """True if there is more to show."""
        if not self._due:
            return False
        pieces, results = self._due[0]
        if not self._job:
            if not (work := next(pieces, None)):
                self._due.popleft()
                return True
            self._job = Job(self._worker, work)
        if not self._job.done:
            return False
        results += self._job.answer()
        self._job = None
        return True

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
