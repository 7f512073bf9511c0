"""Where things are printed on a sheet, counting from its corner."""

from pygame import FRect

from games.dice.moves import cell_name
from games.dice.sheet import BLUE, CELLS, GREEN, PRIZES, YELLOW, ZONES, Prize, Token, Zone
from worm_race.engine.geometry import box_at, distance_to, middle

PAGE = FRect(0, 0, 470, 500)
ZONE_BOXES = (
    FRect(8, 45, 204, 184),
    FRect(217, 45, 245, 184),
    FRect(8, 234, 454, 80),
    FRect(8, 319, 454, 63),
    FRect(8, 387, 454, 63),
)
TOKENS = {Token.REROLL: 207 + 20j, Token.PLUS_ONE: 271 + 20j, Token.WOLF: 336 + 20j}
_GRID, _CELL = 39 + 36j, (35, 32)


def grid_place(zone: Zone, column: float, row: float) -> complex:
    """In yellow or blue. The bonuses lie in column 4, and in the row below the cells."""
    first = 31 + 68j if zone is YELLOW else 260 + 104j
    return first + complex(column * _GRID.real, row * _GRID.imag)


def cell_box(zone: Zone, cell: int) -> FRect:
    if zone <= BLUE:
        row, column = divmod(cell - (zone is BLUE), 4)
        return box_at(grid_place(zone, column, row), *_CELL)
    return FRect(36 + 38.6 * cell, ZONE_BOXES[zone].top + (20 if zone is GREEN else 4), *_CELL)


def cell_at(spot: complex) -> tuple[Zone, int] | None:
    cells = ((zone, cell) for zone in ZONES for cell in CELLS[zone])
    nearest = min(cells, key=lambda one: abs(spot - middle(cell_box(*one))))
    return nearest if distance_to(cell_box(*nearest), spot) < 4 else None


def prize_place(prize: Prize) -> complex:
    """After the row, under the column, or at the end of the diagonal that wins it."""
    first, last = (middle(cell_box(prize.zone, end(prize.cells))) for end in (min, max))
    if prize.zone > BLUE:
        return last + 30j
    foot = grid_place(prize.zone, 4.08, 3.95 if prize.zone is YELLOW else 2.95)
    x = last.real if first.real == last.real else foot.real
    return complex(x, last.imag if first.imag == last.imag else foot.imag)


def score_box(part: int) -> FRect:
    """Along the foot: each zone's, then the wolves', then the total."""
    return FRect(14 + 63 * part, 458, 68 if part > len(ZONES) else 48, 36)


def _places() -> dict[str, FRect]:
    places = {
        "reroll": box_at(TOKENS[Token.REROLL] + 12, 58, 30),
        "+1": box_at(TOKENS[Token.PLUS_ONE] + 12, 58, 30),
        "wolves": box_at(TOKENS[Token.WOLF] + 55, 142, 30),
        "total": score_box(len(ZONES) + 1),
    }
    for zone in ZONES:
        colour = zone.name.lower()
        places[colour] = ZONE_BOXES[zone].inflate(-8, -8)
        places[f"{colour} score"] = score_box(zone)
        for cell in CELLS[zone]:
            name = cell_name(cell) if zone is YELLOW else cell + (zone > BLUE)
            places[f"{colour} {name}"] = cell_box(zone, cell)
        for number, prize in enumerate((p for p in PRIZES if p.zone is zone), 1):
            places[f"{colour} bonus {number}"] = box_at(prize_place(prize), 36, 24)
    return places


PLACES = _places()
"""What a demo can point at. A row's cells count from 1, and so do a zone's bonuses."""
