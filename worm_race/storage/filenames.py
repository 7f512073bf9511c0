"""The names of saved matches: the order of play, the match, any code, and whether it is over."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from games import jsonfile
from games.faults import Fault

CLOSED = ".closed.json"
_TIME = "%Y%m%d-%H%M%S-%f"
_OURS = re.compile(r"(?P<time>2\d{7}-\d{6}-\d{6})-(?P<game>[a-z]+)-(\w{6}-(?P<id>[0-9a-f]{16})\b)?")
"""How one begins. Other programs add to the end when they copy a file."""
_CODE = re.compile(r"\.([A-Z0-9-]+)\.challenge")


def fresh_path(folder: Path, game: str, id: str = "", code: str = "") -> Path:
    """It sorts after every other, even if the clock has been set back."""
    time = datetime.now(UTC).replace(tzinfo=None)
    for found in filter(None, map(_OURS.match, _names(folder))):
        with suppress(ValueError):
            time = max(time, datetime.strptime(found["time"], _TIME) + timedelta(microseconds=1))
            break
    ending = f"-{id}" if re.fullmatch("[0-9a-f]{16}", id) else ""
    ending += f".{code}.challenge" if code else ""
    return folder / f"{time:{_TIME}}-{game}-{os.urandom(3).hex()}{ending}.json"


def every(folder: Path) -> Iterator[Path]:
    """The last played first. The folder is not looked at until the first is wanted."""
    for name in _names(folder):
        yield folder / name


def unclosed(folder: Path) -> list[Path]:
    """The files that the program named as unfinished, the last played first."""
    return [folder / name for name in _names(folder) if name[0].isdigit() and ".closed" not in name]


def challenges(wanted: Callable[[str], object], folder: Path) -> list[Path]:
    """The files named with a challenge's code that is `wanted`, the last played first."""
    named = ((name, _CODE.search(name)) for name in _names(folder) if ".challenge" in name)
    return [folder / name for name, found in named if found and wanted(found[1])]


def last(folder: Path) -> list[Path]:
    """The last that the program named, if there is one."""
    return next(([folder / name] for name in _names(folder) if _OURS.match(name)), [])


class CopyFinder:
    """A search for the files that may hold a match, far quicker than reading them all."""

    def __init__(self) -> None:
        self._ids: dict[str, list[str]] = {}

    def likely(self, game: str, id: str, folder: Path) -> list[Path]:
        def holds_it(name: str) -> bool:
            if not (found := _OURS.match(name)):
                return id in self._ids_in(folder, name)
            if found["id"]:
                return found["id"] == id
            return found["game"] in (game, "other") and id in self._ids_in(folder, name)

        return [folder / name for name in filter(holds_it, _names(folder))]

    def _ids_in(self, folder: Path, name: str) -> Sequence[str]:
        if name not in self._ids:
            with suppress(OSError, Fault):
                text = jsonfile.text_of(jsonfile.bytes_of(folder / name))
                self._ids[name] = re.findall(r'"id"\s*:\s*"([^"]*)"', text)
        return self._ids.get(name, ())


def _names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a path for each would slow the menu
    except OSError:
        return []
    return sorted((name for name in names if name.endswith(".json")), reverse=True)
