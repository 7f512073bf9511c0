"""The games' boxes, as they lie on the menu's table."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from sprites import boxes
from sprites.boxes import BASE_DENSITY, DEPTH, FACE
from sprites.icons import icon
from sprites.painted import LID_DENSITY
from sprites.palette import ACCENT, BEECH, INK, PAPER, WALNUT, WHITE, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.focus import draw_ring
from worm_race.engine.geometry import box_at, ease
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Painted, Widget
from worm_race.table.entry import AnyEntry
from worm_race.words import _, language

HEIGHT = 400
"""Of the row of them."""
_LIFT, _LIFT_SECONDS = 15, 0.12
_PLAIN = "", "", WALNUT, 0
_LARGEST, _FIRST, _GAP = 0.72, 1.1, 28  # units to a box's own, and the first game's share of that
_WALL = FACE[1] / 2 * 1j - 1j  # the middle of the front wall
_LEARN = box_at(_WALL + 172, 170, 62)


@dataclass
class GameBox:
    """A box whose lid rises while it is pointed at. It is drawn in its picture's units."""

    entry: AnyEntry
    play: Callable[[], object]
    learn: Callable[[], object]
    at: complex = 0
    zoom: float = 1
    turn: float = 0
    lifted: float = 0
    """From 0 to 1."""

    @property
    def name(self) -> str:
        return self.entry.game.name

    def update(self, seconds: float, hot: bool, calm: bool) -> bool:
        before, step = self.lifted, 1 if calm else seconds / _LIFT_SECONDS
        self.lifted = min(1, before + step) if hot else max(0, before - step)
        return self.lifted != before

    def widgets(self, focused: bool) -> list[Widget]:
        """Its top, and the token on its wall."""
        learn = box_at(self._place(complex(*_LEARN.center)), _LEARN.width * self.zoom, 48)
        top = box_at(self._place(-DEPTH / 2), *(side * self.zoom for side in FACE))
        top.height = min(top.height, learn.top - top.top)
        play = Painted(
            name=self.name, box=top, press=self.play, paint=partial(self._paint, focused)
        )
        play.ringed = False
        token = Painted(
            name=f"learn {self.name}",
            box=learn,
            press=self.learn,
            corner=24,
            paint=self._paint_token,
        )
        return [play, token] if self.entry.has_demos else [play]

    def draw_opening(self, canvas: Canvas, progress: float) -> None:
        """The lid is taken off, and the base goes with the rest of the menu."""
        self.draw_base(canvas, 1 - ease(progress, 0, 0.7))
        self._draw_lid(self._tilted(canvas, _LIFT + (self.at.imag + HEIGHT / 2) * progress**1.5))

    def draw_base(self, canvas: Canvas, opacity: float = 1) -> None:
        self._tilted(canvas).picture("lids/base", 0, BASE_DENSITY, opacity)

    def _place(self, own: complex) -> complex:
        return self.at + own * cmath.rect(self.zoom, math.radians(self.turn))

    def _tilted(self, canvas: Canvas, height: float = 0) -> Canvas:
        return Tilted(canvas, self.at - height * 1j, self.turn, self.zoom)

    def _paint(self, focused: bool, canvas: Canvas, at: complex, hot: bool) -> None:
        height = _LIFT * ease(self.lifted)
        self._draw_lid(self._tilted(canvas, height))
        if focused:
            top = Tilted(canvas, self._place(-DEPTH / 2) - height * 1j, self.turn)
            draw_ring(top, box_at(0, *(side * self.zoom - 4 for side in FACE)), 2)
        if self.lifted:
            spot = self._place(FACE[0] / 2 - 72 + (FACE[1] / 2 - 104) * 1j)
            draw_play_token(canvas, spot - height * 1j, 68, False, self.lifted)

    def _draw_lid(self, lid: Canvas) -> None:
        facts, count = self.entry.lid, self.entry.game.seat_counts
        look = (self.name, language(), facts.colour, facts.shift) if facts else _PLAIN
        lid.stamp(boxes.lid(*look).scaled(lid.scale / LID_DENSITY), 0)
        _draw_fact(lid, box_at(_WALL - 186, 118, 46), "people", f"{count[0]}–{count[-1]}")
        if facts:
            minutes = _("{n} min").format(n=facts.minutes)
            _draw_fact(lid, box_at(_WALL - 42, 150, 46), "clock", minutes)
        else:
            title = Style(64, PAPER, bold=True)
            lid.paragraph(self.entry.title, box_at(-DEPTH / 2, 440, 300), title, CENTRE)

    def _paint_token(self, canvas: Canvas, at: complex, hot: bool) -> None:
        token = Tilted(canvas, at - _LIFT * ease(self.lifted) * 1j, self.turn)
        width = _LEARN.width * self.zoom
        token.chrome("button", box_at(0, width, 42), 21, mix(BEECH, WHITE, 0.2 + 0.4 * hot))
        token.stamp(icon(token.px(22), "question", INK), 21 - width / 2 - 2j)
        token.text(_("Learn"), 11 - 2j, Style(19, bold=True), CENTRE, width - 44)


def _draw_fact(lid: Canvas, box: FRect, sign: str, words: str) -> None:
    at = complex(*box.midleft)
    lid.stamp(icon(lid.px(34), sign, PAPER), at + 18)
    lid.text(words, at + 44, Style(30, WHITE, bold=True), room=box.width - 44)


def draw_play_token(
    canvas: Canvas, at: complex, size: float, hot: bool, opacity: float = 1
) -> None:
    token = canvas.inset(at, size / 48)
    token.chrome("button", box_at(0, 50, 48), 21, mix(ACCENT, WHITE, 0.4 * hot), opacity)
    token.stamp(icon(token.px(23), "play", INK), 1.5 - 2j, opacity)


def place_boxes(games: Sequence[GameBox], centre: complex, room: float) -> None:
    """Fanned out, with the first in the middle and a little larger."""
    row = [*games[1::2][::-1], *games[::2]]
    width = FACE[0] + DEPTH.real
    zoom = min(_LARGEST, (room - _GAP * (len(row) + 1)) / (width * (len(row) - 1 + _FIRST)))
    x = centre.real - (width * zoom * (len(row) - 1 + _FIRST) + _GAP * (len(row) - 1)) / 2
    for place, one in enumerate(row):
        side = place - row.index(games[0])
        one.zoom = zoom * (1 if side else _FIRST)
        one.at = complex(x + width * one.zoom / 2, centre.imag + 6 * abs(side))
        one.turn = max(-3, min(3, 3 * side)) or -0.6
        x += width * one.zoom + _GAP
