"""Who is at the table, and how they like it to look."""

from dataclasses import replace
from typing import Any

from games.match import Match
from games.players import is_computer
from games.tuples import replaced
from sprites.palette import PAINTS
from worm_race.table.choices import Choice, look_of, with_look
from worm_race.words.seats import seat_colours, seat_name


class Roster:
    def __init__(self, match: Match, open: bool = False) -> None:
        self._match = match
        self.colours = seat_colours(match.game.name, match.seats)
        self.paints = [PAINTS[colour] for colour in self.colours]
        self.people = [seat for seat in range(len(match.seats)) if not is_computer(match, seat)]
        self.open = open and len(self.people) > 1
        """Whether the people show each other their secrets."""
        self.secretive = self.people if len(self.people) > 1 and not open else []
        """The people who have someone at the screen to hide them from."""

    @property
    def names(self) -> list[str]:
        return list(map(self.name, range(len(self.colours))))

    def name(self, seat: int) -> str:
        return seat_name(self._match.game.name, self._match.seats[seat], self.colours[seat])

    def look(self, choice: Choice, seat: int | None = None) -> Any:
        """The table's, or a seat's own."""
        owner = self._match if seat is None else self._match.seats[seat]
        return choice.pick(look_of(owner.extras))

    def set_look(self, choice: Choice, seat: int, value: Any) -> None:
        seats = self._match.seats
        sitter = replace(seats[seat], extras=with_look(seats[seat].extras, choice.key, value))
        self._match.seats = replaced(seats, seat, sitter)
