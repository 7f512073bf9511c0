"""A teacher's table: every seat is theirs, chance is set by hand, and any move can be undone."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from games.contract import CHANCE
from games.match import HUMAN, Match, new_seed
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.demos.chance import ManualChance, Slots
from worm_race.storage.autosave import Autosave
from worm_race.storage.stamp import TAKEN_OVER
from worm_race.table.choices import only_look
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.words import _
from worm_race.words.faults import explain

_WELCOME = 2.5  # seconds


class Takeover(TableScreen):
    @classmethod
    def of(cls, app: App, match: Match) -> "Takeover":
        """It plays on a copy."""
        own = match.until(len(match.history))
        own.seats = tuple(replace(seat, player=HUMAN) for seat in own.seats)
        own.seed, own.extras = new_seed(), only_look(own.extras)
        return cls(app, app.home.library.keep(own, TAKEN_OVER))

    def __init__(self, app: App, autosave: Autosave) -> None:
        self._autosave = autosave
        self._chance, self._welcome = ManualChance(), _WELCOME
        self._slots: Slots | None = None
        super().__init__(app, autosave.match, {CHANCE: self._chance}, teaching=True)

    @property
    def input_context(self) -> Hashable:
        return super().input_context, self._slots

    def update(self, seconds: float) -> bool:
        changed, drawn = super().update(seconds) or self._welcome > 0, self._chance.drawn
        self._welcome -= seconds
        if bool(self._slots) == (due := bool(drawn and not (self.flow.motion or self.flow.draft))):
            return changed
        self._slots = Slots(self.table.chance_slots(drawn), self.match) if due and drawn else None
        return True

    def prompt(self) -> Prompt:
        prompt = self._rigged(self._slots) if self._slots else super().prompt()
        turn = self.table.turn
        back = Button(
            name="undo",
            label=_("Step back"),
            press=turn.undo if turn and turn.can_undo else self._step_back,
            shortcut="undo",
            enabled=bool(self.match.history or (turn and turn.can_undo)),
            guarded=False,
            interrupts=True,
        )
        prompt.controls = [back, *(one for one in prompt.controls if one.name != back.name)]
        return prompt

    def buttons(self, prompt: Prompt) -> list[Widget]:
        return [*super().buttons(prompt), self.corner_button("close", _("Close"), self.stage.pop)]

    def targets(self) -> list[Target]:
        return super().targets() + (self._slots.choices(self.stage.canvas) if self._slots else [])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._welcome > 0:
            self._draw_banner(canvas, _("Practice: you play every seat"))
        if self._slots:
            self._slots.draw(canvas)

    def closed(self) -> None:
        self._autosave.left = True

    def back(self) -> None:
        if self._slots and self._slots.slot is not None:
            self._slots.slot = None
        else:
            self.stage.pop()

    def _rigged(self, slots: Slots) -> Prompt:
        go = Button(name="go", label=_("Go on"), press=partial(self._go, slots), main=True)
        prompt = Prompt(
            slots.chance_slots.title, _("Click one to change it."), None, [*slots.controls(), go]
        )
        prompt.alarm = explain(slots.refusal, self.roster.names) if slots.refusal else ""
        return prompt

    def _go(self, slots: Slots) -> None:
        self._chance.choose(slots.move)
        self.update(0)
        self._slots = None

    def _step_back(self) -> None:
        """A roll or a deal that is taken back is offered again, to be changed."""
        stop = self.match.stops()[-2]
        undone = self.match.moves[stop]
        self._chance.drawn, self._slots = undone if undone.seat == CHANCE else None, None
        self.jump(self.match, stop)
