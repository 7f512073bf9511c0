"""A match that people play: its table, with the menu, help and the rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.contract import Outcome
from games.match import Match, Seat, new_seed
from sprites.palette import PAPER
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas
from worm_race.engine.intents import Intent
from worm_race.engine.widgets import Button, Widget, place_row
from worm_race.screens.demos import builtin
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.dialogs.devices import DEVICE, DevicesDialog
from worm_race.screens.match.hint import Hint
from worm_race.screens.match.pause import Pause
from worm_race.screens.match.simultaneous import SimultaneousInput
from worm_race.screens.review.replay import Replay
from worm_race.screens.review.screen import Review
from worm_race.storage.autosave import Autosave
from worm_race.storage.stamp import BRANCHED, SWAPPED
from worm_race.table import bar
from worm_race.table.choices import look_of, only_look
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen, floating
from worm_race.table.sources import usual_sources
from worm_race.words import _
from worm_race.words.phrases import name_key


class MatchScreen(TableScreen):
    stage: App

    def __init__(self, stage: App, autosave: Autosave, wins: Sequence[int] = ()) -> None:
        """`wins` is each seat's tally from the matches before this one."""
        match, self.autosave = autosave.match, autosave
        super().__init__(stage, match, usual_sources(match, stage.worker))
        self.hint: Hint | None = None
        self.simultaneous = SimultaneousInput(self)
        self.flow.aside = self.simultaneous.due
        self.flow.restart()
        self._wins = list(wins) or [0] * len(match.seats)

    @property
    def tally(self) -> list[int]:
        winners = self.flow.outcome.winners if self.flow.outcome else ()
        # Alone, every game is won.
        counted = self._wins if len(self._wins) > 1 else []
        return [wins + (seat in winners) for seat, wins in enumerate(counted)]

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        asked = self.table.turn or self.simultaneous.due()
        if self._is_new and asked and not prompt.curtain:
            tour = Button(name="tour", label=_("Watch the tour"), press=self._tour, colour=PAPER)
            prompt.controls.insert(0, tour)
            if self.stage.input.hot == "tour":
                prompt.hint = _("New to this game? The tour takes two minutes.")
        if self.hint and not self.hint.stale and not self.flow.refusal:
            prompt.title, prompt.hint, prompt.alarm = self.hint.title(prompt), self.hint.words, ""
        return prompt

    @property
    def shows_focus(self) -> bool:
        return not self.simultaneous.due() or bool(self.stage.input.focus)

    @property
    def plays_itself(self) -> bool:
        return not (self.roster.people or self.flow.outcome)

    @property
    def advised(self) -> str:
        target = self.hint and not self.hint.stale and self.hint.target
        return target.name if target else ""

    def asking(self) -> Prompt:
        return self.simultaneous.prompt() or super().asking()

    def intercept(self, intent: Intent) -> bool:
        return self.simultaneous.take(intent)

    def unplugged(self, device: str) -> None:
        """Its seat is offered to another device."""
        owners = [
            s
            for s in self.roster.people
            if look_of(self.match.seats[s].extras).get(DEVICE) == device
        ]
        if self.flow.outcome or isinstance(self.stage.scene, DevicesDialog):
            return
        if owners:
            while self.stage.scene is not self:
                self.stage.pop()
            self.stage.push(
                DevicesDialog(
                    self.stage,
                    self.draw,
                    self.match.game,
                    self.match.seats,
                    self._reseat,
                    owners[0],
                )
            )
        elif self.stage.scene is self and self.stage.input.device == device:
            self.back()

    def result(self, outcome: Outcome) -> Prompt:
        prompt, alone = super().result(outcome), len(self.match.seats) == 1
        again = _("Play again") if alone else _("Rematch")
        prompt.controls = [
            Button(name="home", label=_("Main menu"), press=self.stage.go_home),
            Button(name="review", label=_("Review"), press=self._review),
            Button(name="replay", label=_("Replay"), press=self._replay),
            Button(name="rematch", label=again, press=self._rematch, main=True),
        ]
        return prompt

    def buttons(self, prompt: Prompt) -> list[Widget]:
        canvas = self.stage.canvas
        ask = floating("help", "?", self._help)
        ask.shortcut, ask.width = "help", 54
        place_row(canvas, [ask], complex(*bar.bar_box(canvas).midleft) - 40, CENTRE)
        hint, turn = floating("hint", _("Hint"), self._ask_for_a_hint), self.table.turn
        hint.shortcut, hint.width, hint.enabled = "hint", 72, bool(turn and turn.takes_hints)
        place_row(canvas, [hint], complex(*bar.bar_box(canvas).midright) + 40, CENTRE)
        buttons = [*super().buttons(prompt), self.corner_button("menu", _("Menu"), self.back), ask]
        return buttons if self.flow.outcome or not self.roster.people else [*buttons, hint]

    def draw_over(self, canvas: Canvas) -> None:
        self.simultaneous.draw(canvas)
        if self.hint and not self.hint.stale:
            self.hint.draw(canvas)

    def update(self, seconds: float) -> bool:
        if self._is_new and self.flow.has_moved:
            self.stage.settings.known.append(self.match.game.name)
        if self.hint and self.hint.stale:
            self.hint = None
        changed = self.simultaneous.update(seconds)
        return changed | super().update(seconds) | bool(self.hint and self.hint.update())

    def closed(self) -> None:
        self.autosave.left = True
        self.flow.stop()
        if self.hint:
            self.hint.cancel()

    def back(self) -> None:
        saved = bool(self.autosave.on_disk) or self.autosave.pending
        self.stage.push(Pause(self.stage, self, self._reseat, saved))

    @property
    def _is_new(self) -> bool:
        """Whether nobody has played this game here before, or seen its tour."""
        return bool(self.roster.people) and self.match.game.name not in self.stage.settings.known

    def _help(self) -> None:
        """The demo of the refusal on show, if one has it, and otherwise of the rule in play."""
        game, refusal = self.match.game.name, self.flow.refusal
        name = (refusal and builtin.refusing(game, refusal)) or self.table.rule()
        self._show_demo(name)

    def _ask_for_a_hint(self) -> None:
        if turn := self.table.turn:
            self.hint, self.flow.refusal = Hint(self, turn), None
            self.autosave.note_a_hint(turn.seat)

    def _review(self) -> None:
        self.stage.push(Review(self.stage, self.match))

    def _tour(self) -> None:
        self._show_demo(builtin.TOUR)

    def _show_demo(self, name: str) -> None:
        self.stage.push(DemoScreen.of_rule(self.stage, self.match.game.name, name, in_match=True))

    def _rematch(self) -> None:
        """Everyone moves up a seat, taking their colour and their wins along."""
        old, wins = self.match, self.tally
        colours = self.roster.colours
        seats = [replace(s, colour=colour) for s, colour in zip(old.seats, colours, strict=True)]
        match = Match(
            old.game, seats[1:] + seats[:1], old.options, new_seed(), only_look(old.extras)
        )
        autosave = self.stage.home.library.keep(match)
        self.stage.replace(MatchScreen(self.stage, autosave, wins[1:] + wins[:1]))

    def _replay(self) -> None:
        self.stage.push(
            Replay(self.stage, self.match, partial(play, self.stage, practice=BRANCHED))
        )

    def _reseat(self, seats: tuple[Seat, ...]) -> None:
        """A seat that changes hands begins its turn again."""
        old, self.match.seats = self.match.seats, seats
        before, after = ([name_key(seat.name) for seat in some] for some in (old, seats))
        traded = any(
            new and new != was and new in before for was, new in zip(before, after, strict=True)
        )
        handed = [seat.player for seat in seats] != [seat.player for seat in old]
        if traded or handed:
            self.autosave.make_practice(SWAPPED)
        if handed:
            self.stage.replace(MatchScreen(self.stage, self.autosave, self._wins))
            self.autosave.left = False
        elif self.simultaneous.due():
            self.flow.restart()


def play(app: App, match: Match, practice: str = "") -> None:
    app.push(MatchScreen(app, app.home.library.keep(match, practice)))
