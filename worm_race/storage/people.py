"""The people in the saved matches, who are known by their names."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from games.match import Match, Seat
from games.players import people_in
from worm_race.storage.library import Listing
from worm_race.words import language
from worm_race.words.phrases import name_key
from worm_race.words.seats import BY_COLOUR, seat_colours, seat_name


class Person(NamedTuple):
    """Somebody who has played."""

    key: str
    """What tells a person from the others, however the name was typed."""
    name: str
    colour: str
    """That of their character."""


def seated(match: Match) -> dict[int, Person]:
    """By their seats. In a game without characters, they may have no colour."""
    seats = tuple((seat.name, seat.colour) for seat in match.seats)
    everyone = _named(match.game.name, seats, language())
    return {seat: everyone[seat] for seat in people_in(match)}


def people(listings: Iterable[Listing]) -> dict[str, Person]:
    """In the order of the listings, each with the first name and colour that those give them."""
    found: dict[str, Person] = {}
    for listing in listings:
        for person in seated(listing.start).values():
            if not (known := found.setdefault(person.key, person)).colour:
                found[person.key] = known._replace(colour=person.colour)
    taken = {person.colour for person in found.values()}
    spare = cycle(sorted(BY_COLOUR, key=taken.__contains__))
    return {key: one._replace(colour=one.colour or next(spare)) for key, one in found.items()}


@lru_cache(maxsize=1024)  # the same few sit down again and again
def _named(game: str, seats: tuple[tuple[str, str], ...], _language: str) -> list[Person]:
    sitters, found = [Seat(name=name, colour=colour) for name, colour in seats], []
    for seat, colour in zip(sitters, seat_colours(game, sitters), strict=True):
        own = next((one for one in (colour, seat.colour) if one in BY_COLOUR), "")
        found.append(Person(name_key(name := seat_name(game, seat, colour)), name, own))
    return found
