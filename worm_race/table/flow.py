"""The course of a match on screen: moves come in, and what happened is shown a beat at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.contract import CHANCE, Event, Move, Outcome
from games.draft import Draft
from games.faults import Illegal
from games.match import Match, Played
from worm_race.table.sources import Source, Thinker


@dataclass
class EventMotion:
    """One event being shown, between an onlooker's views before and after its move."""

    event: Event
    before: Any
    after: Any
    own: Mapping[int, tuple[Any, Any]]
    """The same two views as each person at the table has them."""
    drafted: bool
    """Whether a person made the move, and so needs less time to take it in."""
    progress: float = 0


class Flow:
    """A seat with no source is a person, whose moves come through the draft."""

    def __init__(
        self,
        match: Match,
        sources: Mapping[int, Source],
        shows_drafts: bool = False,
        in_seat_order: bool = False,
        patient: bool = False,
    ) -> None:
        """Two flags are the table's. A `patient` flow asks even for a turn with no choice in it."""
        self._match = match
        self._sources = sources
        self._shows_drafts = shows_drafts
        self._in_seat_order = in_seat_order
        self._patient = patient
        self._beats: deque[EventMotion] = deque()
        self._shown = 0  # how many of the draft's moves have had their beats
        self._confirmed_by: int | None = None  # the person whose press was the last thing to happen
        self.began: list[EventMotion] = []
        """Beats that have started, for whoever sounds them to take out."""
        self.aside: Callable[[], object] = list
        """True while people are choosing on their own devices, and nobody else is asked."""
        self.has_moved = False
        """Whether a person has confirmed anything."""
        self.cut_short = False
        """Whether the last beat was skipped."""
        self.draft: Draft | None = None
        self.refusal: Illegal | None = None
        """Why the person's last try was not taken."""
        self._ask_a_person()

    @property
    def motion(self) -> EventMotion | None:
        return self._beats[0] if self._beats else None

    @property
    def view(self) -> Any:
        """What an onlooker sees of the match, the draft aside, once every beat has been shown."""
        return self._match.game.view(self._match.state, None)

    @property
    def last_mover(self) -> int:
        """A seat, or chance. Chance too before the first move."""
        return self._match.history[-1].move.seat if self._match.history else CHANCE

    def seated(self, seat: int) -> bool:
        """Whether a person at this screen plays the seat, so that its secrets may be shown."""
        return seat not in self._sources

    def view_of(self, seat: int) -> Any:
        """What a person sees, and otherwise only what an onlooker does."""
        return self._match.game.view(self._match.state, seat if self.seated(seat) else None)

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
        self._show_draft()
        return not self.refusal

    def undo(self) -> None:
        assert self.draft
        self.draft.undo()
        self.refusal, self._shown = None, min(self._shown, len(self.draft.played))
        self._beats.clear()

    def redo(self) -> None:
        assert self.draft
        self.draft.redo()
        self.refusal = None
        self._show_draft()

    def stop(self) -> None:
        """Nobody is waiting for the computers' moves any more."""
        for source in self._sources.values():
            if isinstance(source, Thinker):
                source.stop()

    def restart(self) -> None:
        """The match has been moved to another position."""
        self.draft = self.refusal = self._confirmed_by = None
        self.skip()

    def confirm(self, *moves: Move) -> None:
        """Put the draft in the match, with these last moves if they are legal."""
        if self.draft and self.attempt(*moves):
            self._commit(self.draft.moves, by=self.draft.seat)
            self.draft, self.has_moved = None, True
            self._ask_a_person()

    def impose(self, moves: Sequence[Move]) -> None:
        """Put legal moves in the match in place of the draft, whoever's they are."""
        drafted = self.draft.moves[: self._shown] if self.draft else []
        if drafted != list(moves[: len(drafted)]):
            self._shown = 0
        self._commit(moves)
        self.draft = self.refusal = None
        self._ask_a_person()

    def skip(self) -> bool:
        playback = bool(self._beats)
        self.cut_short |= playback
        self._beats.clear()
        self._ask_a_person()
        return playback

    def update(self, seconds: float, length: Callable[[EventMotion], float]) -> bool:
        """`length` says how many seconds a beat takes. True if anything has changed."""
        changed = bool(self._beats)
        self._advance(seconds, length)
        for seat in self._awaited():
            source = self._sources.get(seat)
            if (
                source
                and source.ready(self._match, seat)
                and not self._beats
                and seat in self._due()
            ):
                self._commit(source.take())
                self._advance(0, length)
                changed = True
                break
        self._ask_a_person()
        draft = self.draft
        if draft and draft.complete and draft.played and not (draft.can_undo or self._patient):
            self._commit(draft.moves)  # there was no choice in it
            self.draft, changed = None, True
        return changed

    def _awaited(self) -> tuple[int, ...]:
        """Who may act. A person's roll waits for that person, with a draft that is empty."""
        actors = self._match.actors
        if actors == (CHANCE,):
            roller = self._match.game.roller(self._match.state)
            if self.seated(roller) and roller != self._confirmed_by:
                return (roller,)
        return actors

    def _due(self) -> tuple[int, ...]:
        """Who may move now. Those who must wait their turn can think meanwhile."""
        return self._awaited()[: 1 if self._in_seat_order else None]

    def _advance(self, seconds: float, length: Callable[[EventMotion], float]) -> None:
        while motion := self.motion:
            whole = length(motion)
            if whole and not motion.progress and seconds:
                self.began.append(motion)
            left = whole * (1 - motion.progress)
            if seconds < left:
                motion.progress += seconds / whole
                return
            seconds, self.cut_short = seconds - left, False
            self._beats.popleft()

    def _commit(self, moves: Iterable[Move], by: int | None = None) -> None:
        played = [self._match.play(move) for move in moves]
        own = self.draft and played and played[0].move.seat == self.draft.seat
        self._add_beats(played[self._shown if own else 0 :], drafted=by is not None)
        self._confirmed_by = by

    def _show_draft(self) -> None:
        if self.draft and self._shows_drafts:
            self._add_beats(self.draft.played[self._shown :], drafted=True)
            self._shown = len(self.draft.played)

    def _add_beats(self, moves: Iterable[Played], drafted: bool) -> None:
        view = self._match.game.view
        people = list(filter(self.seated, range(len(self._match.seats))))
        for played in moves:
            before, after = view(played.before, None), view(played.after, None)
            own = {seat: (view(played.before, seat), view(played.after, seat)) for seat in people}
            self._beats += (
                EventMotion(e.seen_by(None), before, after, own, drafted) for e in played.events
            )

    def _ask_a_person(self) -> None:
        people = list(filter(self.seated, self._due()))
        if people and not self.draft and not self._beats and not self.aside():
            self.draft, self._shown = Draft(self._match, people[0]), 0
            self._show_draft()
