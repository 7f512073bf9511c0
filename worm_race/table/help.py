"""How much a table works out for each person. Each chooses, and it is remembered by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from worm_race.storage.settings import Settings


class Level(NamedTuple):
    """One amount of help, in words that are yet to be translated."""

    label: str
    about: str
    sign: str


@dataclass(frozen=True)
class Help:
    """A game's levels of help, by their names in the settings file."""

    game: str
    levels: Mapping[str, Level]
    usual: str

    def chosen(self, settings: Settings, person: str) -> str:
        level = settings.helps.get(self.game, {}).get(person, "")
        return level if level in self.levels else self.usual

    def choose(self, settings: Settings, person: str, level: str) -> None:
        settings.helps.setdefault(self.game, {})[person] = level
