"""Drawing a bid's odds: for each face, what would come of ten such bids."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from games.contract import Advice, Odds, about_equal
from games.worms.gambles import Fate
from games.worms.moves import Bid
from sprites import pieces
from sprites.icons import icon
from sprites.palette import BEECH, INK, PAINTS, SAND, SOFT_INK, STONE, Paint
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.tables.worms.dice import draw_die
from worm_race.words import N_, _

_TRIES, _ROW, _HEADING, _LEGEND, _FIGURE = 10, 42, 26, 30, 74
_SOFT, _STRONG = Style(16, SOFT_INK, grows=False), Style(19, bold=True, grows=False)
_FATES = {
    Fate.FINISHES: (PAINTS["yellow"], "flag", N_("finishes")),
    Fate.MOVES: (PAINTS["green"], "play", N_("moves")),
    Fate.CANCELLED: (Paint(STONE, INK, ""), "close", N_("cancelled")),
}


def draw_odds(
    canvas: Canvas, box: FRect, paint: Paint, advice: Advice, odds: Sequence[Odds]
) -> None:
    """The best face first."""
    y, room = box.top + _HEADING / 2 - 2, box.width / 2 - 4
    canvas.text(_("Out of ten such bids"), complex(box.left, y), _SOFT, room=room)
    chances = _("Chances: about equal") if about_equal(advice.options) else _("Chance to win")
    canvas.text(chances, complex(box.right, y), _SOFT, RIGHT, room)
    canvas.block(FRect(box.left, box.top + _HEADING - 4, box.width, 1), BEECH)
    height = min(_ROW, (box.height - _HEADING - _LEGEND) / len(odds))
    row, by_move = FRect(box.left, box.top + _HEADING, box.width, height), dict(odds)
    for option in advice.options:
        [bid], played = option.moves, option == advice.made
        assert isinstance(bid, Bid)
        if played:
            canvas.panel(row.inflate(12, -2), SAND, 8)
            canvas.text(_("played"), complex(*row.midright) + 10j, _SOFT, RIGHT, _FIGURE)
        draw_die(canvas, complex(*row.midleft) + 17 - 1j, 28, paint, bid.face)
        pitch = (row.width - 42 - _FIGURE) / _TRIES
        for n, fate in enumerate(out_of_ten([by_move[bid][fate] for fate in Fate])):
            _draw_fate(canvas, complex(*row.midleft) + 42 + pitch * (n + 0.5), fate)
        chance = _("{n}%").format(n=round(100 * max(0, option.worth)))
        canvas.text(chance, complex(*row.midright) - 8j * played, _STRONG, RIGHT)
        row.y += height
    _draw_legend(canvas, FRect(box.left, row.top + 4, box.width, _LEGEND - 4))


def out_of_ten(shares: Sequence[float]) -> list[Fate]:
    ends = [round(_TRIES * total) for total in accumulate(shares)]
    return [list(Fate)[sum(n >= end for end in ends)] for n in range(_TRIES)]


def _draw_fate(canvas: Canvas, at: complex, fate: Fate) -> None:
    paint, sign, _name = _FATES[fate]
    canvas.stamp(pieces.bead(canvas.px(22), paint, False), at)
    canvas.stamp(icon(canvas.px(12), sign, paint.ink), at)


def _draw_legend(canvas: Canvas, box: FRect) -> None:
    names = [_(name) for *_look, name in _FATES.values()]
    widths = [canvas.measure(name, _SOFT) for name in names]
    stretch, at = (box.width - 28 * len(names)) / sum(widths), complex(*box.midleft)
    for fate, name, width in zip(Fate, names, widths, strict=True):
        _draw_fate(canvas, at + 11, fate)
        canvas.text(name, at + 26, _SOFT, room=width * stretch)
        at += 28 + width * stretch
