"""A seat's moves that are judged and shown, but not yet in the match."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, Generic

from games.contract import Game, Move, Played, View
from games.faults import Illegal, Why
from games.match import Match


class Draft(Generic[View]):
    """A turn in the making: a seat's choices, each with the forced moves that follow it."""

    def __init__(self, match: Match, seat: int, start: object = None, forces: bool = True) -> None:
        """It begins where the match stands, or at `start`. If it `forces`, it adds forced moves."""
        self._match, self._forces = match, forces
        self._game: Game[Any, View] = match.game
        self.seat = seat
        self.played: list[Played] = []
        self._choices: list[tuple[int, Sequence[Move]]] = []  # each with its place in `played`
        self._undone: list[Sequence[Move]] = []
        self.replay(match.state if start is None else start)

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.played]

    @property
    def visible(self) -> list[Played]:
        """Its moves up to one that reveals something, which a seat must confirm to see."""
        return list(takewhile(lambda one: not one.reveals, self.played))

    @property
    def view(self) -> View:
        """What the seat would see with its draft played."""
        visible = self.visible
        return self._game.view(visible[-1].after if visible else self._start, self.seat)

    @property
    def complete(self) -> bool:
        """Whether the turn is over, so that nothing more can be added."""
        if self.played and self.played[-1].ends_turn:
            return True
        return self.seat not in self._game.actors(self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._choices)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, *moves: Move) -> None:
        """Add one choice of one or more moves. Raises Illegal, and then nothing has changed."""
        if moves:
            self._choose(moves)
            self._undone.clear()

    def undo(self) -> None:
        """Take back the last choice, with whatever it forced."""
        if self._choices:
            start, moves = self._choices.pop()
            self._undone.append(moves)
            del self.played[start:]

    def redo(self) -> None:
        """Make the last choice that was taken back again, unless another has been made since."""
        if self._undone:
            with suppress(Illegal):  # another seat's move has come between
                self._choose(self._undone.pop())

    def clear(self) -> None:
        while self._choices:
            self.undo()

    def replay(self, start: object) -> None:
        """Make its choices again from another state, as far as they are still legal."""
        choices, self._start, self.played, self._choices = self._choices, start, [], []
        self._add_forced()
        with suppress(Illegal):
            for _place, moves in choices:
                self._choose(moves)

    @property
    def _state(self) -> object:
        return self.played[-1].after if self.played else self._start

    def _choose(self, moves: Sequence[Move]) -> None:
        start = len(self.played)
        try:
            for move in moves:
                self._append(move)
        except Illegal:
            del self.played[start:]
            raise
        self._choices.append((start, moves))
        self._add_forced()

    def _append(self, move: Move) -> None:
        if move.seat != self.seat:
            raise Illegal(Why.ANOTHERS_MOVE)
        if self.complete:
            raise Illegal(Why.TURN_OVER, seat=self.seat)
        self.played.append(self._match.judge(self._state, move))

    def _add_forced(self) -> None:
        while (
            self._forces
            and not self.complete
            and (move := self._game.forced(self._state, self.seat))
        ):
            self._append(move)
