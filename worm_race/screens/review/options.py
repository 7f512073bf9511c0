"""A decision's options, the best first, as the coach and the review list them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from games.contract import Advice, Option, about_equal
from sprites.palette import ACCENT, BEECH, GAIN, SAND, SOFT_INK, WHITE, mix
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.table.entry import AnyEntry
from worm_race.words import _
from worm_race.words.phrases import with_tenths

HEADING, ROW = 24, 27
_TEXT, _STRONG, _SOFT = Style(17), Style(17, bold=True), Style(16, SOFT_INK)
_BAR, _FIGURE = 0.22, 54
"""The bars' share of the width, and the room for a figure."""
_TALL = 40
_POINTS, _STEPS = 12, 4  # an option that is this far behind the best has half a bar


class Row(NamedTuple):
    """An option as it is listed."""

    option: Option
    label: str
    figure: str
    share: float
    """How full its bar is."""
    played: bool


class Ranking:
    """The rows of some advice. What was played is always among them."""

    def __init__(self, entry: AnyEntry, view: Any, advice: Advice, points: bool) -> None:
        """`view` is the deciding seat's. With `points`, a worth is a score and not a chance."""
        self._entry, self._view, self._points = entry, view, points
        self._played = advice.made and advice.option_for(advice.made.moves)
        options = dict.fromkeys([*advice.options, *([self._played] if self._played else [])])
        self._options = sorted(options, key=lambda one: -round(one.worth, 7))
        self._level = not points and about_equal(self._options)
        steps = [advice.to_go.get(one.moves) for one in self._options]
        differ = self._level and None not in steps and len(set(steps)) > 1
        self._to_go = advice.to_go if differ else {}
        """Shown in place of chances that all look the same."""

    def rows(self, most: int | None = None) -> list[Row]:
        """With `most`, the best few, of which the last gives way to what was played."""
        rows, seen = [], Counter[str]()
        for option in self._options:
            seen[label := self._entry.label(self._view, option.moves)] += 1
            label += f" ({seen[label]})" if seen[label] > 1 else ""
            rows.append(Row(option, label, *self._worth(option), option == self._played))
        if most is None:
            return rows
        late = [row for row in rows[most:] if row.played]
        return rows[: most - len(late)] + late

    def draw(
        self, canvas: Canvas, box: FRect, rows: Sequence[Row], pitch: float = ROW, lit: int = -1
    ) -> None:
        """The headings, and these rows under them. The one numbered `lit` is pointed at."""
        y = box.top + HEADING / 2 - 2
        canvas.text(_("Move"), complex(box.left, y), _SOFT, room=box.width * 0.3)
        canvas.text(self._heading(), complex(box.right, y), _SOFT, RIGHT, box.width * 0.68)
        canvas.block(FRect(box.left, box.top + HEADING - 2, box.width, 1), BEECH)
        for number, row in enumerate(rows):
            _draw_row(canvas, row_box(box, number, pitch), row, number == lit)

    def _heading(self) -> str:
        if self._level:
            return _("Steps to go") if self._to_go else _("Chances: about equal")
        return _("Likely final score") if self._points else _("Chance to win")

    def _worth(self, option: Option) -> tuple[str, float]:
        best = self._options[0].worth
        if self._points:
            return with_tenths(option.worth), _POINTS / (_POINTS + best - option.worth)
        if steps := self._to_go:
            own = steps[option.moves]
            return str(own), _STEPS / (_STEPS + own - min(steps.values()))
        chance = max(0, option.worth)
        return _("{n}%").format(n=round(100 * chance)), chance / best if best > 0 else 0


def row_box(box: FRect, number: int, pitch: float = ROW) -> FRect:
    """Of a list that is drawn in `box`."""
    return FRect(box.left - 6, box.top + HEADING + pitch * number, box.width + 12, pitch)


def _draw_row(canvas: Canvas, box: FRect, row: Row, lit: bool) -> None:
    if lit or row.played:
        canvas.panel(box.inflate(0, -2), mix(ACCENT, WHITE, 0.5) if lit else SAND, 8)
    style, box = _STRONG if row.played else _TEXT, box.inflate(-12, 0)
    groove = FRect(0, 0, box.width * _BAR, 10)
    groove.midright = box.right - _FIGURE, box.centery
    at, room, end = complex(*box.midleft), groove.left - box.left - 8, complex(*box.midright)
    if box.height >= _TALL:  # the bar goes under the label
        groove = FRect(box.left, box.centery + 7, box.width - _FIGURE, 9)
        at, room, end = at - 9j, box.width, end + 11j
    label = _("{move} (played)").format(move=row.label)
    if not row.played or canvas.measure(label, style._replace(grows=False)) > 1.25 * room:
        label = row.label  # it stands out even so
    canvas.text(label, at, style, room=room)
    canvas.panel(groove, BEECH, 5)
    filled = FRect(groove.topleft, (max(groove.height, groove.width * row.share), groove.height))
    canvas.panel(filled, GAIN, 5)
    canvas.text(row.figure, end, style, RIGHT, _FIGURE - 4)
