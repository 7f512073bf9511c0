"""Each player's record, worked out from the saved matches whenever it is asked for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.players import is_computer
from worm_race.storage.library import Listing
from worm_race.words.seats import seat_names


@dataclass(frozen=True)
class Score:
    points: int
    listing: Listing


@dataclass
class Record:
    name: str
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    """Against somebody: alone, every game is won."""
    scores: list[Score] = field(default_factory=list)
    """The oldest first."""


def records(listings: Iterable[Listing]) -> list[Record]:
    """Of people, whoever has played most first. A match that was finished twice counts once."""
    counted: dict[str, Listing] = {}
    for listing in sorted(listings, key=lambda one: one.stamp.date):
        if listing.stamp.winners and not listing.stamp.practice:
            counted.setdefault(listing.stamp.id, listing)
    found: dict[str, Record] = {}
    for listing in counted.values():
        start, stamp = listing.start, listing.stamp
        for seat, name in enumerate(seat_names(start)):
            if not is_computer(start, seat):
                key = unicodedata.normalize("NFKC", name).casefold()
                record = found.setdefault(key, Record(name))
                record.games[start.game.name] += 1
                record.wins[start.game.name] += seat + 1 in stamp.winners and len(start.seats) > 1
                record.scores += [Score(stamp.scores[seat], listing)] if stamp.scores else []
    return sorted(found.values(), key=lambda record: -record.games.total())
