"""Where everything lies on the table. The sheet's own places count from its corner."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from games.dice.moves import cell_name
from games.dice.sheet import BLUE, CELLS, GREEN, PRIZES, YELLOW, ZONES, Prize, Token, Zone
from worm_race.engine.geometry import box_at, middle

DIE = 50
DIE_PITCH = 58

TRACK = FRect(0, 0, 380, 62)
TRAY = FRect(0, 72, 380, 246)
FELT = TRAY.inflate(-24, -24)
SLOTS = FRect(0, 328, 186, 104)
PLATTER = FRect(194, 328, 186, 164)
PAD = FRect(0, 0, 380, 492)
SHEET = FRect(394, 0, 706, 492)
PAGE = FRect(0, 0, *SHEET.size)
CORNER = complex(*SHEET.topleft)
_MINI = FRect(SHEET.right + 12, 0, 128, 117)

ZONE_BOXES = (
    FRect(8, 44, 320, 196),
    FRect(333, 44, 365, 196),
    FRect(8, 245, 690, 88),
    FRect(8, 338, 690, 72),
    FRect(8, 415, 690, 70),
)
TOKENS = {Token.REROLL: 252 + 23j, Token.PLUS_ONE: 326 + 23j, Token.WOLF: 400 + 23j}
_GRID = 46 + 39j


@dataclass(frozen=True)
class Layout:
    """The places that depend on the number of seats."""

    seats: int

    @cached_property
    def minis(self) -> list[FRect]:
        """The small sheets, which a solo game does without."""
        return [_MINI.move(0, 125 * seat) for seat in range(self.seats * (self.seats > 1))]

    @cached_property
    def whole(self) -> FRect:
        return PAD.unionall([SHEET, *self.minis])

    @cached_property
    def places(self) -> dict[str, FRect]:
        """What a demo can point at. A row's cells count from 1, and so do a zone's bonuses."""
        printed = {
            "reroll": box_at(TOKENS[Token.REROLL] + 10, 56, 30),
            "+1": box_at(TOKENS[Token.PLUS_ONE] + 10, 56, 30),
            "wolves": box_at(TOKENS[Token.WOLF] + 44, 126, 30),
            "total": FRect(PAGE.right - 130, 7, 124, 32),
        }
        for zone in ZONES:
            colour = zone.name.lower()
            printed[colour] = ZONE_BOXES[zone].inflate(-8, -8)
            printed[f"{colour} score"] = box_at(score_place(zone) + 8j * (zone > BLUE), 52, 40)
            for cell in CELLS[zone]:
                name = cell_name(cell) if zone is YELLOW else cell + (zone > BLUE)
                printed[f"{colour} {name}"] = cell_box(zone, cell)
            for number, prize in enumerate((p for p in PRIZES if p.zone is zone), 1):
                printed[f"{colour} bonus {number}"] = box_at(prize_place(prize), 38, 24)
        return {
            "rounds": TRACK,
            "tray": TRAY,
            "taken": SLOTS,
            "platter": PLATTER,
            **{f"sheet {number}": box for number, box in enumerate(self.minis, 1)},
            **{name: box.move(SHEET.topleft) for name, box in printed.items()},
        }


def grid_place(zone: Zone, column: float, row: float) -> complex:
    """In yellow or blue. The bonuses lie in column 4, and in the row below the cells."""
    first = 43 + 69j if zone is YELLOW else 368 + 108j
    return first + complex(column * _GRID.real, row * _GRID.imag)


def cell_box(zone: Zone, cell: int) -> FRect:
    if zone <= BLUE:
        row, column = divmod(cell - (zone is BLUE), 4)
        return box_at(grid_place(zone, column, row), 42, 35)
    top = ZONE_BOXES[zone].top + (21 if zone is GREEN else 5)
    return FRect(48 + 52 * cell, top, 42, 35)


def prize_place(prize: Prize) -> complex:
    """After the row, under the column, or at the end of the diagonal that wins it."""
    first, last = (middle(cell_box(prize.zone, end(prize.cells))) for end in (min, max))
    if prize.zone > BLUE:
        return last + 32j
    foot = grid_place(prize.zone, 4.05, 3.92 if prize.zone is YELLOW else 2.92)
    x = last.real if first.real == last.real else foot.real
    return complex(x, last.imag if first.imag == last.imag else foot.imag)


def score_place(zone: Zone) -> complex:
    box = ZONE_BOXES[zone]
    return complex(box.right - 43, box.centery + (16 if zone <= BLUE else -8))


def slot_place(slot: int) -> complex:
    return complex(SLOTS.centerx + DIE_PITCH * (slot - 1), SLOTS.top + 66)


def platter_place(index: int) -> complex:
    row, column = divmod(index, 3)
    return complex(PLATTER.centerx + DIE_PITCH * (column - 1), PLATTER.top + 64 + 60 * row)


def tray_place(index: int, count: int) -> complex:
    return middle(TRAY) + DIE_PITCH * (index - (count - 1) / 2)


def round_place(number: int, rounds: int) -> complex:
    return complex(TRACK.left + 10 + (TRACK.width - 20) * (number - 0.5) / rounds, TRACK.centery)
