"""What a demo keeps behind its More button."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from worm_race.engine.dialog import Dialog
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token
from worm_race.words import N_, _

_PACES = {1.0: N_("normal"), 2.0: N_("fast"), 4.0: N_("very fast"), 0.5: N_("slow")}
_ROW = 100


class Pace:
    """How fast demos are played."""

    factor = 1.0

    def change(self) -> None:
        paces = list(_PACES)
        self.factor = paces[(paces.index(self.factor) + 1) % len(paces)]


class More(Dialog):
    """The dialog with a demo's pace, and the teacher's ways on."""

    size = (680, 492)

    def __init__(
        self, demo: Scene, pace: Pace, present: Callable[[], None], take_over: Callable[[], None]
    ) -> None:
        super().__init__(demo.stage, demo.draw)
        self._pace, self._present, self._take_over = pace, present, take_over

    def title(self) -> str:
        return _("More")

    def targets(self) -> list[Target]:
        rows = [
            Token(
                name="pace",
                sign="clock",
                label=_("Speed: {pace}").format(pace=_(_PACES[self._pace.factor])),
                note=_("Press to change how fast the demo plays."),
                press=self._pace.change,
            ),
            Token(
                name="present",
                sign="easel",
                label=_("Present to a class"),
                note=_("Large words, and one step at each press."),
                press=partial(self._leave, self._present),
                shortcut="p",
            ),
            Token(
                name="take over",
                sign="people",
                label=_("Play every seat from here"),
                note=_("Leave the lesson, and move all the pieces as you like."),
                press=partial(self._leave, self._take_over),
            ),
        ]
        box = self.box
        for number, row in enumerate(rows):
            row.box = FRect(box.left + 32, box.top + 92 + _ROW * number, box.width - 64, _ROW - 12)
            row.letters = 23
        return [*rows, self.closing_button(_("Back to the demo"))]

    def _leave(self, then: Callable[[], None]) -> None:
        self.back()
        then()
