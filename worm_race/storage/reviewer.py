"""Reviewing finished matches in the background, whether or not anybody opens their review."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import TypeVar

from games import review
from games.faults import BadMove, Fault
from games.review import Decision
from worm_race.storage.home import Home
from worm_race.storage.library import Listing
from worm_race.storage.people import seated
from worm_race.storage.reviews import Summary

Answer = TypeVar("Answer")
_REST = 1.5  # seconds, in which the menu or a match's ending has the worker and the disk to itself
_MOVES_A_FRAME = 8


class Reviewer:
    """The background review. It has one small job out at a time, and none during a match."""

    def __init__(self, home: Home, worker: Executor) -> None:
        self._reviews, self._mistakes, self._worker = home.reviews, home.mistakes, worker
        self._steps: Iterator[None] | None = self._catch_up()
        self._rest, self._played = _REST, False

    @property
    def busy(self) -> bool:
        return self._steps is not None or self._played

    def give_way(self) -> None:
        """A screen wants the worker."""
        self._rest = _REST

    def update(self, seconds: float) -> None:
        if self._reviews.library.in_play:
            self._rest, self._played = _REST, True
            return
        self._rest -= seconds
        if self._rest > 0:
            return
        if self._played:  # that match comes first
            self._steps, self._played = self._catch_up(), False
        if self._steps and next(self._steps, True):
            self._steps = None

    def _catch_up(self) -> Iterator[None]:
        for listing in self._reviews.latest():
            yield
            if not self._reviews.of(listing):
                # The library reports a damaged match, and a dead worker's job would stall frames.
                with suppress(OSError, Fault, BadMove, BrokenExecutor):
                    yield from self._review(listing)

    def _review(self, listing: Listing) -> Iterator[None]:
        for match in self._reviews.library.loading(listing):
            if not len(match.history) % _MOVES_A_FRAME:
                yield
        [ends] = review.standings(match, [0, len(match.history)])
        firsts, lasts = yield from self._answer(ends)
        seats = {}
        for seat in seated(match):
            found: list[Decision] = []
            for work in review.decisions(match, seat):
                found += yield from self._answer(work)
            self._mistakes.collect(match, listing.stamp, seat, found)
            seats[seat] = Summary.of(match, review.split(match, found, firsts[seat], lasts[seat]))
        self._reviews.keep(listing, seats)

    def _answer(self, work: Callable[[], Answer]) -> Generator[None, None, Answer]:
        """It is asked for again if a screen stops the worker meanwhile."""
        while True:
            future = self._worker.submit(work)
            yield
            while not future.done():
                yield
            with suppress(BrokenExecutor):
                return future.result()
