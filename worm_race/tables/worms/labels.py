"""An option in a race, in a few words."""

from collections.abc import Sequence

from games.contract import Move
from games.worms.moves import Bid, Choose, Reverse, Step, Swing
from games.worms.race import View
from games.worms.table import Table, direction, heading_of
from worm_race.words import _

_STRAIGHT, _SLIGHT, _SHARP = 5, 20, 45  # degrees


def label(view: View, moves: Sequence[Move]) -> str:
    match moves[0]:
        case Bid(face=face):
            return _("bid {face}").format(face=str(face))
        case Choose(number=number):
            return _("pick {n}").format(n=number)
        case Swing(pin=pin, degrees=degrees):
            line = view.race.table.line
            swung = _("{post}, {n}° clockwise") if degrees > 0 else _("{post}, {n}° anticlockwise")
            return swung.format(post=_post(line.post(pin.other) - line.post(pin)), n=abs(degrees))
        case Step() | Reverse():
            return _crawl(view.race.table, moves)
    return _("no swing")


def _post(offset: complex) -> str:
    """The one that lies this way from the other."""
    if abs(offset.real) > abs(offset.imag):
        return _("right post") if offset.real > 0 else _("left post")
    return _("lower post") if offset.imag > 0 else _("upper post")


def _crawl(table: Table, moves: Sequence[Move]) -> str:
    """By where it ends, from the way that the worm was facing."""
    steps = [move for move in moves if isinstance(move, Step)]
    if len(steps) < len(moves):
        return _("back out")
    head, neck, *_rest = table.worms[moves[0].seat]
    ahead = head - neck
    veer = heading_of(sum(direction(step.heading) for step in steps) * ahead.conjugate())
    if abs(veer) < _STRAIGHT:
        return _("straight on")
    if abs(veer) < _SLIGHT:
        return _("a little to the right") if veer > 0 else _("a little to the left")
    if abs(veer) < _SHARP:
        return _("a turn to the right") if veer > 0 else _("a turn to the left")
    return _("a sharp right turn") if veer > 0 else _("a sharp left turn")
