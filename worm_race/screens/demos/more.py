"""What a demo keeps behind its More button."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from worm_race.engine.dialog import Dialog
from worm_race.engine.player import change_pace
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token
from worm_race.screens.demos.player import DemoPlayer
from worm_race.words import N_, _

_PACES = {1.0: N_("normal"), 2.0: N_("fast"), 4.0: N_("very fast"), 0.5: N_("slow")}
_ROW = 100


class More(Dialog):
    """The dialog with a demo's pace, and the teacher's ways on."""

    heading = N_("More")
    size = (680, 492)

    def __init__(
        self, demo: DemoPlayer, present: Callable[[], None], take_over: Callable[[], None]
    ) -> None:
        super().__init__(demo.stage, demo.draw)
        self._demo, self._present, self._take_over = demo, present, take_over

    def targets(self) -> list[Target]:
        rows = [
            Token(
                name="pace",
                sign="clock",
                label=_("Speed: {pace}").format(pace=_(_PACES[self._demo.pace])),
                note=_("Press to change how fast the demo plays."),
                press=partial(change_pace, self._demo),
            ),
            Token(
                name="present",
                sign="easel",
                label=_("Present to a class"),
                note=_("Large words, and one step at each press."),
                press=partial(self.close_and, self._present),
                shortcut="p",
            ),
            Token(
                name="take over",
                sign="people",
                label=_("Play every seat from here"),
                note=_("Leave the lesson, and move all the pieces as you like."),
                press=partial(self.close_and, self._take_over),
            ),
        ]
        box = self.box
        for number, row in enumerate(rows):
            row.box = FRect(box.left + 32, box.top + 92 + _ROW * number, box.width - 64, _ROW - 12)
            row.letters = 23
        return [*rows, self.closing_button(_("Back to the demo"))]
