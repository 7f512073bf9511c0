"""The saved matches: one file each, in one folder, and no index that could go wrong."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from games import jsonfile, matchfile
from games.faults import BadMove, Fault, Why
from games.match import Match
from worm_race.storage.autosave import Autosave, Former
from worm_race.storage.files import unused, write_whole
from worm_race.storage.scribe import Scribe
from worm_race.storage.stamp import IMPORTED, TAKEN_OVER, Stamp, stamp_of

Trouble = OSError | Fault | BadMove
NEWER = (Why.TOO_NEW, Why.UNKNOWN_GAME, Why.UNKNOWN_OPTION)
"""The faults that a sound file of a later release may show."""

_RECENT = 3  # files in which Continue looks, so that the menu's speed does not depend on the rest
_KEPT_OPEN = 4
_PATIENCE, _DAY = 1, 24 * 3600  # seconds


@dataclass(frozen=True)
class Listing:
    path: Path
    start: Match
    """With no moves."""
    stamp: Stamp


class Library:
    def __init__(
        self, folder: Path, scribe: Scribe, damaged: Callable[[Path, Trouble], object]
    ) -> None:
        self.folder, self.bin = folder / "matches", folder / "deleted"
        self._scribe, self._damaged = scribe, damaged
        self._open: list[Autosave] = []
        self._known: dict[Path, tuple[object, Listing | None]] = {}

    @property
    def current(self) -> Autosave | None:
        """The match that was opened last."""
        return self._open[-1] if self._open else None

    def keep(self, match: Match, practice: str = "") -> Autosave:
        """Save a match that is new here, from its next change on."""
        return self._watch(Autosave(self._scribe, self.folder, match, Stamp(practice=practice)))

    def save_changes(self) -> None:
        for autosave in self._open:
            autosave.save_changes()

    def listings(self, deleted: bool = False) -> list[Listing]:
        """The newest first."""
        self.save_changes()
        self._scribe.finish(_PATIENCE)
        self._sweep()
        found = filter(None, map(self._listing, _files(self.bin if deleted else self.folder)))
        return sorted(found, key=lambda one: one.stamp.date, reverse=True)

    def interrupted(self) -> Autosave | Listing | None:
        """The match to continue. One of this run is there even if the disk has failed."""
        self.save_changes()
        own = {autosave.path for autosave in self._open}
        for autosave in reversed(self._open):
            if autosave.written and _goes_on(autosave.stamp):
                return autosave
            own |= {autosave.former.path} if autosave.former and autosave.written else set()
        recent = (self._listing(path) for path in _files(self.folder, _RECENT) if path not in own)
        return next((one for one in recent if one and _goes_on(one.stamp)), None)

    def load(self, listing: Listing) -> Match | None:
        """None if it turns out to be damaged, which has then been reported."""
        autosave = self._read(listing)
        return autosave.match if autosave else None

    def resume(self, match: Listing | Autosave) -> Autosave | None:
        autosave = self._read(match) if isinstance(match, Listing) else match
        if autosave and isinstance(match, Listing):
            self._forget(match.path)
        return autosave and self._watch(autosave)

    def find(self, path: Path) -> Listing | None:
        """A file's listing, if it is one of the library's own."""
        with suppress(OSError):
            if path.parent.samefile(self.folder):
                return self._listing(self.folder / path.name)
        return None

    def delete(self, listing: Listing) -> Listing:
        """It only moves to the bin. Raises OSError."""
        moved = _move(listing, self.bin)
        self._forget(listing.path)
        return moved

    def restore(self, listing: Listing) -> Listing:
        """Raises OSError."""
        return _move(listing, self.folder)

    def export(self, listing: Listing, folder: Path) -> Path:
        """Raises OSError."""
        name = f"{listing.start.game.name}-{listing.stamp.date:%Y-%m-%d-%H%M}.json"
        write_whole(path := unused(folder / name), listing.path.read_bytes())
        return path

    def _watch(self, autosave: Autosave) -> Autosave:
        self.save_changes()
        self._open = [*(one for one in self._open if one is not autosave), autosave][-_KEPT_OPEN:]
        return autosave

    def _forget(self, path: Path) -> None:
        self._open = [one for one in self._open if one.path != path]

    def _read(self, listing: Listing) -> Autosave | None:
        try:
            data = jsonfile.bytes_of(listing.path)
            match = matchfile.decode(data).replay()
        except (OSError, Fault, BadMove) as trouble:
            self._damaged(listing.path, trouble)
            return None
        stamp = stamp_of(match) or listing.stamp
        return Autosave(self._scribe, self.folder, match, stamp, Former(listing.path, data))

    def _listing(self, path: Path) -> Listing | None:
        try:
            status = path.stat()
        except OSError:
            return None  # another program has just moved it
        version = status.st_mtime_ns, status.st_size
        if self._known.get(path, (None,))[0] != version:
            self._known[path] = version, self._look_into(path, status.st_mtime)
        return self._known[path][1]

    def _look_into(self, path: Path, changed: float) -> Listing | None:
        try:
            record = matchfile.read(path)
            stamp = stamp_of(record.start) or Stamp(practice=IMPORTED).updated(
                record.replay(), datetime.fromtimestamp(max(_DAY, changed)).astimezone()
            )
        except FileNotFoundError:
            return None
        except (OSError, Fault, BadMove) as trouble:
            self._damaged(path, trouble)
            return None
        return Listing(path, record.start, stamp)

    def _sweep(self) -> None:
        """Remove what a crash left half written."""
        with suppress(OSError):
            for path in self.folder.glob(".*.part"):
                if path.stat().st_mtime < time.time() - _DAY:
                    path.unlink()


def _goes_on(stamp: Stamp) -> bool:
    return not stamp.winners and stamp.practice != TAKEN_OVER


def _files(folder: Path, most: int | None = None) -> list[Path]:
    """The newest first. Files that people have put there sort among the oldest."""
    try:
        names = [name for name in os.listdir(folder) if name.endswith(".json")]  # noqa: PTH208
    except OSError:
        return []
    names.sort(key=lambda name: (name[:8].isdigit(), name), reverse=True)
    return [folder / name for name in names[:most]]


def _move(listing: Listing, folder: Path) -> Listing:
    folder.mkdir(parents=True, exist_ok=True)
    return Listing(
        listing.path.rename(unused(folder / listing.path.name)), listing.start, listing.stamp
    )
