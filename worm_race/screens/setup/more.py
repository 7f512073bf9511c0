"""The part of set-up that a newcomer need not see."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, Widget
from worm_race.table.choices import Choice
from worm_race.words import N_, _

_ROW = 68


class MoreChoices(Dialog):
    """The dialog of the choices that have no pictures. It edits set-up's `chosen` in place."""

    heading = N_("More choices")

    def __init__(
        self, stage: Stage, behind: Behind, rows: Sequence[Choice], chosen: dict[str, Any]
    ) -> None:
        super().__init__(stage, behind)
        self._rows, self._chosen = rows, chosen
        self.size = (820, 190 + _ROW * len(rows))

    def targets(self) -> list[Target]:
        widgets = list[Widget]()
        for number, row in enumerate(self._rows):
            options = [
                Option(
                    name=f"{row.key} {value}",
                    label=_(label),
                    chosen=value == row.pick(self._chosen),
                    press=partial(self._chosen.update, {row.key: value}),
                )
                for value, label in row.values.items()
            ]
            place_options(options, self._groove(number))
            widgets += options
        return [*widgets, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, row in enumerate(self._rows):
            draw_groove(canvas, groove := self._groove(number))
            at = complex(self.box.left + 40, groove.centery)
            canvas.text(_(row.label), at, Style(21, bold=True), room=210)

    def _groove(self, row: int) -> FRect:
        return FRect(self.box.left + 260, self.box.top + 96 + _ROW * row, 520, BUTTON_HEIGHT)
