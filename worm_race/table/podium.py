"""The podium: each seat's character on the step of its place."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from sprites import pieces
from sprites.palette import ACCENT, BEECH, SOFT_INK, Colour, Paint
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import clamp, ease
from worm_race.table.mats import ink

_STEPS = (76, 60, 50, 43, 38)  # the height of each place's
_FIGURE, _TALLEST = 88, 102  # the room over the top step, and its height if there is more
_WIDEST, _LINE, _OVERHANG = 104, 17, 11
_NAME, _NOTE = Style(17, bold=True, grows=False), Style(15, SOFT_INK, grows=False)
_NUMERAL: Colour = (84, 46, 20)
_DROP, _HOPS = 0.25, 3  # seconds: between one arrival and the next, and for a winner's joy


class Finisher(NamedTuple):
    """A seat as the podium shows it."""

    place: int
    name: str
    notes: Sequence[str]
    paint: Paint
    figure: Callable[[Canvas], None]
    """Paints its character standing on point 0, about 44 units across and 64 high."""
    score: str = ""
    """On its step, in place of the number of its place."""


def draw_podium(canvas: Canvas, box: FRect, finishers: Sequence[Finisher], age: float) -> None:
    """The last arrives first. `age` is the seconds since it was first shown."""
    ranked = sorted(finishers, key=lambda one: one.place)
    row = ranked[1::2][::-1] + ranked[::2]  # the first in the middle, the second to its left
    pitch = min(_WIDEST, box.width / len(row))
    columns = [box.centerx + pitch * (n - (len(row) - 1) / 2) for n in range(len(row))]
    floor = _draw_words(canvas, box, row, columns, pitch)
    highest, lowest = clamp(floor - box.top - _FIGURE, _STEPS[0], _TALLEST), _STEPS[-1]
    stretch = (highest - lowest) / (_STEPS[0] - lowest)
    steps = [lowest + round(stretch * (height - lowest)) for height in _STEPS]
    for one, x in zip(row, columns, strict=True):
        height = steps[one.place - 1]
        step = FRect(x - pitch / 2 + 1, floor - height, pitch - 2, height)
        canvas.chrome("block", step, 17, ACCENT if one.place == 1 else BEECH)
        front = complex(x, step.centery + 8)
        if len(row) > 1:
            numeral = Style(min(44, height // 2 - 2), _NUMERAL, bold=True, grows=False)
            canvas.text(one.score or str(one.place), front, numeral, CENTRE)
        else:  # alone, there is no place to speak of
            canvas.stamp(pieces.star(canvas.px(44), _NUMERAL), front)
    for turn, one in enumerate(reversed(ranked)):
        if (since := age - _DROP * turn) > 0:
            size = min(1.3, pitch / 52) if one.place == 1 else min(1.1, pitch / 60)
            top = floor - steps[one.place - 1] + 11 - _lift(since, one.place == 1 and age < _HOPS)
            one.figure(canvas.inset(complex(columns[row.index(one)], top), size))


def _draw_words(
    canvas: Canvas, box: FRect, row: Sequence[Finisher], columns: Sequence[float], pitch: float
) -> float:
    """Long names take turns in two lines. Returns where the words begin."""
    alone = len(row) == 1
    crowded = not alone and any(canvas.measure(one.name, _NAME) > 1.15 * pitch for one in row)
    top = box.bottom - _LINE * (1 + crowded + max(len(one.notes) for one in row)) - 10
    for number, (one, x) in enumerate(zip(row, columns, strict=True)):
        whole = box.width + 2 * (_OVERHANG - abs(x - box.centerx))
        room = whole if alone else min(whole, pitch * (1 + crowded) - 4)
        at, name = complex(x, top + 16), _NAME._replace(colour=ink(one.paint))
        canvas.text(one.name, at + 1j * _LINE * (number % 2 * crowded), name, CENTRE, room)
        for line, note in enumerate(one.notes, 1 + crowded):
            canvas.text(note, at + 1j * (_LINE * line + 1), _NOTE, CENTRE, pitch - 4)
    return top


def _lift(since: float, hops: bool) -> int:
    hop = 9 * abs(math.sin(2 * math.pi * since)) if hops else 0
    return round(22 * (1 - ease(since, 0, 0.2)) + hop)
