"""A set-up as phones meet it."""

from collections.abc import Sequence
from dataclasses import replace

from games.match import Seat
from worm_race.phones.host import Host
from worm_race.screens.setup.lineup import Lineup
from worm_race.table.pictures import Chosen


class LineupHost(Host):
    """Nothing is secret yet, so any seat may be taken, or a new one."""

    def __init__(self, lineup: Lineup, chosen: Chosen) -> None:
        self.entry, self._lineup, self.chosen = lineup.entry, lineup, chosen

    @property
    def seats(self) -> Sequence[Seat]:
        return self._lineup.seats

    def reseat(self, seat: int, sitter: Seat) -> None:
        if seat == len(self.seats):
            self._lineup.add()
        self._lineup.seats[seat] = replace(sitter, colour=self.seats[seat].colour)

    def vacate(self, seat: int) -> None:
        self._lineup.remove(seat)

    def offered(self, inviting: bool) -> list[int]:
        return list(range(min(len(self.seats) + 1, self._lineup.counts[-1])))
