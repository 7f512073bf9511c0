"""The tear-off calendar on the menu's table."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from sprites.palette import INK, PAPER
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.focus import draw_ring
from worm_race.engine.geometry import box_at
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Painted
from worm_race.screens.menu.daily.days import Days
from worm_race.storage.challenges import first_try, streak
from worm_race.storage.library import Listing
from worm_race.storage.stamp import today
from worm_race.tables.challenges import LEAF, draw_flame, draw_leaf
from worm_race.words import _
from worm_race.words.phrases import points

WIDTH = 196
"""With the dice that lie beside it."""
_DICE = [("purple-5", 87 + 22j, 18), ("yellow-3", 92 + 58j, -14)]


class Leaf:
    """Today's leaf, with the streak and the score of whoever played a day's dice last."""

    def __init__(self, app: App) -> None:
        self._app, self.day = app, today()
        self.played: dict[date, list[Listing]] = {}
        self.look_again()

    def look_again(self) -> None:
        self._days = Days(self._app)

    def update(self) -> bool:
        was, self.day = self.day, today()
        if (read := self._days.update()) and not self._days.reading:
            self.played = self._days.of(self._days.names()[0])
        return read or was != self.day

    def widget(self, at: complex, press: Callable[[], object], focused: bool) -> Painted:
        paint = partial(self._paint, focused)
        return Painted(name="daily", box=box_at(at, *LEAF), press=press, paint=paint, ringed=False)

    def _words(self) -> str:
        first = first_try(self.played.get(self.day, ()))
        if not (first and first.stamp.winners and not first.stamp.practice):
            return _("Today's dice")
        [score] = first.stamp.scores
        return points(score)

    def _paint(self, focused: bool, canvas: Canvas, at: complex, hot: bool) -> None:
        pad = Tilted(canvas, at - 6j * hot, -4)
        draw_leaf(pad, self.day, self._words())
        if focused:
            draw_ring(pad, box_at(2j, *LEAF), 7)
        for face, spot, turn in _DICE:
            canvas.picture("sheets/cube-shadow", at + spot, 6.4)
            canvas.picture(f"sheets/cube-{face}", at + spot, 6.4, turn=turn)
        if days := streak(self.played, self.day):
            badge = FRect(at.real + 52, at.imag - 58, 54 + 12 * len(str(days)), 40)
            canvas.panel(badge, INK, 20, lift=2)
            draw_flame(canvas, complex(*badge.midleft) + 21 - 4j, 40)
            words = complex(badge.centerx + 14, badge.centery)
            canvas.text(str(days), words, Style(22, PAPER, bold=True, grows=False), CENTRE)
