"""The course of a match on screen: moves come in, and what happened is shown a beat at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from games.contract import Event, Move, Outcome
from games.draft import Draft
from games.faults import Illegal
from games.match import Match
from worm_race.screens.sources import Source


@dataclass
class Beat:
    """One event being shown, between an onlooker's views before and after its move."""

    event: Event
    before: Any
    after: Any
    drafted: bool
    """Whether a person made the move, and so has seen it on the table already."""
    progress: float = 0


class Flow:
    """A seat with no source is a person, whose moves come through the draft."""

    def __init__(self, match: Match, sources: Mapping[int, Source]) -> None:
        self._match = match
        self._sources = sources
        self._beats: deque[Beat] = deque()
        self.draft: Draft | None = None
        self.refusal: Illegal | None = None
        """Why the person's last try was not taken."""
        self._ask_a_person()

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def view(self) -> Any:
        """What an onlooker sees once every beat has been shown."""
        return self._match.game.view(self._match.state, None)

    @property
    def outcome(self) -> Outcome | None:
        """The result, once the moves that led to it have been shown."""
        return None if self._beats else self._match.outcome

    def attempt(self, *moves: Move) -> bool:
        """Add one choice to the draft, or keep the reason why not."""
        assert self.draft
        try:
            self.draft.add(*moves)
            self.refusal = None
        except Illegal as refusal:
            self.refusal = refusal
        return not self.refusal

    def undo(self) -> None:
        assert self.draft
        self.draft.undo()
        self.refusal = None

    def confirm(self, *moves: Move) -> None:
        """Put the draft in the match, with these last moves if they are legal."""
        if self.draft and self.attempt(*moves):
            draft, self.draft = self.draft, None
            self._commit(draft.moves, drafted=True)
            self._ask_a_person()

    def skip(self) -> bool:
        showing = bool(self._beats)
        self._beats.clear()
        self._ask_a_person()
        return showing

    def update(self, seconds: float, length: Callable[[Beat], float]) -> bool:
        """`length` says how many seconds a beat takes. True if anything has changed."""
        changed = bool(self._beats)
        self._show(seconds, length)
        for seat in self._match.actors:
            source = self._sources.get(seat)
            if source and source.ready(self._match, seat) and not self._beats:
                self._commit(source.take(), drafted=False)
                self._show(0, length)
                changed = True
                break
        self._ask_a_person()
        if self.draft and self.draft.complete and not self.draft.can_undo:
            self._commit(self.draft.moves, drafted=False)  # there was no choice in it
            self.draft = None
            changed = True
        return changed

    def _show(self, seconds: float, length: Callable[[Beat], float]) -> None:
        while beat := self.beat:
            whole = length(beat)
            left = whole * (1 - beat.progress)
            if seconds < left:
                beat.progress += seconds / whole
                return
            seconds -= left
            self._beats.popleft()

    def _commit(self, moves: Iterable[Move], drafted: bool) -> None:
        game = self._match.game
        for move in moves:
            played = self._match.play(move)
            before, after = game.view(played.before, None), game.view(played.after, None)
            self._beats += (Beat(e.seen_by(None), before, after, drafted) for e in played.events)

    def _ask_a_person(self) -> None:
        people = [seat for seat in self._match.actors if seat not in self._sources]
        if people and not self.draft and not self._beats:
            self.draft = Draft(self._match, people[0])
