"""A hint: the strongest player's move marked on the table, with its reason in the bar."""

from typing import Any

from games.contract import Advice, Reason
from sprites.palette import MARK, WHITE
from worm_race.engine.canvas import Canvas
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.table.turn import Gesture, Turn
from worm_race.words import _
from worm_race.words.faults import reason_for
from worm_race.workers import Job


class Hint:
    """The advice on show, for as long as the draft follows it. Each decision has its reason."""

    advice: Advice | None
    _reason: Reason
    _focused: str

    def __init__(self, screen: TableScreen, turn: Turn[Any]) -> None:
        self._screen, self._turn = screen, turn
        self._ask()

    @property
    def stale(self) -> bool:
        turn, made = self._turn, self._turn.draft.moves
        if self._screen.table.turn is not turn or not turn.takes_hints:
            return True
        if not self.advice:
            return made != self._start
        undone = len(made) < len(self._start)
        return undone or not turn.advised or turn.strays_from(turn.advised)

    @property
    def words(self) -> str:
        return (
            reason_for(self._reason, self._screen.roster.names) if self.advice else _("Thinking…")
        )

    def title(self, prompt: Prompt) -> str:
        """The move, in place of what the bar was asking."""
        gesture = None if self._screen.playback.motion else self._gesture()
        if not gesture:
            return prompt.title
        buttons = (c for c in prompt.controls if isinstance(c, Button) and gesture.is_on(c))
        presses = (_("Hint: press {button}").format(button=one.label) for one in buttons)
        return gesture.says or next(presses, prompt.title)

    @property
    def target(self) -> Target | None:
        gesture = self._gesture()
        return gesture.target_among(self._screen.targets()) if gesture else None

    def update(self) -> bool:
        # Where a move happens on the table at once, the next one is another decision.
        moved_on = (
            self._screen.table.presentation.shows_drafts and self._turn.draft.moves != self._start
        )
        if self.advice and moved_on:
            self._ask()
            return True
        if arrived := not self.advice and self._job.done:
            self.advice, self._reason = self._job.answer()
            self._turn.plan = [*self._start, *self.advice.moves]
            if self._turn.strays_from(self.advice.moves):
                self._turn.put_down()
        controller, gesture = self._screen.stage.input, self._gesture()
        if gesture and gesture.target != self._focused and not controller.busy:
            self._focused, target = gesture.target, self.target
            if target and (arrived or controller.pointer is None):
                controller.choose_focus(target.name)  # so that Enter does as it says
                return True
        return arrived

    def cancel(self) -> None:
        self._job.cancel()

    def draw(self, canvas: Canvas) -> None:
        screen = self._screen
        if screen.playback.motion or not (gesture := self._gesture()):
            return
        spots = list(map(screen.table.camera.to_screen, gesture.path))
        for index, spot in enumerate(spots, 1):
            radius = 11 if index == len(spots) else 5
            canvas.disc(spot, radius + 2, WHITE)
            canvas.disc(spot, radius, MARK)
        if gesture.place:
            canvas.mark(screen.table.camera.box_on_screen(gesture.place))
        if target := self.target:
            canvas.mark(target.box.inflate(4, 4))

    def _ask(self) -> None:
        self._job = Job(self._screen.stage.worker, self._screen.live.hint_job(self._turn.draft))
        self._start, self._focused = self._turn.draft.moves, ""
        self.advice = None

    def _gesture(self) -> Gesture | None:
        moves = self.advice and self._turn.advised
        return self._turn.pointer(moves) if moves else None
