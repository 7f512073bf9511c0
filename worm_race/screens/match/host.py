"""A match as phones meet it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from games.contract import CHANCE
from games.live import LiveMatch
from games.look import look_of
from games.match import Seat
from games.tuples import replaced
from worm_race.phones.host import Host
from worm_race.table.entry import AnyEntry
from worm_race.table.prompt import Prompt
from worm_race.table.remote import Page, Remote
from worm_race.table.screen import TableScreen
from worm_race.table.turn import Turn
from worm_race.words import N_, _
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of


class MatchHost(Host):
    """It is made before the table, which so never has a phone's secrets, and is then `shown`."""

    warning = N_("Swapping a person and a computer makes it practice, which the records leave out.")
    _screen: TableScreen
    _countdown: Callable[[], int]

    def __init__(self, entry: AnyEntry, live: LiveMatch[Any]) -> None:
        self.entry, self.chosen, self._live = entry, look_of(live.match.extras), live
        self._changes = 0
        live.listen(self._changed)
        self._changed()

    def shown(self, screen: TableScreen, countdown: Callable[[], int]) -> None:
        self._screen, self._countdown = screen, countdown

    @property
    def seats(self) -> Sequence[Seat]:
        return self._live.match.seats

    def reseat(self, seat: int, sitter: Seat) -> None:
        self._live.reseat(replaced(self._live.match.seats, seat, sitter))

    def page(self, seat: int) -> Page:
        table, turn = self._screen.table, self._turn(seat)
        assert isinstance(table, Remote)
        page = table.page(seat, self._live.viewer(seat), turn)
        if not turn:
            return replace(page, prompt=self._news(seat, page.prompt.hint))
        if turn.refusal:
            page.prompt.alarm = explain(turn.refusal, self.names)
        if count := self._countdown():
            page.prompt.hint = _("Last chance to change: {n}").format(n=count)
        return replace(page, asks=seat not in self._live.held)

    def standing(self, seat: int) -> Hashable:
        playback = self._screen.playback
        seen = playback.motion, playback.outcome, self._paused, self._countdown()
        return self._changes, self.decision(seat), seen

    def decision(self, seat: int) -> Hashable:
        return (turn := self._turn(seat)) and (turn, *turn.draft.moves)

    @property
    def _paused(self) -> bool:
        return self._screen.stage.scene is not self._screen

    def _turn(self, seat: int) -> Turn[Any] | None:
        return None if self._paused else self._screen.pacer.remote_turns.get(seat)

    def _news(self, seat: int, hint: str) -> Prompt:
        screen, live = self._screen, self._live
        if outcome := screen.playback.outcome:
            return TableScreen.result(screen, outcome)
        if self._paused:
            return Prompt(_("Paused"), _("Watch the big screen"))
        ready = screen.playback.ready
        awaited = [one for one in live.awaited if one != CHANCE and one not in ready]
        if not awaited or seat in awaited:
            return Prompt(_("Watch the big screen"), hint)
        who = all_of(self.names[one] for one in awaited)
        return Prompt(_("Waiting for {who}").format(who=who), hint or _("Watch the big screen"))

    def _changed(self) -> None:
        self._changes += 1
        self._live.give_to_phones(self.devices.keys())
