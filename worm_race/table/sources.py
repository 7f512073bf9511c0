"""Where moves come from, when not from a person at the table."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Protocol

from games.contract import CHANCE, Move
from games.match import Match
from games.players import is_computer, move_job
from worm_race.workers import InlineExecutor, Job


class Source(Protocol):
    def ready(self, match: Match, seat: int) -> bool:
        """Asked every frame while the seat may act."""

    def take(self) -> Sequence[Move]:
        """The moves that are ready."""


class Thinker:
    """A computer player, or chance. It starts to think as soon as it is asked."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._job: Job[Sequence[Move]] | None = None

    def ready(self, match: Match, seat: int) -> bool:
        self._job = self._job or Job(self._worker, move_job(match, seat))
        return self._job.done

    def take(self) -> Sequence[Move]:
        job, self._job = self._job, None
        return job.answer() if job else ()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()


def usual_sources(match: Match, worker: Executor) -> dict[int, Source]:
    computers = (seat for seat in range(len(match.seats)) if is_computer(match, seat))
    return {CHANCE: Thinker(InlineExecutor()), **{seat: Thinker(worker) for seat in computers}}


class Silent:
    """A source that never moves, so that the screen is an onlooker's."""

    def ready(self, match: Match, seat: int) -> bool:
        return False

    def take(self) -> Sequence[Move]:
        return ()


def onlookers(match: Match) -> dict[int, Source]:
    return dict.fromkeys(range(CHANCE, len(match.seats)), Silent())
