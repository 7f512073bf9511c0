"""The printed sheet, and what a seat has written on it.

A yellow cell is numbered along the rows from 0, a blue one is the number that it shows, and the
cells of the three rows are numbered from 0 at the left.
"""

from collections.abc import Iterable
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Zone(IntEnum):
    """One of a sheet's five coloured parts."""

    YELLOW = 0
    BLUE = 1
    GREEN = 2
    ORANGE = 3
    PURPLE = 4


ZONES = YELLOW, BLUE, GREEN, ORANGE, PURPLE = tuple(Zone)
ROW_LENGTH = 11

YELLOW_VALUES = (3, 6, 5, 0, 2, 1, 0, 5, 1, 0, 2, 4, 0, 3, 4, 6)
"""0 is printed as crossed."""
YELLOW_POINTS = (10, 14, 16, 20)
BLUE_POINTS = (0, 1, 2, 4, 7, 11, 16, 22, 29, 37, 46, 56)
GREEN_POINTS = (0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66)
GREEN_MINIMUMS = (1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6)
ORANGE_FACTORS = (1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 3)


def _yellow(cells: Iterable[int]) -> frozenset[int]:
    return frozenset(cell for cell in cells if YELLOW_VALUES[cell])


YELLOW_COLUMNS = tuple(_yellow(range(column, 16, 4)) for column in range(4))
CELLS = (tuple(sorted(_yellow(range(16)))), tuple(range(2, 13)), *[tuple(range(ROW_LENGTH))] * 3)


class Mark(NamedTuple):
    """What is written: a cell in yellow and blue, pips in orange and purple, and 0 in green."""

    zone: Zone
    value: int = 0


class Token(Enum):
    """A bonus that is kept."""

    REROLL = auto()
    PLUS_ONE = auto()
    WOLF = auto()


class Free(NamedTuple):
    """A bonus that is a mark: any cross in a zone, or the given number of pips."""

    zone: Zone
    pips: int = 0


class Prize(NamedTuple):
    """A printed bonus, which is paid when the last of its cells is filled."""

    zone: Zone
    cells: frozenset[int]
    bonus: Token | Free


def _prizes(zone: Zone, printed: dict[frozenset[int] | int, Token | Free]) -> list[Prize]:
    """A cell of a row is given as it is printed, counting from 1."""
    return [
        Prize(zone, frozenset([cells - 1]) if isinstance(cells, int) else cells, bonus)
        for cells, bonus in printed.items()
    ]


REROLL, PLUS_ONE, WOLF = Token
PRIZES = (
    *_prizes(
        YELLOW,
        {
            _yellow(range(0, 4)): Free(BLUE),
            _yellow(range(4, 8)): Free(ORANGE, 4),
            _yellow(range(8, 12)): Free(GREEN),
            _yellow(range(12, 16)): WOLF,
            _yellow(range(0, 16, 5)): PLUS_ONE,
        },
    ),
    *_prizes(
        BLUE,
        {
            frozenset([2, 3, 4]): Free(ORANGE, 5),
            frozenset([5, 6, 7, 8]): Free(YELLOW),
            frozenset([9, 10, 11, 12]): WOLF,
            frozenset([5, 9]): REROLL,
            frozenset([2, 6, 10]): Free(GREEN),
            frozenset([3, 7, 11]): Free(PURPLE, 6),
            frozenset([4, 8, 12]): PLUS_ONE,
        },
    ),
    *_prizes(GREEN, {4: PLUS_ONE, 6: Free(BLUE), 7: WOLF, 9: Free(PURPLE, 6), 10: REROLL}),
    *_prizes(ORANGE, {3: REROLL, 5: Free(YELLOW), 6: PLUS_ONE, 8: WOLF, 10: Free(PURPLE, 6)}),
    *_prizes(PURPLE, {3: REROLL, 4: Free(BLUE), 5: PLUS_ONE, 6: Free(YELLOW), 7: WOLF, 8: REROLL}),
    *_prizes(PURPLE, {9: Free(GREEN), 10: Free(ORANGE, 6), 11: PLUS_ONE}),
)
_PRIZES_AT = {
    (zone, cell): [prize for prize in PRIZES if prize.zone is zone and cell in prize.cells]
    for zone in ZONES
    for cell in CELLS[zone]
}

ROUND_GIFTS = {1: REROLL, 2: PLUS_ONE, 3: REROLL}
CHOICE_ROUND = 4
ROUND_CHOICE = (Free(YELLOW), Free(BLUE), Free(GREEN), Free(ORANGE, 6), Free(PURPLE, 6))

BANDS = (140, 160, 180, 200, 220, 240, 260, 281)
"""The totals at which a solo game's next title begins."""


class Sheet(NamedTuple):
    """One seat's marks and tokens."""

    written: tuple[tuple[int, ...], ...] = ((),) * len(ZONES)
    """For each zone, the values of its marks in the order they were made."""
    rerolls: int = 0
    plus_ones: int = 0
    wolves: int = 0

    def full(self, zone: Zone) -> bool:
        return len(self.written[zone]) == len(CELLS[zone])

    def filled(self, zone: Zone) -> Iterable[int]:
        return self.written[zone] if zone <= BLUE else range(len(self.written[zone]))

    def cell_for(self, mark: Mark) -> int:
        return mark.value if mark.zone <= BLUE else len(self.written[mark.zone])

    def minimum(self, zone: Zone) -> int:
        """The least die that the next cell of a row takes."""
        row = self.written[zone]
        if zone is GREEN:
            return GREEN_MINIMUMS[len(row)]
        return row[-1] % 6 + 1 if zone is PURPLE and row else 1

    def marks(self, zone: Zone, pips: int) -> list[Mark]:
        """What a die can write in a zone. For blue, `pips` is blue + white."""
        written = self.written[zone]
        if zone is YELLOW:
            return [
                Mark(zone, c) for c in CELLS[zone] if YELLOW_VALUES[c] == pips and c not in written
            ]
        if zone is BLUE:
            return [] if pips in written else [Mark(zone, pips)]
        if len(written) == ROW_LENGTH or pips < self.minimum(zone):
            return []
        return [Mark(zone, 0 if zone is GREEN else pips)]

    def free_marks(self, free: Free) -> list[Mark]:
        """What a bonus can write."""
        zone = free.zone
        if zone <= BLUE:
            return [Mark(zone, cell) for cell in CELLS[zone] if cell not in self.written[zone]]
        return [] if self.full(zone) else [Mark(zone, free.pips)]

    def write(self, mark: Mark) -> tuple["Sheet", list[Prize]]:
        """With the prizes that this wins. Their tokens are already on the new sheet."""
        zone, written = mark.zone, list(self.written)
        written[zone] += (mark.value,)
        sheet = Sheet(tuple(written), *self[1:])
        here = _PRIZES_AT[zone, self.cell_for(mark)]
        won = [prize for prize in here if prize.cells.issubset(sheet.filled(zone))]
        for prize in won:
            if isinstance(prize.bonus, Token):
                sheet = sheet.plus(prize.bonus)
        return sheet, won

    def plus(self, token: Token, count: int = 1) -> "Sheet":
        return Sheet(
            self.written,
            self.rerolls + count * (token is REROLL),
            self.plus_ones + count * (token is PLUS_ONE),
            self.wolves + count * (token is WOLF),
        )

    def zone_scores(self) -> tuple[int, ...]:
        yellow, blue, green, orange, purple = self.written
        columns = zip(YELLOW_COLUMNS, YELLOW_POINTS, strict=True)
        return (
            sum(points for column, points in columns if column.issubset(yellow)),
            BLUE_POINTS[len(blue)],
            GREEN_POINTS[len(green)],
            sum(pips * factor for pips, factor in zip(orange, ORANGE_FACTORS, strict=False)),
            sum(purple),
        )

    def parts(self) -> tuple[int, ...]:
        """The five zones' scores, and then the wolves'."""
        scores = self.zone_scores()
        return *scores, self.wolves * min(scores)

    def total(self) -> int:
        return sum(self.parts())
