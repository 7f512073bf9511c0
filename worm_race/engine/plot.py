"""A small line plot on paper."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from sprites.palette import SAND, SOFT_INK, Colour
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style, grouped

_AXIS = Style(16, SOFT_INK, grows=False)
_BAND: Colour = (245, 233, 206)


@dataclass(frozen=True)
class Plot:
    """Values from `low` to `high`, at `count` even places across a box."""

    box: FRect
    count: int
    low: float
    high: float

    @classmethod
    def round(cls, box: FRect, count: int, values: Sequence[float], grain: float) -> "Plot":
        """Its ends and its middle are multiples of `grain`."""
        low = grain * math.floor(min(values) / grain)
        return cls(
            box, count, low, low + 2 * grain * max(1, math.ceil((max(values) - low) / 2 / grain))
        )

    def at(self, index: float, value: float) -> complex:
        across = index / (self.count - 1) if self.count > 1 else 0.5
        up = (value - self.low) / (self.high - self.low)
        return complex(
            self.box.left + self.box.width * across, self.box.bottom - self.box.height * up
        )

    def draw_values(self, canvas: Canvas, label: Callable[[float], str]) -> None:
        """The labels lie to the left of the box."""
        box = self.box
        for value in (self.low, (self.low + self.high) / 2, self.high):
            y = self.at(0, value).imag
            canvas.block(FRect(box.left, y - 1, box.width, 2), SAND)
            canvas.text(label(value), complex(box.left - 10, y), _AXIS, RIGHT)

    def draw_ends(self, canvas: Canvas, first: str, last: str) -> None:
        """The labels lie under the box."""
        box = self.box
        canvas.text(first, complex(*box.bottomleft) + 20j, _AXIS, LEFT, box.width / 2)
        canvas.text(last, complex(*box.bottomright) + 20j, _AXIS, RIGHT, box.width / 2)

    def draw_spans(self, canvas: Canvas, title: str, starts: Sequence[tuple[int, float]]) -> None:
        """Numbered stretches, each from its index to the next's. Narrow ones share a band."""
        box = self.box
        room = canvas.measure(str(starts[-1][0]), _AXIS) + 8
        stride = math.ceil(len(starts) * room / box.width)
        edges = [*(self.at(index, 0).real for _number, index in starts), box.right]
        free = box.left - 6
        for place in range(0, len(starts), stride):
            left, right = edges[place], edges[min(place + stride, len(starts))]
            if place // stride % 2:
                canvas.block(FRect(left, box.top, right - left, box.height), _BAND)
            if (x := (left + edges[place + 1]) / 2) - room / 2 >= free:
                canvas.text(str(starts[place][0]), complex(x, box.bottom + 20), _AXIS, CENTRE)
                free = x + room / 2 - 4
        canvas.text(title, complex(box.left - 6, box.bottom + 20), _AXIS, RIGHT, 54)

    def draw_line(
        self, canvas: Canvas, values: Sequence[float], colour: Colour, width: float
    ) -> None:
        last = len(values) - 1
        shown = [*range(0, last, visible_stride(self.count, self.box)), last]
        points = tuple(self.at(index, values[index]) for index in shown)
        _draw_path(canvas, points, colour, width)


def visible_stride(count: int, box: FRect) -> int:
    """The step through `count` points that leaves no more than could be seen in the box."""
    return 1 + int(count / box.width)


@grouped
def _draw_path(canvas: Canvas, points: tuple[complex, ...], colour: Colour, width: float) -> None:
    for a, b in pairwise(points):
        canvas.line(a, b, colour, width)
