"""The dice turn over together, then line up in moving order."""

import math

from games.worms.moves import Face
from games.worms.race import moving_order
from sprites import pieces
from sprites.palette import ALARM, PAPER, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, ease
from worm_race.table.roster import Roster
from worm_race.tables.worms.commentary import open_to_x, place
from worm_race.tables.worms.dice import draw_covered, draw_die

SECONDS = 2.8
_UNCOVERED, _TURNED, _READ, _LINED_UP = 0.2, 0.5, 0.85, 1.25
_SIZE, _PITCH = 96, 176
_NAME = Style(21, bold=True)


def draw_reveal(
    canvas: Canvas, centre: complex, bids: tuple[Face, ...], roster: Roster, progress: float
) -> None:
    time, seats, order = progress * SECONDS, range(len(bids)), moving_order(bids)
    lined_up = sorted(seats, key=lambda seat: (seat not in order, bids[seat]))
    canvas.panel(box_at(centre, _PITCH * len(bids) + 40, 244), PAPER, 28, lift=5)
    for seat in seats:
        slot = seat + (lined_up.index(seat) - seat) * ease(time, _READ, _LINED_UP)
        at, paint = centre + (slot - (len(bids) - 1) / 2) * _PITCH - 10j, roster.paints[seat]
        if not _READ < time < _LINED_UP or lined_up == list(seats):  # names would run together
            width = canvas.text(roster.name(seat), at + 13 - 78j, _NAME, CENTRE, _PITCH - 38)
            canvas.stamp(pieces.bead(canvas.px(20), paint), at - 2 - width / 2 - 78j)
        if time < _UNCOVERED:
            draw_covered(canvas, at, _SIZE, paint, 1 - time / _UNCOVERED)
        elif time < _TURNED:
            turn = (time - _UNCOVERED) / (_TURNED - _UNCOVERED)
            die = pieces.die(canvas.px(_SIZE), paint, str(bids[seat]) if turn > 0.5 else "", False)
            lifted = at - 16j * math.sin(math.pi * turn)
            canvas.stamp(die, lifted, squash=abs(math.cos(math.pi * turn)))
        else:
            draw_die(canvas, at, _SIZE, paint, bids[seat], time > _READ and seat not in order)
        if time > _LINED_UP:
            style = Style(20, SOFT_INK if seat in order else ALARM, bold=True)
            canvas.text(place(bids, seat), at + 76j, style, CENTRE, _PITCH - 8)
            if bids[seat] is Face.X and seat in order:
                canvas.text(open_to_x(bids), at + 100j, Style(18, SOFT_INK), CENTRE, _PITCH - 8)
