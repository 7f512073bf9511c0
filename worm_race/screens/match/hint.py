"""A hint: the strongest player's move marked on the table, with its reason and the options."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.contract import Advice, Move, Option, Reason
from sprites.palette import MARK, WHITE
from worm_race.engine.canvas import Canvas
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.screens.match.coach_layout import Speech
from worm_race.screens.review.options import Ranking
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.table.turn import Gesture, Turn
from worm_race.words import _
from worm_race.words.reasons import sentences
from worm_race.workers import Job


class Hint:
    """The advice on show, for as long as the draft follows it. Each decision has its reason."""

    advice: Advice | None
    previewed: Option | None
    """One that is pointed at in the list, and is marked meanwhile."""
    _chosen: Option
    """The one to follow: the advised one, until another is picked from the list."""
    _reason: Reason
    _comparing: Job[Reason] | None
    _focused: str

    def __init__(self, screen: TableScreen, turn: Turn[Any]) -> None:
        self._screen, self._turn, self._worker = screen, turn, screen.stage.worker
        self._ask()

    @property
    def stale(self) -> bool:
        turn, made = self._turn, self._turn.draft.moves
        if self._screen.table.turn is not turn or not turn.takes_hints:
            return True
        if not self.advice:
            return made != self._start
        undone, rest = len(made) < len(self._start), self._rest_of(self._chosen)
        return undone or not rest or turn.strays_from(rest)

    @property
    def marked(self) -> Option | None:
        if not self.advice:
            return None
        return self.previewed if self.previewed and self._rest_of(self.previewed) else self._chosen

    def speech(self) -> Speech:
        if not self.advice:
            return Speech("thinking", _("Thinking…"))
        screen = self._screen
        ranking = Ranking(screen.entry, self._view, self.advice, bool(screen.match.scores))
        lead, *rest = sentences(self._reason, screen.roster.names)
        if self.advice.moves != self.advice.options[0].moves:
            rest.append(_("Mix your bids, so that nobody can guess them."))
        return Speech("talking", lead, rest, ranking)

    def title(self, prompt: Prompt) -> str:
        """The move, in place of what the bar was asking."""
        gesture = None if self._screen.playback.motion else self._gesture(self.marked)
        if not (gesture and self.advice and self.marked):
            return prompt.title
        if self.marked.moves != self.advice.moves:
            move = self._screen.entry.label(self._view, self.marked.moves)
            return _("Another option: {move}").format(move=move)
        buttons = (c for c in prompt.controls if isinstance(c, Button) and gesture.is_on(c))
        presses = (_("Hint: press {button}").format(button=one.label) for one in buttons)
        return gesture.says or next(presses, prompt.title)

    @property
    def target(self) -> Target | None:
        gesture = self._gesture(self._chosen if self.advice else None)
        return gesture.target_among(self._screen.targets()) if gesture else None

    def choose(self, option: Option) -> None:
        """Follow this one instead, and hear how it compares with the advice."""
        if self.advice and self._rest_of(option):
            self._follow(option)
            made = None if option.moves == self.advice.moves else option
            game, advice = self._screen.live.game, self.advice._replace(made=made)
            self._comparing = Job(self._worker, partial(game.reason, self._view, advice))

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
            self._follow(self.advice.option_for(self.advice.moves))
        changed = self._lead_the_focus(arrived) | self._tell_the_turn() | arrived
        if self._comparing and self._comparing.done:
            self._reason, self._comparing = self._comparing.answer(), None
            return True
        return changed

    def end(self) -> None:
        self._turn.plan, self._turn.indicated = (), ""

    def cancel(self) -> None:
        self._job.cancel()

    def draw(self, canvas: Canvas) -> None:
        screen = self._screen
        if screen.playback.motion or not (gesture := self._gesture(self.marked)):
            return
        spots = list(map(screen.table.camera.to_screen, gesture.path))
        for index, spot in enumerate(spots, 1):
            radius = 11 if index == len(spots) else 5
            canvas.disc(spot, radius + 2, WHITE)
            canvas.disc(spot, radius, MARK)
        if gesture.place:
            canvas.mark(screen.table.camera.box_on_screen(gesture.place))
        if target := gesture.target_among(screen.targets()):
            canvas.mark(target.box.inflate(4, 4))

    def _ask(self) -> None:
        draft = self._turn.draft
        self._job = Job(self._worker, self._screen.live.hint_job(draft))
        self._start, self._view = draft.moves, draft.view
        self.advice = self.previewed = self._comparing = None

    def _follow(self, option: Option) -> None:
        self._chosen, self._focused = option, ""
        if self._turn.strays_from(option.moves):
            self._turn.put_down()

    def _tell_the_turn(self) -> bool:
        """What is marked, so that the table previews it in its own way. True if that is news."""
        turn, previewed = self._turn, self._gesture(self.previewed)
        told = turn.plan, turn.indicated
        turn.plan = [*self._start, *self.marked.moves] if self.marked else ()
        turn.indicated = previewed.target if previewed else ""
        return told != (turn.plan, turn.indicated)

    def _lead_the_focus(self, arrived: bool) -> bool:
        """To what comes next, so that Enter does as the hint says."""
        controller = self._screen.stage.input
        gesture = self._gesture(self._chosen if self.advice else None)
        if gesture and gesture.target != self._focused and not controller.busy:
            self._focused, target = gesture.target, self.target
            if target and (arrived or controller.pointer is None):
                controller.choose_focus(target.name)
                return True
        return False

    def _rest_of(self, option: Option) -> Sequence[Move]:
        """For as long as the draft has followed it."""
        plan, made = [*self._start, *option.moves], self._turn.draft.moves
        return plan[len(made) :] if plan[: len(made)] == made else ()

    def _gesture(self, option: Option | None) -> Gesture | None:
        moves = option and self._rest_of(option)
        return self._turn.pointer(moves) if moves else None
