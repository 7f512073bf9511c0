"""The wait while a demo's GIF is made."""

import math
from collections.abc import Callable
from functools import partial

from games import matchfile
from games.demo import Demo, demo_of
from sprites import pieces
from sprites.palette import PAINTS, SAND, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.words import N_, _, language, use_language
from worm_race.workers import Job

_BEADS = 7


class GifDialog(Dialog):
    """The dialog that stays while the worker makes a GIF. Closing it stops the work."""

    heading = N_("Making the GIF…")
    size = (640, 330)
    plays_itself = True

    def __init__(
        self, stage: Stage, behind: Behind, demo: Demo, then: Callable[[bytes], None]
    ) -> None:
        super().__init__(stage, behind)
        self._job = Job(stage.worker, partial(_film, matchfile.encode(demo.match), language()))
        self._then, self._waited = then, 0.0

    def targets(self) -> list[Target]:
        stop = self.closing_button(_("Cancel"))
        stop.main, stop.colour = False, SAND
        return [stop]

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._job.done:
            self.back()
            self._then(self._job.answer())
        return not self.stage.settings.calm

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        centre, time = middle(self.box), 0 if self.stage.settings.calm else self._waited
        for bead in range(_BEADS):
            at = centre + 30 * (bead - _BEADS // 2) + (10 * math.sin(4 * time + bead) - 42) * 1j
            canvas.stamp(pieces.bead(canvas.px(32), PAINTS["green"], False), at)
        words = _("This takes about as long as watching the demo.")
        canvas.paragraph(words, box_at(centre + 30j, 560, 60), Style(19, SOFT_INK), CENTRE)

    def closed(self) -> None:
        self._job.cancel()


def _film(file: bytes, code: str) -> bytes:
    from worm_race.screens.demos.export import gif  # slow to import, and seldom needed

    use_language(code)
    return gif(demo_of(matchfile.decode(file).replay()))
