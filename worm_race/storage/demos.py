"""People's own demos: ordinary demo files, in one folder."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from games import matchfile
from games.demo import Demo, demo_of
from games.faults import BadMove, Fault
from worm_race.storage.files import Damaged, move_into, read_json_bytes, remove, store, unused
from worm_race.storage.writer import BackgroundWriter
from worm_race.words.phrases import name_key

_DRAFTS = "not saved"
_PATIENCE = 1  # seconds


class OwnDemo(NamedTuple):
    """A demo, and the file that it is in."""

    path: Path
    demo: Demo

    @property
    def is_draft(self) -> bool:
        """Whether the recorder kept it by itself."""
        return self.path.parent.name == _DRAFTS


class Demos:
    """The folder of own demos. A draft has the file name of the demo that it is to become."""

    def __init__(self, home: Path, writer: BackgroundWriter, damaged: Damaged) -> None:
        self.folder, self.bin = home / "demos", home / "deleted" / "demos"
        self._drafts = self.folder / _DRAFTS
        self._writer, self._damaged = writer, damaged
        self._known: dict[Path, tuple[tuple[int, ...], OwnDemo]] = {}

    def saved(self, game: str) -> list[OwnDemo]:
        """Drafts first, and then by title. A file that does not open is reported and left alone."""
        saved = sorted(self._in(self.folder), key=lambda one: name_key(one.demo.script.title))
        return [one for one in [*self.drafts(), *saved] if one.demo.match.game.name == game]

    def drafts(self) -> list[OwnDemo]:
        """Of every game, the last that was worked on first."""
        return sorted(self._in(self._drafts), key=lambda one: -self._known[one.path][0][0])

    def keep_draft(self, name: str, file: bytes) -> None:
        path = self._drafts / name
        self._writer.write(path, partial(store, path, file))

    def discard_draft(self, name: str) -> None:
        path = self._drafts / name
        self._writer.write(path, partial(remove, path))

    def save(self, name: str, demo: Demo) -> OwnDemo:
        """In place of its draft. What the file held before goes to the bin. Raises OSError."""
        path = self.folder / name
        if path.exists():
            store(unused(self.bin / name), read_json_bytes(path))
        store(path, matchfile.encode(demo.match))
        self.discard_draft(name)
        return OwnDemo(path, demo)

    def delete(self, own: OwnDemo) -> None:
        """It only moves to the bin. Raises OSError."""
        move_into(own.path, self.bin)

    def _in(self, folder: Path) -> Iterator[OwnDemo]:
        self._writer.finish(_PATIENCE)
        return filter(None, map(self._read, sorted(folder.glob("*.json"))))

    def _read(self, path: Path) -> OwnDemo | None:
        try:
            status = path.stat()
            version = status.st_mtime_ns, status.st_size, status.st_ino
            if self._known.get(path, (None,))[0] != version:
                demo = demo_of(matchfile.decode(read_json_bytes(path)).replay())
                self._known[path] = version, OwnDemo(path, demo)
        except (OSError, Fault, BadMove) as trouble:
            self._damaged(path, trouble)
            return None
        return self._known[path][1]


def fresh_name(game: str) -> str:
    """For a new demo's file. Nobody typed any of it."""
    return f"{game}-{os.urandom(4).hex()}.json"


def export(demo: Demo, data: bytes, suffix: str, folder: Path) -> Path:
    """Only the letters and digits of its title go into the file's name. Raises OSError."""
    name = "-".join([demo.match.game.name, *re.findall(r"\w+", demo.script.title.lower())])
    store(path := unused(folder / f"{name}{suffix}"), data)
    return path
