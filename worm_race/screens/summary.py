"""A game's rules on one sheet."""

from sprites.palette import INK
from worm_race.catalogue import Entry
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens.sheet import Behind, Sheet
from worm_race.words import _

_TEXT = Style(20)


class Summary(Sheet):
    size = (980, 660)

    def __init__(self, stage: Stage, behind: Behind, entry: Entry) -> None:
        super().__init__(stage, behind)
        self._entry = entry

    def title(self) -> str:
        return _("How to play {game}").format(game=_(self._entry.title))

    def targets(self) -> list[Target]:
        close = Button(name="close", label=_("Got it"), press=self.back, main=True)
        place_row(self.stage.canvas, [close], complex(*self.box.midbottom) - 52j, CENTRE)
        return [close]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        at = complex(*self.box.topleft) + 50 + 112j
        for heading, rule in self._entry.summary:
            canvas.text(_(heading), at, Style(22, INK, bold=True), room=140)
            for line in canvas.wrapped(_(rule), _TEXT, self.box.width - 250):
                canvas.text(line, at + 150, _TEXT)
                at += 27j
            at += 20j
