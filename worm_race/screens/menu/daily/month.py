"""A month of the calendar, with a person's scores pencilled in."""

import calendar
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from sprites import pencil
from sprites.palette import ACCENT, ALARM, INK, SAND, SOFT_INK, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.cards import draw_card, draw_ribbon
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.widgets import Painted, Token, Widget
from worm_race.storage.challenges import as_counted, first_try
from worm_race.storage.library import Listing
from worm_race.tables.challenges import draw_flame
from worm_race.words import _
from worm_race.words.challenges import WEEKDAYS, month_name

_RED: Colour = (196, 48, 42)
_PLAYED: Colour = (255, 222, 170)
_HEAD, _MARGIN = 124, 22


class Month:
    """The page of the day that is chosen. A day can be chosen once it has come, or been played."""

    def __init__(
        self,
        box: FRect,
        chosen: date,
        today: date,
        played: Mapping[date, Sequence[Listing]],
        choose: Callable[[date], None],
    ) -> None:
        self._box, self._chosen, self._today = box, chosen, today
        self._played, self._choose = played, choose
        self._weeks = calendar.monthcalendar(chosen.year, chosen.month)

    def widgets(self) -> list[Widget]:
        widgets, last = list[Widget](), max([self._today, *self._played])
        for name, way in [("previous", -1), ("next", 1)]:
            year, month = divmod(12 * self._chosen.year + self._chosen.month - 1 + way, 12)
            turn = Token(name=name, sign=name, shortcut=name, guarded=False)
            turn.box = box_at(complex(*self._box.midtop) + 300 * way + 52j, 64, 54)
            turn.enabled = (date.min.year, 0) <= (year, month) < (last.year, last.month)
            if turn.enabled:
                turn.press = partial(self._choose, self._first_of(year, month + 1))
            widgets.append(turn)
        for day, box in self._cells().items():
            paint, press = partial(self._paint, day, box), partial(self._choose, day)
            cell = Painted(name=f"day {day.day}", box=box, paint=paint, press=press, guarded=False)
            cell.enabled = self._has_come(day)
            widgets.append(cell)
        return widgets

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, box := self._box)
        draw_ribbon(canvas, at := complex(*box.midtop) + 56j, 380, _RED)
        title = f"{month_name(self._chosen)} {self._chosen.year}"
        canvas.text(title, at - 5j, Style(34, WHITE, bold=True), CENTRE, 350)
        for column, name in enumerate(WEEKDAYS):
            at = complex(self._cell(0, column).centerx, box.top + _HEAD - 11)
            canvas.text(_(name), at, Style(17, SOFT_INK, bold=True, grows=False), CENTRE)

    def _has_come(self, day: date) -> bool:
        return day <= self._today or day in self._played

    def _first_of(self, year: int, month: int) -> date:
        """The day to choose in another month."""
        first = date(year, month, 1)
        return self._today if first == self._today.replace(day=1) else first

    def _cell(self, row: int, column: int) -> FRect:
        width = (self._box.width - 2 * _MARGIN) / len(WEEKDAYS)
        height = (self._box.height - _HEAD - _MARGIN) / len(self._weeks)
        left, top = self._box.left + _MARGIN, self._box.top + _HEAD
        return FRect(left + width * column, top + height * row, width, height).inflate(-6, -6)

    def _cells(self) -> dict[date, FRect]:
        return {
            self._chosen.replace(day=number): self._cell(row, column)
            for row, week in enumerate(self._weeks)
            for column, number in enumerate(week)
            if number
        }

    def _paint(self, day: date, box: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
        played, come = day in self._played, self._has_come(day)
        if day == self._chosen:
            canvas.panel(box.inflate(8, 8), ACCENT, 14, lift=2)
        if come:
            ground = _PLAYED if played else WHITE
            canvas.panel(box, mix(ground, ACCENT, 0.25 * hot), 10, lift=1)
        else:
            canvas.panel(box, SAND, 10, opacity=0.5)
        corner, ink = complex(*box.topleft) + 19 + 18j, INK if come else SOFT_INK
        if day == self._today:
            canvas.disc(corner, 15, ALARM)
        style = Style(18, WHITE if day == self._today else ink, bold=come, grows=False)
        canvas.text(str(day.day), corner, style, CENTRE)
        if played:
            draw_flame(canvas, complex(*box.topright) - 16 + 17j, 22)
            _write_score(canvas, first_try(self._played[day]), box)
        elif day == self._today:
            canvas.picture("sheets/cube-purple-5", middle(box) + 12 + 8j, 5.6, turn=12)


def _write_score(canvas: Canvas, first: Listing | None, box: FRect) -> None:
    """An unfinished one is faint, and trails off. Practice alone gets a tick."""
    stamp = first and as_counted(first).stamp
    signs, whole = (str(stamp.scores[0]), stamp.winners) if stamp else (pencil.TICK, True)
    at = complex(box.centerx - 12 * (not whole), box.bottom - 0.33 * box.height)
    for index, sign in enumerate(signs):
        spot = at + 18 * (index - (len(signs) - 1) / 2)
        canvas.stamp(pencil.written(canvas.px(31), sign, 1, index), spot, 1 if whole else 0.75)
    if not whole:
        canvas.dots([at + 9 * len(signs) + 6 + 7 * n + 11j for n in range(3)], 1.8, SOFT_INK)
