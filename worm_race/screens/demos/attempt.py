"""The learner's try at a demo's key move."""

from itertools import islice

from games.contract import Played
from games.demo import Aim, feats
from worm_race.table.screen import TableScreen


class Attempt:
    """The judge of whether a learner's moves meet an aim."""

    def __init__(self, screen: TableScreen, aim: Aim) -> None:
        self.aim = aim
        self._screen = screen
        self._start = len(screen.match.history)
        self._judged: list[Played] = []

    def verdict(self) -> bool | None:
        """Whether the aim is met, or None while the learner may still meet it."""
        screen, turn = self._screen, self._screen.table.turn
        played = screen.match.history[self._start :]
        if (
            turn
            and screen.table.presentation.shows_drafts
            and not (played and self._over(played[-1]))
        ):
            played += turn.draft.played
        if screen.playback.motion or screen.stage.input.holding or played == self._judged:
            return None
        self._judged = played
        if self.aim.event in feats(screen.match.game, played):
            return True
        return False if played and self._over(played[-1]) else None

    def _over(self, last: Played) -> bool:
        """Whether the turn has ended, or all that is left is to end it."""
        match = self._screen.match
        left = list(islice(match.game.moves(last.after, last.move.seat), 2))
        if len(left) == 1 and not any(event.ends_turn for event in last.events):
            last = match.judge(last.after, left[0])
        return not left or any(event.ends_turn for event in last.events)
