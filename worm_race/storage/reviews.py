"""What the review found in each finished match, kept so that records and puzzles need not wait.

It can all be worked out again, so a file that is missing, damaged or not written is no news.
"""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games import jsonfile, review
from games.faults import Fault
from games.match import Match
from games.review import Split
from worm_race.storage.files import read_json_bytes, store
from worm_race.storage.library import Library, Listing
from worm_race.storage.people import seated
from worm_race.storage.stamp import IMPORTED, TAKEN_OVER
from worm_race.storage.writer import BackgroundWriter

FORMAT, VERSION = "worm-race-review", 1
LATEST = 50
"""Older matches that have no review are left without one."""
_MISTAKES = 5
_Amount = Annotated[float, Meta(ge=-9999, le=9999)]


class Mistake(Struct, frozen=True):
    """A costly decision, which `at` moves came before."""

    at: Annotated[int, Meta(ge=0)]
    cost: _Amount


class Summary(Struct, frozen=True):
    """One seat's review, in points, or in chances of winning from 0 to 1."""

    lost: _Amount
    luck: _Amount
    mistakes: tuple[Mistake, ...]
    """The costliest first."""

    @classmethod
    def of(cls, match: Match, split: Split) -> "Summary":
        worst = split.mistakes(review.least_cost(match), _MISTAKES)
        mistakes = tuple(Mistake(one.at, float(one.cost)) for one in worst)
        return cls(float(split.lost), float(split.luck), mistakes)


class Reviews:
    """The folder of reviews, with a file for each match."""

    def __init__(self, folder: Path, writer: BackgroundWriter, library: Library) -> None:
        self.folder, self.library = folder / "reviews", library
        self.added = 0
        """How many have been kept in this run, so that a screen can tell when to look again."""
        self._writer = writer
        self._known: dict[Path, dict[int, Summary]] = {}

    def of(self, listing: Listing) -> dict[int, Summary]:
        """By each person's seat. Empty until the match has been reviewed."""
        if (path := self._path(listing)) not in self._known:
            self._known[path] = _read(path, listing)
        return self._known[path]

    def latest(self) -> list[Listing]:
        """The finished matches that should have a review, the newest first."""
        return [
            one
            for one in self.library.latest(LATEST)
            if one.stamp.winners and one.stamp.practice not in (IMPORTED, TAKEN_OVER)
            if one.start.game.advises and seated(one.start)
        ]

    def keep(self, listing: Listing, seats: dict[int, Summary]) -> None:
        self._known[path := self._path(listing)] = seats
        self.added += 1
        numbered = {seat + 1: summary for seat, summary in seats.items()}
        data = msgspec.json.encode({"format": FORMAT, "version": VERSION, "seats": numbered})
        self._writer.write(path, partial(_write, path, data))

    def _path(self, listing: Listing) -> Path:
        """Copies of one match may have ended differently, and an `id` may be any text."""
        stamp = listing.stamp
        facts = ascii((stamp.id, listing.progress.moves, stamp.winners, stamp.scores))
        digest = hashlib.sha256(facts.encode()).hexdigest()[:16]
        return self.folder / f"{listing.start.game.name}-{digest}.json"


def _read(path: Path, listing: Listing) -> dict[int, Summary]:
    with suppress(OSError, Fault, msgspec.ValidationError, UnicodeError):
        keys = jsonfile.decode(read_json_bytes(path), FORMAT, VERSION)
        numbered = msgspec.convert(keys.get("seats"), dict[int, Summary], str_keys=True)
        seats = {number - 1: summary for number, summary in numbered.items()}
        places = (one.at for summary in seats.values() for one in summary.mistakes)
        if set(seats) == set(seated(listing.start)) and all(
            at < listing.progress.moves for at in places
        ):
            return seats
    return {}


def _write(path: Path, data: bytes) -> None:
    with suppress(OSError):
        store(path, data)
