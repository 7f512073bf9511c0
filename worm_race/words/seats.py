"""What seats are called."""

from collections.abc import Sequence

from games.match import Seat
from worm_race.words import N_, _
from worm_race.words.phrases import printable

LONGEST_NAME = 20
COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "violet": N_("Violet"),
}


def seat_colours(seats: Sequence[Seat]) -> list[str]:
    """Each seat's own colour; one that is absent, unknown or taken gives way to a spare."""
    asked = [seat.colour for seat in seats]
    spare = (colour for colour in COLOURS if colour not in asked)
    return [
        colour if colour in COLOURS and colour not in asked[:index] else next(spare)
        for index, colour in enumerate(asked)
    ]


def seat_name(seat: Seat, colour: str) -> str:
    """A seat without a name goes by its colour."""
    return printable(seat.name, LONGEST_NAME).strip() or _(COLOURS[colour])


def seat_names(seats: Sequence[Seat]) -> list[str]:
    return list(map(seat_name, seats, seat_colours(seats)))
