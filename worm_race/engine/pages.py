"""Rows in pages, which suit every device better than scrolling does."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from sprites.palette import SAND, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.widgets import Button, place_row, player_button

Row = TypeVar("Row")
_WAYS = [("previous", -1), ("next", 1)]


class Pages:
    """The page that is open of a long list."""

    def __init__(self, rows: int) -> None:
        self._rows, self._count = rows, 1
        self.page = 0

    def of(self, rows: Sequence[Row]) -> list[tuple[int, Row]]:
        """Those on the page, each with its number from 1."""
        self._count = max(1, -(-len(rows) // self._rows))
        self.turn(0)
        start = self.page * self._rows
        return list(enumerate(rows[start : start + self._rows], start + 1))

    def turn(self, way: int) -> None:
        self.page = max(0, min(self._count - 1, self.page + way))

    def buttons(self, canvas: Canvas, at: complex) -> list[Button]:
        buttons = []
        if self._count > 1:
            for name, way in _WAYS:
                buttons.append(button := player_button(name, partial(self.turn, way)))
                button.colour, button.enabled = SAND, 0 <= self.page + way < self._count
        place_row(canvas, buttons, at, CENTRE, gap=110)
        return buttons

    def draw(self, canvas: Canvas, at: complex) -> None:
        if self._count > 1:
            canvas.text(f"{self.page + 1} / {self._count}", at, Style(19, SOFT_INK), CENTRE, 100)
