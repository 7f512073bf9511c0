"""Who is at the table."""

from games.match import Match
from games.players import is_computer
from sprites.palette import PAINTS
from worm_race.words.seats import seat_colours, seat_name


class Cast:
    def __init__(self, match: Match) -> None:
        self._game, self._seats = match.game.name, match.seats
        self.colours = seat_colours(self._game, match.seats)
        self.paints = [PAINTS[colour] for colour in self.colours]
        self.people = [seat for seat in range(len(match.seats)) if not is_computer(match, seat)]

    @property
    def names(self) -> list[str]:
        return list(map(self.name, range(len(self._seats))))

    def name(self, seat: int) -> str:
        return seat_name(self._game, self._seats[seat], self.colours[seat])
