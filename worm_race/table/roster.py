"""Who is at the table, and how they like it to look."""

from dataclasses import replace
from typing import Any

from games.live import LiveMatch
from games.look import look_of, with_look
from games.players import people_in
from games.tuples import replaced
from sprites.palette import PAINTS
from worm_race.table.choices import Choice, Value
from worm_race.words.phrases import name_key
from worm_race.words.seats import seat_colours, seat_name


class Roster:
    """The seats of a live match as people know them: names, colours and looks."""

    def __init__(self, live: LiveMatch[Any], teaching: bool = False) -> None:
        self._live, self.match, self.teaching = live, live.match, teaching
        self._read_seats()
        self.open = teaching and len(self.people) > 1
        """Whether the people show each other their secrets."""
        self.demonstrated = False
        """Whether a demo's hand plays for them."""
        live.listen(self._read_seats)

    def _read_seats(self) -> None:
        match = self.match
        self.colours = seat_colours(match.game.name, match.seats)
        self.paints = [PAINTS[colour] for colour in self.colours]
        self.people = people_in(match)
        self.on_phones = self._live.on_phones
        self.secretive = self.people if len(self.people) > 1 and not self.teaching else []
        """The people who have someone at the screen to hide them from."""

    @property
    def names(self) -> list[str]:
        return list(map(self.name, range(len(self.colours))))

    @property
    def real_dice(self) -> bool:
        """Whether they are rolling real dice now, and not looking back at such a game."""
        return self._live.real_dice

    def name(self, seat: int) -> str:
        return seat_name(self.match.game.name, self.match.seats[seat], self.colours[seat])

    def person(self, seat: int) -> str:
        """What a person's own choices are remembered by: the name, or else the colour."""
        return name_key(self.match.seats[seat].name) or self.colours[seat]

    def look(self, choice: Choice, seat: int | None = None) -> Value:
        """The table's, or a seat's own."""
        owner = self.match if seat is None else self.match.seats[seat]
        return choice.pick(look_of(owner.extras))

    def set_look(self, choice: Choice, seat: int, value: Value) -> None:
        seats = self.match.seats
        sitter = replace(seats[seat], extras=with_look(seats[seat].extras, choice.key, value))
        self._live.reseat(replaced(seats, seat, sitter))
