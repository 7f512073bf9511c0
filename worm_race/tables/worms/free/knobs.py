"""The round buttons beside the piece that was touched last: lift it, turn it, put it away."""

from functools import partial
from itertools import product

from pygame import FRect

from games.worms.table import direction
from sprites.icons import icon
from sprites.palette import ACCENT, INK, PAPER, WHITE, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, box_round, middle, union
from worm_race.engine.physics.world import Piece
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted
from worm_race.tables.worms.free.board import Movable
from worm_race.tables.worms.free.grips import Hand, Lift, Twist
from worm_race.words import N_

ADVICE = {
    "lift": N_("Drag this to lift the piece over the others."),
    "turn": N_("Drag this round the piece to turn it."),
    "remove": N_("Put this thing back in the tray."),
}
_SIZE = 46


def knobs(hand: Hand, chosen: Movable) -> list[Target]:
    """On whichever side they cover the fewest pieces."""
    row = [
        Painted(name="lift", paint=partial(_paint, "lift", ACCENT), handle=Lift(hand, chosen)),
        Painted(name="turn", paint=partial(_paint, "again", ACCENT), handle=Twist(hand, chosen)),
    ]
    if chosen in hand.board.clutter:
        row.append(
            Painted(name="remove", paint=partial(_paint, "close", PAPER), press=hand.put_away)
        )
    camera, width = hand.board.camera, _SIZE * len(row)
    own = [camera.box_on_screen(_box(piece)) for piece in chosen.pieces]
    whole = union(own).inflate(width + 12, _SIZE + 12)
    others = [camera.box_on_screen(_box(piece)) for piece in hand.board.world.pieces.values()]
    sides = (whole.midtop, whole.midbottom, whole.midright, whole.midleft)
    places = (box_at(complex(*side), width, _SIZE).clamp(camera.area) for side in sides)
    place = min(places, key=lambda box: len(box.collidelistall(others)))
    for number, knob in enumerate(row):
        knob.box = box_at(middle(place) + _SIZE * (number + 0.5) - width / 2, _SIZE, _SIZE)
        knob.round, knob.guarded = True, False
    return [*row]


def draw_leader(canvas: Canvas, hand: Hand, chosen: Movable) -> None:
    """The line that says whose the knobs are."""
    camera, spots = hand.board.camera, [middle(knob.box) for knob in knobs(hand, chosen)]
    ends = [camera.to_screen(piece.at) for piece in chosen.pieces[1:] or chosen.pieces]  # no face
    start, end = min(product(spots, ends), key=lambda pair: abs(pair[0] - pair[1]))
    canvas.line(start, end, WHITE, 3)
    canvas.disc(end, 7, WHITE)
    canvas.disc(end, 5, ACCENT)


def _box(piece: Piece) -> FRect:
    turn = direction(piece.heading)
    return box_round((piece.at + corner * turn for corner in piece.corners), piece.radius)


def _paint(name: str, colour: Colour, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box_at(at, 40 + 2 * hot, 40 + 2 * hot), WHITE, 21, lift=1)
    canvas.disc(at, 18 + hot, colour)
    canvas.stamp(icon(canvas.px(21), name, INK), at)
