"""The six dice as bodies. Each goes to where the state has it, so nothing teleports."""

import cmath
import math
from collections.abc import Collection, Mapping
from random import Random

from games.dice.events import Rolled
from games.dice.moves import DICE, Die
from games.dice.state import State
from sprites import dice, painted
from sprites.palette import PAPER, Colour
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas
from worm_race.engine.physics.drives import Carry, Flight
from worm_race.engine.physics.world import Material, Piece, Pose, World
from worm_race.table.playback import EventMotion
from worm_race.tables.dice.icons import CUBE, cube_picture, draw_badge
from worm_race.tables.dice.layout import DIE, LARGE_DIE, Layout
from worm_race.tables.dice.throw import Scooped, Throw

_DIE = Material("die", turns=True)
_ASKEW = (-7, 5, -4, 8, -5, 4)  # degrees, on the platter
_TUMBLING, _LYING = 0.62, 0.82  # shares of a roll, after which the dice line up
_MOVE, _THROWN = 0.3, (1300, 2200)  # seconds, and the least and most speed
_TUMBLE = 120  # pixels across a die, in the pictures of it tumbling


class Cubes:
    """The dice as they are seen."""

    def __init__(self, layout: Layout, state: State, thrown: bool) -> None:
        """They are not `thrown` where real dice have been."""
        self.world, self.thrown = World(), thrown
        self.pieces = {die: Piece(self.world, [0j], DIE / 2 + 1, Pose(0), _DIE) for die in DICE}
        self._roll: EventMotion[State] | None = None
        self.put(layout, state)

    def put(self, layout: Layout, state: State) -> None:
        self._pips = [pips or die + 1 for die, pips in enumerate(state.pips)]
        self._platter = state.platter
        for die, home in _homes(layout, state, not self.thrown).items():
            self.pieces[die].put(home)
        self.world.settle()

    def face(self, die: Die) -> int | None:
        """None while it is on an edge."""
        throw = self.pieces[die].drive
        up, _coming, stage = throw.faces if isinstance(throw, Throw) else (self._pips[die], 0, 0)
        return None if stage else up

    def lay(
        self,
        layout: Layout,
        state: State,
        motion: EventMotion[State] | None,
        carried: Mapping[Die, complex],
        scoop: complex | None,
    ) -> None:
        """`scoop` is where a hand holds all the dice that are to be rolled."""
        self._pips = [new or old for new, old in zip(state.pips, self._pips, strict=True)]
        self._platter, rolling = state.platter, self._throw(layout, motion)
        for die, home in _homes(layout, state, not self.thrown).items():
            piece, drive = self.pieces[die], self.pieces[die].drive
            if die in rolling:
                continue
            if die in carried:
                drive = drive if isinstance(drive, Carry) else Carry(piece, 0, ())
                drive.move(carried[die], height=1)
            elif scoop is not None and die in state.hand:
                drive = drive if isinstance(drive, Scooped) else Scooped(piece, 0.6 + 0.16 * die)
                drive.move(scoop)
            elif home != piece.home or isinstance(drive, Carry | Scooped | Throw):
                Flight(piece, home, _MOVE, hop=0 if die in state.platter else 0.6)

    def size(self, die: Die, picking: float) -> int:
        """Those on the platter grow with it."""
        grown = (LARGE_DIE - DIE) * picking * (die in self._platter)
        return 2 * round((DIE + grown) * (1 + 0.22 * self.pieces[die].height) / 2)

    def draw(
        self, canvas: Canvas, picking: float, faded: Collection[Die], lit: Mapping[Die, Colour]
    ) -> None:
        """Those that are `lit` have an edge of that colour."""
        for die, piece in self.pieces.items():
            shadow = piece.at + (5 + 9j) * piece.height
            canvas.picture("sheets/cube-shadow", shadow, CUBE / self.size(die, picking))
        for die, piece in sorted(self.pieces.items(), key=lambda pair: pair[1].height):
            size, at, throw = self.size(die, picking), piece.at - 10j * piece.height, piece.drive
            turn = round((piece.heading + 45) % 90 - 45)  # a cube looks the same each quarter
            if isinstance(throw, Throw) and (faces := throw.faces)[2]:
                name = "-".join(map(str, [dice.PAINTS[die].name, *faces]))
                canvas.picture(
                    f"sheets/tumble-{name}", at + 0.138j * size, _TUMBLE / size, turn=turn
                )
                continue
            cube = painted.picture(cube_picture(die, self.face(die) or 1), 1)
            scale = canvas.scale * size / CUBE
            if die in lit and not throw:
                edge = Sprite(painted.silhouette, (cube, lit[die]), 1.13 * scale)
                canvas.stamp(edge, at - 0.012j * size, turn=turn)
            seen = Sprite(painted.faded, (cube,)) if die in faded else cube
            canvas.stamp(seen.scaled(scale), at, turn=turn)
            if die is not Die.WHITE and not isinstance(throw, Throw):
                # Off its top face, where it would be counted as a pip.
                below = at + 0.72j * size * cmath.rect(1, math.radians(turn))
                canvas.disc(below, 0.2 * size, PAPER)
                draw_badge(canvas, die, below, 0.17 * size)

    def _throw(self, layout: Layout, motion: EventMotion[State] | None) -> tuple[Die, ...]:
        """The dice that are out of their places for a roll. They go on as a hand let them go."""
        if not motion or not isinstance(motion.event, Rolled) or self.world.calm:
            return ()
        rolled = motion.event.dice
        if not self.thrown:
            if self._roll is not motion:
                for die, at in layout.entered(rolled).items():
                    self.pieces[die].put(Pose(at))
            self._roll = motion
            return ()
        if self._roll is not motion and motion.seconds:
            self._roll, rng = motion, Random(repr(motion.after.pips))  # only for the look of it
            for die in rolled:
                piece = self.pieces[die]
                flung = piece.velocity if isinstance(piece.drive, Scooped) else 0j
                velocity = 1.5 * flung + cmath.rect(_THROWN[0], rng.uniform(0, 7))
                velocity *= min(1, _THROWN[1] / abs(velocity))
                seconds = _TUMBLING * motion.seconds * rng.uniform(0.8, 1)
                Throw(piece, layout.felt, self._pips[die], seconds, velocity, rng.randint(5, 8))
        return rolled if motion.progress < _LYING else ()


def _homes(layout: Layout, state: State, real: bool) -> dict[Die, Pose]:
    return {
        die: Pose(at, _ASKEW[die] * (die in state.platter))
        for die, at in layout.dice(state, real).items()
    }
