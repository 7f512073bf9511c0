"""A demo while it is made: its steps so far, and the open step that the next moves go into."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import structs

from games import matchfile
from games.contract import CHANCE, Move
from games.demo import KEY, LONGEST_CAPTION, MOST_STEPS, Demo, DemoStep, Passage, Script, cause
from games.faults import Illegal
from games.match import Match
from worm_race.storage.demos import Demos
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.phrases import printable
from worm_race.words.seats import seat_names


class Try(NamedTuple):
    """A move that the rules refused `after` so many moves."""

    after: int
    move: Move
    refusal: Illegal


@dataclass
class Recording:
    """A match and the steps that share out its moves. Moves between steps are made unseen."""

    name: str
    """Of its file."""
    match: Match
    title: str
    start: int
    """The count of moves at which the open step begins."""
    passages: list[Passage] = field(default_factory=list)
    rule: str = ""
    tried: Try | None = None
    """The last refusal in the open step."""
    words: DemoStep | None = None
    """The caption and marks of the open step, if it has been ended once already."""

    @property
    def floor(self) -> int:
        """The count of moves that the ended steps need."""
        return self.passages[-1].end if self.passages else 0

    @property
    def begun(self) -> bool:
        """Whether anything has happened in the open step."""
        return bool(self.start < len(self.match.history) or self.tried or self.words)

    @property
    def full(self) -> bool:
        return len(self.passages) >= MOST_STEPS

    @property
    def tried_last(self) -> bool:
        """Whether no move has been made since the refusal."""
        return bool(self.tried and self.tried.after == len(self.match.history))

    def follow(self, match: Match) -> None:
        """The table has gone on, or back."""
        if (tried := self.tried) and match.moves[: tried.after] != self.match.moves[: tried.after]:
            self.tried = None
        self.match, self.start = match, min(self.start, len(match.history))

    def note(self, move: Move, count: int) -> None:
        """Keep a try at a move after `count` moves, if the rules refuse it there."""
        try:
            self.match.judge(self.match.state_after(count), move)
        except Illegal as refusal:
            self.tried = Try(count, move, refusal)

    def open_step(self, at_refusal: bool = False) -> Passage:
        """As it would be if it were ended now. A refusal can only come last in a step."""
        tried = self.tried if at_refusal or self.tried_last else None
        end = tried.after if tried else len(self.match.history)
        passage = Passage(self.words or DemoStep(""), self.start, end, *(tried or ())[1:])
        return passage if passage.step.say else _with(passage, say=self.suggestion(passage))

    def end_step(self, at_refusal: bool = False) -> None:
        self.passages.append(self.open_step(at_refusal))
        self.start, self.tried, self.words = self.floor, None, None

    def reopen(self) -> None:
        """Let the last step be the open one again. What was typed and marked stays with it."""
        last = self.passages.pop()
        say = "" if last.step.say == self.suggestion(last) else last.step.say
        step = structs.replace(last.step, say=say, hover="", aim=None)
        self.start, self.words = last.start, step if step.say or step.point else None
        if last.refused:
            self.note(last.refused, last.end)

    def say(self, index: int, caption: str) -> None:
        self.passages[index] = _with(self.passages[index], say=caption)

    def point(self, index: int, place: str) -> None:
        """Mark a place, or unmark it."""
        passage = self.passages[index]
        marked = passage.step.point
        places = [one for one in marked if one != place] if place in marked else [*marked, place]
        self.passages[index] = _with(passage, point=tuple(places))

    def suggestion(self, passage: Passage) -> str:
        """What happens in a step, in as many whole sentences as fit a caption."""
        match, names = self.match, seat_names(self.match)
        inner = (stop for stop in match.stops() if passage.start < stop < passage.end)
        sentences: list[str] = []
        for start, end in pairwise(sorted({passage.start, *inner, passage.end})):
            played = match.history[start:end]
            seat = None if played[0].move.seat == CHANCE else played[0].move.seat
            sentences += ENTRIES[match.game.name].tell(played, names, seat)
        if passage.refused:
            tries = _("{name} tries a move that is not allowed.")
            sentences.append(tries.format(name=names[passage.refused.seat]))
        while sentences[1:] and len(" ".join(sentences)) > LONGEST_CAPTION:
            sentences.pop(0)  # a step leads up to its last move
        return printable(" ".join(sentences) or _("Look at the table."), LONGEST_CAPTION)

    def demo(self) -> Demo | None:
        """With the open step, if that has begun and there is room. None if it has no steps."""
        opened = [self.open_step()] if self.begun and not self.full else []
        if not (passages := [*self.passages, *opened]):
            return None
        ends = [0, *(passage.end for passage in passages)]
        passages = [_counted(passage, end) for passage, end in zip(passages, ends, strict=False)]
        script = Script(self.title, tuple(passage.step for passage in passages), self.rule)
        match = self.match.until(ends[-1])
        match.extras[KEY] = msgspec.to_builtins(script)
        return Demo(match, script, tuple(passages))


def _with(passage: Passage, **keys: object) -> Passage:
    return replace(passage, step=structs.replace(passage.step, **keys))


def _counted(passage: Passage, previous_end: int) -> Passage:
    """With a step that says what the passage does."""
    return _with(
        passage,
        skip=passage.start - previous_end,
        play=passage.end - passage.start,
        refused=str(passage.refused or ""),
        why=cause(passage.refusal) if passage.refusal else "",
    )


class DraftKeeper:
    """What keeps a recording on the disk, so that it is there after a quit or a crash."""

    def __init__(self, demos: Demos, recording: Recording, resumed: bool) -> None:
        """If it is not `resumed` from a draft, there is nothing to keep until it changes."""
        self._demos, self._recording = demos, recording
        self._kept = self._file()
        self._needless = None if resumed else self._kept

    @property
    def has_draft(self) -> bool:
        return self._kept not in (None, self._needless)

    def keep(self) -> None:
        if (file := self._file()) == self._kept:
            return
        self._kept = file
        if file and self.has_draft:
            self._demos.keep_draft(self._recording.name, file)
        else:
            self._demos.discard_draft(self._recording.name)

    def _file(self) -> bytes | None:
        demo = self._recording.demo()
        return matchfile.encode(demo.match) if demo else None
