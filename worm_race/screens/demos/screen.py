"""The screen on which a demo is watched, tried or presented."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from games.demo import Demo
from sprites.icons import icon
from sprites.palette import GAIN, INK, MARK, PAPER, WHITE
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.geometry import middle
from worm_race.engine.intents import Intent
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token
from worm_race.screens.demos import builtin, strip
from worm_race.screens.demos.more import More
from worm_race.screens.demos.player import DemoPlayer, Mode
from worm_race.screens.demos.table import ShownTable
from worm_race.screens.demos.takeover import Takeover
from worm_race.table import bar
from worm_race.words import _

_POINTING = 4  # seconds for which a presenter's own pointer stays ringed


class DemoScreen(DemoPlayer):
    """A demo's view with its buttons: one main one, and with the table's at most three others."""

    left_width = 92
    own_keys = (*DemoPlayer.own_keys, "p")

    def __init__(
        self,
        stage: App,
        demo: Demo,
        name: str = "",
        mode: Mode = Mode.WATCH,
        in_match: bool = False,
    ) -> None:
        super().__init__(stage, demo, name, mode)
        self._in_match, self.opened_as = in_match, mode
        self._pointing = 0.0
        self.play: Callable[[], None] | None = None
        """The way from the end of a tour to a real match."""

    @classmethod
    def of_rule(
        cls, stage: App, game: str, name: str, mode: Mode = Mode.WATCH, in_match: bool = False
    ) -> "DemoScreen":
        return cls(stage, builtin.load(game, name), name, mode, in_match)

    @property
    def input_context(self) -> Hashable:
        return self.mode, self.playback.verdict, self.over and self.mode is not Mode.PRESENT

    @property
    def shows_focus(self) -> bool:
        return super().shows_focus and self.mode is not Mode.PRESENT

    def arrange(self) -> None:
        self.view.closes_in = self.mode is Mode.PRESENT
        if self.mode is Mode.PRESENT:
            screen = self.stage.canvas.box
            top = max(164, min(184, screen.height - 740))
            caption = FRect(8, 6, screen.width - 140, top - 14)
            self.view.arrange(FRect(0, top, screen.width, screen.height - top), caption, True)
        else:
            super().arrange()
        self._strip = strip.Strip(self.view.band, len(self.playback.demo.passages))
        self.paused &= not self.playback.learners_turn

    def update(self, seconds: float) -> bool:
        pointing = self._pointing > 0
        self._pointing -= seconds
        if pointing and self._pointing <= 0:
            return True
        return super().update(seconds)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, intents.Point) and self.mode is Mode.PRESENT:
            self._pointing = _POINTING
        return super().intercept(intent)

    def targets(self) -> list[Target]:
        presenting = self.mode is Mode.PRESENT
        click = None if self.playback.attempt else self._next if presenting else self._toggle
        table = Target(name="table", box=self.view.inset.box, press=click, ground=True)
        steps = Target(name="steps", box=self._strip.box, press=self._go_to_pointed, ground=True)
        buttons = self._presenters_buttons() if presenting else self._buttons()
        shown = {button.name for button in buttons}
        onward = self._next_rule if not self._in_match else None
        ending = Target(name="ending", box=self._ending, press=onward, ground=True)
        keys = (key for key in self._keys() if key.name not in shown)
        return [table, steps, *([ending] if self.over else []), *buttons, *keys]

    def draw(self, canvas: Canvas) -> None:
        playback = self.playback
        if isinstance(playback.screen, ShownTable):
            playback.screen.shows_hands_button = self.plays_itself
        self.view.draw(canvas)
        title = builtin.said(playback.demo, playback.demo.script.title)
        self._strip.draw(canvas, title, playback.index, self._pointed_step)
        if self.over:
            self._draw_ending(canvas)
        elif self.paused:
            canvas.tag(_("Paused"), complex(*self.view.inset.box.midtop) + 100j, PAPER, INK)
        pointer = None if playback.attempt else self.stage.input.pointer  # the table has it then
        if self.mode is Mode.PRESENT and self._pointing > 0 and pointer is not None:
            for radius, colour in [(40, WHITE), (36, MARK)]:
                canvas.ring(pointer, radius, colour)

    def back(self) -> None:
        began_watching = self.mode is Mode.PRESENT and self.opened_as is not Mode.PRESENT
        if self.mode is Mode.PRESENT and self.playback.learners_turn:
            self._go_to(self.playback.index)
        elif began_watching or self.playback.learners_turn:
            self._switch(Mode.WATCH)
            self.paused = True
        else:
            self.stage.pop()

    @property
    def _ending(self) -> FRect:
        """Over the table's bar, which has nothing more to say."""
        inset = self.view.inset
        box = inset.outer_box(bar.whole_box(inset.stage.canvas, self.playback.screen.prompt()))
        return FRect(box.topleft, (box.width, max(box.height, 58)))

    def _draw_ending(self, canvas: Canvas) -> None:
        box, words = self._ending, _("The end.")
        if self._following and not self._in_match:
            title = _(builtin.scripts(self._game)[self._following].title)
            words = _("The end. Next: {title}").format(title=title)
        canvas.chrome("card", box.inflate(12, 0).move(0, 1), 27, GAIN)
        style, room = Style(32, WHITE, bold=True), box.width - 120
        at = middle(box) - min(room, canvas.measure(words, style)) / 2
        canvas.stamp(icon(canvas.px(30), "tick", WHITE), at - 4)
        canvas.text(words, at + 22, style, room=room)

    def _keys(self) -> list[Target]:
        """What keys and gamepads do, whichever buttons show."""
        presenting = self.mode is Mode.PRESENT
        keys = [
            Target(name="previous", shortcut="previous", arrow=-1, press=self._previous),
            Target(name="next", shortcut="next", arrow=1, press=self._next),
            Target(name="help", shortcut="help", press=self.stage.pop if self._in_match else None),
            Target(name="try", shortcut="t", press=self._try if self._aims else None),
        ]
        if presenting:
            return [
                *keys,
                Target(name="up", arrow=-1j, press=self._previous),
                Target(name="down", arrow=1j, press=self._next),
            ]
        return [
            *keys,
            Target(name="present", shortcut="p", press=partial(self._switch, Mode.PRESENT)),
        ]

    def _presenters_buttons(self) -> list[Token]:
        left, top = self.stage.canvas.box.right - 124, self.view.band.top
        close = Token(
            name="close", sign="close", press=self.back, box=FRect(left + 62, top, 56, 54)
        )
        previous = Token(name="previous", sign="previous", press=self._previous, arrow=-1)
        previous.box = FRect(left, top, 56, 54)
        onward = Token(name="next", sign="next", press=self._next, arrow=1, main=True)
        onward.box = FRect(left, top + 62, 118, self.view.band.height - 62)
        for button in (previous, onward):
            button.shortcut, button.guarded = button.name, False
        if self.over and not self._following:
            onward.sign, onward.press = "again", partial(self._go_to, 0)
        if not self._aims:
            return [previous, close, onward]
        attempt = Token(name="try", sign="hand", press=self._try, shortcut="t")
        attempt.box = FRect(left, onward.box.top, 56, onward.box.height)
        onward.box = attempt.box.move(62, 0)
        if self.playback.learners_turn:
            return [close, onward]
        shown = (one for one in self.playback.screen.targets() if isinstance(one, Button))
        at_rest = self.playback.acted and not any(shown)  # or there would be five buttons
        return [previous, close, *([attempt] if at_rest else []), onward]

    def _buttons(self) -> list[Token]:
        left = [Token(name="close", label=_("Back"), press=self.stage.pop, letters=19)]
        if not self.playback.learners_turn:
            left.append(Token(name="more", label=_("More"), press=self._more, letters=19))
        right = self._ways_on()[:2]
        right[0].main = not self.playback.learners_turn  # the table has it then
        return self.on_the_shelf(left, right)

    def _ways_on(self) -> list[Token]:
        """The likeliest first."""
        if self.playback.learners_turn:
            show = partial(self._switch, Mode.WATCH)
            return [
                Token(name="show me", sign="eye", label=_("Show me"), press=show, shortcut="hint")
            ]
        attempt = Token(
            name="try", sign="hand", label=_("Let me try"), press=self._try, shortcut="t"
        )
        attempts = [attempt] if self._aims else []
        if not self.over:
            toggle = Token(name="toggle", press=self._toggle, guarded=False)
            if self.playback.verdict:
                toggle.sign, toggle.label, toggle.guarded = "play", _("Keep watching"), True
                return [toggle]
            if self.paused or self._one_step:
                toggle.sign, toggle.label = "play", _("Keep watching")
                return [toggle, *(attempts if self.paused or self.playback.acted else [])]
            toggle.sign, toggle.label = "pause", _("Pause")
            return [toggle]
        again = partial(self._go_to, 0)
        ways = [Token(name="again", sign="again", label=_("Watch again"), press=again)]
        if self._in_match:
            back = Token(
                name="return", sign="back", label=_("Back to the game"), press=self.stage.pop
            )
            return [back, *attempts, *ways]
        if self._following:
            label = _("Next rule")
            ways.insert(0, Token(name="next rule", sign="next", label=label, press=self._next_rule))
        if self.play:
            label = _("Start a real game")
            return [Token(name="play", sign="flag", label=label, press=self._play), *ways]
        return attempts + ways if self.mode is Mode.WATCH else ways

    @property
    def _pointed_step(self) -> int | None:
        controller = self.stage.input
        if controller.hot != "steps" or controller.pointer is None:
            return None
        return self._strip.step_at(controller.pointer)

    def _go_to_pointed(self) -> None:
        if (step := self._pointed_step) is not None:
            self._go_to(step)

    def _next_rule(self) -> None:
        if self._following:
            self._open(self._following)

    def _open(self, name: str, at_its_end: bool = False) -> None:
        mode = Mode.WATCH if self.mode is Mode.TRY else self.mode
        screen = DemoScreen.of_rule(self.stage, self._game, name, mode, self._in_match)
        screen.pace, screen.opened_as = self.pace, self.opened_as
        screen.playback.index = (len(screen.playback.demo.passages) - 1) * at_its_end
        self.stage.replace(screen)

    def _more(self) -> None:
        present = partial(self._switch, Mode.PRESENT)
        self.stage.push(More(self, present, self._take_over))

    def _take_over(self) -> None:
        self.paused = not (self.playback.attempt or self.over)
        self.stage.push(Takeover.of(self.stage, self.playback.position()))

    def _play(self) -> None:
        assert self.play
        self.stage.pop()
        self.play()
