"""Keeping one match on the disk as it is played."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from games import matchfile
from games.match import Match
from worm_race.storage.files import write_whole
from worm_race.storage.scribe import Scribe
from worm_race.storage.stamp import Stamp, now, stamped


@dataclass(frozen=True)
class Former:
    """The file that a match was resumed from, as it was then."""

    path: Path
    data: bytes


def fresh_path(folder: Path, game: str) -> Path:
    """Names sort by time, and hold nothing that a person typed."""
    time = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    return folder / f"{time}-{game}-{secrets.token_hex(3)}.json"


class Autosave:
    """It writes only to a name of its own, so two programs can never overwrite each other."""

    def __init__(
        self, scribe: Scribe, folder: Path, match: Match, stamp: Stamp, former: Former | None = None
    ) -> None:
        self.match, self.stamp, self.former = match, stamp, former
        self.path = fresh_path(folder, match.game.name)
        self.written = False
        """Whether it has asked for its file to be written. It waits for the first change."""
        self._scribe = scribe
        self._saved = self._standing()

    def make_practice(self, why: str) -> None:
        self.stamp = replace(self.stamp, practice=self.stamp.practice or why)

    def save_changes(self) -> None:
        if self._standing() != self._saved:
            self.stamp = self.stamp.updated(self.match, now())
            self._saved, self.written = self._standing(), True
            self._scribe.write(self.path, partial(self._write, stamped(self.match, self.stamp)))

    def _standing(self) -> object:
        match = self.match
        return len(match.history), match.history[-1:], match.seats, self.stamp

    def _write(self, match: Match) -> None:
        write_whole(self.path, matchfile.encode(match))
        if former := self.former:
            self.former = None
            with suppress(OSError):
                _retire(former, fresh_path(former.path.parent, match.game.name))


def _retire(former: Former, spare: Path) -> None:
    """Remove it, unless another program has played on in it."""
    if former.path.read_bytes() == former.data:
        former.path.rename(spare)  # so that it can't change between the look and the removal
        if spare.read_bytes() == former.data:
            spare.unlink()
