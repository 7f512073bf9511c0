"""The settings file."""

import json
from pathlib import Path

import msgspec

from games import jsonfile
from games.faults import BadFile, Why
from worm_race.engine.settings import Settings

FORMAT = "worm-race-settings"
VERSION = 1


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._keys: dict[str, object] = {}  # as read, so that those of a later release survive

    def read(self) -> Settings:
        """Raises OSError or BadFile."""
        keys = jsonfile.decode(jsonfile.bytes_of(self.path), FORMAT, VERSION)
        try:
            settings = msgspec.convert(keys, Settings)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadFile(Why.WRONG_SHAPE, detail=str(error)) from None
        self._keys = keys
        return settings

    def encode(self, settings: Settings) -> bytes:
        keys = {"format": FORMAT, "version": VERSION, **self._keys, **msgspec.to_builtins(settings)}
        return jsonfile.encoded(json.dumps(keys, indent=2, ensure_ascii=False) + "\n")
