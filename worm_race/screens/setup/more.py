"""The part of set-up that a newcomer need not see."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from worm_race.engine.canvas import LEFT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Widget, choice, place_row
from worm_race.table.choices import Choice
from worm_race.words import _

_ROW = 68


class MoreChoices(Dialog):
    """The dialog of the choices that have no pictures. It edits set-up's `chosen` in place."""

    def __init__(
        self, stage: Stage, behind: Behind, rows: Sequence[Choice], chosen: dict[str, Any]
    ) -> None:
        super().__init__(stage, behind)
        self._rows, self._chosen = rows, chosen
        self.size = (760, 190 + _ROW * len(rows))

    def title(self) -> str:
        return _("More choices")

    def targets(self) -> list[Target]:
        widgets = list[Widget]()
        for number, row in enumerate(self._rows):
            buttons = [
                choice(
                    f"{row.key} {value}",
                    _(label),
                    value == row.pick(self._chosen),
                    partial(self._chosen.update, {row.key: value}),
                )
                for value, label in row.values.items()
            ]
            place_row(self.stage.canvas, buttons, self._start(number) + 220, LEFT, gap=6, room=470)
            widgets += buttons
        return [*widgets, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, row in enumerate(self._rows):
            canvas.text(_(row.label), self._start(number), Style(21, bold=True), room=210)

    def _start(self, row: int) -> complex:
        return complex(*self.box.topleft) + 40 + (122 + _ROW * row) * 1j
