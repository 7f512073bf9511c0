"""Showing a live match: its events become motions on a timeline. Nothing here changes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Generic

from games.contract import CHANCE, Event, Move, Outcome, View
from games.live import LiveDraft, LiveMatch, SeenMove, Viewer
from worm_race.engine.timeline import Motion, MotionTrack, Timeline

CELEBRATION = 3.6  # seconds


@dataclass(frozen=True)
class Presentation:
    """The way in which a table shows a match."""

    shows_drafts: bool = False
    """Whether a drafted move happens on the table at once, or is a ghost until it is confirmed."""
    in_seat_order: bool = False
    """Whether seats that may act at once are taken one after another."""
    unfolding: tuple[type[Event], ...] = ()
    """Events that are shown happening, and so start from the view before their move."""
    sounds: Mapping[type[Event], str] = field(default_factory=dict)
    tall: bool = False
    """Whether it reaches down to the mats, leaving no room for their warnings."""
    slow_look: Mapping[str, object] = field(default_factory=dict)
    """The choices that show the deciding moment best, whatever the match's own."""


@dataclass(eq=False)
class EventMotion(Motion, Generic[View]):
    """One event being shown, between an onlooker's views before and after its move."""

    event: Event
    before: View
    after: View
    own: Mapping[int, SeenMove[View]]
    """The move as each person at the screen saw it."""
    drafted: bool
    """Whether a person made the move, and so needs less time to take it in."""


class DraftPlayback(Generic[View]):
    """A draft that is made while others act, shown on a track of its own."""

    def __init__(
        self, draft: LiveDraft[View], viewer: Viewer[View], track: MotionTrack[EventMotion[View]]
    ) -> None:
        self.draft, self._viewer, self._track = draft, viewer, track
        self._start = self.view = draft.view
        """With all its moves made, but for the one that ends the turn."""
        self._moves: list[Move] = []
        self._drafted: list[Move] = []  # with any that ends the turn

    @property
    def motion(self) -> EventMotion[View] | None:
        return self._track.current

    def catch_up(self) -> None:
        if self._drafted == self.draft.moves:
            return
        self._drafted = self.draft.moves
        seen = self._viewer.preview(self.draft)
        seen = [one for one in seen if not any(event.ends_turn for event in one.events)]
        known, self._moves = self._moves, self.draft.moves[: len(seen)]
        if self._moves[: len(known)] != known:  # something has been undone
            self._track.finish()
        for move in seen[len(known) :]:
            self._track.add(
                *(EventMotion(e, move.before, move.after, {}, True) for e in move.events)
            )
        self.view = seen[-1].after if seen else self._start


class Playback(Generic[View]):
    """A live match as far as this screen has shown it. It is all that a table knows of one."""

    def __init__(
        self,
        live: LiveMatch[View],
        presentation: Presentation,
        length: Callable[[EventMotion[View]], float],
        sound: Callable[[str], None],
    ) -> None:
        """`length` says how many seconds an event takes."""
        self._live, self._onlooker, self._presentation = live, live.viewer(), presentation
        self._sound = sound
        self.timeline = Timeline()
        self._events = self.timeline.add(MotionTrack(length, self._began))
        self._celebration = self.timeline.add(MotionTrack[Motion]())
        self._tracks = [
            self.timeline.add(MotionTrack(length, self._began)) for _ in live.match.seats
        ]
        self.after_a_jump: list[Callable[[], None]] = []
        """What to call when the match has been moved to another position."""
        self.cut_short = False
        """Whether the last motion was skipped."""
        self._draft: LiveDraft[View] | None = None
        self._people = {seat: live.viewer(seat) for seat in live.people}
        self.celebrates = True
        """Whether the result is celebrated. If not, that waits."""
        self._celebrated = False
        self._start_afresh()
        live.listen(self._catch_up)

    @property
    def motion(self) -> EventMotion[View] | None:
        return self._events.current

    @property
    def shown(self) -> View:
        """The view to draw, which is behind the match for as long as there are motions."""
        if motion := self.motion:
            unfolds = isinstance(motion.event, self._presentation.unfolding)
            return motion.before if unfolds else motion.after
        if (draft := self._open_draft) and draft.remote:
            return [self.view, *(one.after for one in self._previewed)][-1]
        return draft.view if draft else self.view

    @property
    def view(self) -> View:
        """What an onlooker will see once every motion has been shown, any draft aside."""
        return self._onlooker.view

    def view_of(self, seat: int) -> View:
        """What a person at this screen will see. Of any other seat, only an onlooker's view."""
        return self._people.get(seat, self._onlooker).view

    def seated(self, seat: int) -> bool:
        """Whether a person at this screen plays the seat, so that its secrets may be shown."""
        return seat in self._people

    @property
    def last_mover(self) -> int:
        """A seat, or chance. Chance too before the first move."""
        last = self._onlooker.since(max(0, self._count - 1))
        return last[0].mover if last else CHANCE

    @property
    def ready(self) -> set[int]:
        """The seats whose moves are in, but not yet in the match."""
        return self._onlooker.ready

    @property
    def outcome(self) -> Outcome | None:
        """The result, once the moves that led to it have been shown."""
        return None if self.motion else self._onlooker.outcome

    @property
    def busy(self) -> bool:
        """Whether an event or the result is still being shown."""
        return self.celebrated < CELEBRATION if self.outcome else bool(self.motion)

    @property
    def celebrated(self) -> float:
        """Seconds since the result was first shown, up to CELEBRATION."""
        motion = self._celebration.current
        return CELEBRATION * (motion.progress if motion else self._celebrated)

    @property
    def past(self) -> list[SeenMove[View]]:
        """Every move so far, as an onlooker saw it."""
        return self._onlooker.since(0)

    def preview(self, draft: LiveDraft[View] | None) -> None:
        """Show this draft's moves as they are made, if the table does that."""
        if self._presentation.shows_drafts and draft is not self._draft:
            self._draft = draft
            self._catch_up()

    def follow(self, draft: LiveDraft[View]) -> DraftPlayback[View]:
        """Show this draft's moves as they are made, beside whatever else is going on."""
        seat = draft.seat
        if seat not in self._beside or self._beside[seat].draft is not draft:
            self._beside[seat] = DraftPlayback(draft, self._onlooker, self._tracks[seat])
        return self._beside[seat]

    def beside(self, seat: int) -> DraftPlayback[View] | None:
        """The last draft of that seat's to be followed, unless it was given up."""
        shown = self._beside.get(seat)
        return shown if shown and (shown.draft.open or shown.draft.confirmed) else None

    def skip(self) -> bool:
        """Finish every event's motion at once. True if there were any."""
        self._catch_up()
        skipped = bool(self.motion)
        self.cut_short |= skipped
        self._events.finish()
        return skipped

    def update(self, seconds: float) -> bool:
        """Let time pass. True if anything was in motion."""
        self._catch_up()
        for shown in self._beside.values():
            shown.catch_up()
        first = self.motion
        moved = self.timeline.update(seconds)
        self.cut_short &= first is self.motion
        if self.outcome and self.celebrates and not self._celebrated:
            self._celebrated = moved = True
            self._sound("fanfare")
            self._celebration.add(Motion(seconds=CELEBRATION))
        return moved

    @property
    def _open_draft(self) -> LiveDraft[View] | None:
        return self._draft if self._draft and self._draft.open else None

    def _start_afresh(self) -> None:
        self._jumps, self._count = self._live.jumps, self._onlooker.count
        self._beside: dict[int, DraftPlayback[View]] = {}
        self._previewed: list[SeenMove[View]] = []
        self._celebrated = bool(self._onlooker.outcome)
        self.timeline.finish()
        for restart in self.after_a_jump:
            restart()

    def _catch_up(self) -> None:
        """Give each new move its motions, unless it had them while it was a draft."""
        if self._jumps != self._live.jumps:
            self._start_afresh()
        if list(self._people) != (people := self._live.people):
            changed = self._people.keys() ^ people
            self._people = {seat: self._live.viewer(seat) for seat in people}
            self._beside = {s: one for s, one in self._beside.items() if s not in changed}
            self._events.finish()  # they were made for other eyes
        draft = self._open_draft
        moves, *own = (
            viewer.since(self._count) + (viewer.preview(draft) if draft else [])
            for viewer in [self._onlooker, *self._people.values()]
        )
        pairs = zip(moves, self._previewed, strict=False)
        known = len(list(takewhile(lambda pair: pair[0].after == pair[1].after, pairs)))
        if known < len(self._previewed):  # something has been undone
            self._events.finish()
        for move, *others in list(zip(moves, *own, strict=True))[known:]:
            views = move.before, move.after, dict(zip(self._people, others, strict=True))
            self._events.add(*(EventMotion(event, *views, move.drafted) for event in move.events))
        self._previewed = moves[self._onlooker.count - self._count :]
        self._count = self._onlooker.count

    def _began(self, motion: EventMotion[View]) -> None:
        if sound := self._presentation.sounds.get(type(motion.event)):
            self._sound(sound)
