"""A demo: a match file with captions, refused tries and aims under the key `demo`.

The rules judge all of it as it is read, so a demo cannot show what the game would not do.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games.contract import CHANCE, AnyGame, Move, Played
from games.draft import Draft
from games.faults import BadFile, Illegal, Unreadable, Why
from games.jsonfile import item_at_fault
from games.match import Match
from games.players import is_computer

KEY = "demo"
BEST = "best"
"""The one event that the rules can't judge: a decision about as good as the strongest player's."""
LONGEST_CAPTION, LONGEST_TITLE, MOST_STEPS = 150, 40, 200

_Text = Annotated[str, Meta(min_length=1, max_length=LONGEST_CAPTION)]
_Count = Annotated[int, Meta(ge=0)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a demo. They are typed by hand, so a misspelt key is refused."""


class Aim(_Part, frozen=True):
    """What a learner must bring about in a step."""

    event: str
    task: _Text
    nudge: _Text
    within: Annotated[float, Meta(ge=0)] = 0
    """For the event `best`: how much less than the best option a try may be worth."""

    def filled(self, text: str) -> str:
        """A caption, with `{n}` as the number in which the event ends."""
        number = self.event.rpartition(" ")[2]
        return text.replace("{n}", number) if number.isdecimal() else text


class DemoStep(_Part, frozen=True):
    """A caption, with the moves and marks that go with it."""

    say: _Text
    house: bool = False
    skip: _Count = 0
    play: _Count = 0
    refused: str = ""
    why: str = ""
    point: tuple[str, ...] = ()
    hover: str = ""
    zoom: tuple[str, ...] = ()
    aim: Aim | None = None
    lay: _Count | None = None
    physics: Annotated[float, Meta(ge=0.1, le=1)] | None = None
    cover: bool | str = False

    def __post_init__(self) -> None:
        if (self.why and not self.refused) or (self.hover and self.refused):
            raise ValueError("`why` needs `refused`, and `hover` can't go with it")
        others = self.skip, self.play, self.refused, self.point, self.hover, self.zoom, self.aim
        if self.lay is not None and (any(others) or self.physics):
            raise ValueError("`lay` goes only with `say` and `house`")


class Script(_Part, frozen=True):
    """What a demo's file adds to its match."""

    title: Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
    steps: Annotated[tuple[DemoStep, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    rule: Annotated[str, Meta(max_length=LONGEST_CAPTION)] = ""
    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    """A puzzle's grade."""


@dataclass(frozen=True)
class Passage:
    """A step and its part of the match: from `start` moves to `end`, and then a refused try."""

    step: DemoStep
    start: int
    end: int
    refused: Move | None = None
    refusal: Illegal | None = None


@dataclass(frozen=True)
class Demo:
    """A match and a script that the rules have found to agree."""

    match: Match
    script: Script
    passages: tuple[Passage, ...]
    built_in: bool = False
    """Whether its words are the program's own, and so have translations."""


def script_of(match: Match) -> Script:
    """The demo's script that a match carries. Raises BadFile."""
    if KEY not in match.extras:
        raise BadFile(Why.NOT_A_DEMO, key=KEY)
    try:
        return msgspec.convert(match.extras[KEY], Script)
    except (msgspec.ValidationError, UnicodeError) as error:
        if step := item_at_fault(error, "steps"):
            raise BadFile(Why.STEP_SHAPE, step=step["number"], detail=step["detail"]) from None
        detail = str(error).replace("`$", f"`$.{KEY}")
        raise BadFile(Why.WRONG_SHAPE, detail=detail) from None


def demo_of(match: Match) -> Demo:
    """A match, cut into the passages of its script. Raises BadFile, whose `step` counts from 1."""
    script, passages, end = script_of(match), [], 0
    laid, things = 0, match.game.things_to_lay(match.options)
    for number, step in enumerate(script.steps, 1):
        start = end + step.skip
        end = start + step.play
        if end > len(match.history):
            raise BadFile(Why.STEP_PAST_THE_END, step=number, last=len(match.history))
        laid += step.lay or 0
        if step.lay is not None and not laid <= things > 0:
            raise BadFile(Why.NOTHING_TO_LAY, step=number)
        if step.aim:
            _check_aim(match.until(start), match.history[start:end], step.aim, number)
        tried = _refused_try(match.until(end), step, number) if step.refused else ()
        passages.append(Passage(step, start, end, *tried))
    return Demo(match, script, tuple(passages))


def feats(game: AnyGame, played: Sequence[Played]) -> set[str]:
    """The events that an aim may name, of those that the first mover's moves brought about."""
    if not played:
        return set()
    seat, before, after = played[0].move.seat, played[0].before, played[-1].after
    events = [event for one in played for event in one.events]
    outcome = game.outcome(after)
    won = ["won"] if outcome and seat in outcome.winners else []
    return {*game.feats(before, after, events, seat), *won}


def cause(refusal: Illegal) -> str:
    """As a step's `why` names it."""
    return refusal.why.name.lower().replace("_", " ")


def _check_aim(start: Match, played: Sequence[Played], aim: Aim, number: int) -> None:
    seats = {one.move.seat for one in played}
    two_turns = any(one.ends_turn for one in played[:-1])
    if len(seats) != 1 or CHANCE in seats or is_computer(start, min(seats)) or two_turns:
        raise BadFile(Why.AIM_NOT_A_TURN, step=number)
    if aim.event in feats(start.game, Draft(start, min(seats)).played):
        raise BadFile(Why.AIM_FORCED, step=number)
    if aim.event not in {BEST, *(happened := feats(start.game, played))}:
        events = ", ".join(sorted(happened))
        raise BadFile(Why.AIM_MISSED, step=number, event=aim.event, events=events)


def _refused_try(match: Match, step: DemoStep, number: int) -> tuple[Move, Illegal]:
    try:
        move = match.game.read(step.refused)
        match.judge(match.state, move)
    except Unreadable:
        raise BadFile(Why.TRY_UNREADABLE, step=number, text=step.refused) from None
    except Illegal as refusal:
        if step.why not in ("", why := cause(refusal)):
            raise BadFile(Why.REFUSED_OTHERWISE, step=number, claim=step.why, cause=why) from None
        return move, refusal
    raise BadFile(Why.NOT_REFUSED, step=number, text=step.refused)
