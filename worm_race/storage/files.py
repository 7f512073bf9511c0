"""Where things are kept, and how a file is changed without ever being half written."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    own = os.environ.get("WORM_RACE_HOME")
    return Path(own).absolute() if own else platformdirs.user_data_path("worm-race", False)


def export_folder(home: Path) -> Path:
    """Where people will look, unless everything is to stay in one folder."""
    downloads = platformdirs.user_downloads_path()
    usual = home == platformdirs.user_data_path("worm-race", False) and downloads.is_dir()
    return downloads if usual else home / "exported"


def write_whole(path: Path, data: bytes) -> None:
    """A crash at any instant leaves the old file or the new one. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def unused(path: Path) -> Path:
    """That path, or else the first like it that no file has."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path
