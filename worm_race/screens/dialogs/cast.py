"""The seats' characters, for the screens that have no table of their own to ask."""

from collections.abc import Sequence

from games.contract import AnyGame
from games.look import look_of
from games.match import Match, Seat
from sprites import pieces
from sprites.palette import PAINTS
from worm_race.engine.canvas import Canvas
from worm_race.table.pictures import Chosen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words.seats import seat_colours


class Cast:
    """Each seat's character, on a plate of its colour."""

    def __init__(self, game: AnyGame, seats: Sequence[Seat], chosen: Chosen) -> None:
        self._pictures = ENTRIES[game.name].pictures
        self._paints = [PAINTS[colour] for colour in seat_colours(game.name, seats)]
        self._looks = [{**chosen, **look_of(seat.extras)} for seat in seats]

    @classmethod
    def of(cls, match: Match) -> "Cast":
        return cls(match.game, match.seats, look_of(match.extras))

    def draw(self, canvas: Canvas, seat: int, at: complex, size: float = 58) -> None:
        paint = self._paints[seat]
        canvas.stamp(pieces.plate(canvas.px(size), paint), at)
        self._pictures.draw_character(canvas.inset(at, size / 62), paint, self._looks[seat], 0)
