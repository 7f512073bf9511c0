"""Walking by hand: pressing or pulling a foot or the body."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.bugs.bug import Part, Snag
from games.bugs.moves import Step
from sprites.bugs import FOOT, SECTION
from worm_race.engine.geometry import box_at, clamp, middle
from worm_race.engine.physics.drives import Pull, Tug
from worm_race.engine.targets import Handle, Target
from worm_race.tables.bugs.walker import Walker

if TYPE_CHECKING:
    from worm_race.tables.bugs.turn import BugTurn

_STEP = 0.3 * SECTION  # how far forwards a hand must go to mean one
_GIVE, _PLAY = 17, 6  # how far a part can be pulled past where it is stopped, and sideways
_BACK = 10
_TUG = 0.22  # seconds


class Grip(Handle):
    """The handle of a part. It steps if the hand lets go further on, wherever the part has got."""

    def __init__(self, turn: BugTurn, walker: Walker, part: Part) -> None:
        self._turn, self._walker, self._part = turn, walker, part
        self._piece, self._forward = walker.parts[part], walker.track.forward
        self._from = self._aim = 0j  # the aim is from there, with x forwards
        self._pull: Pull | None = None

    def target(self) -> Target:
        """A foot has its whole section, and the body what lies between the feet."""
        turn, part, zoom = self._turn, self._part, self._turn.camera.zoom
        side = 1.6 * SECTION if part is Part.BODY else 0.9 * SECTION
        place = self._walker.track.place(part, turn.runner.bug.at[part])
        return _Capsule(
            name=part.name.lower(),
            box=turn.camera.box_on_screen(box_at(place, side, side)),
            press=self._press,
            handle=self,
            refused=self._room < SECTION,
            round=True,
            half=self._forward * zoom * 0.8 * SECTION * (part is Part.BODY),
        )

    def grab(self, at: complex) -> None:
        self._turn.refusal = None
        self._from, self._aim = self._turn.camera.to_table(at), 0j
        self._pull = Pull(self._piece, self._piece.at)

    def move(self, at: complex) -> None:
        self._aim = (self._turn.camera.to_table(at) - self._from) / self._forward
        if self._pull and self._piece.drive is self._pull:
            offset = self._offset(self._aim)
            self._pull.move(self._piece.home.at + offset)
            self._walker.lean(self._part, offset)

    def cancel(self) -> None:
        if self._piece.drive is self._pull:
            self._piece.set_drive(None)
        self._walker.lean(self._part, 0)
        self._piece.world.disturb()
        self._pull = None

    def drop(self) -> None:
        self.cancel()
        turn = self._turn
        if self._aim.real > _STEP and turn.draft.open and turn.attempt(Step(turn.seat, self._part)):
            turn.playback.skip()  # the hand has already carried it there

    def _press(self) -> None:
        """A part that may not step still tries, and shows what stops it."""
        piece, turn = self._piece, self._turn
        if turn.attempt(Step(turn.seat, self._part)):
            return
        if piece.world.calm:
            piece.knock(self._forward * 8 * SECTION, piece.at)  # which is only heard
        else:
            Tug(piece, piece.home.at + self._offset(2 * SECTION), _TUG)

    @property
    def _room(self) -> float:
        """How far forwards it goes before something stops it."""
        runner = self._turn.runner
        if not (snag := runner.bug.snag(self._part)):
            return SECTION if self._part in (*runner.owed, Part.BODY) else -_GIVE / 2
        return SECTION - 2 * FOOT - _GIVE / 2 if snag[0] is Snag.NOTCH_TAKEN else 0

    def _offset(self, aim: complex) -> complex:
        """Where that aim pulls it, from its home. Past a stop, it gives less and less."""
        room = self._room
        free = clamp(aim.real, -_BACK, max(0, room))
        give = _GIVE + min(0, room)
        along = free + give * math.tanh((aim.real - free) / give)
        return complex(along, _PLAY * math.tanh(aim.imag / SECTION)) * self._forward


@dataclass(kw_only=True, eq=False, repr=False)
class _Capsule(Target):
    """A round target, drawn out both ways by `half`."""

    half: complex

    def distance(self, at: complex) -> float:
        along = ((at - middle(self.box)) / self.half).real if self.half else 0
        return super().distance(at - self.half * clamp(along, -1, 1))
