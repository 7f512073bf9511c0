"""The pause menu."""

from collections.abc import Callable

from pygame import FRect

from games.match import Match
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.intents import Intent
from worm_race.engine.picture_buttons import PictureButton, badge, painted
from worm_race.engine.switches import draw_groove
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token
from worm_race.phones.host import Host
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.dialogs.devices import DevicesDialog
from worm_race.screens.dialogs.help import HelpDialog
from worm_race.screens.dialogs.phones import JOIN, invite
from worm_race.screens.dialogs.settings import SettingsScreen
from worm_race.screens.learn.screen import Leaflet
from worm_race.screens.match.players import PlayersDialog
from worm_race.storage.cups import stage_of
from worm_race.table.help import COACH, draw_owl
from worm_race.table.screen import TableScreen
from worm_race.tables.cups import stage_heading
from worm_race.words import _


class Pause(Dialog):
    """The dialog that stops a match."""

    stage: App
    size = (780, 624)

    def __init__(
        self,
        stage: App,
        screen: TableScreen,
        open_freely: Callable[[Match], None],
        host: Host | None,
    ) -> None:
        super().__init__(stage, screen.draw)
        self._open_freely, self._host = open_freely, host
        self._screen, self._reseat = screen, screen.live.reseat
        self._opener, self._secrets = stage.input.device, not screen.table.turn
        self._over, self._saved = bool(screen.match.outcome), stage.home.library.has(screen.live)

    def title(self) -> str:
        live = self._screen.live
        if in_a_cup := stage_of(live.match, self.stage.home.library.stamp(live)):
            return stage_heading(*in_a_cup)
        return _("Menu") if self._over else _("Paused")

    def intercept(self, intent: Intent) -> bool:
        """Another's gamepad may be in the middle of a secret bid, which the focus would show."""
        return intent.slot is not None and intent.device != self._opener and self._secrets

    def targets(self) -> list[Target]:
        box, tray, things = self.box, self._tray.inflate(-24, -28), self._things()
        across = -(-len(things) // 2)
        for number, thing in enumerate(things):
            row, column = divmod(number, across)
            width, count = tray.width / across, min(across, len(things) - across * row)
            left = tray.centerx + width * (column - count / 2)
            thing.box = FRect(left, tray.top + tray.height / 2 * row, width, tray.height / 2 - 6)
        back = _("Back to the table") if self._over else _("Play on")
        resume = Token(name="resume", sign="play", label=back, press=self.back, main=True)
        resume.box, resume.letters = box_at(complex(*box.midtop) + 130j, 420, 76), 28
        leave = _("Save and leave") if self._saved and not self._over else _("Main menu")
        home = Token(name="home", sign="home", label=leave, press=self.stage.go_home)
        home.box = box_at(complex(*box.midbottom) - 62j, 420, 62)
        return [resume, *things, home]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_groove(canvas, self._tray)

    @property
    def _tray(self) -> FRect:
        return FRect(self.box.left + 36, self.box.top + 190, self.box.width - 72, 316)

    def _things(self) -> list[PictureButton]:
        entry, playing = self._screen.entry, not self._over
        physics = _("Hide the physics") if self.stage.physics.shown else _("Show the physics")
        devices, free = _("Keys and gamepads"), _("Open on the free table")
        coached = playing and entry.game.advises and bool(self._screen.roster.people)
        phones = bool(self._host and self._host.people)
        offered = [
            (playing, "players", _("Change players"), self._draw_players, self._players),
            (playing and entry.at_once, "devices", devices, badge("pad", "blue"), self._devices),
            (playing and phones, "phones", _(JOIN), badge("phone", "green"), self._phones),
            (coached, "coach", _("The coach"), _draw_the_coach, self._coach),
            (entry.has_demos, "rules", _("How to play"), badge("question", "red"), self._rules),
            (bool(entry.free_table), "free", free, painted("glove"), self._free),
            (True, "show physics", physics, badge("joints", "violet"), self._physics),
            (True, "settings", _("Settings"), painted("cog"), self._settings),
        ]
        return [
            PictureButton(name=name, label=label, picture=picture, press=press)
            for wanted, name, label, picture, press in offered
            if wanted
        ]

    def _draw_players(self, canvas: Canvas) -> None:
        cast, count = Cast.of(match := self._screen.match), len(match.seats)
        for seat in range(count):
            cast.draw(canvas, seat, min(42, 96 / count) * (seat - (count - 1) / 2), 56)

    def _rules(self) -> None:
        self.stage.push(Leaflet(self.stage, self._screen.entry))

    def _players(self) -> None:
        self.stage.replace(PlayersDialog(self.stage, self.behind, self._screen.match, self._reseat))

    def _devices(self) -> None:
        self.stage.replace(DevicesDialog.of(self.stage, self.behind, self._screen.live))

    def _phones(self) -> None:
        assert self._host
        self.back()
        invite(self.stage, self.behind, self._host)

    def _coach(self) -> None:
        self.stage.replace(HelpDialog.of(self.stage, self.behind, COACH, self._screen.roster))

    def _free(self) -> None:
        self.back()
        self._open_freely(self._screen.match)

    def _physics(self) -> None:
        self.stage.physics.toggle()
        self.back()

    def _settings(self) -> None:
        self.stage.replace(SettingsScreen(self.stage, self.behind))


def _draw_the_coach(canvas: Canvas) -> None:
    draw_owl(canvas, "calm", 0, 0.72)
