"""A teacher's table: every seat is theirs, chance is set by hand, and any move can be undone."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from games.contract import CHANCE, Move
from games.live import Holder, LiveMatch
from games.look import only_look
from games.match import HUMAN, Match, new_seed
from worm_race.engine.app import App
from worm_race.engine.canvas import LEFT, Canvas
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.demos.chance import ManualChance
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen, floating
from worm_race.table.teaching import Teachable
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.faults import explain


def for_a_teacher(match: Match) -> Match:
    """A copy in which every seat is a person's, and the luck is new."""
    own = match.until(len(match.history))
    own.seats = tuple(replace(seat, player=HUMAN) for seat in own.seats)
    own.seed, own.extras = new_seed(), only_look(own.extras)
    return own


class TeachersTable(TableScreen):
    """A table at which one person plays every seat, and chance too."""

    stage: App

    def __init__(self, app: App, live: LiveMatch[Any]) -> None:
        live.assign(CHANCE, Holder.SCRIPT)
        super().__init__(app, ENTRIES[live.game.name], live, teaching=True)
        self._chance: ManualChance | None = None
        self._undone: Move | None = None
        """A roll or a deal that was taken back, and is offered again."""

    @property
    def input_context(self) -> Hashable:
        return super().input_context, self._chance

    @property
    def choosing(self) -> bool:
        """Whether the choices for a die or a card are on show."""
        return bool(self._chance and self._chance.slot is not None)

    @property
    def can_step_back(self) -> bool:
        return bool(self.match.history or (self.table.turn and self.table.turn.can_undo))

    def position(self) -> Match:
        """A copy of the match, with the moves that have been chosen but not confirmed."""
        match, turn = self.match.until(len(self.match.history)), self.table.turn
        if turn and turn.draft.open and turn.draft.can_undo:
            match.play_all(turn.draft.moves)
        return match

    def step_back(self) -> None:
        if (turn := self.table.turn) and turn.can_undo:
            turn.undo()
        else:
            self.rewind(self.match.stops()[-2])

    def rewind(self, count: int) -> None:
        undone = self.match.moves[count]
        self._undone, self._chance = undone if undone.seat == CHANCE else None, None
        self.live.jump(self.match, count)

    def leave(self) -> None:
        self.stage.pop()

    def left_corner(self) -> list[Button]:
        return [floating("close", _("Close"), self.leave)]

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._chance or self.live.awaited != (CHANCE,) or self.playback.motion:
            return changed
        assert isinstance(self.table, Teachable)
        move = self._undone or self.live.job(CHANCE)()[0]
        self._chance, self._undone = ManualChance(self.table.chance_slots(move), self.live), None
        return True

    def prompt(self) -> Prompt:
        prompt = self._setting(self._chance) if self._chance else super().prompt()
        back = Button(
            name="undo",
            label=_("Step back"),
            press=self.step_back,
            shortcut="undo",
            enabled=self.can_step_back,
            guarded=False,
            interrupts=True,
        )
        prompt.controls = [back, *(one for one in prompt.controls if one.name != back.name)]
        return prompt

    def buttons(self, prompt: Prompt) -> list[Widget]:
        bar.place_in_corner(self.stage.canvas, corner := self.left_corner(), LEFT)
        return [*super().buttons(prompt), *corner]

    def targets(self) -> list[Target]:
        return super().targets() + (self._chance.choices(self.stage.canvas) if self._chance else [])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._chance:
            self._chance.draw(canvas)

    def back(self) -> None:
        if self._chance and self._chance.slot is not None:
            self._chance.slot = None
        else:
            self.leave()

    def _setting(self, chance: ManualChance) -> Prompt:
        go = Button(name="go", label=_("Go on"), press=partial(self._go, chance), main=True)
        hint = _("Click one to change it.")
        alarm = explain(chance.refusal, self.roster.names) if chance.refusal else ""
        return Prompt(chance.slots.title, hint, None, [*chance.controls(), go], alarm)

    def _go(self, chance: ManualChance) -> None:
        self._chance = None
        chance.submit()
