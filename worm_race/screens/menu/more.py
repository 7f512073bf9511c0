"""The part of set-up that a newcomer need not see."""

from dataclasses import replace
from functools import partial
from typing import Any

from games.look import look_of, with_look
from games.match import Seat
from worm_race.engine.canvas import LEFT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget, choice, place_row
from worm_race.table.choices import Choice
from worm_race.table.entry import AnyEntry
from worm_race.words import _
from worm_race.words.seats import seat_colours, seat_name

_ROW = 63


class MoreChoices(Dialog):
    """The dialog of a game's choices. It edits set-up's `chosen` and `seats` in place."""

    def __init__(
        self,
        stage: Stage,
        behind: Behind,
        entry: AnyEntry,
        chosen: dict[str, Any],
        seats: list[Seat],
    ) -> None:
        super().__init__(stage, behind)
        self._entry, self._chosen, self._seats = entry, chosen, seats
        self._rows = [*entry.choices, *entry.seat_choices]
        self.size = (1060, 190 + _ROW * len(self._rows))

    def title(self) -> str:
        return _("More choices")

    def targets(self) -> list[Target]:
        canvas, widgets = self.stage.canvas, list[Widget]()
        for number, row in enumerate(self._rows):
            buttons = self._values(row) if row in self._entry.choices else self._each_seat(row)
            place_row(canvas, buttons, self._start(number) + 170, LEFT, gap=6)
            widgets += buttons
        return [*widgets, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, row in enumerate(self._rows):
            canvas.text(_(row.label), self._start(number), Style(21, bold=True), room=160)

    def _start(self, row: int) -> complex:
        return complex(*self.box.topleft) + 40 + (122 + _ROW * row) * 1j

    def _values(self, row: Choice) -> list[Button]:
        now = row.pick(self._chosen)
        return [
            choice(
                f"{row.key} {value}",
                _(label),
                value == now,
                partial(self._chosen.update, {row.key: value}),
            )
            for value, label in row.values.items()
        ]

    def _each_seat(self, row: Choice) -> list[Button]:
        """A button for each seat, which goes on to the next value."""
        game, buttons, values = self._entry.game.name, [], list(row.values)
        for seat, colour in enumerate(seat_colours(game, self._seats)):
            now = row.pick(look_of(self._seats[seat].extras))
            label = f"{seat_name(game, self._seats[seat], colour)}: {_(row.values[now])}"
            following = partial(
                self._set, seat, row.key, values[(values.index(now) + 1) % len(values)]
            )
            buttons.append(choice(f"{row.key} {seat + 1}", label, now != values[0], following))
            buttons[-1].width = min(400, 816 / len(self._seats) - 6)
        return buttons

    def _set(self, seat: int, key: str, value: Any) -> None:
        sitter = self._seats[seat]
        self._seats[seat] = replace(sitter, extras=with_look(sitter.extras, key, value))
