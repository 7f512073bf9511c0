"""A slider: a whole number along a track."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from sprites.palette import ACCENT, INK, PAPER, WHITE
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import clamp
from worm_race.engine.targets import Handle
from worm_race.engine.widgets import Painted

_KNOB = 15


@dataclass
class _Knob(Handle):
    """The handle of a slider."""

    track: FRect
    value: int
    most: int
    choose: Callable[[int], None]

    def grab(self, at: complex) -> None:
        if at:  # keys pick it up where it is
            self.move(at)

    def move(self, at: complex) -> None:
        self._set((at.real - self.track.left) / self.track.width * self.most)

    def nudge(self, way: complex) -> None:
        self._set(self.value + way.real - 10 * way.imag)

    def _set(self, value: float) -> None:
        if (whole := round(clamp(value, 0, self.most))) != self.value:
            self.value = whole
            self.choose(whole)


def slider(name: str, box: FRect, value: int, most: int, choose: Callable[[int], None]) -> Painted:
    track = box.inflate(-2 * _KNOB, 8 - box.height)

    def paint(canvas: Canvas, at: complex, hot: bool) -> None:
        knob = complex(track.left + track.width * value / max(1, most), track.centery)
        canvas.panel(track, INK, 4)
        canvas.line(complex(*track.midleft), knob, ACCENT, 6)
        canvas.disc(knob, _KNOB + 2 * hot, WHITE if hot else PAPER)

    return Painted(
        name=name, box=box, paint=paint, handle=_Knob(track, value, most, choose), guarded=False
    )
