"""What seats are called."""

from collections.abc import Sequence

from games.match import Match, Seat
from worm_race.words import _, dice, worms
from worm_race.words.phrases import printable

LONGEST_NAME = 20
COLOURS = {"worms": worms.SEATS, "dice": dice.SEATS}
"""For each game, its seats' colours, each with the name of a seat that has no other."""


def seat_colours(game: str, seats: Sequence[Seat]) -> list[str]:
    """Each seat's own colour; one that is absent, unknown or taken gives way to a spare."""
    asked, known = [seat.colour for seat in seats], COLOURS[game]
    spare = (colour for colour in known if colour not in asked)
    return [
        colour if colour in known and colour not in asked[:index] else next(spare)
        for index, colour in enumerate(asked)
    ]


def seat_name(game: str, seat: Seat, colour: str) -> str:
    return printable(seat.name, LONGEST_NAME).strip() or _(COLOURS[game][colour])


def seat_names(match: Match) -> list[str]:
    game, seats = match.game.name, match.seats
    return [seat_name(game, *pair) for pair in zip(seats, seat_colours(game, seats), strict=True)]
