"""Setting a roll or a deal by hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.contract import Move
from games.faults import Illegal
from games.tuples import replaced
from sprites.palette import ACCENT, PAPER, SOFT_INK
from worm_race.engine import devices
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Widget, place_row
from worm_race.table.teaching import ChanceSlots

_DIE, _CARD, _ACROSS = 54, 58, 15
_HEADING = Style(17, SOFT_INK, bold=True, grows=False)
TRAY = 352, 196
"""The least size of a tray that holds the slots and their card."""


class ManualChance:
    """A roll or a deal being set by hand: a row of slots, and a card with one slot's choices."""

    def __init__(
        self, stage: Stage, slots: ChanceSlots, judge: Callable[[Move], object], blank: bool = False
    ) -> None:
        """`judge` raises Illegal. If it is `blank`, every slot must be filled in."""
        self.slots, self._stage, self._judge, self._blank = slots, stage, judge, blank
        self._side = _DIE if slots.dice else _CARD
        self.chosen = tuple(None if blank else one for one in slots.chosen)
        self.slot = 0 if blank else None
        """The one whose choices are on show."""
        self.refusal: Illegal | None = None
        self.typed = False
        """Whether the last choice came from a digit's key."""
        self._earlier: list[tuple[int, int | None]] = []  # each slot that was set, as it was

    @property
    def move(self) -> Move | None:
        """Once no slot is blank."""
        return self._move(self.chosen)

    @property
    def can_erase(self) -> bool:
        return bool(self._earlier)

    def erase(self) -> None:
        """Take back the last choice."""
        self.slot, was = self._earlier.pop()
        self.chosen, self.refusal = replaced(self.chosen, self.slot, was), None

    def type(self, value: int) -> None:
        if self.slot is None and not self._blank:
            self.slot = 0
        if self.slot is not None:
            self._set(value, typed=True)
            self._stage.sound("die")

    def row(self) -> list[Widget]:
        """The slots, yet to be placed. A keyboard's focus starts on the open one."""
        tiles = []
        for slot, value in enumerate(self.chosen):
            paint = partial(self._paint_slot, slot, value)
            tile = _tile(f"slot {slot + 1}", paint, self._side, slot == self.slot)
            tile.press = partial(self._open, slot)
            tile.refused = slot != self.slot or devices.is_pad(self._stage.input.device)
            tiles.append(tile)
        return [*tiles]

    def card_size(self) -> tuple[float, float]:
        count = self.slots.choices
        return self._side * min(count, _ACROSS) + 24, self._side * -(-count // _ACROSS) + 24

    def choices(self, card: FRect) -> list[Target]:
        """At the foot of the card. A gamepad's focus starts in their middle."""
        if (slot := self.slot) is None:
            return []
        tiles, count = [], self.slots.choices
        for value in range(count):
            paint = partial(self._paint_choice, slot, value)
            tile = _tile(f"choice {value + 1}", paint, self._side, value == self.chosen[slot])
            tile.press, tile.refused = partial(self._set, value), value != (count - 1) // 2
            tiles.append(tile)
        for row, start in enumerate(reversed(range(0, count, _ACROSS))):
            at = complex(card.centerx, card.bottom - 10 - self._side * (row + 0.5))
            place_row(self._stage.canvas, tiles[start : start + _ACROSS], at, CENTRE, gap=0)
        return [Target(name="panel", box=card), *tiles]

    def in_tray(self, tray: FRect) -> list[Target]:
        place_row(self._stage.canvas, row := self.row(), _row_in(tray), CENTRE, gap=0)
        return [Target(name="panel", box=tray), *row, *self.choices(card_in(tray))]

    def draw_tray(self, canvas: Canvas, tray: FRect) -> None:
        """The card points at the die that it asks for."""
        canvas.chrome("rail", tray, 16)
        if self.slot is not None and (dice := self.slots.dice):
            canvas.panel(card := card_in(tray), PAPER, 14, lift=2)
            x = _row_in(tray).real + self._side * (self.slot - (len(self.chosen) - 1) / 2)
            foot = complex(x, card.top + 1)
            canvas.polygon([foot - 11, foot - 11j, foot + 11], PAPER)
            at = complex(*card.midtop) + 16j
            canvas.text(dice.questions[self.slot], at, _HEADING, CENTRE, card.width - 16)

    def _paint_choice(self, slot: int, value: int, canvas: Canvas, at: complex) -> None:
        self.slots.paint(canvas, at, slot, value)

    def _paint_slot(self, slot: int, value: int | None, canvas: Canvas, at: complex) -> None:
        if self.slots.dice:
            self.slots.dice.paint_slot(canvas, at, slot, value)
        elif value is not None:
            self._paint_choice(slot, value, canvas, at)

    def _move(self, chosen: tuple[int | None, ...]) -> Move | None:
        values = [one for one in chosen if one is not None]
        return self.slots.move(values) if len(values) == len(chosen) else None

    def _open(self, slot: int) -> None:
        self.slot, self.refusal = None if slot == self.slot and self.move else slot, None

    def _set(self, value: int, typed: bool = False) -> None:
        """The rules judge it at once. Then the next slot is open, to save a click."""
        slot = self.slot
        assert slot is not None
        values = replaced(self.chosen, slot, value)
        try:
            if move := self._move(values):
                self._judge(move)
        except Illegal as refusal:
            self.refusal = refusal
            return
        self._earlier.append((slot, self.chosen[slot]))
        self.chosen, self.refusal, self.typed = values, None, typed
        later = range(slot + 1, len(values))
        blanks = (one for one in [*later, *range(slot)] if values[one] is None)
        self.slot = next(blanks if self._blank else iter(later), None)


def digit_keys(press: Callable[[int], None]) -> list[Target]:
    """1 to 6, each of which gives the choice of that face."""
    return [
        Target(name=f"key {n}", shortcut=str(n), press=partial(press, n - 1), interrupts=True)
        for n in range(1, 7)
    ]


def card_in(tray: FRect) -> FRect:
    return box_at(middle(tray) + 41j, TRAY[0] - 20, 94)


def _tile(name: str, paint: Callable[[Canvas, complex], None], side: float, lit: bool) -> Painted:
    def paint_lit(canvas: Canvas, at: complex, hot: bool) -> None:
        if lit or hot:
            canvas.panel(box_at(at, side + 4, side + 6), ACCENT, 14)
        paint(canvas, at)

    return Painted(name=name, box=FRect(0, 0, side, side), paint=paint_lit)


def _row_in(tray: FRect) -> complex:
    return middle(tray) - 53j
