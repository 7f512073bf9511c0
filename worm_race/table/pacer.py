"""The pace of a live match on one screen."""

from collections.abc import Callable, Sequence
from typing import Generic

from games.contract import CHANCE, Move, View
from games.live import Holder, LiveDraft, LiveMatch
from worm_race.table.simultaneous import Simultaneous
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
        ask_forced: bool,
    ) -> None:
        """`may_ask` says if the screen is free.

        With `ask_forced`, it asks a person even if there is no choice.
        """
        self._live, self._table, self._playback = live, table, table.playback
        self._may_ask, self._ask_forced = may_ask, ask_forced
        self._jobs: dict[int, Job[Sequence[Move]]] = {}
        self._sitting = self._who_sits()
        self.remote_turns: dict[int, Turn[View]] = {}
        """Those that are open on phones, by their seats."""
        live.listen(self.update_turn)

    def update_turn(self) -> None:
        """Give the table the turns of the people who may act, and take away those that are over."""
        table, live, free = self._table, self._live, self._may_ask()
        if self._sitting != (sitting := self._who_sits()):  # there may be new eyes at the screen
            self._sitting = sitting
            self.stop()
            while table.turns:
                table.turns.popitem()[1].draft.clear()
        table.turns = {seat: turn for seat, turn in table.turns.items() if turn.draft.open and free}
        if at_once := self._at_once():
            asked = [seat for seat in live.people if live.may_decide(seat)]
        else:
            people = [seat for seat in self._due() if seat in live.people]
            asked = [] if table.turns or self._playback.motion else people[:1]
        for seat in sorted(asked, key=lambda seat: seat not in live.awaited):
            if free and seat not in table.turns:
                table.turns[seat] = table.new_turn(draft := live.draft(seat))
                if at_once:
                    self._playback.follow(draft)
        self._ask_phones()
        if table.turn not in table.turns.values():
            table.turn = next(iter(table.turns.values()), None)
        self._playback.preview(None if at_once else self._draft_on_show())

    def update(self) -> bool:
        """True if a move was made."""
        live = self._live
        self._ask_phones()  # before a computer's move sets the table going again
        moved = self._draft_together() if self._at_once() else self._move_in_turn()
        self.update_turn()
        for turn in filter(None, [self._table.turn, *self.remote_turns.values()]):
            draft = turn.draft
            forced = draft.open and draft.complete and draft.played and not draft.can_undo
            if forced and not self._ask_forced:
                live.submit(draft.seat, draft.moves)
                moved = True
        return moved

    def stop(self) -> None:
        """Nobody is waiting for the computers' moves any more."""
        while self._jobs:
            self._jobs.popitem()[1].cancel()

    def _ask_phones(self) -> None:
        """They wait for the table to catch up, but not for each other or for the screen."""
        table, live, turns = self._table, self._live, self.remote_turns
        for seat in [seat for seat, turn in turns.items() if not turn.draft.open]:
            del turns[seat]
        for seat in set(live.on_phones) - turns.keys():
            if self._at_once() and live.may_decide(seat):
                turns[seat] = table.new_turn(live.draft(seat))
                self._playback.follow(turns[seat].draft)
            elif seat in live.awaited and live.may_decide(seat) and not self._playback.motion:
                turns[seat] = table.new_turn(live.draft(seat))
        table.turns |= {seat: turn for seat, turn in turns.items() if turn.steered}

    def _draft_on_show(self) -> LiveDraft[View] | None:
        """A phone's is shown only while all wait for it alone."""
        alone = [turn for seat, turn in self.remote_turns.items() if self._live.awaited == (seat,)]
        turn = self._table.turn or next(iter(alone), None)
        return turn.draft if turn else None

    def _at_once(self) -> bool:
        return isinstance(self._table, Simultaneous) and self._table.ahead()

    def _move_in_turn(self) -> bool:
        live = self._live
        # Those who must wait their turn think meanwhile.
        for seat in [seat for seat in live.awaited if self._moves_are_ready(seat)]:
            if seat in self._due() and not self._playback.motion:
                live.submit(seat, self._jobs.pop(seat).answer())
                self._playback.update(0)
                return True
        return False

    def _draft_together(self) -> bool:
        """Each computer drafts its turn as a person would, and confirms it once that is shown."""
        live, moved = self._live, False
        for seat in range(len(live.match.seats)):
            if live.holder(seat) is Holder.COMPUTER and self._at_once() and live.may_decide(seat):
                shown = self._playback.follow(draft := live.draft(seat))
                if draft.complete and not shown.motion:
                    draft.confirm()
                    moved = True
                elif not draft.complete and self._moves_are_ready(seat) and not shown.motion:
                    draft.add(*self._jobs.pop(seat).answer())
                    shown.catch_up()
                    moved = True
        return moved

    def _moves_are_ready(self, seat: int) -> bool:
        """Whether it is a computer whose next moves are ready. Asking sets it thinking."""
        if self._live.holder(seat) is Holder.COMPUTER and seat not in self._jobs:
            worker = InlineExecutor() if seat == CHANCE else self._table.stage.worker
            self._jobs[seat] = Job(worker, self._live.job(seat))
        return seat in self._jobs and self._jobs[seat].done

    def _due(self) -> tuple[int, ...]:
        here = tuple(seat for seat in self._live.awaited if seat not in self._live.on_phones)
        return here[: 1 if self._table.presentation.in_seat_order else None]

    def _who_sits(self) -> object:
        """It changes when a seat changes hands, or the match jumps."""
        return [seat.player for seat in self._live.match.seats], self._live.jumps
