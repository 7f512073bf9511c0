"""Drawing the bidding dice."""

from collections.abc import Callable

from pygame import FRect

from games.worms.moves import Face
from sprites import painted
from sprites.palette import ACCENT, ALARM, Paint
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at
from worm_race.engine.widgets import BUTTON_HEIGHT, Painted

_PIXELS = 192  # across a die, in its picture


def density(size: float) -> float:
    """Of the pictures of a die of that size, and of its cup."""
    return _PIXELS / size


def draw_die(
    canvas: Canvas, at: complex, size: float, paint: Paint, face: Face | None, turn: float = 0
) -> None:
    canvas.picture("dice/die-shadow", at, density(size))
    canvas.picture(_name(paint, face), at, density(size), turn=turn)


def draw_face(
    canvas: Canvas, at: complex, size: float, paint: Paint, face: Face, barred: bool
) -> None:
    """As a choice. One that is barred loses its colour, and is struck out."""
    if barred:
        die = painted.picture(_name(paint, face), 1)
        canvas.stamp(Sprite(painted.faded, (die,), canvas.scale / density(size)), at)
        slash = (0.42 - 0.42j) * size
        canvas.line(at - slash, at + slash, ALARM, size * 0.09)
    else:
        draw_die(canvas, at, size, paint, face)


def face_button(face: Face, paint: Paint, allowed: bool, press: Callable[[], None]) -> Painted:
    """One that is not allowed can still be pressed, to hear why."""

    def draw(canvas: Canvas, at: complex, hot: bool) -> None:
        if hot and allowed:
            canvas.panel(box_at(at, BUTTON_HEIGHT + 2, BUTTON_HEIGHT), ACCENT, 14)
        draw_face(canvas, at, 39, paint, face, barred=not allowed)

    box, shortcut = FRect(0, 0, BUTTON_HEIGHT, BUTTON_HEIGHT), str(face).lower()
    return Painted(
        name=f"face {face!s}",
        box=box,
        paint=draw,
        press=press,
        shortcut=shortcut,
        refused=not allowed,
    )


def _name(paint: Paint, face: Face | None) -> str:
    return f"dice/die-{paint.name}-{'blank' if face is None else str(face)}"
