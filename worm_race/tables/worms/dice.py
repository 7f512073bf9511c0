"""The bidding dice."""

from collections.abc import Callable

from pygame import FRect

from games.worms.moves import Face
from sprites import pieces
from sprites.palette import ACCENT, INK, STONE, Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at
from worm_race.engine.widgets import Painted

_VOID = Paint(STONE, INK, "")


def draw_die(
    canvas: Canvas, at: complex, size: float, paint: Paint, face: Face, struck: bool = False
) -> None:
    """A face that is struck out loses its colour."""
    canvas.stamp(pieces.die(canvas.px(size), _VOID if struck else paint, str(face), struck), at)


def draw_covered(canvas: Canvas, at: complex, size: float, paint: Paint, cover: float = 1) -> None:
    """`cover` runs from 0, with the hand away, to 1."""
    canvas.stamp(pieces.die(canvas.px(size), paint, "" if cover else "?", False), at)
    if cover:
        hand = pieces.cupped_hand(canvas.px(size * 0.92))
        canvas.stamp(hand, at + size * (0.06 + 0.16j + (1 - cover) * (0.2 + 0.6j)), cover)


def face_button(face: Face, paint: Paint, allowed: bool, press: Callable[[], None]) -> Painted:
    """One that is not allowed can still be pressed, to hear why."""
    size = 60

    def draw(canvas: Canvas, at: complex, hot: bool) -> None:
        if hot and allowed:
            canvas.panel(box_at(at, size + 10, size + 10), ACCENT, size * 0.26)
        draw_die(canvas, at, size, paint, face, struck=not allowed)

    box, shortcut = FRect(0, 0, size + 2, size + 2), str(face).lower()
    return Painted(
        name=f"face {face!s}",
        box=box,
        paint=draw,
        press=press,
        shortcut=shortcut,
        refused=not allowed,
    )
