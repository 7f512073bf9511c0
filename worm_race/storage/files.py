"""Where things are kept, and how a file is changed without ever being half written."""

import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs

from games import jsonfile
from worm_race.words.faults import Trouble

Result = TypeVar("Result")
Damaged = Callable[[Path, Trouble], object]
"""What is told of a file that does not open."""
_PATIENCE = 0.5  # seconds


def home_folder() -> Path:
    own = os.environ.get("WORM_RACE_HOME")
    return Path(own).absolute() if own else platformdirs.user_data_path("worm-race", False)


def export_folder(home: Path) -> Path:
    """Where people will look, unless everything is to stay in one folder."""
    downloads = platformdirs.user_downloads_path()
    usual = home == platformdirs.user_data_path("worm-race", False) and downloads.is_dir()
    return downloads if usual else home / "exported"


def write_whole(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file or the new one. Raises OSError."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, and some disks have no modes
            draft.chmod(path.stat().st_mode | stat.S_IWUSR)
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def store(path: Path, data: bytes) -> None:
    """Write a file whole, in a folder that may not be there yet. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)


def move(path: Path, to: Path) -> Path:
    """Over whatever is there. Raises OSError."""
    return with_retries(partial(path.replace, to))


def move_into(path: Path, folder: Path) -> Path:
    """Under a name that is free there. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    return move(path, unused(folder / path.name))


def remove(path: Path) -> None:
    """Delete a file, if it is there. Raises OSError."""
    with_retries(partial(path.unlink, missing_ok=True))


def with_retries(act: Callable[[], Result]) -> Result:
    """Windows refuses to touch a file while a virus scanner or a backup program has it open."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return act()
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def read_json_bytes(path: Path) -> bytes:
    """A JSON file's bytes, tried again while the file is locked. Raises OSError."""
    return with_retries(partial(jsonfile.bytes_of, path))


def unused(path: Path) -> Path:
    """That path, or else the first like it that no file has."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path
