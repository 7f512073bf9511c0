"""People's own demos: ordinary demo files, in one folder."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from games import matchfile
from games.demo import Demo, demo_of
from games.faults import BadMove, Fault
from games.match import Match
from worm_race.storage.files import move_into, read_json_bytes, store, unused, with_retries
from worm_race.storage.writer import BackgroundWriter
from worm_race.words.faults import Trouble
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

    def __init__(
        self, home: Path, writer: BackgroundWriter, damaged: Callable[[Path, Trouble], object]
    ) -> None:
        self.folder, self.bin = home / "demos", home / "deleted" / "demos"
        self._drafts = self.folder / _DRAFTS
        self._writer, self._damaged = writer, damaged
        self._known: dict[Path, tuple[object, OwnDemo]] = {}

    def saved(self, game: str) -> list[OwnDemo]:
        """Drafts first, and then by title. A file that does not open is reported and left alone."""
        self._writer.finish(_PATIENCE)
        found = map(self._read, sorted([*self._drafts.glob("*.json"), *self.folder.glob("*.json")]))
        return sorted(
            (one for one in found if one and one.demo.match.game.name == game),
            key=lambda one: (not one.is_draft, name_key(one.demo.script.title)),
        )

    def drafts(self, game: str) -> list[OwnDemo]:
        return [one for one in self.saved(game) if one.is_draft]

    def keep_draft(self, name: str, match: Match) -> None:
        path = self._drafts / name
        self._writer.write(path, partial(store, path, matchfile.encode(match)))

    def discard_draft(self, name: str) -> None:
        path = self._drafts / name
        self._writer.write(path, partial(with_retries, partial(path.unlink, missing_ok=True)))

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
