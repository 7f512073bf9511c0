"""The pause menu."""

from collections.abc import Callable

from games.match import Seat
from sprites.palette import SAND
from worm_race.engine.intents import Intent
from worm_race.engine.sheet import Sheet
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_column
from worm_race.match.players import Players
from worm_race.screens.app import App
from worm_race.screens.claims import Claims
from worm_race.screens.settings import SettingsScreen
from worm_race.screens.summary import summary_button
from worm_race.table.screen import TableScreen
from worm_race.words import _


class Pause(Sheet):
    stage: App

    def __init__(
        self, stage: App, screen: TableScreen, reseat: Callable[[tuple[Seat, ...]], None]
    ) -> None:
        super().__init__(stage, screen.draw)
        self._screen, self._reseat = screen, reseat
        self._opener, self._secrets = stage.hand.device, not screen.table.turn
        self.size = (500, 446 + 66 * screen.entry.at_once)

    def title(self) -> str:
        return _("Paused")

    def passes_on(self, intent: Intent) -> bool:
        """Another's gamepad may be in the middle of a secret bid, which the focus would show."""
        return intent.slot is not None and intent.device != self._opener and self._secrets

    def targets(self) -> list[Target]:
        stage, screen = self.stage, self._screen
        changes = [
            ("players", _("Change players"), self._players),
            *[("devices", _("Keys and gamepads"), self._devices)] * screen.entry.at_once,
        ]
        buttons = [
            Button(name="resume", label=_("Play on"), press=self.back, main=True),
            *(
                Button(
                    name=name,
                    label=label,
                    press=press,
                    colour=SAND,
                    enabled=not screen.match.outcome,
                )
                for name, label, press in changes
            ),
            summary_button(stage, self.behind, screen.entry),
            Button(name="settings", label=_("Settings"), press=self._settings, colour=SAND),
            Button(name="home", label=_("Save and leave"), press=stage.go_home, colour=SAND),
        ]
        place_column(buttons, complex(*self.box.midtop) + 92j, 380)
        return [*buttons]

    def _players(self) -> None:
        self.stage.replace(Players(self.stage, self.behind, self._screen.match, self._reseat))

    def _devices(self) -> None:
        match = self._screen.match
        self.stage.replace(Claims(self.stage, self.behind, match.game, match.seats, self._reseat))

    def _settings(self) -> None:
        self.stage.replace(SettingsScreen(self.stage, self.behind))
