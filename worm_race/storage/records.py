"""Each person's record, worked out from the saved matches whenever it is asked for."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games import challenge
from games.cup import by_entrant
from games.head_start import head_starts
from games.match import Match
from games.players import is_computer
from worm_race.storage.challenges import first_tries
from worm_race.storage.cups import Cup, cups
from worm_race.storage.library import Library, Listing
from worm_race.storage.people import Person, people, seated
from worm_race.storage.stamp import Stamp

_RECENT = 20


class Result(NamedTuple):
    """One person's points in one match, or in a race the rounds that it took them to win."""

    value: int
    listing: Listing
    seat: int

    @property
    def in_points(self) -> bool:
        return bool(self.listing.stamp.scores)

    def beats(self, other: "Result") -> bool:
        return self.value > other.value if self.in_points else self.value < other.value


class PersonalBest(NamedTuple):
    """A result that beats all of a person's earlier ones on that course, track or table."""

    seat: int
    in_points: bool
    """Whether it is the highest score. Otherwise it is the fewest rounds to a win."""
    value: int
    before: int
    """The best that it beat."""


class Trophy(NamedTuple):
    """A cup, with one person who won it."""

    cup: Cup
    key: str


@dataclass
class Record:
    """What one person has played and won. The counters go by game, and rivals by their keys."""

    person: Person
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    """Against somebody: alone, every game is won."""
    hinted: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    ahead_of: Counter[str] = field(default_factory=Counter)
    levels: set[tuple[str, str]] = field(default_factory=set)
    """Each game and computer player against which they have won, or beaten on the same dice."""
    bests: dict[Hashable, Result] = field(default_factory=dict)
    """For each contest, the first to reach it."""
    scores: list[Result] = field(default_factory=list)
    """The oldest first."""
    matches: defaultdict[str, list[tuple[Listing, int]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """The oldest first, each with their seat."""

    @property
    def name(self) -> str:
        return self.person.name

    def add(self, listing: Listing, seats: dict[str, int], contest: Hashable) -> None:
        """A match, with the seats of all the people in it."""
        start, stamp, seat = listing.start, listing.stamp, seats[self.person.key]
        game, won = start.game.name, seat + 1 in stamp.winners and len(start.seats) > 1
        self.games[game] += 1
        self.matches[game].append((listing, seat))
        self.wins[game] += won
        self.hinted[game] += stamp.had_hints(seat)
        for key, other in seats.items():
            if other != seat:
                self.met[key] += 1
                self.ahead_of[key] += _rank(stamp, seat) > _rank(stamp, other)
        if won:
            for other, rival in enumerate(start.seats):
                if is_computer(start, other) and other + 1 not in stamp.winners:
                    self.levels.add((game, rival.player))
        self.levels.update((game, level) for level in stamp.beaten)
        if result := _result(listing, seat):
            if result.in_points:
                self.scores.append(result)
            if contest and (contest not in self.bests or result.beats(self.bests[contest])):
                self.bests[contest] = result


def records(listings: Iterable[Listing]) -> list[Record]:
    """Whoever has won most first, and then whoever has played most."""
    counted = _counted(listings, abandoned=True)
    found = {key: Record(person) for key, person in people(reversed(counted)).items()}
    for listing in counted:
        seats, contest = _seats(listing), _contest(listing)
        for key in seats:
            found[key].add(listing, seats, contest)
    return sorted(found.values(), key=lambda one: (-one.wins.total(), -one.games.total()))


def trophies(listings: Iterable[Listing]) -> list[Trophy]:
    """Those that people have won, the latest first."""
    found = []
    for cup in (cup for cup in cups(listings) if cup.counts):
        last = cup.begun[index := max(cup.begun)].start
        entrants = by_entrant(list(map(seated(last).get, range(len(last.seats)))), index)
        found += [Trophy(cup, person.key) for n in cup.champions if (person := entrants[n])]
    return found


def personal_bests(library: Library, match: Match) -> list[PersonalBest]:
    """Those set in a match that has just been finished, in the order of its seats.

    The library has been read during play, so this only checks that the files are unchanged.
    """
    own = library.kept(match)
    if not own or not _counted([own]) or not (contest := _contest(own)):
        return []
    seats, earlier = _seats(own), dict[str, Result]()
    for listing in _counted(with_first_tries(library)):
        if listing.start.game is match.game and listing.stamp.id != own.stamp.id:
            for key, result in _improved(earlier, listing, contest):
                earlier[key] = result
    return [
        PersonalBest(seats[key], result.in_points, result.value, earlier[key].value)
        for key, result in _improved(earlier, own, contest)
        if key in earlier
    ]


def recent_games(library: Library, match: Match, seat: int) -> list[tuple[Match, int]]:
    """A person's latest other matches of this game with as many seats, each with their seat."""
    if not (person := seated(match).get(seat)):
        return []
    found = list[tuple[Match, int]]()
    for listing in reversed(_counted(library.listings())):
        start = listing.start
        if start.game is match.game and len(start.seats) == len(match.seats):
            own = _seats(listing).get(person.key)
            if own is not None and (other := library.load(listing)) and other.moves != match.moves:
                found.append((other, own))
        if len(found) == _RECENT - 1:
            break
    return found


def with_first_tries(library: Library) -> list[Listing]:
    """All that the records are made from. Deleting a first try does not take it back."""
    deleted = (one for one in library.challenges() if one.path.parent == library.bin)
    return [*library.listings(), *deleted]


def _counted(listings: Iterable[Listing], abandoned: bool = False) -> Sequence[Listing]:
    """The oldest first. A match that was finished twice counts once.

    Of challenges, only first tries count, and if asked even those that were `abandoned`.
    """
    every, counted = list(listings), dict[str, Listing]()
    others = (one for one in every if challenge.KEY not in one.start.options)
    for listing in sorted([*others, *first_tries(every)], key=lambda one: one.stamp.date):
        stamp = listing.stamp
        if (stamp.winners or (abandoned and stamp.first_try)) and not stamp.practice:
            counted.setdefault(listing.stamp.id, listing)
    return list(counted.values())


def _seats(listing: Listing) -> dict[str, int]:
    """By each person's key. Of two seats with one name, only the better counts."""
    stamp, seats = listing.stamp, dict[str, int]()
    for seat, person in seated(listing.start).items():
        if person.key not in seats or _rank(stamp, seat) > _rank(stamp, seats[person.key]):
            seats[person.key] = seat
    return seats


def _rank(stamp: Stamp, seat: int) -> tuple[int, ...]:
    """More is better. A race of the first release tells only who won."""
    if stamp.places:
        return (-stamp.places[seat],)
    return seat + 1 in stamp.winners, *stamp.scores[seat : seat + 1]


def _contest(listing: Listing) -> Hashable:
    """None for a match that can be nobody's best."""
    start, seats = listing.start, len(listing.start.seats)
    contest = start.game.contest(seats, start.options)
    fair = (
        contest is not None and listing.stamp.winners and not any(head_starts(start.options, seats))
    )
    return (start.game.name, contest, start.real_dice) if fair else None


def _result(listing: Listing, seat: int) -> Result | None:
    stamp = listing.stamp
    if stamp.scores:
        return Result(stamp.scores[seat], listing, seat)
    return Result(stamp.round, listing, seat) if stamp.round and seat + 1 in stamp.winners else None


def _improved(
    bests: dict[str, Result], listing: Listing, contest: Hashable
) -> list[tuple[str, Result]]:
    """Each person whose result in a match is their first in that contest, or beats their best."""
    results = ((key, _result(listing, seat)) for key, seat in _seats(listing).items())
    better = [
        (key, one) for key, one in results if one and (key not in bests or one.beats(bests[key]))
    ]
    return better if better and _contest(listing) == contest else []
