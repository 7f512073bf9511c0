"""The printed sheet: every score and every bonus."""

import pytest

from games.dice.sheet import BLUE, GREEN, ORANGE, PRIZES, PURPLE, YELLOW, Free, Mark, Sheet, Token
from tests.helpers import sheet

REROLL, PLUS_ONE, WOLF = Token
PRINTED = [
    ({"yellow": "a1 b1 c1"}, Free(BLUE)),
    ({"yellow": "a2 b2 d2"}, Free(ORANGE, 4)),
    ({"yellow": "a3 c3 d3"}, Free(GREEN)),
    ({"yellow": "b4 c4 d4"}, WOLF),
    ({"yellow": "a1 b2 c3 d4"}, PLUS_ONE),
    ({"blue": [2, 3, 4]}, Free(ORANGE, 5)),
    ({"blue": [5, 6, 7, 8]}, Free(YELLOW)),
    ({"blue": [9, 10, 11, 12]}, WOLF),
    ({"blue": [5, 9]}, REROLL),
    ({"blue": [2, 6, 10]}, Free(GREEN)),
    ({"blue": [3, 7, 11]}, Free(PURPLE, 6)),
    ({"blue": [4, 8, 12]}, PLUS_ONE),
]
ROWS = {
    GREEN: [0, 0, 0, PLUS_ONE, 0, Free(BLUE), WOLF, 0, Free(PURPLE, 6), REROLL, 0],
    ORANGE: [0, 0, REROLL, 0, Free(YELLOW), PLUS_ONE, 0, WOLF, 0, Free(PURPLE, 6), 0],
    PURPLE: [
        0,
        0,
        REROLL,
        Free(BLUE),
        PLUS_ONE,
        Free(YELLOW),
        WOLF,
        REROLL,
        Free(GREEN),
        Free(ORANGE, 6),
        PLUS_ONE,
    ],
}


def paid(zone, values):
    """The bonuses that each mark in turn pays."""
    page, bonuses = Sheet(), []
    for value in values:
        page, won = page.write(Mark(zone, value))
        bonuses.append([prize.bonus for prize in won])
    tokens = [bonus for won in bonuses for bonus in won]
    assert list(page[1:]) == [tokens.count(token) for token in Token]
    return bonuses


@pytest.mark.parametrize(("cells", "bonus"), PRINTED)
@pytest.mark.parametrize("order", [1, -1])
def test_a_line_of_yellow_or_blue_pays_its_bonus_with_its_last_cross(cells, bonus, order):
    zone = YELLOW if "yellow" in cells else BLUE
    *before, last = paid(zone, sheet(**cells).written[zone][::order])
    assert (any(before), last) == (False, [bonus])


@pytest.mark.parametrize("zone", ROWS)
def test_each_cell_of_a_row_pays_its_bonus(zone):
    assert paid(zone, [6] * 11) == [[bonus] if bonus else [] for bonus in ROWS[zone]]


def test_there_are_no_other_bonuses():
    assert len(PRIZES) == len(PRINTED) + sum(bool(b) for row in ROWS.values() for b in row)


def test_yellow_cells():
    cells = {pips: [mark.value for mark in Sheet().marks(YELLOW, pips)] for pips in range(1, 7)}
    named = ["b2 a3", "a2 c3", "a1 b4", "d3 c4", "c1 d2", "b1 d4"]
    assert list(cells.values()) == [list(sheet(names).written[YELLOW]) for names in named]


@pytest.mark.parametrize(
    ("cells", "points"),
    [("a1 a2 a3", 10), ("b1 b2 b4", 14), ("c1 c3 c4", 16), ("d2 d3 d4", 20), ("a1 a2 b1 c1", 0)],
)
def test_yellow_scores_its_full_columns(cells, points):
    assert sheet(cells).zone_scores()[YELLOW] == points


def test_blue_and_green_score_by_their_count_of_crosses():
    scores = [sheet(blue=range(2, 2 + n), green=n).zone_scores()[1:3] for n in range(1, 12)]
    blue, green = zip(*scores, strict=True)
    assert blue == (1, 2, 4, 7, 11, 16, 22, 29, 37, 46, 56)
    assert green == (1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66)


def test_green_minimums():
    least = [min(p for p in range(1, 7) if sheet(green=n).marks(GREEN, p)) for n in range(11)]
    assert least == [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6]


def test_orange_takes_any_value_times_its_factor():
    scores = [sheet(orange=[1] * n).zone_scores()[ORANGE] for n in range(1, 12)]
    assert scores == [1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 16]
    assert sheet(orange=[6]).marks(ORANGE, 1) == [Mark(ORANGE, 1)]


@pytest.mark.parametrize(
    ("row", "fits"), [([], "123456"), ([3], "456"), ([5], "6"), ([2, 6], "123456")]
)
def test_purple_must_rise_until_a_6(row, fits):
    assert "".join(str(p) for p in range(1, 7) if sheet(purple=row).marks(PURPLE, p)) == fits
    assert sheet(purple=row).zone_scores()[PURPLE] == sum(row)


def test_a_full_zone_takes_neither_die_nor_bonus():
    full = sheet("a1 b1 c1 a2 b2 d2 a3 c3 d3 b4 c4 d4", range(2, 13), 11, [6] * 11, [6] * 11)
    for zone in (YELLOW, BLUE, GREEN, ORANGE, PURPLE):
        assert full.marks(zone, 6) == full.free_marks(Free(zone, 6)) == []


def test_each_wolf_scores_the_lowest_zone_which_may_be_nothing():
    zones = {"blue": [2, 3, 4], "green": 3, "orange": [5], "purple": [6], "wolves": 3}
    assert sheet("a1 a2 a3", **zones).total() == 10 + 4 + 6 + 5 + 6 + 3 * 4
    assert sheet("a1 a2", **zones).total() == 4 + 6 + 5 + 6
