"""A change of mind: after a take, another die is taken in its place."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from games.dice.moves import Die
from games.dice.state import zones_of
from worm_race.engine.geometry import box_at, xy
from worm_race.engine.targets import Target
from worm_race.tables.dice.icons import die_name
from worm_race.tables.dice.layout import DIE
from worm_race.tables.dice.printed import ZONE_BOXES

if TYPE_CHECKING:
    from worm_race.tables.dice.turn import DiceTurn


class Instead:
    """The dice that a turn could still take instead, and the presses that mean one of them."""

    def __init__(self, turn: DiceTurn) -> None:
        self._turn, self._offer = turn, turn.state.on_offer() if turn.taking else ()
        self._pointer: complex | None = None

    @property
    def dice(self) -> list[Die]:
        """None once a +1 has been spent."""
        taken, spent = self._turn.taken, self._turn.state.extras
        return [] if taken is None or spent else [die for die in self._offer if die is not taken]

    @property
    def just_taken(self) -> bool:
        """Whether the pointer has not moved since, so that the dice have moved under it."""
        return self._pointer is not None and self._pointer == self._turn.input.pointer

    def take(self, die: Die) -> None:
        self._turn.draft.clear()
        self._pointer = self._turn.input.pointer
        self._turn.click(die)

    def targets(self) -> list[Target]:
        """Those that the take has sent to the platter."""
        turn = self._turn
        return [
            Target(
                name=f"instead {die_name(die)}",
                box=turn.camera.box_on_screen(box_at(place, DIE, DIE)),
                press=partial(self.take, die),
                guarded=True,
            )
            for die, place in turn.layout.dice(turn.state).items()
            if die in turn.state.platter and die in self.dice
        ]

    def click_or_roll(self) -> None:
        """A click in the tray rolls, unless it is on one of these dice."""
        turn, pointer = self._turn, self._turn.input.pointer
        if pointer is None or (die := self._at(turn.camera.to_table(pointer))) is None:
            turn.confirm()
        else:
            self.take(die)

    def carried(self, start: complex, end: complex) -> Die | None:
        """The one that a drag from the tray has brought to its zone, or to the die just taken."""
        turn, die = self._turn, self._at(start)
        if die is None or turn.taken is None:
            return None
        swaps = abs(turn.layout.dice(turn.state)[turn.taken] - end) < DIE
        return die if swaps or self._on_its_zone(die, end) else None

    def carry_or_roll(self, start: complex, end: complex) -> None:
        if (die := self.carried(start, end)) is None:
            self._turn.confirm()
        elif not self.drop(die, end):
            self.take(die)

    def drop(self, die: Die, spot: complex) -> bool:
        """True if it is one of these dice, and has been put on a zone of its own."""
        if meant := die in self.dice and self._on_its_zone(die, spot):
            self._turn.draft.clear()
            self._turn.drop(die, spot)
        return meant

    def _on_its_zone(self, die: Die, spot: complex) -> bool:
        on_page = xy(self._turn.page.to_page(spot))
        return any(ZONE_BOXES[zone].collidepoint(on_page) for zone in zones_of(die))

    def _at(self, spot: complex) -> Die | None:
        lying = self._turn.layout.dice(self._turn.state)
        near = [die for die in self.dice if abs(lying[die] - spot) < DIE]
        return min(near, key=lambda die: abs(lying[die] - spot), default=None)
