"""Choosing how much help each person gets."""

from functools import partial

from pygame import FRect

from sprites.palette import SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT
from worm_race.screens.dialogs.cast import Cast
from worm_race.table.help import Help
from worm_race.table.roster import Roster
from worm_race.words import _

_NAMES, _COLUMN, _ROW, _HEAD = 290, 240, 66, 170


class HelpDialog(Dialog):
    """The dialog with a row for each person, and a column for each level of help."""

    def __init__(self, stage: Stage, behind: Behind, help: Help, roster: Roster) -> None:
        super().__init__(stage, behind)
        self._help, self._roster = help, roster
        self._cast = Cast.of(roster.match)
        self.size = (
            _NAMES + _COLUMN * len(help.levels) + 36,
            _HEAD + _ROW * len(roster.people) + 100,
        )

    def title(self) -> str:
        return _("How much help?")

    def targets(self) -> list[Target]:
        settings, options = self.stage.settings, list[Target]()
        for row, seat in enumerate(self._roster.people):
            person = self._roster.person(seat)
            levels = [
                Option(
                    name=f"{name} {seat + 1}",
                    sign=level.sign,
                    label=_(level.label),
                    chosen=name == self._help.chosen(settings, person),
                    press=partial(self._help.choose, settings, person, name),
                )
                for name, level in self._help.levels.items()
            ]
            place_options(levels, self._groove(row))
            options += levels
        return [*options, self.closing_button(_("Play on"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for column, level in enumerate(self._help.levels.values()):
            box = FRect(self._groove(0).left + _COLUMN * column + 10, self.box.top + 86, 220, 82)
            canvas.paragraph(_(level.about), box, Style(17, SOFT_INK), CENTRE)
        for row, seat in enumerate(self._roster.people):
            draw_groove(canvas, groove := self._groove(row))
            self._cast.draw(canvas, seat, at := complex(self.box.left + 62, groove.centery))
            canvas.text(self._roster.name(seat), at + 38, Style(21, bold=True), room=_NAMES - 108)

    def _groove(self, row: int) -> FRect:
        corner = self.box.left + _NAMES, self.box.top + _HEAD + _ROW * row + 5
        return FRect(corner, (_COLUMN * len(self._help.levels), BUTTON_HEIGHT))
