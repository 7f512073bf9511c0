"""A match that people play: its table, with the menu, help and the rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.contract import Outcome
from games.match import Match, Seat, new_seed
from sprites.palette import PAPER
from worm_race.demos import shelf
from worm_race.demos.screen import DemoScreen
from worm_race.engine.canvas import CENTRE
from worm_race.engine.widgets import Button, Widget, place_row
from worm_race.screens import bar
from worm_race.screens.app import App
from worm_race.screens.choices import only_look
from worm_race.screens.pause import Pause
from worm_race.screens.replay import Replay
from worm_race.screens.sources import usual_sources
from worm_race.screens.table import TableScreen, floating
from worm_race.screens.tabletop import Prompt
from worm_race.storage.autosave import Autosave
from worm_race.storage.stamp import BRANCHED, SWAPPED
from worm_race.words import _


class MatchScreen(TableScreen):
    stage: App

    def __init__(self, stage: App, autosave: Autosave, wins: Sequence[int] = ()) -> None:
        """`wins` is each seat's tally from the matches before this one."""
        match, self.autosave = autosave.match, autosave
        super().__init__(stage, match, usual_sources(match, stage.worker))
        self._wins = list(wins) or [0] * len(match.seats)

    @property
    def tally(self) -> list[int]:
        winners = self.flow.outcome.winners if self.flow.outcome else ()
        # Alone, every game is won.
        counted = self._wins if len(self._wins) > 1 else []
        return [wins + (seat in winners) for seat, wins in enumerate(counted)]

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if self._is_new and self.table.turn and not prompt.curtain:
            tour = Button(name="tour", label=_("Watch the tour"), press=self._tour, colour=PAPER)
            prompt.controls.insert(0, tour)
            if self.stage.hand.hot in ("", "table", "panel", "tour"):
                prompt.hint = _("New to this game? The tour takes two minutes.")
        return prompt

    def result(self, outcome: Outcome) -> Prompt:
        prompt, alone = super().result(outcome), len(self.match.seats) == 1
        if not alone:
            prompt.hint += " " + _("In a rematch, the next player sits first.")
        again = _("Play again") if alone else _("Rematch")
        prompt.controls = [
            Button(name="home", label=_("Main menu"), press=partial(self.stage.close, self)),
            Button(name="replay", label=_("Replay"), press=self._replay),
            Button(name="rematch", label=again, press=self._rematch, main=True),
        ]
        return prompt

    def buttons(self, prompt: Prompt) -> list[Widget]:
        canvas = self.stage.canvas
        ask = floating("help", "?", self._help)
        ask.shortcut, ask.width = "help", 54
        place_row(canvas, [ask], complex(*bar.bar_box(canvas).midleft) - 40, CENTRE)
        return [*super().buttons(prompt), self.corner_button("menu", _("Menu"), self.back), ask]

    def update(self, seconds: float) -> bool:
        if self._is_new and self.flow.has_moved:
            self.stage.settings.known.append(self.match.game.name)
        return super().update(seconds)

    def back(self) -> None:
        self.stage.push(Pause(self.stage, self, self._reseat))

    @property
    def _is_new(self) -> bool:
        """Whether nobody has played this game here before, or seen its tour."""
        return bool(self.cast.people) and self.match.game.name not in self.stage.settings.known

    def _help(self) -> None:
        """The demo of the refusal on show, if one has it, and otherwise of the rule in play."""
        game, refusal = self.match.game.name, self.flow.refusal
        name = (refusal and shelf.showing(game, refusal)) or self.table.rule()
        self._show_demo(name)

    def _tour(self) -> None:
        self._show_demo(shelf.TOUR)

    def _show_demo(self, name: str) -> None:
        self.stage.push(DemoScreen.of_rule(self.stage, self.match.game.name, name, in_match=True))

    def _rematch(self) -> None:
        """Everyone moves up a seat, taking their colour and their wins along."""
        old, wins = self.match, self.tally
        colours = self.cast.colours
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
        swapped = [seat.player for seat in seats] != [seat.player for seat in self.match.seats]
        self.match.seats = seats
        if swapped:
            self.autosave.make_practice(SWAPPED)
            self.stage.replace(MatchScreen(self.stage, self.autosave, self._wins))


def play(app: App, match: Match, practice: str = "") -> None:
    app.push(MatchScreen(app, app.home.library.keep(match, practice)))
