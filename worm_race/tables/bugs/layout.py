"""Where the tracks and the cards lie."""

import cmath
import math
from dataclasses import dataclass

from pygame import FRect

from games.bugs.bug import BODY_LENGTH, Part
from sprites.bugs import NOTCH, TRACK_WIDTH
from worm_race.engine.geometry import box_at, box_round

SECTION = 40
CARD, _LARGE_CARD = 90, 132
_PITCH = 1.145  # in cards
PRIZE_RADIUS = 108

# Where each track ends, its heading, and the middle of its cards. They go round clockwise.
_UPPER_LEFT, _UPPER_RIGHT = (-96 - 62j, 11, -290 - 254j), (96 - 62j, 169, 290 - 254j)
_LOWER_LEFT, _LOWER_RIGHT = (-96 + 62j, -11, -290 + 254j), (96 + 62j, 191, 290 + 254j)
_LEFT, _RIGHT = (-104 + 0j, 0, -330 + 130j), (104 + 0j, 180, 330 + 130j)
_MEETING = {
    2: [_LEFT, _RIGHT],
    3: [_UPPER_LEFT, _RIGHT, _LOWER_LEFT],
    4: [_UPPER_LEFT, _UPPER_RIGHT, _LOWER_RIGHT, _LOWER_LEFT],
}


@dataclass(frozen=True)
class Track:
    """The place of one seat's track and cards."""

    end: complex
    heading: float
    sections: int
    cards_at: complex
    cards: int
    card_size: float = CARD

    @property
    def forward(self) -> complex:
        return cmath.rect(1, math.radians(self.heading))

    @property
    def middle(self) -> complex:
        return self.end - self.forward * SECTION * self.sections / 2

    def place(self, part: Part, section: float) -> complex:
        """Of a foot in its notch, or of the body's middle."""
        centre = self.end + self.forward * SECTION * (section - 0.5 - self.sections)
        if part is Part.BODY:
            return centre + self.forward * SECTION * (BODY_LENGTH - 1) / 2
        return centre + self.side(part) * SECTION * NOTCH

    def side(self, leg: Part) -> complex:
        """y grows downwards, so the bug's own left is a quarter turn back."""
        return self.forward * (-1j if leg.left else 1j)

    def card_place(self, index: float) -> complex:
        return self.cards_at + self.card_size * _PITCH * (index - (self.cards - 1) / 2)

    def card_box(self, at: complex) -> FRect:
        return box_at(at, self.card_size, self.card_size)

    @property
    def board(self) -> FRect:
        ends = box_round([self.end, 2 * self.middle - self.end], 0)
        return ends.inflate(0, SECTION * TRACK_WIDTH + 8)

    @property
    def row(self) -> FRect:
        """Round its cards."""
        return box_at(self.cards_at, self.card_size * _PITCH * self.cards + 8, self.card_size + 10)

    @property
    def box(self) -> FRect:
        return self.board.inflate(50, 0).union(self.row)


def lay_out(seats: int, levels: int, cards: int, meeting: bool) -> list[Track]:
    """Only the seats' own tracks."""
    sections = levels + BODY_LENGTH
    if meeting and seats == cards == 2:  # half the table would be bare
        lower = 0.5j * (_LARGE_CARD - CARD)
        return [
            Track(end, heading, sections, at + lower, cards, _LARGE_CARD)
            for end, heading, at in _MEETING[seats]
        ]
    if meeting:
        return [
            Track(end, heading, sections, _tucked_in(at) if cards == 2 else at, cards)
            for end, heading, at in _MEETING[seats]
        ]
    length, row = SECTION * sections, CARD * _PITCH * max(cards, 3)
    lanes = [126j * (seat - (seats - 1) / 2) for seat in range(seats)]
    end = (length + row + 30) / 2
    return [Track(end + lane, 0, sections, row / 2 - end + lane, cards) for lane in lanes]


def _tucked_in(place: complex) -> complex:
    """Two cards fit where a slanting track is still low, which lets the camera come closer."""
    return complex(place.real * 0.78, place.imag * 0.87)
