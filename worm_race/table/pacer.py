"""The pace of a live match on one screen."""

from collections.abc import Callable, Sequence
from typing import Generic

from games.contract import CHANCE, Move, View
from games.live import Holder, LiveMatch
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Turn
from worm_race.workers import InlineExecutor, Job


class Pacer(Generic[View]):
    """The timing of turns: people are asked, and computers move, once the table has caught up."""

    def __init__(
        self,
        live: LiveMatch[View],
        table: Tabletop[View, Turn[View]],
        may_ask: Callable[[], bool],
        patient: bool,
    ) -> None:
        """`may_ask` says if the screen is free.

        If `patient`, it asks even if there is no choice.
        """
        self._live, self._table, self._playback = live, table, table.playback
        self._may_ask, self._patient = may_ask, patient
        self._jobs: dict[int, tuple[tuple[str, int], Job[Sequence[Move]]]] = {}
        """Each with the player and the count of jumps that it was begun for."""
        live.listen(self.ask)

    def ask(self) -> None:
        """Give the table the turn of the first person who is due, or take away one that is over."""
        table, live, free = self._table, self._live, self._may_ask()
        if table.turn and not (table.turn.draft.open and free):
            table.turn = None
        people = [seat for seat in self._due() if live.holder(seat) is Holder.PERSON]
        if people and free and not (table.turn or self._playback.motion):
            table.turn = table.new_turn(live.draft(people[0]))
        self._playback.preview(table.turn.draft if table.turn else None)

    def update(self) -> bool:
        """True if a move was made."""
        live, moved = self._live, False
        for seat in self._thinking():
            if self._jobs[seat][1].done and seat in self._due() and not self._playback.motion:
                live.submit(seat, self._jobs.pop(seat)[1].answer())
                self._playback.update(0)
                moved = True
                break
        self.ask()
        draft = self._table.turn.draft if self._table.turn else None
        if draft and draft.complete and draft.played and not (draft.can_undo or self._patient):
            live.submit(draft.seat, draft.moves)  # there was no choice in it
            moved = True
        return moved

    def stop(self) -> None:
        """Nobody is waiting for the computers' moves any more."""
        while self._jobs:
            self._jobs.popitem()[1][1].cancel()

    def _due(self) -> tuple[int, ...]:
        return self._live.awaited[: 1 if self._table.presentation.in_seat_order else None]

    def _thinking(self) -> list[int]:
        """The computers that are awaited. Those who must wait their turn think meanwhile."""
        live = self._live
        wanted = {
            seat: (live.match.seats[seat].player, live.jumps)
            for seat in live.awaited
            if live.holder(seat) is Holder.COMPUTER
        }
        for seat in [seat for seat, (key, _job) in self._jobs.items() if wanted.get(seat) != key]:
            self._jobs.pop(seat)[1].cancel()
        for seat in sorted(wanted.keys() - self._jobs.keys()):
            worker = InlineExecutor() if seat == CHANCE else self._table.stage.worker
            self._jobs[seat] = wanted[seat], Job(worker, live.job(seat))
        return list(wanted)
