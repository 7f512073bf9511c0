"""Choosing how much help each person gets."""

from functools import partial

from pygame import FRect

from sprites import pieces
from sprites.palette import SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, choice
from worm_race.table.help import Help
from worm_race.table.roster import Roster
from worm_race.words import _

_NAMES, _COLUMN, _ROW, _HEAD = 250, 240, 64, 170


class HelpDialog(Dialog):
    """The dialog with a row for each person, and a column for each level of help."""

    def __init__(self, stage: Stage, behind: Behind, help: Help, roster: Roster) -> None:
        super().__init__(stage, behind)
        self._help, self._roster = help, roster
        self.size = (
            _NAMES + _COLUMN * len(help.levels) + 30,
            _HEAD + _ROW * len(roster.people) + 100,
        )

    def title(self) -> str:
        return _("How much help?")

    def targets(self) -> list[Target]:
        settings, buttons = self.stage.settings, list[Target]()
        for row, seat in enumerate(self._roster.people):
            person = self._roster.person(seat)
            for column, (name, level) in enumerate(self._help.levels.items()):
                chosen = name == self._help.chosen(settings, person)
                press = partial(self._help.choose, settings, person, name)
                buttons.append(choice(f"{name} {seat + 1}", _(level.label), chosen, press))
                buttons[-1].box = box_at(self._cell(row, column), _COLUMN - 10, BUTTON_HEIGHT)
        return [*buttons, self.closing_button(_("Play on"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for column, level in enumerate(self._help.levels.values()):
            box = FRect(self._cell(0, column).real - _COLUMN / 2 + 10, self.box.top + 82, 220, 82)
            canvas.paragraph(_(level.about), box, Style(17, SOFT_INK), CENTRE)
        for row, seat in enumerate(self._roster.people):
            at = complex(self.box.left + 50, self._cell(row, 0).imag)
            canvas.stamp(pieces.bead(canvas.px(36), self._roster.paints[seat]), at)
            canvas.text(self._roster.name(seat), at + 28, Style(21, bold=True), room=_NAMES - 84)

    def _cell(self, row: int, column: int) -> complex:
        corner = complex(*self.box.topleft) + complex(_NAMES, _HEAD)
        return corner + complex(_COLUMN * (column + 0.5), _ROW * (row + 0.5))
