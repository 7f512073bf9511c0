"""Along the bottom of the free table: the tray of things, and a small mat for each worm."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from games.worms.courses import TRAY, item
from games.worms.moves import Face
from sprites.palette import PAPER, SAND, Paint
from worm_race.engine.canvas import Canvas, Style, grouped
from worm_race.engine.geometry import box_at
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted
from worm_race.table import mats
from worm_race.tables.worms.characters import Mood, draw_portrait
from worm_race.tables.worms.dice import draw_face
from worm_race.tables.worms.free.grips import Fetch, Hand
from worm_race.tables.worms.things import draw_thing

HEIGHT = 78
_PITCH, _GAP, _WIDEST, _KEY = 64, 8, 240, 50
_OUTLINES = {kind: item(kind, 0).thing for kind in TRAY}


class WormMat(NamedTuple):
    """What a worm's mat shows."""

    paint: Paint
    mood: Mood
    name: str
    steps: str
    barred: Face | None
    press: Callable[[], None] | None


def _box(canvas: Canvas) -> FRect:
    return FRect(4, canvas.box.bottom - HEIGHT, _PITCH * len(TRAY) + 20, HEIGHT + 20)


def things(canvas: Canvas, hand: Hand, enabled: bool) -> list[Target]:
    first = complex(*_box(canvas).topleft) + 10 + _PITCH / 2 + 42j
    kinds = [
        Painted(
            name=kind,
            box=box_at(first + _PITCH * number, _PITCH, _PITCH),
            paint=partial(_paint_kind, kind, enabled),
            handle=Fetch(hand, kind),
            enabled=enabled,
            round=True,
        )
        for number, kind in enumerate(TRAY)
    ]
    return [*kinds]


def worms(canvas: Canvas, shown: list[WormMat], buttons: list[Button]) -> list[Target]:
    """With small buttons after them."""
    left, top = _box(canvas).right + _GAP, canvas.box.bottom - HEIGHT + 6
    right = canvas.box.right - 20 - _KEY * len(buttons)
    pitch, row = min(_WIDEST, (right - left) / len(shown)), list[Target]()
    for seat, mat in enumerate(shown):
        place = FRect(left + pitch * seat, top, pitch - _GAP, HEIGHT - 6)
        paint = partial(_paint_mat, mat, place)
        row.append(Painted(name=f"mat {seat + 1}", box=place, paint=paint, press=mat.press))
    for number, button in enumerate(buttons):
        button.box = FRect(right + 6 + _KEY * number, top + 14, _KEY, _KEY)
    return [*row, *buttons]


def rails(canvas: Canvas, buttons: int) -> list[FRect]:
    """What the things lie on, and so many small buttons. They run off the window's edge."""
    width, (right, bottom) = _KEY * buttons + 20, canvas.box.bottomright
    keys = FRect(right - width - 4, bottom - HEIGHT + 6, width, HEIGHT + 14)
    return [_box(canvas), keys] if buttons else [_box(canvas)]


def _paint_kind(kind: str, enabled: bool, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box_at(at, _PITCH - 6, _PITCH - 6), PAPER if hot and enabled else SAND, 12)
    _draw_kind(canvas, kind, at)


@grouped
def _draw_kind(canvas: Canvas, kind: str, at: complex) -> None:
    points, radius = TRAY[kind]
    slant = len(points) in (2, 6)  # long things fit better on the diagonal
    size = min(1.0, 26 / (max(map(abs, points)) + radius)) * (1.25 if slant else 1)
    draw_thing(canvas.inset(at, size), _OUTLINES[kind], heading=-40 * slant)


def _paint_mat(mat: WormMat, box: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
    corner, narrow = complex(*box.topleft), box.width < 200
    mats.draw_cloth(canvas, corner, box.width, mat.paint, hot and bool(mat.press))
    # On a narrow mat the steps run under the portrait.
    face, name, steps = (27 + 29j, 46 + 28j, 14 + 56j) if narrow else (32 + 42j, 60 + 28j, 60 + 52j)
    draw_portrait(mat.paint, mat.mood, canvas.inset(corner + face, 0.6 if narrow else 0.85), 0)
    for text, spot, style in [
        (mat.name, name, Style(17, mats.ink(mat.paint), bold=True)),
        (mat.steps, steps, Style(16, bold=True)),
    ]:
        canvas.text(text, corner + spot, style, room=box.width - 12 - spot.real)
    if mat.barred:
        draw_face(canvas, corner + box.width - 22 - 2j, 30, mat.paint, mat.barred, barred=True)
