"""What each person has made of each challenge, and their streaks, from the saved matches."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import Any

from msgspec.structs import replace

from games.challenge import KEY, code_in, day_of
from games.live import LiveMatch
from games.match import Match, Seat
from worm_race.storage.library import Library, Listing, furthest
from worm_race.storage.stamp import challenger


def begin(library: Library, match: Match) -> LiveMatch[Any]:
    """Keep a new match. In its place, a first try at the same dice that is still open goes on."""
    going = open_try(library.tries(match))
    return (going and library.resume(going)) or library.keep(LiveMatch(match))


def open_try(tries: Sequence[Listing]) -> Listing | None:
    """The first try, if it is unfinished and has not been overtaken by another."""
    if len({one.stamp.id for one in tries}) != 1:
        return None
    stamp = (first := furthest(tries)).stamp
    return first if stamp.first_try and not (stamp.winners or stamp.practice) else None


def first_try(tries: Iterable[Listing]) -> Listing | None:
    """The one that counts, of a person's tries at one code."""
    if not (firsts := [one for one in tries if one.stamp.first_try]):
        return None
    earliest = min(firsts, key=lambda one: one.stamp.date)
    return furthest(one for one in firsts if one.stamp.id == earliest.stamp.id)


def as_counted(first: Listing) -> Listing:
    """A first try that has turned into practice counts as it stood then: unfinished."""
    start, stamp = first.start, first.stamp
    if not (stamp.first_try and stamp.practice):
        return first
    name, score = stamp.first_try.name, stamp.first_try.score
    return first._replace(
        start=Match(start.game, [Seat(name=name)], start.options),
        stamp=replace(stamp, practice="", winners=(), places=(), scores=(score,)),
    )


def first_tries(listings: Iterable[Listing]) -> list[Listing]:
    """Each person's at each code, as it counts."""
    return [as_counted(one) for one in map(first_try, _by_person(listings).values()) if one]


def days_played(listings: Iterable[Listing], key: str) -> dict[date, list[Listing]]:
    """A person's tries at each day's code. No clock has a say in which day that was."""
    own = ((day_of(code), one) for (who, code), one in _by_person(listings).items() if who == key)
    return {day: tries for day, tries in own if day}


def runs(days: Collection[date]) -> list[range]:
    """Those in a row, as ordinals, the earliest first."""
    found: list[range] = []
    for day in sorted(map(date.toordinal, days)):
        found.append(range(found.pop().start if found and found[-1].stop == day else day, day + 1))
    return found


def streak(days: Collection[date], today: date) -> int:
    """The run that reaches yesterday or today. With the clock set back, the next one after it."""
    return next((len(run) for run in runs(days) if run.stop >= today.toordinal()), 0)


def _by_person(listings: Iterable[Listing]) -> dict[tuple[str, str], list[Listing]]:
    found = defaultdict[tuple[str, str], list[Listing]](list)
    for one in listings:
        if KEY in one.start.options and one.progress.moves:
            found[challenger(one.start, one.stamp), code_in(one.start.options)].append(one)
    return found
