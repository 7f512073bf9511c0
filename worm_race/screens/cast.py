"""Who is at the table."""

from games.match import Match
from games.players import is_computer
from sprites.palette import PAINTS
from worm_race.words.seats import seat_colours, seat_names


class Cast:
    def __init__(self, match: Match) -> None:
        self._seats = match.seats
        self.paints = [PAINTS[colour] for colour in seat_colours(match.seats)]
        self.people = [seat for seat in range(len(match.seats)) if not is_computer(match, seat)]

    @property
    def names(self) -> list[str]:
        return seat_names(self._seats)
