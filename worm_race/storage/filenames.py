"""The names of saved matches, which sort in the order of play and say which are finished."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

CLOSED = ".closed.json"
_TIME = "%Y%m%d-%H%M%S-%f"
_OURS = re.compile(r"(2\d{7}-\d{6}-\d{6})-([a-z]+)-")
"""How one begins: with a time and a game. Other programs add to the end when they copy a file."""


def fresh_path(folder: Path, game: str) -> Path:
    """It sorts after every other, even if the clock has been set back. Nobody typed any of it."""
    time = datetime.now(UTC).replace(tzinfo=None)
    for found in filter(None, map(_OURS.match, _names(folder))):
        with suppress(ValueError):
            time = max(time, datetime.strptime(found[1], _TIME) + timedelta(microseconds=1))
            break
    return folder / f"{time:{_TIME}}-{game}-{os.urandom(3).hex()}.json"


def every(folder: Path, game: str = "") -> list[Path]:
    """The last played first. With a `game`, not those that are named as another's."""

    def wanted(name: str) -> bool:
        return not (game and (found := _OURS.match(name)) and found[2] not in (game, "other"))

    return [folder / name for name in _names(folder) if wanted(name)]


def unclosed(folder: Path) -> list[Path]:
    """The same, of those that the program named as unfinished."""
    return [folder / name for name in _names(folder) if name[0].isdigit() and ".closed" not in name]


def _names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 - a path for each would slow the menu
    except OSError:
        return []
    return sorted((name for name in names if name.endswith(".json")), reverse=True)
