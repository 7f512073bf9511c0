"""The printed card of a dialog or a result, and the ribbon for its title."""

from pygame import FRect

from sprites.palette import BEECH, WALNUT, Colour, mix
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at

_CREAM: Colour = (252, 243, 220)
_RULE: Colour = (214, 186, 138)
_GILT: Colour = (255, 214, 110)


def draw_card(canvas: Canvas, box: FRect) -> None:
    """Thick cream board, with a double rule printed round its edge."""
    canvas.panel(box.move(0, 3), mix(BEECH, WALNUT, 0.35), 14, lift=5)
    canvas.panel(box, _CREAM, 14)
    for margin, width in [(7, 1.8), (11, 0.9)]:
        canvas.border(box.inflate(-2 * margin, -2 * margin), width, _RULE)


def draw_ribbon(canvas: Canvas, at: complex, width: float, colour: Colour) -> None:
    """`width` is that of its front, whose middle is 5 units above `at`."""
    canvas.chrome("ribbon", box_at(at, width + 72, 88), 48, colour)
    for edge in (-35j, 25j):
        canvas.block(box_at(at + edge, width - 4, 1.6), _GILT)
