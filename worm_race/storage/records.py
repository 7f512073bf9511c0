"""Each player's record, worked out from the saved matches whenever it is asked for."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from games.head_start import head_starts
from games.match import Match
from games.players import is_computer
from worm_race.storage.library import Library, Listing
from worm_race.words.phrases import name_key
from worm_race.words.seats import seat_names

_RECENT = 20


@dataclass(frozen=True)
class Score:
    """One person's points in one match."""

    points: int
    listing: Listing
    seat: int


@dataclass
class Record:
    """One person's games, wins and scores."""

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
        for key, (seat, name) in _people(listing).items():
            record = found.setdefault(key, Record(name))
            record.games[start.game.name] += 1
            record.wins[start.game.name] += seat + 1 in stamp.winners and len(start.seats) > 1
            record.hinted[start.game.name] += stamp.had_hints(seat)
            record.scores += [Score(stamp.scores[seat], listing, seat)] if stamp.scores else []
    return sorted(found.values(), key=lambda record: -record.games.total())


class PersonalBest(NamedTuple):
    """A result that beats all of a person's earlier ones on that course, track or table."""

    seat: int
    in_points: bool
    """Whether it is the highest score. Otherwise it is the fewest rounds to a win."""
    value: int
    before: int
    """The best that it beat."""


def personal_bests(library: Library, match: Match) -> list[PersonalBest]:
    """Those set in a match that has just been finished, in the order of its seats.

    The library has been read during play, so this only checks that the files are unchanged.
    """
    own = library.kept(match)
    if not own or not _counted([own]) or not (contest := _contest(own)):
        return []
    in_points, earlier = bool(own.stamp.scores), dict[str, list[int]]()
    for listing in _counted(library.listings()):
        if listing.stamp.id != own.stamp.id and _contest(listing) == contest:
            for key, (_seat, value) in _results(listing).items():
                earlier.setdefault(key, []).append(value)
    best = max if in_points else min
    return [
        PersonalBest(seat, in_points, value, before)
        for key, (seat, value) in _results(own).items()
        if key in earlier and best(before := best(earlier[key]), value) != before
    ]


def _contest(listing: Listing) -> Hashable:
    """None for a match that can be nobody's best."""
    start, seats = listing.start, len(listing.start.seats)
    contest = start.game.contest(seats, start.options)
    fair = contest is not None and not any(head_starts(start.options, seats))
    return (start.game.name, contest) if fair else None


def _results(listing: Listing) -> dict[str, tuple[int, int]]:
    """Each person's seat and points, or each winner's seat and rounds."""
    stamp = listing.stamp
    return {
        key: (seat, stamp.scores[seat] if stamp.scores else stamp.round)
        for key, (seat, _name) in _people(listing).items()
        if stamp.scores or (stamp.round and seat + 1 in stamp.winners)
    }


def recent_games(library: Library, match: Match, seat: int) -> list[tuple[Match, int]]:
    """A person's latest other matches of this game with as many seats, each with their seat."""
    name, found = name_key(seat_names(match)[seat]), list[tuple[Match, int]]()
    for listing in [] if is_computer(match, seat) else reversed(_counted(library.listings())):
        start = listing.start
        if start.game is match.game and len(start.seats) == len(match.seats):
            own = _people(listing).get(name)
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


def _people(listing: Listing) -> dict[str, tuple[int, str]]:
    """Each person's seat and name. Of two seats with one name, only the better counts."""
    start, stamp, people = listing.start, listing.stamp, dict[str, tuple[int, str]]()

    def result(seat: int) -> tuple[bool, tuple[int, ...]]:
        return seat + 1 in stamp.winners, stamp.scores[seat : seat + 1]

    for seat, name in enumerate(seat_names(start)):
        known = people.get(name_key(name))
        if not is_computer(start, seat) and (not known or result(seat) > result(known[0])):
            people[name_key(name)] = seat, name
    return people
