"""Worms that start elsewhere than at the gate: from a position, or with a head start."""

import json
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate, combinations
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from games.faults import BadSetup
from games.jsonfile import item_at_fault
from games.worms import judge
from games.worms.course import Course, Spot, check_line
from games.worms.judge import Kind
from games.worms.moves import Face
from games.worms.race import Race
from games.worms.table import SEGMENTS, STEP, TOLERANCE, Table, Worm, direction, heading_of

_Heading = Annotated[int, Meta(ge=0, le=359)]
_HEAD_START = 3 * STEP
_FACES = {str(face): face for face in Face}


class Why(Enum):
    """The reasons for refusing a position."""

    POSITION_SHAPE = auto()
    WORM_SHAPE = auto()
    WORM_COUNT = auto()
    WORM_OFF_THE_TABLE = auto()
    WORM_ON_ITSELF = auto()
    WORM_ON_A_RIVAL = auto()
    WORM_ON_A_THING = auto()
    WORM_ON_THE_LINE = auto()
    POSITION_AND_HEAD_START = auto()


class LaidWorm(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat's worm, as a file has it."""

    tail: Spot
    headings: tuple[_Heading, _Heading, _Heading, _Heading, _Heading, _Heading]
    barred: Literal["4", "5", "6", "7", "X"] | UnsetType = UNSET

    @property
    def worm(self) -> Worm:
        steps = (STEP * direction(heading) for heading in self.headings)
        return tuple(accumulate(steps, initial=complex(*self.tail)))[::-1]


Position = tuple[LaidWorm, ...]


def read_position(keys: Any, seats: int) -> Position:
    """The position that an option's keys describe. Raises BadSetup."""
    try:
        position = msgspec.convert(keys, Position)
    except (msgspec.ValidationError, UnicodeError) as error:
        if worm := item_at_fault(error):
            raise BadSetup(Why.WORM_SHAPE, **worm) from None
        raise BadSetup(Why.POSITION_SHAPE, detail=str(error)) from None
    if len(position) != seats:
        raise BadSetup(Why.WORM_COUNT, count=len(position), seats=seats)
    return position


def position_of(worms: Sequence[Worm], barred: Sequence[Face | None]) -> Position:
    """The nearest that a file can hold. Each heading makes up for the rounding of the last."""
    laid = []
    for worm, face in zip(worms, barred, strict=True):
        tail = round(worm[-1].real, 4), round(worm[-1].imag, 4)
        at, headings = complex(*tail), []
        for spot in worm[-2::-1]:
            headings.append(round(heading_of(spot - at)) % 360)
            at += STEP * direction(headings[-1])
        laid.append({"tail": tail, "headings": headings} | ({"barred": str(face)} if face else {}))
    return read_position(laid, len(laid))


def keys_of(position: Position) -> Any:
    """As a file has it."""
    return json.loads(msgspec.json.encode(position))


@lru_cache(maxsize=16)  # every copy of a match starts anew
def race_from(course: Course, position: Position) -> Race:
    """The race from a position. Raises BadSetup if a segment or the line lies where it cannot."""
    table = _checked(course, tuple(one.worm for one in position))
    return Race(table, tuple(_FACES.get(one.barred or "") for one in position))


@lru_cache(maxsize=16)
def further_on(course: Course, head_starts: tuple[int, ...]) -> Table:
    """The table at the start, with those head starts. Raises BadSetup, as for a position."""
    ahead = _HEAD_START * direction(course.gate[2])
    lanes = zip(course.table(len(head_starts)).worms, head_starts, strict=True)
    return _checked(course, tuple(tuple(at + n * ahead for at in worm) for worm, n in lanes))


def _checked(course: Course, worms: tuple[Worm, ...]) -> Table:
    check_line(course.table(0))
    table = replace(course.table(0), worms=worms)
    for seat in range(len(worms)):
        _check_worm(table, seat)
    return table


def _check_worm(table: Table, seat: int) -> None:
    worm = table.worms[seat]
    for a, b in combinations(range(SEGMENTS), 2):
        if abs(worm[a] - worm[b]) < STEP - TOLERANCE:
            raise BadSetup(Why.WORM_ON_ITSELF, seat=seat, at=(worm[a] + worm[b]) / 2)
    if obstacle := judge.under_a_worm(table, [seat]):
        whys = {Kind.EDGE: Why.WORM_OFF_THE_TABLE, Kind.WORM: Why.WORM_ON_A_RIVAL}
        why = whys.get(obstacle.kind, Why.WORM_ON_A_THING)
        kind = obstacle.thing and obstacle.thing.kind
        raise BadSetup(why, seat=seat, rival=obstacle.seat, kind=kind, at=obstacle.at)
    for spot in worm:
        if judge.touches_line(table, spot):
            raise BadSetup(Why.WORM_ON_THE_LINE, seat=seat, at=spot)
