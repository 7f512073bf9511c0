"""A seat's moves that are judged and shown, but not yet in the match."""

from typing import Any

from games.contract import Move
from games.faults import Illegal, Why
from games.match import Match, Played


class Draft:
    """Grows by choices, each with the forced moves that follow it, and shrinks the same way."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match = match
        self.seat = seat
        self.played: list[Played] = []
        self._choices: list[int] = []  # where in `played` each choice begins
        self._undone: list[list[Played]] = []
        self._add_forced()

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.played]

    @property
    def view(self) -> Any:
        """What the seat would see with its draft played."""
        return self._match.game.view(self._state, self.seat)

    @property
    def complete(self) -> bool:
        """Whether the turn is over, so that nothing more can be added."""
        if self.played and any(event.ends_turn for event in self.played[-1].events):
            return True
        return self.seat not in self._match.game.actors(self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._choices)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, *moves: Move) -> None:
        """Add one choice of one or more moves. Raises Illegal, and then nothing has changed."""
        start = len(self.played)
        try:
            for move in moves:
                self._append(move)
        except Illegal:
            del self.played[start:]
            raise
        if moves:
            self._choices.append(start)
            self._undone.clear()
            self._add_forced()

    def undo(self) -> None:
        """Take back the last choice, with whatever it forced."""
        if self._choices:
            start = self._choices.pop()
            self._undone.append(self.played[start:])
            del self.played[start:]

    def redo(self) -> None:
        """Make the last choice that was taken back again, unless another has been made since."""
        if self._undone:
            self._choices.append(len(self.played))
            self.played += self._undone.pop()

    def clear(self) -> None:
        while self._choices:
            self.undo()

    @property
    def _state(self) -> Any:
        return self.played[-1].after if self.played else self._match.state

    def _append(self, move: Move) -> None:
        if self.complete or move.seat != self.seat:
            raise Illegal(Why.TURN_OVER, seat=self.seat)
        self.played.append(self._match.judge(self._state, move))

    def _add_forced(self) -> None:
        while not self.complete and (move := self._match.game.forced(self._state, self.seat)):
            self._append(move)
