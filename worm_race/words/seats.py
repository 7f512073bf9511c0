"""What games and seats are called."""

from collections import Counter
from collections.abc import Sequence

from games.match import HUMAN, Match, Seat
from worm_race.words import N_, _
from worm_race.words.phrases import name_key, printable

LONGEST_NAME = 20
TITLES = {"worms": N_("Worm Race"), "dice": N_("Dice Sheet"), "bugs": N_("Bug Track")}
BY_COLOUR = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "violet": N_("Violet"),
}
# For a game whose colours mean something else.
BY_NUMBER = {
    "wine": N_("Player 1"),
    "teal": N_("Player 2"),
    "brown": N_("Player 3"),
    "slate": N_("Player 4"),
}
COLOURS = {"worms": BY_COLOUR, "dice": BY_NUMBER, "bugs": BY_COLOUR}
"""For each game, its seats' colours, each with the name of a seat that has no other."""


_PLAYERS = {HUMAN: N_("Person"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


def player_name(player: str) -> str:
    return _(_PLAYERS.get(player, N_("Computer")))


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
    return names_of(match.game.name, match.seats)


def names_of(game: str, seats: Sequence[Seat]) -> list[str]:
    return [seat_name(game, *pair) for pair in zip(seats, seat_colours(game, seats), strict=True)]


def lowered(names: Sequence[str], asked: Sequence[int], fitting: Sequence[int], where: str) -> str:
    """The news, if there is any, that head starts do not fit on a course."""
    seats = zip(names, asked, fitting, strict=True)
    one = _("{name} gets {n}, not {asked}")
    less = [one.format(name=name, n=n, asked=wanted) for name, wanted, n in seats if n < wanted]
    news = _("{course} has no room for so long a head start: {who}.")
    return news.format(course=where, who="; ".join(less)) if less else ""


def namesakes(game: str, seats: Sequence[Seat]) -> dict[int, str]:
    """The seats that go by the same name as another, each with that name."""
    names = names_of(game, seats)
    counts = Counter(map(name_key, names))
    return {seat: name for seat, name in enumerate(names) if counts[name_key(name)] > 1}
