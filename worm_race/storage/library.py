"""The saved matches: one file each, in one folder, and no index that could go wrong."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from games import jsonfile, matchfile
from games.challenge import code_in
from games.contract import View
from games.faults import BadMove, Fault, Why
from games.live import LiveMatch
from games.match import Match
from games.players import people_in
from worm_race.storage import filenames
from worm_race.storage.autosave import Autosave, ResumedFile
from worm_race.storage.files import Damaged, move_into, read_json_bytes, store, unused
from worm_race.storage.stamp import (
    IMPORTED,
    POSITION,
    REPEATED,
    SWAPPED,
    Stamp,
    challenger,
    stamp_of,
    stamped,
)
from worm_race.storage.writer import BackgroundWriter

NEWER = (Why.TOO_NEW, Why.UNKNOWN_GAME, Why.UNKNOWN_OPTION, Why.OPTION_VALUE)
"""The faults that a sound file of a later release may show."""

_PATIENCE, _DAY = 1, 24 * 3600  # seconds


class Progress(NamedTuple):
    """How far a copy of a match has got."""

    over: bool
    moves: int
    digest: int
    """Equal for the same moves, within one run."""
    begun: bool
    """Whether a person has confirmed a choice. A roll, a deal or a computer's move is none."""

    @classmethod
    def of(cls, start: Match, stamp: Stamp, moves: Sequence[object]) -> "Progress":
        written, seats = tuple(map(str, moves)), range(len(start.seats))
        # A computer's seat may have been a person's, and computers alone may be worth watching.
        people = [] if stamp.practice == SWAPPED else people_in(start)
        numbers = tuple(str(seat + 1) for seat in people or seats)
        begun = any(move.lstrip().startswith(numbers) for move in written)
        return cls(bool(stamp.winners), len(written), hash(written), begun or bool(stamp.winners))


class Listing(NamedTuple):
    """A saved match, as much of it as a list needs."""

    path: Path
    start: Match
    """With no moves."""
    stamp: Stamp
    progress: Progress
    unsaved: Autosave | None = None
    """The match itself, while the disk is behind."""
    disputed: bool = False
    """For the match to continue, whether it has copies that differ."""


class Library:
    """The folder of saved matches, with those that are being played."""

    def __init__(self, folder: Path, writer: BackgroundWriter, damaged: Damaged) -> None:
        self.folder, self.bin = folder / "matches", folder / "deleted"
        self._writer, self._damaged = writer, damaged
        self._open: list[Autosave] = []
        self._finder = filenames.CopyFinder()
        self._known: dict[Path, tuple[object, Listing]] = {}
        self._unread = filenames.every(self.folder)

    @property
    def current(self) -> Autosave | None:
        """The match on the screen, or under a lesson that was opened from it."""
        return next((one for one in self._open if one.live), None)

    @property
    def in_play(self) -> bool:
        """Whether an unfinished match is open, perhaps over a finished one."""
        return any(one.live and not one.match.outcome for one in self._open)

    def keep(self, live: LiveMatch[View], practice: str = "") -> LiveMatch[View]:
        """Save a match that is new here, from its next change on."""
        stamp = Stamp(practice=practice or (POSITION if POSITION in live.match.options else ""))
        self._watch(Autosave(self._writer, self.folder, live.match, stamp), live)
        return live

    def stamp(self, live: LiveMatch[View]) -> Stamp:
        """Of a match that is being played. One that is not kept is practice."""
        kept = (one.stamp for one in self._open if one.live is live)
        return next(kept, Stamp(practice=IMPORTED))

    def note_beaten(self, live: LiveMatch[View], levels: tuple[str, ...]) -> None:
        """Those that score less on the dice of a challenge that has just been finished."""
        for one in self._open:
            if one.live is live:
                one.note_beaten(live, levels)

    def kept(self, match: Match) -> Listing | None:
        """Of a match that is being played, if it is kept."""
        return next((_unsaved(one) for one in self._open if one.match is match), None)

    def has(self, live: LiveMatch[View]) -> bool:
        """Whether a match is saved, or about to be. A new one is not before its first move."""
        return any(one.live is live and (one.on_disk or one.pending) for one in self._open)

    def listings(self, deleted: bool = False) -> list[Listing]:
        """The newest first."""
        self._sweep()
        if deleted:
            return _newest_first(filter(None, map(self._listing, filenames.every(self.bin))))
        return _newest_first(self._saved(filenames.every))

    def latest(self, count: int) -> list[Listing]:
        """The listings of the last files that were begun, the newest first."""
        return _newest_first(islice(self._saved(filenames.every), count))

    def with_key(self, key: str) -> list[Listing]:
        """The listings of matches whose files have that key. Other files are only searched."""

        def may_have_it(path: Path) -> bool:
            with suppress(OSError, Fault):
                return path in self._known or f'"{key}"' in jsonfile.text_of(read_json_bytes(path))
            return True  # and so it is reported

        found = self._saved(lambda folder: filter(may_have_it, filenames.every(folder)))
        return _newest_first(one for one in found if key in one.start.extras)

    def challenges(self, wanted: Callable[[str], object] = bool) -> Iterator[Listing]:
        """Lazily, those whose code is `wanted`, the last played first. Then those in the bin."""
        files = partial(filenames.challenges, wanted)
        deleted = filter(None, map(self._listing, files(self.bin)))
        for one in chain(self._saved(files), deleted):
            if (code := code_in(one.start.options)) and wanted(code):
                yield one

    def tries(self, match: Match) -> list[Listing]:
        """Those in which its person has met a challenge's dice, or a computer has shown them."""
        if not (code := code_in(match.options)):
            return []
        rolled = (one for one in self.challenges(code.__eq__) if one.progress.moves)
        return [
            one for one in rolled if challenger(one.start, one.stamp) in ("", challenger(match))
        ]

    def read_ahead(self, count: int) -> bool:
        """Look into that many more files, so that no later list need. False once none is left.

        A file that does not open is left for that list to report.
        """
        for path in (paths := list(islice(self._unread, count))):
            with suppress(OSError, Fault, BadMove):
                self._remembered(path)
        return len(paths) == count

    def interrupted(self) -> Listing | None:
        """The match to continue: the last that was played, in the copy that has got furthest."""
        for listing in self._saved(filenames.unclosed):
            copies = self._copies(listing) if listing.stamp.goes_on else [listing]
            if (best := furthest(copies)).stamp.goes_on:
                return best._replace(disputed=bool(superseded(copies)))
        return None

    def last(self) -> Listing | None:
        """The one that was played last, whether or not it is over."""
        return next(self._saved(filenames.last), None)

    def _copies(self, listing: Listing) -> list[Listing]:
        """It, and any other files of the same match, such as a folder that is synced leaves."""
        id = listing.stamp.id
        likely = self._saved(partial(self._finder.likely, listing.start.game.name, id))
        return [
            listing,
            *(one for one in likely if one.stamp.id == id and one.path != listing.path),
        ]

    def load(self, listing: Listing) -> Match | None:
        """None if it turns out to be damaged, which has then been reported."""
        autosave = listing.unsaved or self._read(listing)
        return autosave.match if autosave else None

    def loading(self, listing: Listing) -> Iterator[Match]:
        """The match, a move at a time. Raises OSError, Fault or BadMove, and reports nothing."""
        if listing.unsaved:
            return iter([listing.unsaved.match])
        return matchfile.read(listing.path).replaying()

    def resume(self, listing: Listing) -> LiveMatch[Any] | None:
        if not (autosave := listing.unsaved or self._read(listing)):
            return None
        self._watch(autosave, live := LiveMatch[Any](autosave.match))
        return live

    def find(self, path: Path) -> Listing | None:
        """A file's listing, if it is one of the library's own."""
        with suppress(OSError):
            if path.parent.samefile(self.folder):
                return self._listing(self.folder / path.name)
        return None

    def delete(self, listing: Listing) -> Listing:
        """Move a match to the bin. Raises OSError."""
        if listing.unsaved:  # or its next write would bring it back
            trouble = self._writer.finish(_PATIENCE)
            if isinstance(trouble, OSError):
                raise trouble
        return _move(listing, self.bin)

    def restore(self, listing: Listing) -> Listing:
        """Move a match back from the bin. Raises OSError."""
        return _move(listing, self.folder)

    def export(self, listing: Listing, folder: Path) -> Path:
        """Write a copy of a match's file into a folder. Raises OSError."""
        name = f"{listing.start.game.name}-{listing.stamp.date:%Y-%m-%d-%H%M}.json"
        own = listing.unsaved
        data = (
            matchfile.encode(stamped(own.match, own.stamp))
            if own
            else read_json_bytes(listing.path)
        )
        store(path := unused(folder / name), data)
        return path

    def _watch(self, autosave: Autosave, live: LiveMatch[View]) -> None:
        stamp = autosave.stamp
        counts = not (stamp.practice or stamp.winners)
        if counts and any(one.stamp.id != stamp.id for one in self.tries(live.match)):
            autosave.stamp = replace(stamp, practice=REPEATED)
        autosave.listen_to(live)
        others = (one for one in self._open if one is not autosave and (one.live or one.pending))
        self._open = [*others, autosave]

    def _saved(self, files: Callable[[Path], Iterable[Path]]) -> Iterator[Listing]:
        """Lazily, and with those that have not reached the disk in place of their old files."""
        self._writer.finish(_PATIENCE)
        unsaved = [one for one in reversed(self._open) if one.pending]
        yield from map(_unsaved, unsaved)
        stale = {one.on_disk for one in unsaved}
        yield from filter(None, (self._listing(p) for p in files(self.folder) if p not in stale))

    def _read(self, listing: Listing) -> Autosave | None:
        try:
            data = read_json_bytes(listing.path)
            match = matchfile.decode(data).replay()
        except (OSError, Fault, BadMove) as trouble:
            self._damaged(listing.path, trouble)
            return None
        stamp = stamp_of(match) or listing.stamp
        return Autosave(self._writer, self.folder, match, stamp, ResumedFile(listing.path, data))

    def _listing(self, path: Path) -> Listing | None:
        try:
            return self._remembered(path)
        except (FileNotFoundError, NotADirectoryError):
            return None  # another program has just moved it
        except (OSError, Fault, BadMove) as trouble:
            self._damaged(path, trouble)
            return None

    def _remembered(self, path: Path) -> Listing:
        status = path.stat()
        version, known = (status.st_mtime_ns, status.st_size), self._known.get(path)
        if not known or known[0] != version:
            self._known[path] = known = version, _look_into(path, status.st_mtime)
        return known[1]

    def _sweep(self) -> None:
        """Remove what a crash left half written."""
        with suppress(OSError):
            for path in self.folder.glob(".*.part"):
                if path.stat().st_mtime < time.time() - _DAY:
                    path.unlink()


def furthest(copies: Iterable[Listing]) -> Listing:
    """Of equally long ones, the last that was played."""
    return max(copies, key=lambda one: (one.progress.over, one.progress.moves, one.stamp.date))


def superseded(listings: Iterable[Listing]) -> set[Path]:
    """The copies that differ from the furthest of their match."""
    matches = defaultdict[str, list[Listing]](list)
    for listing in listings:
        matches[listing.stamp.id].append(listing)
    return {
        one.path
        for copies in matches.values()
        if len(copies) > 1
        for one in copies
        if one.progress != furthest(copies).progress
    }


def _newest_first(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda one: one.stamp.date, reverse=True)


def _look_into(path: Path, changed: float) -> Listing:
    record = matchfile.decode(read_json_bytes(path))
    stamp = stamp_of(record.start) or Stamp(practice=IMPORTED).updated(
        record.replay(), datetime.fromtimestamp(max(_DAY, changed)).astimezone()
    )
    if stamp.winners and not stamp.round:  # a file of the first release
        stamp = replace(stamp, round=record.rounds())
    return Listing(path, record.start, stamp, Progress.of(record.start, stamp, record.moves))


def _unsaved(one: Autosave) -> Listing:
    progress = Progress.of(one.match, one.stamp, one.match.moves)
    return Listing(one.path, one.match.until(0), one.stamp, progress, one)


def _move(listing: Listing, folder: Path) -> Listing:
    return listing._replace(path=move_into(listing.path, folder), unsaved=None)
