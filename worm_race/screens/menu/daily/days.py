"""The days that people have played, read from the saved matches a few in each frame."""

from datetime import date
from itertools import islice

from games.challenge import KEY, day_of
from games.match import HUMAN, Match, Seat
from worm_race.engine.app import App
from worm_race.screens.menu.reading import AT_ONCE
from worm_race.storage.challenges import as_counted, days_played
from worm_race.storage.library import Listing
from worm_race.storage.settings import SetupChoices
from worm_race.storage.stamp import challenger
from worm_race.tables.catalogue import ENTRIES

ENTRY = next(entry for entry in ENTRIES.values() if KEY in entry.game.open_options)
"""The game that has a challenge for each day."""


class Days:
    """The matches that have a day's code. Until they have all been read, there are none."""

    def __init__(self, app: App) -> None:
        self._app, self.reading = app, True
        self._unread = app.home.library.challenges(day_of)
        self._read: list[Listing] = []

    def update(self) -> bool:
        """Do a frame's share of the work. False if there was none left."""
        if not self.reading:
            return False
        self._read += (more := list(islice(self._unread, AT_ONCE)))
        self.reading = len(more) == AT_ONCE
        return True

    def of(self, name: str) -> dict[date, list[Listing]]:
        return {} if self.reading else days_played(self._read, key_of(name))

    def names(self) -> list[str]:
        """Who may want to play, the likeliest first. Somebody who has given no name has none."""
        settings = self._app.settings
        last = settings.setups.get(ENTRY.game.name, SetupChoices()).seats
        played = (as_counted(one).start.seats[0] for one in self._read)
        typed = [one.name for one in played if one.player == HUMAN]
        typed += [one.name for one in [*last, *settings.people] if one.player == HUMAN]
        names: dict[str, str] = {}
        for name in dict.fromkeys(typed or [""]):
            names.setdefault(key_of(name), name)
        return list(names.values())


def key_of(name: str) -> str:
    return challenger(Match(ENTRY.game, [Seat(name=name)]))
