"""Where the menu's buttons lead."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from games import demo
from games.cup import Plan
from games.match import Match
from worm_race.engine.app import App
from worm_race.engine.dialog import Behind
from worm_race.screens.demos import own
from worm_race.screens.dialogs.settings import SettingsScreen
from worm_race.screens.learn.screen import Leaflet, WaysToPlay
from worm_race.screens.match.screen import open_freely, race_from, standings
from worm_race.screens.menu import opening
from worm_race.screens.menu.daily import days
from worm_race.screens.menu.daily.screen import CalendarScreen
from worm_race.screens.menu.library.screen import LibraryScreen
from worm_race.screens.menu.records.screen import RecordsScreen
from worm_race.screens.puzzles.book import PuzzleBook
from worm_race.screens.setup.cup import CupSetup
from worm_race.screens.setup.match import Setup, last_lineup
from worm_race.storage.cups import cup_of
from worm_race.storage.library import Listing
from worm_race.storage.loading import Refused, load
from worm_race.tables.catalogue import ENTRIES


@dataclass
class Navigator:
    """The opener of the screens that the menu leads to."""

    app: App
    behind: Behind

    def set_up(self, game: str, teaching: bool = False) -> None:
        self.app.push(Setup(self.app, ENTRIES[game], teaching))

    def calendar(self) -> None:
        self.app.push(CalendarScreen(self.app, self._set_up_a_challenge))

    def _set_up_a_challenge(self, code: str) -> None:
        self.app.push(setup := Setup(self.app, days.ENTRY))
        setup.challenges.choose(code)
        setup.lineup.remove(0)  # it is for someone else

    def cups(self) -> None:
        self.app.push(CupSetup(self.app))

    def puzzles(self) -> None:
        self.app.push(PuzzleBook(self.app))

    def learn(self, game: str) -> None:
        set_up = partial(self.set_up, game)
        ways = WaysToPlay(set_up, partial(set_up, teaching=True), partial(self.free_table, game))
        self.app.push(Leaflet(self.app, ENTRIES[game], ways))

    def free_table(self, game: str) -> None:
        """For whoever played last."""
        entry = ENTRIES[game]
        seats = last_lineup(self.app.settings, entry).seats
        open_freely(self.app, Match(entry.game, seats), as_it_stands=False)

    def library(self) -> None:
        self.app.push(LibraryScreen(self.app))

    def records(self) -> None:
        self.app.push(RecordsScreen(self.app, self.set_up))

    def settings(self) -> None:
        self.app.push(SettingsScreen(self.app, self.behind))

    def resume(self, saved: Listing) -> None:
        opening.resume(self.app, saved)

    def standings(self, plan: Plan) -> None:
        if cup := cup_of(self.app.home.library, plan):
            self.app.push(standings(self.app, cup))

    def finish_demo(self) -> None:
        if drafts := self.app.home.demos.drafts():
            own.change(self.app, self.behind, drafts[0])

    def race_from(self, start: Match) -> None:
        race_from(self.app, start)

    def record(self, start: Match) -> None:
        own.record(self.app, start)

    def open_dropped(self, path: Path) -> None:
        app = self.app
        if any(one.open_option and one.open_option.take_in(app, path) for one in ENTRIES.values()):
            app.scene.uncovered()
            return
        try:
            match = load(str(path))
        except Refused as refused:
            app.tell(str(refused))
            return
        app.go_home()
        (own.take_in if demo.KEY in match.extras else opening.open_file)(app, path, match)
