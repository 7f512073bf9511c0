"""The handles of the dice: one is carried to a sheet, and all are scooped up to be thrown."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.dice.moves import Die
from worm_race.engine.geometry import nearest_in, xy
from worm_race.engine.targets import Handle
from worm_race.tables.dice.layout import DIE

if TYPE_CHECKING:
    from worm_race.tables.dice.turn import DiceTurn


@dataclass(frozen=True)
class DieGrip(Handle):
    """The handle of a die, which any seat that is picking may have."""

    turn: DiceTurn
    die: Die

    def grab(self, at: complex) -> None:
        self.turn.chosen = self.die
        self.move(at)

    def move(self, at: complex) -> None:
        self.turn.dragged = {self.die: self.turn.camera.to_table(at)}

    def drop(self) -> None:
        spot = self.turn.dragged[self.die]
        self.cancel()
        if not self.turn.draft.open:  # its seat's own keys may have ended it meanwhile
            return
        owner = self.turn.owner_of(spot)
        if owner.taking and not owner.state.passive and owner.layout.slots.collidepoint(xy(spot)):
            owner.click(self.die)
        elif owner.state.sheet.plus_ones or not owner.instead.drop(self.die, spot):
            owner.drop(self.die, spot)

    def cancel(self) -> None:
        self.turn.chosen, self.turn.dragged = None, {}


@dataclass
class Scoop(Handle):
    """The handle of the dice that are to be rolled. Letting go throws them."""

    turn: DiceTurn
    start: complex = 0
    end: complex = 0

    def grab(self, at: complex) -> None:
        self.start = self.turn.camera.to_table(at)
        self.move(at)

    def move(self, at: complex) -> None:
        turn, self.end = self.turn, self.turn.camera.to_table(at)
        if (die := turn.instead.carried(self.start, self.end)) is None:
            felt = turn.layout.felt.inflate(-2 * DIE, -2 * DIE)
            turn.scoop, turn.dragged = nearest_in(felt, self.end), {}
        else:
            turn.scoop, turn.dragged = None, {die: self.end}

    def drop(self) -> None:
        self.cancel()
        self.turn.instead.carry_or_roll(self.start, self.end)

    def cancel(self) -> None:
        self.turn.scoop, self.turn.dragged = None, {}
