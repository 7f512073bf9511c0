"""Playing with the pieces while one waits. Whatever is poked comes home, and no match changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from worm_race.engine.geometry import box_at
from worm_race.engine.physics.drives import Pull
from worm_race.engine.physics.world import Piece
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Handle, Target

_PROD = 480


class Pokes(Handle):
    """The handle of some pieces: a click prods the one under the pointer, and a drag pulls it."""

    def __init__(
        self, stage: Stage, pieces: Sequence[Piece], to_table: Callable[[complex], complex]
    ) -> None:
        """`to_table` takes a point of the screen to the pieces' own measures."""
        self._stage, self._pieces, self._to_table = stage, pieces, to_table
        self._pull: Pull | None = None
        self._prods = count()
        self.slack = 3.0
        """How far beyond a piece's outline it can be poked, in its own measures."""
        self.count = 0
        """Of the pokes so far."""

    def target(self, name: str) -> Target:
        """It lies under the pieces that make moves, and finishes no animation."""
        return _Outlines(
            name=name,
            box=box_at(0, 1, 1),
            press=self._prod,
            handle=self,
            round=True,
            ground=True,
            interrupts=True,
            pokes=self,
        )

    def keys(self, in_sight: Callable[[], Sequence[Piece]]) -> list[Target]:
        """A key and a gamepad's button, which prod those pieces one after another."""
        press = partial(self._prod_next, in_sight)
        return [
            Target(name="nudge", shortcut=shortcut, press=press, interrupts=True)
            for shortcut in ("n", "nudge")
        ]

    def piece_at(self, at: complex) -> Piece | None:
        spot = self._to_table(at)
        near = (one for one in self._pieces if abs(one.at - spot) < one.reach + self.slack)
        found = min(near, key=lambda one: one.distance(spot), default=None)
        return found if found and found.distance(spot) < self.slack else None

    def grab(self, at: complex) -> None:
        self.count += 1
        if (piece := self.piece_at(at)) and not piece.drive:
            self._pull = Pull(piece, self._to_table(at))

    def move(self, at: complex) -> None:
        if self._pull:
            self._pull.move(self._to_table(at))

    def drop(self) -> None:
        if self._pull and self._pull.piece.drive is self._pull:  # a move may have taken it
            self._pull.piece.set_drive(None)
            self._pull.piece.world.disturb()
        self._pull = None

    def _prod_next(self, in_sight: Callable[[], Sequence[Piece]]) -> None:
        if free := [piece for piece in in_sight() if not piece.drive]:
            piece = free[next(self._prods) % len(free)]
            prod(piece, piece.at + 0.3 * piece.reach)

    def _prod(self) -> None:
        at, self.count = self._stage.input.pointer, self.count + 1
        if at is not None and (piece := self.piece_at(at)) and not piece.drive:
            prod(piece, self._to_table(at))


def prod(piece: Piece, at: complex) -> None:
    """Away from the finger, and a little aslant, so that a straight worm bends."""
    way = (piece.at - at) / piece.reach + 0.6j - 0.2
    piece.knock(_PROD * way / (abs(way) or 1), at)


@dataclass(kw_only=True, eq=False, repr=False)
class _Outlines(Target):
    """A target with the shape of its pieces."""

    pokes: Pokes

    def distance(self, at: complex) -> float:
        return 0 if self.pokes.piece_at(at) else 1
