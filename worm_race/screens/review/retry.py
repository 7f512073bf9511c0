"""One decision on the table again: first the player's own new try, then the better move."""

from functools import partial

from games import review
from games.contract import CHANCE, Advice, Move, Option, Reason
from games.match import Match
from games.review import WASTEFUL, Decision
from worm_race.engine.inset import Inset
from worm_race.screens.demos.move_pointer import MovePointer
from worm_race.screens.demos.playback import DemoTable
from worm_race.screens.demos.pointer import Routine
from worm_race.words import _
from worm_race.workers import Job


class Retry:
    """A second look at one decision, on a table of its own."""

    def __init__(
        self,
        inset: Inset,
        match: Match,
        seat: int,
        decision: Decision,
        shown: bool,
        beaten: Option | None = None,
    ) -> None:
        """If it is `shown`, the hand makes the best move. Otherwise it is the player's to try.

        With an option that was `beaten`, the hand and the reason are for the move that was made.
        """
        self.decision, self.shown, self._own = decision, shown, bool(beaten)
        self.tried: Advice | None = None
        self.pointer: MovePointer | None = None
        self._start, self._seat = match.until(decision.at), seat
        self._job: Job[Advice] | None = None
        self._acting: Routine | None = None
        self.screen = DemoTable(inset.stage, match.until(decision.at), [seat])
        self.screen.learners, self.screen.roster.open = not shown, True
        inset.show(self.screen, by_hand=not shown)
        self.reason: Reason | None = None
        self._reasoning: Job[Reason] | None = None
        if shown:
            view = match.view_after(decision.at, seat)
            advice = decision.advice_against([beaten]) if beaten else decision.advice
            work = partial(match.game.reason, view, advice)
            self._reasoning = Job(inset.stage.worker, work)
            moves = [*self._start.moves, *(decision.made if beaten else decision.advice).moves]
            self.pointer = MovePointer(self.screen, moves)
            self._acting = self.pointer.show()
            next(self._acting)

    @property
    def open(self) -> bool:
        """Whether the table waits for the player."""
        return not (self.shown or self._job)

    @property
    def solved(self) -> bool:
        """Whether the try was as good as the best move, or a sound gamble."""
        if not (self.tried and self.tried.made) or self.tried.wasted >= WASTEFUL:
            return False
        return self.tried.sound or self.tried.made.worth > self.decision.best.worth - 1e-6

    def update(self, seconds: float) -> bool:
        if self._reasoning and self._reasoning.done and not self.reason:
            self.reason = self._reasoning.answer()
            return True
        if self._acting:
            try:
                self._acting.send(seconds)
            except StopIteration:
                self._acting, self.screen.last_word = None, self._last_word
                self.screen.stage.invalidate()
            return True
        if self.open and (made := self._made()):
            work = review.weighing(self._start, self._seat, made)
            self._job = Job(self.screen.stage.worker, work)
            self.screen.finished, self.screen.last_word = True, _("That was your try")
            if self._rolls_next or self.decision.odds:  # one outcome says nothing of a gamble
                self.screen.live.jump(self._start, self.decision.at)
            self.screen.stage.invalidate()
        if self._job and self._job.done and not self.tried:
            self.tried = self._job.answer()
            return True
        return False

    @property
    def _last_word(self) -> str:
        if self._own:
            return _("This was the move")
        return _("This has the best odds") if self.decision.odds else _("This is the best move")

    @property
    def _rolls_next(self) -> bool:
        """Whether the try has left only blank dice on the table."""
        match = self.screen.match
        return match.actors == (CHANCE,) and match.game.roller(match.state) != CHANCE

    def _made(self) -> list[Move]:
        """Once they are confirmed, or at once where the decision is a single move on the table."""
        turn, made = self.screen.table.turn, self.decision.advice.made
        if confirmed := self.screen.match.moves[self.decision.at :]:
            return confirmed
        single = self.screen.table.presentation.shows_drafts and made and len(made.moves) == 1
        return turn.draft.moves if single and turn and turn.draft.can_undo else []
