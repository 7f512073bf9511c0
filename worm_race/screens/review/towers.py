"""A result as four wooden blocks: the start, luck, mistakes and the end."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, ALARM, BEECH, GAIN, INK, SOFT_INK, WALNUT, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import ease, middle
from worm_race.words import _

_EACH = 0.3  # seconds
BUILDING = 4 * _EACH
_HEADROOM, _WORDS, _TOP = 40, 60, 12
"""Above the tallest block, under the floor, and of a block's upper face."""
_GREEN: Colour = (132, 204, 128)
_GREY: Colour = (176, 190, 214)
_RED: Colour = (255, 156, 132)


class Sum(NamedTuple):
    """Three levels in whole numbers, so that what lies between them adds up as it is shown."""

    first: int
    with_luck: int
    last: int

    @property
    def luck(self) -> int:
        return self.with_luck - self.first

    @property
    def lost(self) -> int:
        return self.with_luck - self.last


def draw_towers(
    canvas: Canvas,
    box: FRect,
    levels: Sum,
    figure: Callable[[int, bool], str],
    character: Callable[[complex, float], None],
    last: str,
    age: float,
) -> None:
    """They are built from the left, over the first seconds of `age`. `last` names the end."""
    floor, pitch = box.bottom - _WORDS, box.width / 4
    unit = (floor - box.top - _HEADROOM) / max(1, *levels)
    canvas.panel(FRect(box.left, floor - 2, box.width, 8), mix(WALNUT, BEECH, 0.3), 4, lift=1)
    good = levels.luck >= 0
    columns = [
        (_("At first"), 0, levels.first, BEECH, INK, "flag"),
        (_("Luck"), *levels[:2], _GREEN if good else _GREY, GAIN if good else INK, "clover"),
        (_("Mistakes"), *levels[1:], _RED, ALARM, "pencil"),
        (last, 0, levels.last, ACCENT, INK, ""),
    ]
    for number, (name, start, end, colour, ink, sign) in enumerate(columns):
        x, is_change = box.left + pitch * (number + 0.5), number in (1, 2)
        canvas.text(
            name, complex(x, floor + 20), Style(17, SOFT_INK, grows=False), CENTRE, pitch - 4
        )
        if not (built := ease(age, number * _EACH, (number + 1) * _EACH)):
            continue
        was, now = floor - unit * start, floor - unit * (start + (end - start) * built)
        block = FRect(x - pitch * 0.39, min(was, now), pitch * 0.78, max(4, abs(now - was)))
        if number:
            _draw_dashes(
                canvas, x - pitch * 0.61, block.left, was if is_change else floor - unit * end
            )
        _draw_block(canvas, block, colour, end - start if is_change else 0)
        over = complex(x, block.top - 19)
        if sign:
            canvas.stamp(icon(canvas.px(32), sign, ink if is_change else WALNUT), over)
        else:
            character(over - 1j, 42)
        said = figure(end - start, is_change)
        canvas.text(
            said, complex(x, floor + 45), Style(26, ink, True, grows=False), CENTRE, pitch - 4
        )


def _draw_block(canvas: Canvas, box: FRect, colour: Colour, way: int) -> None:
    """With an arrow up or down, if it is a change and has room."""
    if box.height < 3 * _TOP:
        canvas.panel(box, mix(colour, WALNUT, 0.15), 3, lift=1)
        front = box
    else:
        canvas.chrome("block", box, 17, colour)
        front = FRect(box.left, box.top + _TOP, box.width, box.height - _TOP)
    if way and front.height >= 16:
        arrow = icon(canvas.px(min(34, front.height - 2)), "back", mix(colour, INK, 0.65))
        canvas.stamp(arrow, middle(front), turn=90 if way > 0 else -90)


def _draw_dashes(canvas: Canvas, left: float, right: float, y: float) -> None:
    for x in range(round(left) + 1, round(right) - 2, 6):
        canvas.block(FRect(x, y - 1, 4, 2), SOFT_INK)
