"""What a leaflet prints besides its tiles: the game's picture, its facts, and the progress worm."""

from pygame import FRect

from sprites.icons import icon
from sprites.painted import LID, LID_DENSITY, TITLE_DENSITY, opaque
from sprites.palette import INK, SOFT_INK, Colour
from worm_race.engine.canvas import LEFT, RIGHT, Canvas, Style
from worm_race.engine.frame import Snapshot
from worm_race.table.entry import AnyEntry
from worm_race.words import _, language

_TITLE = -128j
_PRINT: Colour = (185, 164, 126)
_FACT = Style(18, SOFT_INK, bold=True, grows=False)
_WORM_DENSITY, _BEAD = 10, 18  # of the pictures of the worms, in millimetres


def lid(canvas: Canvas, game: str, box: FRect, titled: bool = True) -> Snapshot:
    """As much of the game's picture as fills a box, with its name."""
    size = canvas.px(box.width), canvas.px(box.height)
    scale = max(size[0] / LID[0], size[1] / LID[1]) * 1.005
    inner = Canvas((0, 0, *size), scale, complex(*size) / 2, 1)
    inner.stamp(opaque(f"lids/{game}.jpg").scaled(scale / LID_DENSITY), 0)
    if titled:
        inner.picture(f"lids/{game}-{language()}", _TITLE, TITLE_DENSITY)
    return Snapshot(inner.frame)


def draw_facts(canvas: Canvas, entry: AnyEntry, box: FRect) -> None:
    """How to win, beside how many play and for how long."""
    assert entry.lid
    counts = entry.game.seat_counts
    minutes = _("{n} min a game").format(n=entry.lid.minutes)
    for sign, words, y in [("people", f"{counts[0]}–{counts[-1]}", -14j), ("clock", minutes, 14j)]:
        at = complex(box.right - 160, box.centery) + y
        canvas.stamp(icon(canvas.px(22), sign, SOFT_INK), at)
        canvas.text(words, at + 18, _FACT, room=142)
    canvas.stamp(icon(canvas.px(32), "flag", entry.lid.colour), complex(*box.midleft) + 20)
    goal = FRect(box.left + 46, box.top, box.width - 228, box.height)
    canvas.paragraph(_(entry.lid.goal), goal, Style(19, INK, bold=True), LEFT)


def draw_progress(canvas: Canvas, box: FRect, tried: int, rules: int, words: str) -> None:
    """A worm that grows by a bead for each that is tried, towards a flag and `{n} of {all}`."""
    words = words.format(n=tried, all=rules)
    canvas.text(words, complex(*box.midright), Style(22, SOFT_INK, True), RIGHT, 150)
    pitch = min(30, (box.width - 215) / (rules + 1))
    spots = [
        complex(box.left + 18 + pitch * n, box.centery + 0.2 * pitch * (-1) ** n)
        for n in range(rules + 1)
    ]
    flag = complex(spots[-1].real + 0.9 * pitch + 20, box.centery - 2)
    canvas.stamp(icon(canvas.px(38), "flag", INK), flag)
    for spot in spots[tried + 1 :]:
        canvas.ring(spot + 0.35 * pitch, 0.42 * pitch, _PRINT)
    density = _WORM_DENSITY * _BEAD / (1.16 * pitch)
    for number, spot in enumerate(spots[:tried]):
        canvas.picture("worms/bead-shadow", spot, density)
        canvas.picture(f"worms/bead-green-{number % 3}", spot, density)
    head, density = spots[tried], density / 1.4
    canvas.picture("worms/bead-shadow", head, density)
    canvas.picture(f"worms/head-green-{'cheering' if tried else 'blinking'}", head, density)
