"""The screen on which a puzzle is solved: the real table, under the task."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from games.contract import Advice, Move, Reason
from games.demo import BEST, Demo
from games.match import Match
from sprites.palette import ACCENT, GAIN, INK, PAINTS, SOFT_INK, WHITE, Colour
from worm_race.engine import confetti
from worm_race.engine.app import App
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token
from worm_race.screens.demos.builtin import said
from worm_race.screens.demos.playback import DemoTable
from worm_race.screens.demos.player import DemoScene
from worm_race.screens.demos.view import DemoView
from worm_race.screens.puzzles.card import draw_stars
from worm_race.screens.puzzles.puzzle import Puzzle
from worm_race.table.prompt import Prompt
from worm_race.table.teaching import Teachable
from worm_race.words import _
from worm_race.words.faults import reason_for
from worm_race.workers import Job

_ROOM = 60  # in the table's measures
_HEADING = Style(16, SOFT_INK, bold=True, grows=False)
_CONFETTI = [ACCENT, WHITE, *(PAINTS[name].colour for name in ("red", "blue", "green"))]


class _Table(DemoTable):
    """A table that keeps the answer to itself."""

    leads = False

    def __init__(self, rerolls: bool, stage: Stage, match: Match, people: Iterable[int]) -> None:
        """Only where it `rerolls` can that be the solution."""
        super().__init__(stage, match, people)
        self._rerolls = rerolls

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        prompt.controls = [one for one in prompt.controls if self._rerolls or one.name != "reroll"]
        return prompt

    def _framed(self) -> FRect:
        """A close-up leaves room for any try, and no piece under the bar or the mats."""
        box, turn = super()._framed(), self.table.turn
        if not (self.close_up and turn and isinstance(self.table, Teachable)):
            return box
        reach = self.table.considered(self.playback.view, turn.seat, None)
        box = box.inflate(_ROOM, _ROOM).unionall(reach)
        seats = range(len(self.match.seats))
        every = box.unionall([one for seat in seats for one in self.table.mat(seat).on_table()])
        return FRect(box.left, every.top, box.width, every.height)


class _View(DemoView):
    """A demo's view, with a puzzle's captions."""

    def __init__(self, stage: App, puzzle: Puzzle, demo: Demo) -> None:
        super().__init__(stage, demo)
        self._puzzle, self.nudged = puzzle, False
        aim = demo.script.steps[0].aim
        self.playback.new_table = partial(_Table, bool(aim and aim.event == BEST))
        self.playback.trying = True
        self._hint: Job[tuple[Advice, Reason]] | None = None
        self._why = ""

    def ask_why(self) -> None:
        """Where the solution is the strongest player's move, that player has a reason."""
        match, passage = self.playback.demo.match, self.playback.passage
        if passage.step.aim and passage.step.aim.event == BEST and not (self._hint or self._why):
            view = match.view_after(passage.start, self.solution[0].seat)
            work = partial(match.game.hint, view, Random(passage.start))
            self._hint = Job(self.inset.stage.worker, work)

    @property
    def solution(self) -> list[Move]:
        return self.playback.demo.match.moves[self.playback.passage.start :]

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._hint and self._hint.done:
            (advice, reason), self._hint, changed = self._hint.answer(), None, True
            if list(advice.moves) == self.solution:  # a bid is drawn from a mix
                self._why = reason_for(reason, self.playback.screen.roster.names)
        return changed

    def words(self) -> tuple[str, str, Colour]:
        playback = self.playback
        moral = said(playback.demo, playback.passage.step.say)
        if not playback.attempt:
            return self._why or moral, "", INK
        task, nudge = self.task_and_nudge(playback.attempt.aim)
        if playback.verdict is None:
            return task, nudge if self.nudged or playback.missed else "", INK
        if playback.verdict:
            return _("Well done!"), self._puzzle.outlook or moral, GAIN
        return _("Not quite!"), nudge, INK


class PuzzleScreen(DemoScene):
    """One of a book's puzzles, from which the next can be reached."""

    view: _View
    left_width = 132

    def __init__(self, stage: App, book: Sequence[Puzzle], puzzle: Puzzle) -> None:
        assert puzzle.demo
        super().__init__(stage, _View(stage, puzzle, puzzle.demo))
        self._book, self.puzzle = book, puzzle
        self._celebrated = confetti.SECONDS

    @property
    def input_context(self) -> Hashable:
        return self.playback.trying, self.playback.verdict

    def update(self, seconds: float) -> bool:
        playback, was = self.playback, self.playback.verdict
        changed = self.view.update(seconds) or self._celebrated < confetti.SECONDS
        self._celebrated += seconds
        if playback.verdict and not was:
            self.puzzle.solve()
            if not playback.screen.match.outcome:  # a win has a fanfare of its own
                self.stage.sound("prize")
                self._celebrated = confetti.SECONDS * self.stage.settings.calm
        elif playback.verdict is False:
            self.puzzle.slip()
        if self.view.nudged and playback.learners_turn and (turn := playback.screen.table.turn):
            turn.plan = self.view.solution[: len(self.view.solution) // 2]
        return changed

    def targets(self) -> list[Target]:
        left = [Token(name="close", sign="back", label=_("Back"), press=self.back, letters=19)]
        if self.playback.learners_turn:
            left.append(Token(name="restart", sign="again", label=_("Reset"), letters=19))
            left[-1].press, left[-1].shortcut = self.playback.try_again, "previous"
        return [*self.on_the_shelf(left, self._ways_on())]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        if self.view.nudged and self.playback.learners_turn:
            self._draw_nudge(canvas)
        band, demo = self.view.band, self.playback.demo
        at = complex(band.left + 24, band.top + 17)
        width = canvas.text(said(demo, demo.script.title), at, _HEADING, room=band.width / 2)
        draw_stars(canvas, at + width + 12 + 11 * self.puzzle.stars, self.puzzle.stars)
        words = _("Puzzle {n} of {all}")
        words = words.format(n=self._book.index(self.puzzle) + 1, all=len(self._book))
        canvas.text(words, at + band.width - 48, _HEADING, RIGHT, band.width / 3)
        confetti.draw_confetti(canvas, complex(*band.midbottom) + 220j, _CONFETTI, self._celebrated)

    def _draw_nudge(self, canvas: Canvas) -> None:
        """Where the solution begins, until something has been done."""
        screen = self.playback.screen
        if (turn := screen.table.turn) and not (turn.draft.can_undo or screen.playback.motion):
            gesture = turn.pointer(self.view.solution)
            if target := gesture and gesture.target_among(screen.targets()):
                canvas.mark(self.view.inset.outer_box(target.box).inflate(4, 4))

    def _ways_on(self) -> list[Token]:
        """The likeliest first."""
        playback = self.playback
        if playback.trying and not playback.verdict:
            nudge = Token(name="nudge", sign="bulb", label=_("Nudge"), press=self._nudge)
            nudge.enabled = not self.view.nudged
            show = Token(name="show me", sign="eye", label=_("Show me"), press=self._show)
            hinting = nudge if nudge.enabled else show
            hinting.shortcut = "hint"  # a gamepad has one button to spare
            return [nudge, show]
        onward = Token(name="next", sign="next", label=_("Next puzzle"), press=self._next)
        onward.shortcut = "next"
        if not self._following:
            onward.sign, onward.label = "tick", _("Back to the book")
        again = Token(name="try", sign="hand", label=_("Let me try"), press=self._try)
        if playback.verdict:
            again.sign, again.label = "again", _("Try again")
        ways = [onward, again] if playback.verdict else [again, onward]
        ways[0].main = True
        return ways

    @property
    def _following(self) -> Puzzle | None:
        """The next that is still to do, going round."""
        here = self._book.index(self.puzzle)
        others = [*self._book[here + 1 :], *self._book[:here]]
        return next((one for one in others if one.to_do and one.demo), None)

    def _nudge(self) -> None:
        self.view.nudged = True
        self.puzzle.slip()

    def _show(self) -> None:
        self.puzzle.slip()
        self.view.ask_why()
        self.playback.trying = False
        self.playback.go_to(0)
        self.playback.stop_reading()

    def _try(self) -> None:
        self.playback.trying, self.view.nudged = True, False
        self.playback.go_to(0)

    def _next(self) -> None:
        if following := self._following:
            self.stage.replace(PuzzleScreen(self.stage, self._book, following))
        else:
            self.back()
