"""What a saved match says about itself, so that a list of them needs no replay."""

import os
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from games.match import Match

KEY = "saved"

# Why a match does not count in the records.
BRANCHED, IMPORTED, POSITION, SEEDED, SWAPPED, TAKEN_OVER = (
    "branched",
    "imported",
    "position",
    "seeded",
    "swapped",
    "taken over",
)
_YEARS = range(1971, 3000)  # what every platform can turn into local time


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Stamp(Struct, frozen=True, omit_defaults=True):
    """A saved match's date, result and standing in the records."""

    date: Annotated[datetime, Meta(tz=True)] = field(default_factory=now)
    """Of the last move."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    practice: str = ""
    hinted: bool = False
    """Whether anybody asked for a hint."""
    hinted_seats: tuple[int, ...] = ()
    """Who did, counted from 1."""
    winners: tuple[int, ...] = ()
    """Counted from 1, and none until it is over."""
    scores: tuple[Annotated[int, Meta(ge=0, le=9999)], ...] = ()
    places: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    """Each seat's, once it is over. Files of the first release have none."""
    round: Annotated[int, Meta(ge=0, le=9999)] = 0
    """The one that it has reached. Nor have they this."""

    @property
    def goes_on(self) -> bool:
        """Whether Continue should offer it."""
        return not self.winners and self.practice != TAKEN_OVER

    def had_hints(self, seat: int) -> bool:
        """In a file that does not say who asked, anybody may have."""
        return seat + 1 in self.hinted_seats if self.hinted_seats else self.hinted

    def updated(self, match: Match, date: datetime) -> "Stamp":
        winners = tuple(seat + 1 for seat in match.outcome.winners) if match.outcome else ()
        standing = {"scores": match.scores, "places": match.places, "round": match.round}
        return msgspec.structs.replace(self, date=date, winners=winners, **standing)


def stamp_of(match: Match) -> Stamp | None:
    """None if it has none that makes sense."""
    keys, seats = match.extras.get(KEY), range(1, len(match.seats) + 1)
    if not isinstance(keys, dict) or not {"date", "id"} <= set(keys):
        return None
    try:
        stamp = msgspec.convert(keys, Stamp)
    except (msgspec.ValidationError, UnicodeError):
        return None
    fits = set(stamp.winners) <= set(seats) and len(stamp.scores) == len(match.scores)
    fits &= len(stamp.places) in (0, len(seats))
    return stamp if fits and stamp.date.year in _YEARS else None


def stamped(match: Match, stamp: Stamp) -> Match:
    """A copy. Keys that a later release added to its stamp are kept."""
    copy, old = match.until(len(match.history)), match.extras.get(KEY)
    others = old.items() if isinstance(old, dict) else ()
    kept = {key: value for key, value in others if key not in Stamp.__struct_fields__}
    copy.extras[KEY] = kept | msgspec.to_builtins(stamp)
    return copy
