"""The coach: a wooden owl with spectacles, on a book. Lengths are in screen units."""

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Field, mix, ramp
from tools.painting.kit.palette import CREAM, GOLD, INK, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import (
    box,
    curve,
    disc,
    leaf,
    melted,
    mirrored,
    outline,
    oval,
    overlap,
    rod,
    union,
)

DENSITY = 3
"""Pixels to the screen unit."""
MOODS = ("calm", "thinking", "talking", "pleased", "asleep")

_COAT, _WING, _BEAK = rgb("7a6cb4"), rgb("574a8e"), rgb("f5a42c")
_EYE = 12 - 16j


def owl(mood: str) -> Picture:
    canvas = Canvas(DENSITY, 58, 56)
    _book(canvas)
    _body(canvas)
    for side in (-1, 1):
        _wing(canvas, side, raised=mood == "pleased" or (mood == "talking" and side < 0))
    _face(canvas, mood)
    return grounded(canvas.picture(), 3 * DENSITY)


def _book(canvas: Canvas) -> None:
    at = canvas.at - 39j
    canvas.solid(box(at, 33, 7.5, 3), rgb("b8382c"), 2.5, 0.3)
    canvas.flat(pages := box(at - 3, 30, 4.2, 1.5), CREAM)
    for y in (-1.5j, 1.5j):
        canvas.flat(overlap(rod(at, y - 24, y + 34, 0.25), pages), rgb("c9b48c"))


def _body(canvas: Canvas) -> None:
    at = mirrored(canvas.at)
    tuft = leaf(at, 10 - 26j, 28 - 46j, 6)
    body = melted(oval(at - 8j, 26, 25), oval(at + 15j, 28, 21), tuft, fillet=1.6)
    canvas.solid(body, _COAT, 15, 0.3, height=2, soften=1.5)
    belly = oval(at - 15j, 16.5, 16)
    canvas.solid(belly, mix(CREAM, rgb("e8cfa2"), ramp(at.imag, 5, 36)), 9, 0.1)
    for spot in (11j, 8 + 11j, 4 + 17j, 11.5 + 17j, 23j, 7.5 + 23j):
        canvas.flat(curve(at, spot - 2.3, spot + 3.4j, spot + 2.3, 0.6), rgb("b48e5c"))
    toes = union(*(rod(at, 9 + 30j, x + 33.5j, 1.9) for x in (5.2, 9, 12.8)))
    canvas.solid(toes, _BEAK, 2, 0.5, height=1)


def _wing(canvas: Canvas, side: int, raised: bool) -> None:
    at = side * canvas.at.real + 1j * canvas.at.imag
    root = 19 + 12j if raised else 21 + 0j
    for tip in [47 + 5j, 50 - 4j, 46 - 12j] if raised else [27 + 27j, 22.5 + 28j]:
        canvas.solid(leaf(at, root, tip, 6), _WING, 4.5, 0.3, height=1)


def _face(canvas: Canvas, mood: str) -> None:
    at = mirrored(canvas.at)
    mask = melted(disc(canvas.at - _EYE, 14), disc(canvas.at + _EYE.conjugate(), 14), fillet=0.8)
    canvas.solid(mask, rgb("fbeccd"), 5, 0.1, height=0.6)
    for centre in (_EYE, -_EYE.conjugate()):
        _eye(canvas, canvas.at - centre, mood)
    rims = union(outline(disc(at - _EYE, 10.6), 0.95), curve(at, -2 - 18j, -20j, 2 - 18j, 0.9))
    canvas.solid(rims, GOLD, 1, 1, height=1, metal=True)
    if mood in ("talking", "pleased"):
        canvas.solid(oval(at + 2j, 3.6, 4.4), rgb("d9801c"), 2, 0.4, height=1)
        canvas.flat(oval(at + 2.8j, 2.5, 3.4), rgb("7c2430"))
    canvas.solid(rod(at, -9.5j, -4.5j, 4, 1.1), _BEAK, 3.5, 0.7, height=1.2)


def _eye(canvas: Canvas, at: Field, mood: str) -> None:
    if mood in ("pleased", "asleep"):
        arch = -8j if mood == "pleased" else 7j
        canvas.flat(curve(at, -5.5 - arch / 4, arch * 0.8, 5.5 - arch / 4, 1.3), INK)
        return
    look = {"thinking": 2.2 - 2.8j, "talking": -1.6 + 0.5j}.get(mood, -0.8 + 1j)
    canvas.flat(disc(at, 9.6), WHITE)
    canvas.flat(disc(at - look, 6.2), rgb("e59a2b"))
    canvas.flat(disc(at - look, 4.5), INK)
    canvas.flat(disc(at - look + 1.9 + 2j, 1.7), WHITE)
