"""Setting a roll or a deal by hand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from games.contract import CHANCE
from games.faults import Illegal
from games.live import LiveMatch
from games.tuples import replaced
from sprites.palette import ACCENT, PAPER
from worm_race.engine.canvas import CENTRE, Canvas
from worm_race.engine.geometry import box_at
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Widget, place_row
from worm_race.table import bar
from worm_race.table.teaching import ChanceSlots

_SIDE, _ACROSS = 58, 15


class ManualChance:
    """A roll or a deal being set by hand: slots for the bar, and one's choices in a box below."""

    def __init__(self, slots: ChanceSlots, live: LiveMatch[Any]) -> None:
        self.slots, self._live = slots, live
        self.chosen = slots.chosen
        self.slot: int | None = None
        """The one whose choices are on show."""
        self.refusal: Illegal | None = None

    def submit(self) -> None:
        self._live.submit(CHANCE, [self.slots.move(self.chosen)])

    def controls(self) -> list[Widget]:
        return [
            self._tile(
                f"slot {slot + 1}", slot, value, slot == self.slot, partial(self._open, slot)
            )
            for slot, value in enumerate(self.chosen)
        ]

    def box(self, canvas: Canvas) -> FRect:
        count, above = self.slots.choices, bar.bar_box(canvas)
        size = _SIDE * min(count, _ACROSS) + 24, _SIDE * -(-count // _ACROSS) + 24
        return FRect((0, 0), size).move_to(topright=(above.right - 20, above.bottom + 24))

    def choices(self, canvas: Canvas) -> list[Target]:
        if (slot := self.slot) is None:
            return []
        tiles = [
            self._tile(
                f"choice {one + 1}", slot, one, one == self.chosen[slot], partial(self._set, one)
            )
            for one in range(self.slots.choices)
        ]
        box = self.box(canvas)
        for row, start in enumerate(range(0, len(tiles), _ACROSS)):
            at = complex(box.centerx, box.top + 12 + _SIDE * (row + 0.5))
            place_row(canvas, tiles[start : start + _ACROSS], at, CENTRE, gap=0)
        return [Target(name="panel", box=box), *tiles]

    def draw(self, canvas: Canvas) -> None:
        if self.slot is not None:
            canvas.panel(self.box(canvas), PAPER, 20, lift=3)

    def _tile(
        self, name: str, slot: int, value: int, lit: bool, press: Callable[[], None]
    ) -> Painted:
        def paint(canvas: Canvas, at: complex, hot: bool) -> None:
            if lit or hot:
                canvas.panel(box_at(at, _SIDE + 2, _SIDE + 2), ACCENT, 14)
            self.slots.paint(canvas, at, slot, value)

        return Painted(name=name, box=FRect(0, 0, _SIDE, _SIDE), paint=paint, press=press)

    def _open(self, slot: int) -> None:
        self.slot, self.refusal = None if slot == self.slot else slot, None

    def _set(self, value: int) -> None:
        """The rules judge it at once. Then the next slot is open, to save a click."""
        assert self.slot is not None
        values = replaced(self.chosen, self.slot, value)
        try:
            self._live.check(CHANCE, [self.slots.move(values)])
        except Illegal as refusal:
            self.refusal = refusal
            return
        self.chosen, self.refusal = values, None
        self.slot = self.slot + 1 if self.slot + 1 < len(values) else None
