"""Going through a demo: playing, pausing, stepping and trying."""

from abc import abstractmethod
from enum import Enum

from pygame import FRect

from games.demo import Demo
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.widgets import Token, place_column
from worm_race.screens.demos import builtin, strip
from worm_race.screens.demos.view import DemoView

_SHELF, _RIGHT = 120, 204  # its height, and the width of the buttons on its right


class Mode(Enum):
    """A way to go through a demo."""

    WATCH = "watch"
    TRY = "try"
    PRESENT = "present"


class DemoScene(Scene):
    """A demo's table under a shelf, which has the caption between two columns of buttons."""

    stage: App
    has_bodies = True
    left_width: int
    """Of the buttons on the left."""
    own_keys: tuple[str, ...] = ("previous", "next", "help", "hint")
    """The shortcuts that do not go to the table in the learner's turn."""

    def __init__(self, stage: App, view: DemoView) -> None:
        super().__init__(stage)
        self.view, self.playback = view, view.playback
        view.heading = strip.HEIGHT

    @property
    def shows_focus(self) -> bool:
        return not self.playback.learners_turn

    @property
    def legend_at(self) -> complex:
        """Where the table has it, clear of the mats."""
        return self.view.inset.outside(self.playback.screen.legend_at)

    def arrange(self) -> None:
        screen, left = self.stage.canvas.box, self.left_width
        caption = FRect(left + 16, 5, screen.width - left - _RIGHT - 32, _SHELF - 12)
        self.view.arrange(FRect(0, _SHELF, screen.width, screen.height - _SHELF), caption, False)

    def intercept(self, intent: Intent) -> bool:
        match intent:
            case intents.Shortcut(shortcut) if shortcut in self.own_keys:
                return False
            case intents.Back() if not self.view.inset.stage.input.holding:
                return False
        return self.playback.learners_turn and self.view.inset.take(intent)

    def on_the_shelf(self, left: list[Token], right: list[Token]) -> list[Token]:
        """Place the two columns."""
        place_column(left, complex(8 + self.left_width / 2, 3), self.left_width, gap=3)
        place_column(right, complex(self.stage.canvas.box.right - 8 - _RIGHT / 2, 3), _RIGHT, gap=3)
        return [*left, *right]


class DemoPlayer(DemoScene):
    """A scene that plays a demo, with all that its buttons and keys can do to it."""

    def __init__(self, stage: App, demo: Demo, name: str, mode: Mode) -> None:
        """`name` is that of a built-in demo, after which there may be another."""
        super().__init__(stage, DemoView(stage, demo))
        self.mode, self.pace, self.paused = mode, 1.0, False
        self.playback.trying = mode is Mode.TRY
        self._name, self._game = name, demo.match.game.name
        self._one_step = mode is Mode.PRESENT
        """Whether to wait at the end of each step."""
        self._aims = [index for index, one in enumerate(demo.passages) if one.step.aim]
        if name == builtin.TOUR and self._game not in stage.settings.known:
            stage.settings.known.append(self._game)

    @property
    def over(self) -> bool:
        return self.playback.over

    @property
    def plays_itself(self) -> bool:
        return not (self.paused or self.over)

    def update(self, seconds: float) -> bool:
        playback = self.playback
        if self.paused:
            return self.view.inset.update(0)
        changed = self.view.update(seconds * (1 if playback.attempt else self.pace))
        if playback.verdict or (self.over and not self._aims):
            self._tick_off()
        if playback.read and not (playback.last or playback.attempt or self._one_step):
            playback.advance()
            return True
        return changed

    @property
    def _following(self) -> str | None:
        return builtin.following(self._game, self._name) if self._name else None

    def _toggle(self) -> None:
        if self.over:
            self._go_to(0)
        elif self.playback.verdict:  # the learner's own move stays for as long as they like
            self._next()
        else:
            self.paused, self._one_step = not (self.paused or self._one_step), False

    def _go_to(self, index: int) -> None:
        """From a pause, one step is played."""
        self.paused, self._one_step = False, self.paused or self._one_step
        self.playback.trying = self.mode is Mode.TRY
        self.playback.go_to(index)

    def _previous(self) -> None:
        earlier = self._name and builtin.following(self._game, self._name, -1)
        if earlier and self.mode is Mode.PRESENT and not self.playback.index:
            self._open(earlier, at_its_end=True)
        else:
            self._go_to(max(0, self.playback.index - 1))

    def _next(self) -> None:
        playback, passage = self.playback, self.playback.passage
        self.paused, self._one_step = False, self.paused or self._one_step
        playback.trying = self.mode is Mode.TRY
        unseen = not playback.acted and (passage.refused or passage.start < passage.end)
        if self.mode is Mode.PRESENT and playback.learners_turn:
            self._go_to(playback.index)  # the hand shows what the pupil gave up on
        elif unseen and not playback.attempt and (self._one_step or playback.last):
            playback.hurry()
        elif not playback.last:
            playback.advance()
        elif not playback.read:
            playback.stop_reading()
        elif self._following:
            self._open(self._following)

    def _switch(self, mode: Mode) -> None:
        self.mode, self.paused, self._one_step = mode, False, mode is Mode.PRESENT
        self.playback.trying = mode is Mode.TRY
        self.arrange()

    def _try(self) -> None:
        """At the next key move, or after the last of them at the first."""
        here = self.playback.index
        self.playback.index = next((index for index in self._aims if index >= here), self._aims[0])
        if self.mode is Mode.PRESENT:  # for this step alone
            self.playback.trying = True
            self.playback.go_to(self.playback.index)
        else:
            self._switch(Mode.TRY)

    @abstractmethod
    def _open(self, name: str, at_its_end: bool = False) -> None:
        """Another of the game's demos, in place of this one."""

    def _tick_off(self) -> None:
        tried = self.stage.settings.tried
        if self._name and self._name not in tried.get(self._game, ()):
            tried.setdefault(self._game, []).append(self._name)
