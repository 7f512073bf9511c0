"""The settings file."""

import json
from pathlib import Path
from typing import Any

import msgspec

from games import jsonfile
from games.faults import BadFile, Why
from worm_race.storage.files import home_folder, read_json_bytes, store
from worm_race.storage.settings import Settings
from worm_race.words import LANGUAGES

NAME = "settings.json"
FORMAT = "worm-race-settings"
VERSION = 1


class SettingsFile:
    """The file of settings, which another program may write too."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: dict[str, Any] = {}  # as we last read or wrote them

    def read(self) -> Settings:
        """The settings that the file holds. Raises OSError or BadFile."""
        try:
            settings = msgspec.convert(self._keys(), Settings)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadFile(Why.WRONG_SHAPE, detail=str(error)) from None
        self._last = msgspec.to_builtins(settings)
        return settings

    def write(self, settings: Settings) -> None:
        """Only what has changed: another program may have written since. Raises OSError."""
        try:
            keys = self._keys()
        except FileNotFoundError:
            keys, self._last = {"format": FORMAT, "version": VERSION}, {}
        except BadFile:
            return  # it is not ours to overwrite, and the next start will say so
        own = msgspec.to_builtins(settings)
        text = json.dumps(_merged(keys, self._last, own), indent=2, ensure_ascii=False)
        store(self.path, jsonfile.encoded(text + "\n"))
        self._last = own

    def _keys(self) -> dict[str, Any]:
        return jsonfile.decode(read_json_bytes(self.path), FORMAT, VERSION)


def _merged(theirs: Any, was: Any, now: Any) -> Any:
    if not (isinstance(theirs, dict) and isinstance(now, dict)):
        return now
    changed = {key: value for key, value in now.items() if key not in was or was[key] != value}
    return theirs | {k: _merged(theirs.get(k), was.get(k) or {}, v) for k, v in changed.items()}


def saved_settings() -> Settings:
    """Quietly: it is for the window to report a damaged file."""
    try:
        return SettingsFile(home_folder() / NAME).read()
    except (OSError, BadFile):
        return Settings()


def saved_language() -> str:
    code = saved_settings().language
    return code if code in LANGUAGES else ""
