"""A seat's moves that are judged and shown, but not yet in the match."""

from itertools import islice
from typing import Any

from games.contract import Move
from games.faults import Illegal, Why
from games.match import Match, Played


class Draft:
    """Grows by choices, each with the forced moves that follow it, and shrinks the same way."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match = match
        self.seat = seat
        self._played: list[Played] = []
        self._choices: list[int] = []  # where in `_played` each choice begins
        self._add_forced()

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self._played]

    @property
    def view(self) -> Any:
        """What the seat would see with its draft played."""
        return self._match.game.view(self._state, self.seat)

    @property
    def complete(self) -> bool:
        """Whether the turn is over, so that nothing more can be added."""
        if self._played and any(event.ends_turn for event in self._played[-1].events):
            return True
        return self.seat not in self._match.game.actors(self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._choices)

    def add(self, *moves: Move) -> None:
        """Add one choice of one or more moves. Raises Illegal, and then nothing has changed."""
        start = len(self._played)
        try:
            for move in moves:
                self._append(move)
        except Illegal:
            del self._played[start:]
            raise
        if moves:
            self._choices.append(start)
            self._add_forced()

    def undo(self) -> None:
        """Take back the last choice, with whatever it forced."""
        if self._choices:
            del self._played[self._choices.pop() :]

    def clear(self) -> None:
        while self._choices:
            self.undo()

    @property
    def _state(self) -> Any:
        return self._played[-1].after if self._played else self._match.state

    def _append(self, move: Move) -> None:
        if self.complete or move.seat != self.seat:
            raise Illegal(Why.TURN_OVER, seat=self.seat)
        self._played.append(self._match.judge(self._state, move))

    def _add_forced(self) -> None:
        while not self.complete:
            legal = list(islice(self._match.game.moves(self._state, self.seat), 2))
            if len(legal) != 1:
                break
            self._append(legal[0])
