"""The pause menu."""

from functools import partial

from sprites.palette import SAND, SOFT_INK
from worm_race.catalogue import Entry
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.settings import Speed
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, choice, place_column, place_row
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


def summary_button(stage: Stage, behind: Behind, entry: Entry) -> Button:
    def show() -> None:
        stage.push(Summary(stage, behind, entry))

    return Button(name="rules", label=_("How to play"), press=show, colour=SAND)


class Pause(Sheet):
    size = (540, 510)

    def __init__(self, stage: Stage, screen: TableScreen) -> None:
        super().__init__(stage, screen.draw)
        self._screen = screen

    def title(self) -> str:
        return _("Paused")

    def targets(self) -> list[Target]:
        stage, top = self.stage, complex(*self.box.midtop)
        buttons = [
            Button(name="resume", label=_("Play on"), press=self.back, main=True),
            summary_button(stage, self.behind, self._screen.entry),
            full_screen_button(stage),
            Button(name="give up", label=_("Give up this match"), press=self._give_up, colour=SAND),
        ]
        place_column(buttons[:-1], top + 92j, 340)
        place_column(buttons[-1:], top + 424j, 340)
        speeds = [
            choice(
                speed.name.lower(),
                _(label),
                speed is stage.settings.speed,
                partial(setattr, stage.settings, "speed", speed),
            )
            for speed, label in _SPEEDS.items()
        ]
        place_row(stage.canvas, speeds, top + 362j, CENTRE)
        return [*buttons[:-1], *speeds, buttons[-1]]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        at = complex(*self.box.midtop) + 312j
        canvas.text(_("How fast moves are shown"), at, Style(18, SOFT_INK), CENTRE)

    def _give_up(self) -> None:
        self.stage.replace(GiveUp(self.stage, self._screen))


class GiveUp(Sheet):
    """Its buttons lie clear of the one that opens it, so that a second click does no harm."""

    size = (560, 176)

    def __init__(self, stage: Stage, screen: TableScreen) -> None:
        super().__init__(stage, screen.draw)
        self._leave = partial(stage.close, screen)

    def title(self) -> str:
        return _("End this match for everyone?")

    def targets(self) -> list[Target]:
        buttons = [
            Button(name="home", label=_("Yes, end it"), press=self._leave, colour=SAND),
            Button(name="resume", label=_("No, play on"), press=self.back, main=True),
        ]
        place_row(self.stage.canvas, buttons, complex(*self.box.midtop) + 118j, CENTRE, gap=20)
        return [*buttons]
