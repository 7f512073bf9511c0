"""Where everything lies on the table: a column for the dice, with the sheets on either side."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pygame import FRect

from games.dice.moves import Die
from games.dice.state import Phase, State
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle, xy
from worm_race.tables.dice.printed import PAGE

DIE, LARGE_DIE = 46, 70
_PITCH, _HEIGHT, _GAP = 51, 560, 16
_SMALL = 0.55
_PAD = 420


class Page(NamedTuple):
    """The place and size of a seat's sheet."""

    corner: complex
    scale: float = 1

    def to_table(self, point: complex) -> complex:
        return self.corner + point * self.scale

    def to_page(self, spot: complex) -> complex:
        return (spot - self.corner) / self.scale

    def box(self, part: FRect = PAGE) -> FRect:
        return box_at(self.to_table(middle(part)), *(side * self.scale for side in part.size))

    def canvas(self, table: Canvas) -> Canvas:
        return table.inset(self.corner, self.scale)


@dataclass(frozen=True)
class Layout:
    """The places for some seats, of which some are people's."""

    width: float
    """Of the column, whose top is at 0."""
    pages: tuple[Page, ...]

    @property
    def column(self) -> FRect:
        return FRect(-self.width / 2, 0, self.width, _HEIGHT)

    @property
    def whole(self) -> FRect:
        """With room under the sheets for people's own keys."""
        boxes = [page.box() for page in self.pages]
        return self.column.unionall([*boxes, *(box.move(0, 20) for box in boxes)])

    @property
    def track(self) -> FRect:
        return box_at(29j, 336, 58)

    @property
    def slots(self) -> FRect:
        return box_at(112j, 236, 102)

    @property
    def tray(self) -> FRect:
        return box_at(259j, self.width, 188)

    @property
    def felt(self) -> FRect:
        return self.tray.inflate(-18, -18)

    def platter(self, picking: float) -> FRect:
        """From its place under the tray at 0, to the centre of the table at 1."""
        side = 204 + (min(self.width, 380) - 204) * picking
        return box_at((460 - 100 * picking) * 1j, side, side)

    def slot(self, slot: int) -> complex:
        return complex(*self.slots.midbottom) + 68 * (slot - 1) - 41j

    def round(self, number: int, rounds: int) -> complex:
        return middle(self.track) + (self.track.width - 24) * ((number - 0.5) / rounds - 0.5)

    def seat_at(self, spot: complex) -> int | None:
        under = (seat for seat, page in enumerate(self.pages) if page.box().collidepoint(xy(spot)))
        return next(under, None)

    def dice(self, state: State, real: bool = False) -> dict[Die, complex]:
        """The dice in hand line up by value, so that the ones a take costs lie to its left.

        Those that are `real` wait for a roll in the order in which their numbers are typed.
        """
        typed = real and state.phase is Phase.ROLL
        hand = sorted(state.hand, key=lambda die: die if typed else state.pips[die])
        platter = self.platter(picked(state))
        half, pitch = (len(state.platter) + 1) // 2, _PITCH + 39 * picked(state)
        upper, lower = state.platter[:half], state.platter[half:]
        rows = [(upper, -0.15j - 0.58j * bool(lower)), (lower, 0.48j)]
        return (
            _row(hand, middle(self.tray), _PITCH)
            | {die: self.slot(slot) for slot, die in enumerate(state.taken)}
            | {
                die: place
                for row, down in rows
                for die, place in _row(list(row), middle(platter) + down * pitch, pitch).items()
            }
        )

    def entered(self, dice: tuple[Die, ...]) -> dict[Die, complex]:
        """Real dice start from about where their numbers were entered."""
        return _row(sorted(dice), middle(self.tray) - 56j, _PITCH + 3)


def picked(state: State) -> bool:
    """Whether this is the time to pick from the platter."""
    return state.passive and not state.hand


def _row(dice: list[Die], centre: complex, pitch: float) -> dict[Die, complex]:
    return {die: centre + pitch * (index - (len(dice) - 1) / 2) for index, die in enumerate(dice)}


@cache
def lay_out(seats: int, people: tuple[int, ...]) -> Layout:
    """People's sheets are large, unless that leaves too little room. Small ones share a column."""
    in_a_row = seats <= 2 or seats == len(people) == 3
    large = list(range(seats)) if in_a_row else list(people) if len(people) <= 2 else []
    small = [seat for seat in range(seats) if seat not in large]
    width = 560 if seats == 1 or not large else 336 if len(large) > 1 else 380
    columns = [[seat] for seat in large] + [small[at : at + 2] for at in range(0, len(small), 2)]
    pages, left = {}, width / 2 + _GAP
    for number, column in enumerate(columns):
        scale = 1 if column[0] in large else _SMALL
        across, down = PAGE.width * scale, PAGE.height * scale + 10
        first = number == 0 and len(columns) > 1
        x, top = -left - across if first else left, (_HEIGHT + 10 - down * len(column)) / 2
        for row, seat in enumerate(column):
            pages[seat] = Page(complex(x, top + down * row), scale)
        left += 0 if first else across + _GAP
    return Layout(width, tuple(pages[seat] for seat in range(seats)))


@cache
def lay_out_the_end(seats: int) -> Layout:
    """The score pad, with the sheets in one column or two. It leaves room for the ending."""
    scale = 1 if seats == 1 else 0.66
    across, down = PAGE.width * scale, PAGE.height * scale + 10
    columns = [range(seats)[at : at + 2] for at in range(0, seats, 2)]
    lefts = (-_PAD / 2 - _GAP - across, _PAD / 2 + _GAP)[seats == 1 :]
    pages = (
        Page(complex(left, (_HEIGHT + 10 - down * len(column)) / 2 + down * row), scale)
        for left, column in zip(lefts, columns, strict=False)
        for row in range(len(column))
    )
    return Layout(_PAD, tuple(pages))
