"""The moves of Worm Race, and their notation."""

import re
from dataclasses import dataclass
from enum import IntEnum

from games.contract import Move
from games.faults import Unreadable, Why
from games.notation import Plain, tidy
from games.worms.table import Post


class Face(IntEnum):
    """A face of the bidding die. They sort in moving order."""

    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    X = 8

    def __str__(self) -> str:
        return "X" if self is Face.X else str(self.value)


NUMBERS = (4, 5, 6, 7)


@dataclass(frozen=True)
class Bid(Move):
    """A secret bid."""

    face: Face

    def known_to(self, seat: int | None) -> bool:
        return seat == self.seat

    def __str__(self) -> str:
        return f"{self.seat + 1} bid {self.face!s}"


@dataclass(frozen=True)
class Choose(Move):
    """The choice of a number for X."""

    number: int

    def __str__(self) -> str:
        return f"{self.seat + 1} choose {self.number}"


@dataclass(frozen=True)
class Step(Move):
    """One step: the tail is set against the head."""

    heading: int
    follows_on = True

    def __str__(self) -> str:
        return f"{self.seat + 1} step {self.heading}"


class Reverse(Plain):
    """The swap of a blocked worm's head and tail."""

    follows_on = True


@dataclass(frozen=True)
class Swing(Move):
    """A swing of the line about a pinned post."""

    pin: Post
    degrees: int

    def __str__(self) -> str:
        return f"{self.seat + 1} swing {self.pin.value} {self.degrees}"


class Leave(Plain):
    """The choice not to swing."""


_FACES = {str(face).lower(): face for face in Face}
_NOTATION = re.compile(
    r"(?P<seat>[1-9]\d{0,8}) (?:bid (?P<face>[4-7x])|choose (?P<number>\d{1,9})"
    r"|step (?P<heading>-?\d{1,9})|swing (?P<pin>[ab]) (?P<degrees>(?:[+-] ?)?\d{1,9})"
    r"|(?P<reverse>reverse)|leave)"
)
_MINUS = re.compile(r"(swing\s+[ab]\s+)\N{MINUS SIGN}", re.IGNORECASE | re.ASCII)


def read(text: str) -> Move:
    """The move that a text writes, in range or not, which is for the rules. Raises Unreadable."""
    found = _NOTATION.fullmatch(tidy(_MINUS.sub(r"\1-", text)))
    if not found:
        raise Unreadable(Why.NOT_A_MOVE)
    seat = int(found["seat"]) - 1
    if found["face"]:
        return Bid(seat, _FACES[found["face"]])
    if found["number"]:
        return Choose(seat, int(found["number"]))
    if found["heading"]:
        return Step(seat, int(found["heading"]))
    if found["pin"]:
        return Swing(seat, Post(found["pin"].upper()), int(found["degrees"].replace(" ", "")))
    return Reverse(seat) if found["reverse"] else Leave(seat)
