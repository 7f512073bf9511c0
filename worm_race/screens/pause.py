"""The pause menu."""

from collections.abc import Callable
from functools import partial

from games.match import Seat
from sprites.palette import SAND, SOFT_INK
from worm_race.catalogue import Entry
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.settings import Speed
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, choice, place_column, place_row
from worm_race.screens.app import App
from worm_race.screens.players import Players
from worm_race.screens.sheet import Behind, Sheet
from worm_race.screens.summary import Summary
from worm_race.screens.table import TableScreen
from worm_race.words import N_, _

_SPEEDS = {
    Speed.SLOW: N_("Slow"),
    Speed.NORMAL: N_("Normal"),
    Speed.FAST: N_("Fast"),
    Speed.INSTANT: N_("Instant"),
}


def full_screen_button(stage: Stage) -> Button:
    label = _("Leave full screen") if stage.settings.full_screen else _("Full screen")
    return Button(name="screen", label=label, press=stage.settings.toggle_full_screen, colour=SAND)


def summary_button(stage: App, behind: Behind, entry: Entry) -> Button:
    def show() -> None:
        stage.push(Summary(stage, behind, entry))

    return Button(name="rules", label=_("How to play"), press=show, colour=SAND)


class Pause(Sheet):
    stage: App
    size = (540, 576)

    def __init__(
        self, stage: App, screen: TableScreen, reseat: Callable[[tuple[Seat, ...]], None]
    ) -> None:
        super().__init__(stage, screen.draw)
        self._screen, self._reseat = screen, reseat

    def title(self) -> str:
        return _("Paused")

    def targets(self) -> list[Target]:
        stage, top = self.stage, complex(*self.box.midtop)
        buttons = [
            Button(name="resume", label=_("Play on"), press=self.back, main=True),
            Button(
                name="players",
                label=_("Change players"),
                press=self._players,
                colour=SAND,
                enabled=not self._screen.match.outcome,
            ),
            summary_button(stage, self.behind, self._screen.entry),
            full_screen_button(stage),
            Button(
                name="home",
                label=_("Save and leave"),
                press=stage.go_home,
                colour=SAND,
            ),
        ]
        place_column(buttons[:-1], top + 92j, 340)
        place_column(buttons[-1:], top + 490j, 340)
        speeds = [
            choice(
                speed.name.lower(),
                _(label),
                speed is stage.settings.speed,
                partial(setattr, stage.settings, "speed", speed),
            )
            for speed, label in _SPEEDS.items()
        ]
        place_row(stage.canvas, speeds, top + 428j, CENTRE)
        return [*buttons[:-1], *speeds, buttons[-1]]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        at = complex(*self.box.midtop) + 378j
        canvas.text(_("How fast moves are shown"), at, Style(18, SOFT_INK), CENTRE)

    def _players(self) -> None:
        self.stage.replace(Players(self.stage, self.behind, self._screen.match, self._reseat))
