"""Where the tracks and the cards lie."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from games.bugs.bug import BODY_LENGTH, LEGS, Bug, Part
from sprites.bugs import CARD, FOOT, NOTCH, SECTION, TRACK_WIDTH
from worm_race.engine.geometry import box_at, box_round

_LARGE_CARD, _HELD_CARD, PILE_CARD = 132, 60, 72
_PITCH, _SAG = 1.13, 0.028  # in cards; a row is fanned, so its ends hang lower
_LANE = TRACK_WIDTH + 12

# Where each track ends, its heading, and the middle of its cards. They go round clockwise.
_UPPER_LEFT, _UPPER_RIGHT = (-88 - 69j, 10, -290 - 262j), (88 - 69j, 170, 290 - 262j)
_LOWER_LEFT, _LOWER_RIGHT = (-88 + 69j, -10, -290 + 258j), (88 + 69j, 190, 290 + 258j)
_LEFT, _RIGHT = (-100 + 0j, 0, -330 + 132j), (100 + 0j, 180, 330 + 132j)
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
    in_a_lane: bool = False

    @cached_property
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
        return centre + self.side(part) * NOTCH

    def places(self, bug: Bug) -> dict[Part, complex]:
        return {part: self.place(part, bug.at[part]) for part in Part}

    def side(self, leg: Part) -> complex:
        """y grows downwards, so the bug's own left is a quarter turn back."""
        return self.forward * (-1j if leg.left else 1j)

    def card_place(self, index: float) -> complex:
        off = index - (self.cards - 1) / 2
        return self.cards_at + self.card_size * complex(_PITCH * off, _SAG * (off**2 - 1))

    def card_box(self, at: complex) -> FRect:
        return box_at(at, self.card_size, self.card_size)

    def holding(self, bug: Bug) -> "Track":
        """This track, with the cards picked up and held close to a bug."""
        if self.in_a_lane:  # with a neighbour on each side
            behind = _HELD_CARD * _PITCH * self.cards / 2 + 2.1 * SECTION
            at = self.place(Part.BODY, bug.body) - behind * self.forward
            return replace(self, cards_at=at, card_size=_HELD_CARD)
        outwards = -1j if self.cards_at.imag < self.middle.imag - 1 else 1j
        slant = abs(self.forward.imag) * _HELD_CARD * _PITCH * self.cards / 2
        beside = outwards * ((TRACK_WIDTH + _HELD_CARD) / 2 + 12 + slant)
        at = self.place(Part.BODY, bug.body + 1) + beside
        return replace(self, cards_at=at, card_size=_HELD_CARD)

    def close_up(self, bug: Bug) -> FRect:
        """The held cards, and as far as they could take the bug, so that one view will do."""
        last = min(self.sections, bug.body + BODY_LENGTH + self.cards)
        corners = [self.place(leg, s) for leg in (Part.FL, Part.FR) for s in (bug.body - 1, last)]
        return box_round(corners, 24).union(self.holding(bug).row)

    @property
    def board(self) -> FRect:
        ends = box_round([self.end, 2 * self.middle - self.end], 0)
        return ends.inflate(0, TRACK_WIDTH + 8)

    @property
    def row(self) -> FRect:
        """Round its cards."""
        return box_at(self.cards_at, self.card_size * _PITCH * self.cards + 8, self.card_size * 1.2)

    @property
    def box(self) -> FRect:
        return self.board.inflate(50, 0).union(self.row)


class Piles(NamedTuple):
    """Where the stack lies, and the played cards."""

    stack: complex
    played: complex

    @property
    def box(self) -> FRect:
        return box_round(self, 0.65 * PILE_CARD)


def lay_piles(tracks: list[Track], meeting: bool) -> Piles:
    if meeting:
        far = 170j if len(tracks) == 2 else 218j
        return Piles(-far, far)
    beyond = tracks[0].end.real + 100
    return Piles(beyond - 54j, beyond + 54j)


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
    lanes = [1j * _LANE * (seat - (seats - 1) / 2) for seat in range(seats)]
    end = (length + row + 30) / 2
    return [
        Track(end + lane, 0, sections, row / 2 - end + lane, cards, in_a_lane=True)
        for lane in lanes
    ]


def _tucked_in(place: complex) -> complex:
    """Two cards fit where a slanting track is still low, which lets the camera come closer."""
    return complex(place.real * 0.78, place.imag * 0.89)


def places(tracks: list[Track], bugs: list[Bug]) -> dict[str, FRect]:
    """What a demo can point at. The names never change."""
    named = {"prize": box_at(0, 130, 130)}
    for number, (track, bug) in enumerate(zip(tracks, bugs, strict=True), 1):
        parts, home = track.places(bug), track.place(Part.BODY, track.sections - 2)
        own = {
            "track": track.board,
            "home": box_at(home, 3 * SECTION, 2.4 * SECTION),
            "cards": track.row,
            "bug": box_round(parts.values(), 20),
            **{leg.name: box_round([parts[leg]], FOOT + 2) for leg in LEGS},
            "body": box_at(parts[Part.BODY], 2.6 * SECTION, 1.2 * SECTION),
        }
        named |= {f"{name} {number}": box for name, box in own.items()}
        for index, letter in enumerate("abcd"[: track.cards]):
            named[f"card {number}{letter}"] = track.card_box(track.card_place(index))
    return named
