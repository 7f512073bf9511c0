"""The screen on which a demo is watched, tried or presented."""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import partial

from pygame import FRect

from games.demo import Demo
from sprites.palette import INK, MARK, PAPER, SOFT_PAPER, WHITE
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, pace_button, place_column, place_row, player_button
from worm_race.screens.demos import builtin
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.demos.view import DemoView
from worm_race.words import N_, _
from worm_race.words.phrases import printable

_COLUMN, _BUTTONS = 212, 184
_POINTING = 4  # seconds for which a presenter's own pointer stays ringed
_OWN_KEYS = ("previous", "next", "help", "hint", "p")
_MEANINGS = {
    "try": N_("Make the key move yourself."),
    "take over": N_("Play on freely from here, for every seat."),
    "present": N_("For teaching: large words, one step at each press."),
}


class Mode(Enum):
    """A way to go through a demo."""

    WATCH = "watch"
    TRY = "try"
    PRESENT = "present"


class DemoScreen(Scene):
    """A demo's view with its buttons."""

    stage: App
    has_bodies = True

    def __init__(
        self,
        stage: App,
        demo: Demo,
        name: str = "",
        mode: Mode = Mode.WATCH,
        in_match: bool = False,
    ) -> None:
        """`name` is that of a built-in demo, after which there may be another."""
        super().__init__(stage)
        self.view = DemoView(stage, demo)
        self.playback = self.view.playback
        self.mode, self.pace, self.paused = mode, 1.0, False
        self.playback.trying = mode is Mode.TRY
        self._name, self._in_match = name, in_match
        self._game = demo.match.game.name
        self._one_step = mode is Mode.PRESENT
        """Whether to wait at the end of each step."""
        self._pointing = 0.0
        self.play: Callable[[], None] | None = None
        """The way from the end of a tour to a real match."""
        self._aims = [index for index, one in enumerate(demo.passages) if one.step.aim]
        if name == builtin.TOUR and self._game not in stage.settings.known:
            stage.settings.known.append(self._game)

    @classmethod
    def of_rule(
        cls, stage: App, game: str, name: str, mode: Mode = Mode.WATCH, in_match: bool = False
    ) -> "DemoScreen":
        return cls(stage, builtin.load(game, name), name, mode, in_match)

    @property
    def over(self) -> bool:
        return self.playback.last and self.playback.read

    @property
    def input_context(self) -> Hashable:
        return self.mode, self.over and self.mode is not Mode.PRESENT

    @property
    def shows_focus(self) -> bool:
        return not self.playback.learners_turn and self.mode is not Mode.PRESENT

    @property
    def plays_itself(self) -> bool:
        return not (self.paused or self.over)

    def arrange(self) -> None:
        screen = self.stage.canvas.box
        if self.mode is Mode.PRESENT:
            top = max(180, min(230, screen.height - 740))
            table = FRect(0, top, screen.width, screen.height - top)
            caption = FRect(8, 8, screen.width - 148, top - 16)
        else:
            table = FRect(0, 120, screen.width - _COLUMN, screen.height - 120)
            caption = FRect(8, 8, table.width - 8, 104)
        self.view.arrange(table, caption, large=self.mode is Mode.PRESENT)
        self.view.ending = self._ending() if self.mode is Mode.PRESENT else ""
        self.paused &= not self.playback.learners_turn

    def update(self, seconds: float) -> bool:
        playback, pointing = self.playback, self._pointing > 0
        self._pointing -= seconds
        if pointing and self._pointing <= 0:
            return True
        if self.paused:
            return self.view.inset.update(0)
        changed = self.view.update(seconds * (1 if playback.attempt else self.pace))
        if playback.read and not playback.last and not self._one_step:
            playback.advance()
            return True
        return changed

    def intercept(self, intent: Intent) -> bool:
        inner = self.view.inset.stage
        match intent:
            case intents.Point() if self.mode is Mode.PRESENT:
                self._pointing = _POINTING
            case intents.Shortcut(shortcut) if shortcut in _OWN_KEYS:
                return False
            case intents.Back() if not inner.input.holding:
                return False
        return self.playback.learners_turn and self.view.inset.take(intent)

    def targets(self) -> list[Target]:
        presenting = self.mode is Mode.PRESENT
        click = self._next if presenting else None if self.playback.attempt else self._toggle
        table = Target(name="table", box=self.view.inset.box, press=click, ground=True)
        buttons = self._present_buttons() if presenting else self._column()
        space = Target(name="space", press=click, main=not any(one.main for one in buttons))
        leave = Target(name="help", shortcut="help", press=self._close if self._in_match else None)
        return [table, *buttons, space, leave]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        playback, right = self.playback, canvas.box.right
        facts = {"n": playback.index + 1, "all": len(playback.demo.passages)}
        count, style = _("Step {n} of {all}").format(**facts), Style(17, SOFT_PAPER)
        if self.mode is Mode.PRESENT:
            canvas.text(count, complex(right - 70, 150), style, CENTRE, 124)
            if self._pointing > 0 and (pointer := self.stage.input.pointer) is not None:
                for radius, colour in [(40, WHITE), (36, MARK)]:
                    canvas.ring(pointer, radius, colour)
            return
        if self.paused:
            canvas.tag(_("Paused"), complex(*self.view.inset.box.midtop) + 100j, PAPER, INK)
        title = printable(_(playback.demo.script.title))
        box = FRect(right - _COLUMN + 10, 8, _COLUMN - 20, 76)
        canvas.paragraph(title, box, Style(24, PAPER, bold=True), CENTRE)
        canvas.text(count, complex(box.centerx, 100), style, CENTRE, box.width)
        if meaning := _MEANINGS.get(self.stage.input.hot):
            top = 276 + 64 * len(self._ways_on())
            under = FRect(box.left, top, box.width, min(76, canvas.box.bottom - 70 - top))
            canvas.paragraph(_(meaning), under, style, CENTRE)

    def back(self) -> None:
        if self.mode is Mode.PRESENT or self.playback.learners_turn:
            self._switch(Mode.WATCH)
            self.paused = True
        else:
            self._close()

    def _ending(self) -> str:
        if not self._following:
            return _("The end.")
        title = _(builtin.scripts(self._game)[self._following].title)
        return _("The end. Next: {title}").format(title=title)

    def _steppers(self) -> list[Button]:
        onward = player_button("next", self._next, arrow=1)
        onward.enabled = not self.over or bool(self._following)
        return [player_button("previous", self._previous, arrow=-1), onward]

    def _present_buttons(self) -> list[Target]:
        canvas, (previous, onward) = self.stage.canvas, self._steppers()
        close = player_button("close", self.back)
        place_row(canvas, [close], complex(canvas.box.right - 70, 38), CENTRE)
        place_row(canvas, [previous, onward], complex(canvas.box.right - 70, 102), CENTRE)
        up, down = (
            Target(name=name, arrow=way, press=press)
            for name, way, press in [("up", -1j, self._previous), ("down", 1j, self._next)]
        )
        return [close, previous, onward, up, down]

    def _column(self) -> list[Target]:
        canvas, playback = self.stage.canvas, self.playback
        previous, onward = self._steppers()
        waiting = self.paused or self._one_step or self.over
        toggle = player_button("play" if waiting else "pause", self._toggle)
        toggle.name, toggle.main = "toggle", not (self.over or self.playback.learners_turn)
        toggle.enabled = not playback.learners_turn
        pace = pace_button(self.pace, partial(setattr, self, "pace"))
        again = player_button("again", partial(self._go_to, 0))
        x = canvas.box.right - _COLUMN / 2
        place_row(canvas, [previous, toggle, onward], x + 152j, CENTRE, gap=11)
        place_row(canvas, [again, pace], x + 216j, CENTRE, gap=11)
        ways, close = self._ways_on(), self._close_button()
        close.main = self.over and not any(way.main for way in ways)
        place_column(ways, x + 282j, _BUTTONS, gap=10)
        place_column([close], complex(x, canvas.box.bottom - 68), _BUTTONS)
        return [previous, toggle, onward, again, pace, *ways, close]

    def _ways_on(self) -> list[Button]:
        ways = [
            Button(name="take over", label=_("Take over"), press=self._take_over),
            Button(
                name="present",
                label=_("Present"),
                press=partial(self._switch, Mode.PRESENT),
                shortcut="p",
            ),
        ]
        invite = self.over and not self._in_match and self._name != builtin.TOUR
        untried = bool(self._aims) and self.mode is Mode.WATCH
        if self.playback.learners_turn:
            show = partial(self._switch, Mode.WATCH)
            ways.insert(0, Button(name="show me", label=_("Show me"), press=show, shortcut="hint"))
        elif self._aims:
            label, main = _("Let me try"), invite and untried
            ways.insert(
                0, Button(name="try", label=label, press=self._try, main=main, shortcut="t")
            )
        if self._following and (self.over or self._name != builtin.TOUR):
            label, main = _("Next rule"), invite and not untried
            ways.append(Button(name="next rule", label=label, press=self._next_rule, main=main))
        if self.play:
            ways.append(Button(name="play", label=_("Play now"), press=self._play, main=self.over))
        return ways

    def _close_button(self) -> Button:
        label = _("Back to the game") if self._in_match else _("Close")
        return Button(name="close", label=label, press=self._close)

    @property
    def _following(self) -> str | None:
        return builtin.following(self._game, self._name) if self._name else None

    def _toggle(self) -> None:
        if self.over:
            self._go_to(0)
        else:
            self.paused, self._one_step = not (self.paused or self._one_step), False

    def _go_to(self, index: int) -> None:
        """From a pause, one step is played."""
        self.paused, self._one_step = False, self.paused or self._one_step
        self.playback.go_to(index)

    def _previous(self) -> None:
        self._go_to(max(0, self.playback.index - 1))

    def _next(self) -> None:
        playback, passage = self.playback, self.playback.passage
        self.paused, self._one_step = False, self.paused or self._one_step
        unseen = not playback.acted and (passage.refused or passage.start < passage.end)
        if unseen and not playback.attempt and (self._one_step or playback.last):
            playback.hurry()
        elif not playback.last:
            playback.advance()
        elif self._following:
            self._next_rule()

    def _switch(self, mode: Mode) -> None:
        self.mode, self.paused, self._one_step = mode, False, mode is Mode.PRESENT
        self.playback.trying = mode is Mode.TRY
        self.arrange()

    def _try(self) -> None:
        """At the next key move, or after the last of them at the first."""
        here = self.playback.index
        self.playback.index = next((index for index in self._aims if index >= here), self._aims[0])
        self._switch(Mode.TRY)

    def _next_rule(self) -> None:
        if name := self._following:
            mode = Mode.WATCH if self.mode is Mode.TRY else self.mode
            screen = DemoScreen.of_rule(self.stage, self._game, name, mode, self._in_match)
            screen.pace = self.pace
            self.stage.replace(screen)

    def _take_over(self) -> None:
        self.paused = not (self.playback.attempt or self.over)
        self.stage.push(Takeover.of(self.stage, self.playback.position()))

    def _play(self) -> None:
        assert self.play
        self._close()
        self.play()

    def _close(self) -> None:
        self.stage.pop()
