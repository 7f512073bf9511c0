"""A teacher's table: every seat is theirs, chance is set by hand, and any move can be undone."""

from dataclasses import replace
from typing import Any

from games.challenge import without_code
from games.contract import CHANCE
from games.live import Holder, LiveMatch
from games.look import only_look
from games.match import HUMAN, Match, new_seed
from worm_race.engine.app import App
from worm_race.engine.canvas import LEFT
from worm_race.engine.widgets import Button, Widget
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen, floating
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _


def for_a_teacher(match: Match) -> Match:
    """A copy in which every seat is a person's, and the luck is new."""
    own = without_code(match)
    own.seats = tuple(replace(seat, player=HUMAN) for seat in own.seats)
    own.seed, own.extras = new_seed(), only_look(own.extras)
    return own


class TeachersTable(TableScreen):
    """A table at which one person plays every seat, and chance too."""

    stage: App

    def __init__(self, app: App, live: LiveMatch[Any]) -> None:
        live.assign(CHANCE, Holder.PERSON)
        super().__init__(app, ENTRIES[live.game.name], live, teaching=True)

    @property
    def choosing(self) -> bool:
        """Whether the choices for a die or a card are on show."""
        return bool(self.chance.open and self.chance.open.slot is not None)

    @property
    def can_step_back(self) -> bool:
        return bool(self.match.history or (self.table.turn and self.table.turn.can_undo))

    def position(self) -> Match:
        """A copy of the match, with the moves that have been chosen but not confirmed."""
        match, turn = self.match.copy(), self.table.turn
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
        self.chance.undone = undone if undone.seat == CHANCE else None
        self.live.jump(self.match, count)

    def leave(self) -> None:
        self.stage.pop()

    def left_corner(self) -> list[Button]:
        return [floating("close", _("Close"), self.leave)]

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        back = Button(
            name="undo",
            label=_("Step back"),
            press=self.step_back,
            shortcut="undo",
            enabled=self.can_step_back,
            guarded=False,
            interrupts=True,
        )
        if (chance := self.chance.open) and chance.can_erase:
            back.press, back.enabled = chance.erase, True
        prompt.controls = [back, *(one for one in prompt.controls if one.name != back.name)]
        return prompt

    def buttons(self, prompt: Prompt) -> list[Widget]:
        bar.place_in_corner(self.stage.canvas, corner := self.left_corner(), LEFT)
        return [*super().buttons(prompt), *corner]

    def back(self) -> None:
        if (chance := self.chance.open) and chance.move and chance.slot is not None:
            chance.slot = None
        else:
            self.leave()
