"""What a saved match says about itself, so that a list of them needs no replay."""

import os
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from games import challenge
from games.match import Match, Seat
from games.players import is_computer
from worm_race.words.phrases import name_key
from worm_race.words.seats import seat_names

KEY = "saved"

# Why a match does not count in the records.
BRANCHED = "branched"
IMPORTED = "imported"
POSITION = "position"
REPEATED = "repeated"
SEEDED = "seeded"
SWAPPED = "swapped"
TAKEN_OVER = "taken over"
_YEARS = range(1971, 3000)  # what every platform can turn into local time


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def today() -> date:
    return now().date()


class FirstTry(Struct, frozen=True):
    """Whose first try at a challenge a match is, and how far it got while it counted."""

    name: str
    score: Annotated[int, Meta(ge=0, le=9999)]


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
    """The one that it has reached. Files of the first release have 0."""
    first_try: FirstTry | None = None
    """From its first roll on."""
    beaten: tuple[str, ...] = ()
    """The computer players that score less on a challenge's dice."""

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
        first = self.first_try
        counts = match.history and not (self.practice or is_computer(match, 0))
        if counts and challenge.KEY in match.options:
            first = FirstTry(match.seats[0].name, match.scores[0])
        return msgspec.structs.replace(
            self, date=date, winners=winners, first_try=first, **standing
        )


def challenger(match: Match, stamp: Stamp | None = None) -> str:
    """The key of the person who meets a challenge's dice in a match. Empty for a computer."""
    if stamp and stamp.first_try and stamp.practice:  # the seat may have changed hands since
        match = Match(match.game, [Seat(name=stamp.first_try.name)])
    return "" if is_computer(match, 0) else name_key(seat_names(match)[0])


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
    copy, old = match.copy(), match.extras.get(KEY)
    others = old.items() if isinstance(old, dict) else ()
    kept = {key: value for key, value in others if key not in Stamp.__struct_fields__}
    copy.extras[KEY] = kept | msgspec.to_builtins(stamp)
    return copy
