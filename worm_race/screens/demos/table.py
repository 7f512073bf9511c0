"""A demo's table as it is shown: with few buttons, and perhaps closed in on the subject."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace

from pygame import FRect

from games.match import Match
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.screens.demos.playback import DemoPlayback, DemoTable
from worm_race.screens.demos.subject import subject
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.teaching import Teachable

_LEARNERS_BUTTONS = 2
_SPARE = ("redo", "crawl")  # a try is short, and is made by the learner
_MARGIN = 20


class ShownTable(DemoTable):
    """A table whose buttons do not compete with those of the demo round it."""

    def __init__(
        self,
        demo: DemoPlayback,
        closes_in: Callable[[], bool],
        stage: Stage,
        match: Match,
        people: Iterable[int],
    ) -> None:
        super().__init__(stage, match, people)
        self._demo, self._closes_in = demo, closes_in
        self.shows_hands_button = True
        """Whether the button that the hand is on is drawn."""

    def arrange(self) -> None:
        assert isinstance(self.table, Teachable)
        self.table.projected = self._closes_in()
        super().arrange()

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if self._demo.acted and not (self.learners or self.last_word or self.playback.outcome):
            prompt.title = ""  # the hand is at rest
        return prompt

    def targets(self) -> list[Target]:
        targets = super().targets()
        buttons = [target for target in targets if isinstance(target, Button)]
        if self._demo.learners_turn:
            shown = self._for_the_learner(buttons)
        else:
            hot = self.stage.input.hot if self.shows_hands_button and not self.learners else ""
            shown = [button for button in buttons if button.name == hot]
        hidden = [button for button in buttons if button not in shown]
        return [_unseen(one, self.learners) if one in hidden else one for one in targets]

    def _for_the_learner(self, buttons: list[Button]) -> list[Button]:
        """The main one, and then one that makes a move before one that takes it back."""
        useful = [one for one in buttons if one.main or (one.enabled and one.name not in _SPARE)]
        useful.sort(key=lambda one: (not one.main, one.name != "view", one.name == "undo"))
        shown = [button for button in buttons if button in useful[:_LEARNERS_BUTTONS]]
        prompt = self.prompt()
        in_the_bar = {control.name for control in prompt.controls}
        if in_the_bar <= {button.name for button in buttons}:  # no dice lie between them
            row = replace(prompt, controls=[one for one in shown if one.name in in_the_bar])
            bar.place_controls(self.stage.canvas, row)
        return shown

    def _framed(self) -> FRect:
        demo = self._demo
        acted = demo.acted and demo.elapsed > 0
        assert isinstance(self.table, Teachable)
        # An own demo keeps the view that its author had, wherever that can be made out.
        closes_in = self._closes_in() and (demo.demo.built_in or self.table.fine_print)
        if closes_in and (box := subject(self, demo.demo, demo.passage, acted)):
            turn = self.table.turn if demo.attempt else None
            weighed = self.table.considered(self.playback.view, turn.seat, None) if turn else []
            return box.unionall(weighed).inflate(_MARGIN, _MARGIN)
        return super()._framed()


def _unseen(button: Target, keys_only: bool) -> Target:
    """The same action, with nothing drawn."""
    target = Target(**{field.name: getattr(button, field.name) for field in fields(Target)})
    return replace(target, box=FRect()) if keys_only else target
