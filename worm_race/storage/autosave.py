"""Keeping one match on the disk as it is played."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from games import matchfile
from games.challenge import code_in
from games.live import LiveMatch
from games.match import Match, Seat
from worm_race.storage.filenames import CLOSED, fresh_path
from worm_race.storage.files import move, store, with_retries
from worm_race.storage.stamp import SWAPPED, Stamp, now, stamped
from worm_race.storage.writer import BackgroundWriter
from worm_race.words.phrases import name_key


class ResumedFile(NamedTuple):
    """The file that a match was resumed from, as it was then."""

    path: Path
    data: bytes


class Autosave:
    """The listener that keeps a live match on the disk.

    It writes only to names of its own, so two programs can never overwrite each other.
    """

    def __init__(
        self,
        writer: BackgroundWriter,
        folder: Path,
        match: Match,
        stamp: Stamp,
        resumed: ResumedFile | None = None,
    ) -> None:
        self.match, self.stamp = match, stamp
        self.on_disk: Path | None = resumed.path if resumed else None
        """The file that has the match, or an earlier state of it."""
        self.live: LiveMatch[Any] | None = None
        """Until that is closed."""
        self._writer, self._resumed, self._seats = writer, resumed, match.seats
        self._name = fresh_path(folder, match.game.name, stamp.id, code_in(match.options))
        self._asked = self._written = self._contents()

    @property
    def path(self) -> Path:
        """The name says whether Continue need look into it."""
        return self._name if self.stamp.goes_on else self._name.with_suffix(CLOSED)

    @property
    def pending(self) -> bool:
        """Whether the disk is behind."""
        return self._asked is not self._written

    def listen_to(self, live: LiveMatch[Any]) -> None:
        self.live = live
        live.listen(partial(self._save, live))

    def note_beaten(self, live: LiveMatch[Any], levels: tuple[str, ...]) -> None:
        self.stamp = replace(self.stamp, beaten=levels)
        self._save(live)

    def _save(self, live: LiveMatch[Any]) -> None:
        if live is self.live and live.closed:
            self.live = None
        if _changed_hands(self._seats, self.match.seats):
            self.stamp = replace(self.stamp, practice=self.stamp.practice or SWAPPED)
        self._seats = self.match.seats
        if live.hinted:
            hinted = (
                n for n in range(len(self._seats)) if n in live.hinted or self.stamp.had_hints(n)
            )
            self.stamp = replace(self.stamp, hinted=True, hinted_seats=tuple(n + 1 for n in hinted))
        if self._contents() != self._asked:
            self.stamp = self.stamp.updated(self.match, now())
            self._asked, copy = self._contents(), stamped(self.match, self.stamp)
            self._writer.write(self._name, partial(self._write, copy, self.path, self._asked))

    def _contents(self) -> object:
        match = self.match
        return tuple(match.history), match.seats, self.stamp

    def _write(self, match: Match, path: Path, contents: object) -> None:
        """The file is renamed only when it is written whole, so a kill never leaves two."""
        if resumed := self._resumed:
            self.on_disk = self._name if _claim(resumed, self._name) else None
            self._resumed = None
        store(own := self.on_disk or self._name, matchfile.encode(match))
        self.on_disk = own
        self.on_disk, self._written = move(own, path), contents


def _changed_hands(old: Sequence[Seat], new: Sequence[Seat]) -> bool:
    """Whether a seat has another kind of player, or the name that another seat had."""
    before, after = ([name_key(seat.name) for seat in seats] for seats in (old, new))
    traded = any(
        now and now != was and now in before for was, now in zip(before, after, strict=True)
    )
    return traded or [seat.player for seat in old] != [seat.player for seat in new]


def _claim(resumed: ResumedFile, name: Path) -> bool:
    """Move a file to our own name, unless another program has played on in it."""
    try:
        if with_retries(resumed.path.read_bytes) != resumed.data:
            return False
        move(resumed.path, name)
    except FileNotFoundError:
        return False
    if with_retries(name.read_bytes) == resumed.data:
        return True
    move(name, fresh_path(name.parent, "other"))  # it changed between the look and the move
    return False
