"""The colours that the pictures share."""

from enum import StrEnum

import numpy as np

from tools.painting.kit.fields import Colour


def rgb(code: str) -> Colour:
    return np.array(list(bytes.fromhex(code)), np.float32) / np.float32(255)


class Seat(StrEnum):
    """A player's colour, as the pictures' names spell it."""

    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    VIOLET = "violet"


PAINT = {
    Seat.RED: rgb("e0362c"),
    Seat.BLUE: rgb("2f7fe0"),
    Seat.YELLOW: rgb("fbc62a"),
    Seat.GREEN: rgb("3aa648"),
    Seat.VIOLET: rgb("9558d0"),
}
INK = rgb("33201a")
CREAM = rgb("fbf1d9")
WHITE = rgb("fffdf6")
BEECH = rgb("ecc892")
EBONY = rgb("2b2628")
GOLD = rgb("ffc43d")
TEAL = rgb("1f7078")
PLUM = rgb("2a1418")
"""Of every shadow: grey ones look dirty on wood."""


def legible_on(seat: Seat) -> Colour:
    """For a mark on the seat's paint."""
    return INK if seat is Seat.YELLOW else WHITE
