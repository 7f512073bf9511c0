"""The learner's try at a demo's key move."""

from itertools import islice

from games import review
from games.contract import Advice, Played
from games.demo import BEST, Aim, feats
from worm_race.table.screen import TableScreen
from worm_race.workers import Job


class Attempt:
    """The judge of whether a learner's moves meet an aim."""

    def __init__(self, screen: TableScreen, aim: Aim) -> None:
        self.aim = aim
        self._screen = screen
        self._start = len(screen.match.history)
        self._judged: list[Played] = []
        self._weighing: Job[Advice] | None = None

    @property
    def weighing(self) -> bool:
        """Whether the try is made, and the strongest player has been asked about it."""
        return self._weighing is not None

    def verdict(self) -> bool | None:
        """Whether the aim is met, or None while the learner may still meet it."""
        if self._weighing:
            return self._good_enough(self._weighing.answer()) if self._weighing.done else None
        screen, turn = self._screen, self._screen.table.turn
        played = screen.match.history[self._start :]
        confirmed = bool(played)
        if (
            turn
            and screen.table.presentation.shows_drafts
            and not (played and self._over(played[-1]))
        ):
            played += turn.draft.played
        if screen.playback.motion or screen.stage.input.holding or played == self._judged:
            return None
        self._judged = played
        over = bool(played) and self._over(played[-1])
        if self.aim.event == BEST:
            if over or confirmed:
                self._weigh(played)
            return None
        if self._meets(played):
            return True
        # A game on points is not won until its last turn has been ended.
        return False if over and not self._meets(played + self._ending(played[-1])) else None

    def _meets(self, played: list[Played]) -> bool:
        return self.aim.event in feats(self._screen.match.game, played)

    def _weigh(self, played: list[Played]) -> None:
        start, moves = self._screen.match.until(self._start), [one.move for one in played]
        work = review.weighing(start, moves[0].seat, moves)
        self._weighing = Job(self._screen.stage.worker, work)

    def _good_enough(self, advice: Advice) -> bool:
        return review.Decision(self._start, advice).cost <= self.aim.within

    def _over(self, last: Played) -> bool:
        """Whether the turn has ended, or all that is left is to end it."""
        left = self._screen.match.game.moves(last.after, last.move.seat)
        return last.ends_turn or next(left, None) is None or bool(self._ending(last))

    def _ending(self, last: Played) -> list[Played]:
        """The move that ends the turn, if no other is left."""
        match = self._screen.match
        left = list(islice(match.game.moves(last.after, last.move.seat), 2))
        if len(left) != 1 or last.ends_turn:
            return []
        played = match.judge(last.after, left[0])
        return [played] if played.ends_turn else []
