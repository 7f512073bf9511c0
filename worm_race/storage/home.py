"""The one folder in which the program keeps things."""

from contextlib import suppress
from pathlib import Path

from games.faults import Fault
from worm_race.engine.settings import Settings
from worm_race.storage.files import write_whole
from worm_race.storage.settings import SettingsFile


class Home:
    def __init__(self, folder: Path) -> None:
        self.settings = Settings()
        self._file: SettingsFile | None = SettingsFile(folder / "settings.json")
        try:
            self.settings = self._file.read()
        except FileNotFoundError:
            pass
        except (OSError, Fault):
            self._file = None  # what can't be read is not overwritten

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                write_whole(self._file.path, self._file.encode(self.settings))
