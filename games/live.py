"""A match while it is played. It has no clock, so whoever shows it sets the pace."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import groupby
from typing import Any, Generic, NamedTuple

from games import hints
from games.contract import CHANCE, Advice, Event, Game, Move, Outcome, Played, Reason, View
from games.draft import Draft
from games.faults import Illegal, Why
from games.head_start import head_starts, that_fit, with_head_starts
from games.look import only_look
from games.match import Match, Seat, new_seed
from games.players import is_computer, move_job


class Holder(Enum):
    """Who makes a seat's moves, or chance's."""

    PERSON = auto()
    """At the screen."""
    PHONE = auto()
    """A person whose secrets the screen must not know."""
    COMPUTER = auto()
    SCRIPT = auto()


_PEOPLE = Holder.PERSON, Holder.PHONE


class LiveMatch(Generic[View]):
    """The one way into a match that is being played. Nothing else may change its `match`."""

    def __init__(self, match: Match, holders: Mapping[int, Holder] | None = None) -> None:
        """A seat that is not in `holders` is held as the match says."""
        self.match = match
        self.game: Game[Any, View] = match.game
        self.earlier_wins = (0,) * len(match.seats)
        """Each seat's, in the matches of which this is the rematch."""
        self.hinted: set[int] = set()
        self.people_have_moved = False
        self.closed = False
        self.jumps = 0
        """How often it has been moved to another position, after which viewers start afresh."""
        self._holders = dict(holders or {})
        self._phones: set[int] = set()
        self._drafts: dict[int, LiveDraft[View]] = {}
        self._held: dict[int, Sequence[Move]] = {}  # until they are released
        self._queued: dict[int, tuple[Sequence[Move], bool]] = {}  # until their seat's turn
        self._drafted: set[int] = set()  # the places in the history of moves that were drafts
        self._confirmed_by: int | None = None  # the seat whose draft was the last thing to happen
        self._listeners: list[Callable[[], object]] = []
        self._find_people()

    @classmethod
    def scripted(cls, match: Match, people: Iterable[int] = ()) -> "LiveMatch[View]":
        """One in which nothing happens by itself, as in a replay or a demo."""
        scripts = dict.fromkeys(range(CHANCE, len(match.seats)), Holder.SCRIPT)
        return cls(match, scripts | dict.fromkeys(people, Holder.PERSON))

    def holder(self, seat: int) -> Holder:
        computer = not self.match.real_dice if seat == CHANCE else is_computer(self.match, seat)
        person = Holder.PHONE if seat in self._phones else Holder.PERSON
        return self._holders.get(seat, Holder.COMPUTER if computer else person)

    @property
    def real_dice(self) -> bool:
        """Whether people are to roll real dice, and say what came up. In a replay they are not."""
        return self.match.real_dice and self.holder(CHANCE) is Holder.PERSON

    @property
    def awaited(self) -> tuple[int, ...]:
        """Who may move now. A person's drawn roll waits until they confirm an empty draft."""
        if (actors := self.match.actors) == (CHANCE,) and not self.real_dice:
            roller = self.game.roller(self.match.state)
            if roller != self._confirmed_by and self.holder(roller) in _PEOPLE:
                return (roller,)
        return actors

    @property
    def held(self) -> set[int]:
        """The seats whose moves wait for `release`."""
        return set(self._held)

    def viewer(self, seat: int | None = None) -> "Viewer[View]":
        return Viewer(self, seat)

    def listen(self, listener: Callable[[], object]) -> None:
        """It is called after every change, other than one within a draft."""
        self._listeners.append(listener)

    def may_decide(self, seat: int) -> bool:
        """Whether it can have a draft: in its turn, or ahead of it where the game allows."""
        return self._position(seat) is not None

    def draft(self, seat: int) -> "LiveDraft[View]":
        """The seat's open draft, or a new one. Raises Illegal if it has nothing to decide."""
        if seat not in self._drafts:
            if (start := self._position(seat)) is None:
                raise Illegal(Why.TURN_OVER, seat=seat)
            self._drafts[seat] = LiveDraft(self, seat, start)
        return self._drafts[seat]

    def job(self, seat: int) -> Callable[[], Sequence[Move]]:
        """The work of finding a computer's moves, after its draft if it has one, or chance's."""
        return move_job(self.match, seat, self._drafts.get(seat))

    def hint_job(self, draft: Draft[View]) -> Callable[[], tuple[Advice, Reason]]:
        """The work of advising on a draft. Asking is noted in `hinted`."""
        job = partial(self.game.hint, draft.view, self.match.rng(draft.seat))
        hints.note(self.match, draft.seat, len(draft.moves))
        self.note_hint(draft.seat)
        return job

    def note_hint(self, seat: int) -> None:
        """The seat has had the coach's help."""
        self.hinted.add(seat)
        self._notify()

    def submit(self, seat: int, moves: Sequence[Move]) -> None:
        """Take all of a seat's moves, in place of its draft, or none and raise Illegal.

        Moves that the game allows ahead of the seat's turn join the match when that comes.
        """
        self.check(seat, moves)
        if moves:
            self._take(seat, moves, drafted=False)

    def submit_script(self, moves: Iterable[Move]) -> None:
        """Take a stretch of a known match, whoever's the moves are. Raises Illegal."""
        for seat, run in groupby(moves, lambda move: move.seat):
            self._judge(seat, part := list(run), blind=False)
            self._take(seat, part, drafted=False)

    def check(self, seat: int, moves: Sequence[Move]) -> None:
        """Raises Illegal unless the seat could submit these moves."""
        if self.closed:
            raise Illegal(Why.MATCH_OVER)
        a_persons_roll = seat == CHANCE and seat not in self.awaited
        if a_persons_roll or any(move.seat != seat for move in moves):
            raise Illegal(Why.ANOTHERS_MOVE)
        self._judge(seat, moves, blind=True)

    def hold(self, seat: int, moves: Sequence[Move]) -> None:
        """Keep moves back until `release`, in place of any others, even if there are none."""
        self.check(seat, moves)
        self._held[seat] = tuple(moves)
        self.people_have_moved |= self.holder(seat) in _PEOPLE
        self._changed()

    def release(self) -> None:
        """Submit all the moves that are held, in the order of the rules."""
        for seat, moves in self._held.items():
            self._queued[seat] = moves, False
        self._held.clear()
        self._changed()

    def assign(self, seat: int, holder: Holder) -> None:
        """Give a seat, or chance, to a holder that the match's file does not name."""
        self._holders[seat] = holder
        self._forget(seat)
        self._changed()

    def give_to_phones(self, seats: Set[int]) -> None:
        """These seats and no others. One that changes hands begins its turn again."""
        if changed := seats ^ self._phones:
            self._phones = set(seats)
            for seat in changed - self._queued.keys():
                self._forget(seat)
            self._changed()

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change names, looks and players. A seat that changes hands begins its turn again."""
        for seat, (old, new) in enumerate(zip(self.match.seats, seats, strict=True)):
            if old.player != new.player:
                self._forget(seat)
        self.match.seats = tuple(seats)
        self._changed()

    def jump(self, match: Match, count: int) -> None:
        """Stand where a match of the same set-up, or this one, stood after `count` moves."""
        self.match.follow(match, count)
        for kept in (self._drafts, self._held, self._queued, self._drafted):
            kept.clear()
        self._confirmed_by = None
        self.jumps += 1
        self._changed()

    def rematch(self, colours: Sequence[str]) -> "LiveMatch[View]":
        """The next match. Everyone moves up a seat, with their colour, head start and wins."""
        old, wins = self.match, self.wins
        seats = [replace(seat, colour=own) for seat, own in zip(old.seats, colours, strict=True)]
        had = head_starts(old.options, len(seats))
        sizes = that_fit(old.game, old.options, had[1:] + had[:1])  # in their new lanes
        options, extras = with_head_starts(old.options, sizes), only_look(old.extras)
        live = LiveMatch[View](Match(old.game, seats[1:] + seats[:1], options, new_seed(), extras))
        live.earlier_wins = wins[1:] + wins[:1]
        return live

    @property
    def wins(self) -> tuple[int, ...]:
        winners = self.match.outcome.winners if self.match.outcome else ()
        return tuple(wins + (seat in winners) for seat, wins in enumerate(self.earlier_wins))

    def close(self) -> None:
        """Tell the listeners that nobody plays on."""
        self.closed = True
        self._notify()

    def _find_people(self) -> None:
        seats = range(len(self.match.seats))
        self.people = [seat for seat in seats if self.holder(seat) is Holder.PERSON]
        """Those at the screen."""
        self.on_phones = [seat for seat in seats if self.holder(seat) is Holder.PHONE]

    def _position(self, seat: int) -> object | None:
        """The state that a seat decides from, if it has anything to decide."""
        if seat in self._queued or not CHANCE <= seat < len(self.match.seats):
            return None
        if seat in self.match.actors or seat in self.awaited:
            state: object = self.match.state
            return state
        return None if seat == CHANCE else self.game.ahead(self.match.state, seat)

    def _judge(self, seat: int, moves: Sequence[Move], blind: bool) -> None:
        """If `blind`, no move may follow one that reveals: a refusal would tell the secret."""
        position, revealed = self._position(seat), False
        state = self.match.state if position is None else position  # the rules will say why not
        for move in moves:
            if revealed or seat in self._queued:
                raise Illegal(Why.TURN_OVER, seat=seat)
            played = self.match.judge(state, move)
            state, revealed = played.after, blind and played.reveals

    def _take(self, seat: int, moves: Sequence[Move], drafted: bool) -> None:
        self._forget(seat)
        if moves:
            self._queued[seat] = tuple(moves), drafted
        elif seat in self.awaited:
            self._confirmed_by = seat
        self.people_have_moved |= seat != CHANCE and self.holder(seat) in _PEOPLE
        self._changed()

    def _forget(self, seat: int) -> None:
        for kept in (self._drafts, self._held, self._queued):
            kept.pop(seat, None)

    def _changed(self) -> None:
        """Play what has waited for its turn, and bring the rest up to date."""
        self._find_people()
        match = self.match
        while due := [seat for seat in match.actors if seat in self._queued]:
            (moves, drafted), start = self._queued.pop(seat := due[0]), len(match.history)
            self._forget(seat)
            with suppress(Illegal):  # another seat's move has come between
                match.play_all(moves)
                self._drafted.update(range(start, len(match.history)) if drafted else ())
                # Alone, Done rolls on, to save presses. In company, each throws their own dice.
                over = match.history[-1].ends_turn and len(match.seats) > 1
                self._confirmed_by = seat if drafted and not over else None
        self._held = {seat: moves for seat, moves in self._held.items() if self._fit(seat, moves)}
        for seat, draft in list(self._drafts.items()):
            if (position := self._position(seat)) is None:
                del self._drafts[seat]
            else:
                draft.replay(position)
        self._notify()

    def _fit(self, seat: int, moves: Sequence[Move]) -> bool:
        with suppress(Illegal):
            self.check(seat, moves)
            return bool(moves)
        return False

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()


class LiveDraft(Draft[View]):
    """A seat's draft in a live match, which replays it whenever another seat moves."""

    def __init__(self, live: LiveMatch[View], seat: int, start: object) -> None:
        # A computer names its forced moves itself, in the order that it would in its turn.
        super().__init__(live.match, seat, start, live.holder(seat) is not Holder.COMPUTER)
        self._live = live
        self.confirmed = False

    @property
    def open(self) -> bool:
        """False once it has been confirmed, or its turn has gone."""
        return self._live._drafts.get(self.seat) is self

    @property
    def remote(self) -> bool:
        """Whether it is made on a phone."""
        return self._live.holder(self.seat) is Holder.PHONE

    def hold(self, *moves: Move) -> None:
        """As `LiveMatch.hold`. It stays open, so that they can be changed."""
        self._live.hold(self.seat, moves)

    def confirm(self) -> None:
        """Submit its moves. Raises Illegal if it is no longer open."""
        if not self.open:
            raise Illegal(Why.TURN_OVER, seat=self.seat)
        self._live.check(self.seat, self.moves)
        self.confirmed = True
        self._live._take(self.seat, self.moves, drafted=True)


class SeenMove(NamedTuple, Generic[View]):
    """What a viewer learns of one move."""

    mover: int
    before: View
    after: View
    events: tuple[Event, ...]
    drafted: bool
    """Whether a person made it in a draft, and so has seen it coming."""


class Viewer(Generic[View]):
    """All that a seat, or with None an onlooker, may know of a live match."""

    def __init__(self, live: LiveMatch[View], seat: int | None) -> None:
        self._live, self.seat = live, seat

    @property
    def view(self) -> View:
        return self._live.game.view(self._live.match.state, self.seat)

    @property
    def count(self) -> int:
        """Of the moves so far."""
        return len(self._live.match.history)

    @property
    def outcome(self) -> Outcome | None:
        return self._live.match.outcome

    @property
    def ready(self) -> set[int]:
        """The seats whose moves are held back, or wait for their turn."""
        return {*self._live._held, *self._live._queued}

    @property
    def held(self) -> Sequence[Move]:
        """Its own seat's moves that are held back."""
        return () if self.seat is None else self._live._held.get(self.seat, ())

    def since(self, count: int) -> list[SeenMove[View]]:
        moves = enumerate(self._live.match.history[count:], count)
        return [self._seen(played, place in self._live._drafted) for place, played in moves]

    def preview(self, draft: Draft[View]) -> list[SeenMove[View]]:
        """The moves of a draft that is made in this viewer's sight."""
        return [self._seen(played, drafted=True) for played in draft.visible]

    def _seen(self, played: Played, drafted: bool) -> SeenMove[View]:
        view, seat = self._live.game.view, self.seat
        events = tuple(event.seen_by(seat) for event in played.events)
        before, after = view(played.before, seat), view(played.after, seat)
        return SeenMove(played.move.seat, before, after, events, drafted)
