"""Choosing how much help each person gets, from the table or from the coach."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sprites.palette import SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT
from worm_race.screens.dialogs.cast import Cast
from worm_race.table.help import Help, draw_owl
from worm_race.table.roster import Roster
from worm_race.words import _

_NAMES, _COLUMN, _ROW, _HEAD, _OWLS = 290, 240, 66, 170, 96


class Sitter(NamedTuple):
    """A person in the dialog."""

    seat: int
    name: str
    person: str
    """What their choice is remembered by."""


class HelpDialog(Dialog):
    """The dialog with a row for each person, and a column for each level of help."""

    def __init__(
        self, stage: Stage, behind: Behind, help: Help, cast: Cast, sitters: Sequence[Sitter]
    ) -> None:
        super().__init__(stage, behind)
        self._help, self._cast, self._sitters = help, cast, sitters
        self.heading = help.title
        self._head = _HEAD + _OWLS * any(level.owl for level in help.levels.values())
        self.size = _NAMES + _COLUMN * len(help.levels) + 36, self._head + _ROW * len(sitters) + 100

    @classmethod
    def of(cls, stage: Stage, behind: Behind, help: Help, roster: Roster) -> "HelpDialog":
        """For all the people in a match."""
        sitters = [Sitter(seat, roster.name(seat), roster.person(seat)) for seat in roster.people]
        return cls(stage, behind, help, Cast.of(roster.match), sitters)

    def targets(self) -> list[Target]:
        settings, options = self.stage.settings, list[Target]()
        for row, (seat, _name, person) in enumerate(self._sitters):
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
        return [*options, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        first = self._groove(0)
        for column, level in enumerate(self._help.levels.values()):
            box = FRect(first.left + _COLUMN * column + 10, first.top - 89, 220, 82)
            canvas.paragraph(_(level.about), box, Style(17, SOFT_INK), CENTRE)
            if level.owl:
                draw_owl(canvas, level.owl, complex(*box.midtop) - _OWLS / 2 * 1j)
        for row, (seat, name, _person) in enumerate(self._sitters):
            draw_groove(canvas, groove := self._groove(row))
            self._cast.draw(canvas, seat, at := complex(self.box.left + 62, groove.centery))
            canvas.text(name, at + 38, Style(21, bold=True), room=_NAMES - 108)

    def _groove(self, row: int) -> FRect:
        corner = self.box.left + _NAMES, self.box.top + self._head + _ROW * row + 5
        return FRect(corner, (_COLUMN * len(self._help.levels), BUTTON_HEIGHT))
