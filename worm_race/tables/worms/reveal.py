"""The bid dice under their cups, and the reveal. They are bodies too, placed in screen units."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import FRect

from games.worms.moves import Face
from games.worms.race import moving_order
from sprites.palette import PAPER, SOFT_ALARM
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.geometry import box_round, clamp, ease
from worm_race.engine.physics.drives import Flight
from worm_race.engine.physics.pokes import Pokes
from worm_race.engine.physics.world import Contact, Material, Piece, Pose, World
from worm_race.engine.stage import Stage
from worm_race.table import mats
from worm_race.table.roster import Roster
from worm_race.tables.worms.commentary import open_to_x, place
from worm_race.tables.worms.dice import density, draw_die

# Seconds from the start of the reveal.
LIFT = 0.4  # the cups have rattled, and lift
_OPEN = 0.85
_GATHER = 1.05  # the dice hop to the rail
_CHARGE = 1.45  # equal ones are thrown together
KNOCK = 1.55  # and lie askew
_LINE_UP = 1.75  # the rest change places
_TOLD = 2.0
_HOME = 3.2  # they hop back to their mats
SECONDS = 3.4

_DIE = Material("die", turns=True)
_ON_A_MAT, _ON_THE_RAIL = 46, 70  # units across
_APART, _TOUCHING, _ASKEW = 170, 72, 17
_LEAN = -5  # degrees, since no die is put down square
_WORDS = 124  # the room beside each die on the rail
_HOP, _SLIDE = 0.3, 0.2  # seconds
_RATTLES, _SET_DOWN = 4, 300


class DiceView(NamedTuple):
    """What the dice show."""

    faces: Sequence[Face | None]
    covered: Collection[int] = ()
    cancelled: Collection[int] = ()
    reveal: float | None = None
    """Seconds into the reveal, while there is one."""


class BidDice:
    """A die and a cup for each seat. Until the cups lift, no face has any effect on them."""

    def __init__(self, stage: Stage, world: World, roster: Roster, now: DiceView) -> None:
        self._stage, self._roster = stage, roster
        self.pieces = [Piece(world, [0j], 34, Pose(0), _DIE, layer=1) for _ in roster.paints]
        self.pokes = Pokes(stage, self.pieces, lambda at: at)
        self.put(now)

    def put(self, now: DiceView) -> None:
        self._now, self._laid_out_for, self._rattles = now, self._rail, 0
        self._cups = [float(seat in now.covered) for seat in range(len(self.pieces))]
        for piece, home in zip(self.pieces, self._homes(), strict=True):
            piece.put(home)

    def update(self, seconds: float, now: DiceView) -> bool:
        if self._laid_out_for != self._rail:
            self.put(now)
        self._now, cups, time = now, self._cups, now.reveal
        for piece, home in zip(self.pieces, self._homes(), strict=True):
            thrown = time and _CHARGE < time < _LINE_UP and home.at.imag == piece.home.at.imag
            if home.at != piece.home.at and not thrown:
                Flight(piece, home, _HOP / max(1, self._stage.speed))
            elif home != piece.home:
                piece.slide(home)
                piece.world.disturb()
        self._rattle(0 if time is None else min(_RATTLES, int(time / LIFT * _RATTLES) + 1))
        if time is None or time < LIFT:
            self._cups = [
                clamp(cup + seconds / _SLIDE, 0, 1) if seat in now.covered else 0
                for seat, cup in enumerate(cups)
            ]
        else:
            self._cups = [1 - ease(time, LIFT, _OPEN)] * len(cups)
        for piece, was, cup in zip(self.pieces, cups, self._cups, strict=True):
            if was < cup == 1:
                piece.world.contacts.append(Contact(piece, None, _SET_DOWN, landing=True))
        return cups != self._cups

    def draw(self, canvas: Canvas, large: bool) -> None:
        """If `large`, open bids stay as large as they were on the rail."""
        time = self._now.reveal or 0
        railed = ease(time, _GATHER - _SLIDE, _GATHER) - ease(time, _HOME, SECONDS)
        railed = round(railed) if self._stage.settings.calm else railed
        if railed:
            rail = self._rail
            canvas.chrome("rail", rail.move(0, 1.2 * rail.height * (1 - railed)), 16)
        size = round(_ON_A_MAT + (_ON_THE_RAIL - _ON_A_MAT) * railed)
        large &= len(self._bids) == len(self.pieces) and not 0 < time < _HOME
        over = canvas.inset(-14j * (1 - railed)) if large else canvas
        for seat in sorted(range(len(self.pieces)), key=lambda seat: self.pieces[seat].height):
            self._draw_die(over, seat, _ON_THE_RAIL if large else size)
        for seat in self.cancelled:
            if large:
                over.inset(self.pieces[seat].at + 36 - 30j, 1.9).forbid(0)
            elif not railed:  # the clash stays on it for the round
                canvas.picture("dice/bang", self.pieces[seat].at - 13 - 27j, 6.4)
        if KNOCK < time < _HOME:
            for group in self._groups():
                homes = [self.pieces[seat].home.at for seat in group]
                for a, b in pairwise(homes):
                    grown = 0.4 + 0.6 * round(ease(time, KNOCK, KNOCK + 0.1), 1)
                    canvas.picture("dice/bang", (a + b) / 2 - 26j, 3.8 / grown)
                if time > _TOLD:
                    self._draw_words(canvas, group, homes[-1] + (56 if homes[1:] else 46))

    def box_of(self, seat: int) -> FRect | None:
        """During the reveal, a box round a seat's die, with its words or with its equals."""
        if (time := self._now.reveal) is None or time >= _HOME:
            return None
        group = next(one for one in self._groups() if seat in one) if time > _GATHER else [seat]
        spots = [self.pieces[one].at for one in group]
        words = [spots[0] + 0.8 * _WORDS] if time > _TOLD and len(group) == 1 else []
        return box_round(spots + words, 0.8 * _ON_THE_RAIL)

    @property
    def cancelled(self) -> Collection[int]:
        """The seats whose dice have been seen to knock."""
        return self._now.cancelled

    @property
    def _bids(self) -> tuple[Face, ...]:
        return tuple(face for face in self._now.faces if face)

    def _groups(self) -> list[list[int]]:
        """From left to right on the rail: each mover alone, and then each set of equal dice."""
        bids, time = self._bids, self._now.reveal or 0
        order = moving_order(bids)
        equal = sorted((s for s in range(len(bids)) if s not in order), key=bids.__getitem__)
        movers = [[seat] for seat in (order if time > _LINE_UP else sorted(order))]
        return movers + [list(seats) for _face, seats in groupby(equal, bids.__getitem__)]

    @property
    def _rail(self) -> FRect:
        """It covers the mats, and their warnings."""
        row = mats.boxes(self._stage.canvas, len(self.pieces))
        whole, over = row[0].union(row[-1]), mats.WARNING
        return FRect(whole.left - 6, whole.top - over, whole.width + 12, whole.height + over + 4)

    def _homes(self) -> list[Pose]:
        now, time = self._now, self._now.reveal or 0
        homes = [
            Pose(mats.piece_spot(box), _ASKEW * (seat in now.cancelled) * (-1) ** (seat + 1))
            for seat, box in enumerate(mats.boxes(self._stage.canvas, len(self.pieces)))
        ]
        if _GATHER < time < _HOME:
            rail = self._rail
            left, room = complex(rail.left - _WORDS / 2, rail.centery - 2), rail.width / len(homes)
            pitch = _TOUCHING if time > _CHARGE else _APART
            for group in self._groups():
                askew = _ASKEW * (len(group) > 1 and time > KNOCK)
                for number, seat in enumerate(group):
                    offset = room * len(group) / 2 + pitch * (number - (len(group) - 1) / 2)
                    homes[seat] = Pose(left + offset, askew * (-1) ** number)
                left += room * len(group)
        return homes

    def _rattle(self, due: int) -> None:
        if due > self._rattles:
            for seat, piece in enumerate(self.pieces):
                piece.knock(170 * (-1) ** (due + seat), piece.at - 6j)
        self._rattles = due

    def _draw_die(self, canvas: Canvas, seat: int, size: float) -> None:
        piece, paint, cup = self.pieces[seat], self._roster.paints[seat], self._cups[seat]
        at, turn = piece.at - 8j * piece.height, round(piece.heading)
        if cup < 1:
            draw_die(canvas, at, size, paint, self._now.faces[seat], turn + _LEAN)
        if cup:
            opacity, over = min(1, 2.5 * cup), at - 40j * (1 - cup)
            canvas.picture("dice/cup-shadow", at, density(size), cup**3)
            canvas.picture(f"dice/cup-{paint.name}", over, density(size), opacity, turn)

    def _draw_words(self, canvas: Canvas, group: list[int], at: complex) -> None:
        bids, (seat, *equal) = self._bids, group
        if equal:
            canvas.text(place(bids, seat), at, Style(21, SOFT_ALARM, True), room=1.4 * _WORDS)
        else:
            words = open_to_x(bids) if bids[seat] is Face.X else place(bids, seat)
            canvas.text(
                self._roster.name(seat), at - 12j, Style(21, PAPER, True), room=1.25 * _WORDS
            )
            canvas.text(words, at + 15j, Style(18, PAPER), room=1.25 * _WORDS)
