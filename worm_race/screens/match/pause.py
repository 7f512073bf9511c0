"""The pause menu."""

from collections.abc import Callable

from games.match import Match
from sprites.palette import SAND
from worm_race.engine.app import App
from worm_race.engine.dialog import Dialog
from worm_race.engine.intents import Intent
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_column
from worm_race.screens.dialogs.devices import DevicesDialog
from worm_race.screens.dialogs.settings import SettingsScreen
from worm_race.screens.learn.screen import rules_buttons
from worm_race.screens.match.players import PlayersDialog
from worm_race.table.screen import TableScreen
from worm_race.words import _


class Pause(Dialog):
    """The dialog that stops a match."""

    stage: App

    def __init__(
        self, stage: App, screen: TableScreen, open_freely: Callable[[Match], None]
    ) -> None:
        super().__init__(stage, screen.draw)
        self._open_freely = open_freely
        self._screen, self._reseat = screen, screen.live.reseat
        self._opener, self._secrets = stage.input.device, not screen.table.turn
        self._over, self._saved = bool(screen.match.outcome), stage.home.library.has(screen.live)
        self.size = (500, 116 + 66 * len(self._buttons()))

    def title(self) -> str:
        return _("Menu") if self._over else _("Paused")

    def intercept(self, intent: Intent) -> bool:
        """Another's gamepad may be in the middle of a secret bid, which the focus would show."""
        return intent.slot is not None and intent.device != self._opener and self._secrets

    def targets(self) -> list[Target]:
        place_column(buttons := self._buttons(), complex(*self.box.midtop) + 92j, 380)
        return [*buttons]

    def _buttons(self) -> list[Button]:
        stage, screen = self.stage, self._screen
        changes = [("players", _("Change players"), self._players)]
        if screen.entry.at_once:
            changes.append(("devices", _("Keys and gamepads"), self._devices))
        back = _("Back to the table") if self._over else _("Play on")
        leave = _("Save and leave") if self._saved and not self._over else _("Main menu")
        free = Button(name="free", label=_("Open on the free table"), press=self._free, colour=SAND)
        physics = _("Hide the physics") if stage.physics.shown else _("Show the physics")
        return [
            Button(name="resume", label=back, press=self.back, main=True),
            *(
                Button(name=name, label=label, press=press, colour=SAND)
                for name, label, press in changes
                if not self._over
            ),
            *rules_buttons(stage, screen.entry),
            *([free] if screen.entry.free_table else []),
            Button(name="show physics", label=physics, press=self._physics, colour=SAND),
            Button(name="settings", label=_("Settings"), press=self._settings, colour=SAND),
            Button(name="home", label=leave, press=stage.go_home, colour=SAND),
        ]

    def _players(self) -> None:
        self.stage.replace(PlayersDialog(self.stage, self.behind, self._screen.match, self._reseat))

    def _devices(self) -> None:
        match = self._screen.match
        self.stage.replace(
            DevicesDialog(self.stage, self.behind, match.game, match.seats, self._reseat)
        )

    def _free(self) -> None:
        self.back()
        self._open_freely(self._screen.match)

    def _physics(self) -> None:
        self.stage.physics.toggle()
        self.back()

    def _settings(self) -> None:
        self.stage.replace(SettingsScreen(self.stage, self.behind))
