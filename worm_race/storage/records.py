"""Each player's record, worked out from the saved matches whenever it is asked for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.match import Match
from games.players import is_computer
from worm_race.storage.library import Library, Listing
from worm_race.words.seats import seat_names

_RECENT = 20


@dataclass(frozen=True)
class Score:
    points: int
    listing: Listing
    seat: int


@dataclass
class Record:
    name: str
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    """Against somebody: alone, every game is won."""
    hinted: Counter[str] = field(default_factory=Counter)
    scores: list[Score] = field(default_factory=list)
    """The oldest first."""


def records(listings: Iterable[Listing]) -> list[Record]:
    """Of people, whoever has played most first."""
    found: dict[str, Record] = {}
    for listing in _counted(listings):
        start, stamp = listing.start, listing.stamp
        for seat, name in enumerate(seat_names(start)):
            if not is_computer(start, seat):
                record = found.setdefault(_key(name), Record(name))
                record.games[start.game.name] += 1
                record.wins[start.game.name] += seat + 1 in stamp.winners and len(start.seats) > 1
                record.hinted[start.game.name] += stamp.hinted
                record.scores += [Score(stamp.scores[seat], listing, seat)] if stamp.scores else []
    return sorted(found.values(), key=lambda record: -record.games.total())


def recent_games(library: Library, match: Match, seat: int) -> list[tuple[Match, int]]:
    """A person's latest other matches of this game with as many seats, each with their seat."""
    name, found = _key(seat_names(match)[seat]), list[tuple[Match, int]]()
    for listing in [] if is_computer(match, seat) else reversed(_counted(library.listings())):
        start = listing.start
        if start.game is match.game and len(start.seats) == len(match.seats):
            names = enumerate(seat_names(start))
            own = [s for s, one in names if _key(one) == name and not is_computer(start, s)]
            if own and (other := library.load(listing)) and other.moves != match.moves:
                found.append((other, own[0]))
        if len(found) == _RECENT - 1:
            break
    return found


def _counted(listings: Iterable[Listing]) -> list[Listing]:
    """The oldest first. A match that was finished twice counts once."""
    counted: dict[str, Listing] = {}
    for listing in sorted(listings, key=lambda one: one.stamp.date):
        if listing.stamp.winners and not listing.stamp.practice:
            counted.setdefault(listing.stamp.id, listing)
    return list(counted.values())


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
