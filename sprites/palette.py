"""The colours."""

from typing import NamedTuple

Colour = tuple[int, int, int]

INK: Colour = (41, 35, 39)
SOFT_INK: Colour = (98, 86, 82)
SLATE: Colour = (78, 71, 74)
WALNUT: Colour = (104, 70, 52)
PAPER: Colour = (254, 248, 233)
SOFT_PAPER: Colour = (216, 208, 196)
SAND: Colour = (234, 223, 200)
BEECH: Colour = (240, 214, 166)
FELT: Colour = (32, 80, 76)
WHITE: Colour = (255, 255, 255)
STONE: Colour = (190, 183, 175)
ACCENT: Colour = (255, 199, 64)
"""Only for "act here"."""
ALARM: Colour = (190, 32, 36)
SOFT_ALARM: Colour = (255, 168, 150)
MARK: Colour = (214, 20, 130)
"""Only for "look here". No piece has it."""
GAIN: Colour = (22, 112, 60)


class Paint(NamedTuple):
    """A colour, with the shape or digit that tells it apart without colour."""

    colour: Colour
    ink: Colour
    symbol: str
    name: str = ""
    """As in the names of its pictures."""


_PAINTS = [
    Paint((218, 52, 48), WHITE, "circle", "red"),
    Paint((42, 112, 222), WHITE, "triangle", "blue"),
    Paint((250, 200, 36), INK, "square", "yellow"),
    Paint((22, 134, 72), WHITE, "diamond", "green"),
    Paint((150, 82, 204), WHITE, "star", "violet"),
    Paint((170, 40, 78), WHITE, "1", "wine"),
    Paint((16, 126, 134), WHITE, "2", "teal"),
    Paint((134, 86, 48), WHITE, "3", "brown"),
    Paint((84, 92, 112), WHITE, "4", "slate"),
]
PAINTS = {paint.name: paint for paint in _PAINTS}


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
