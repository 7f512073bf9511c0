"""A course: where the gate, the finish line and the things lie."""

import json
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from games.faults import BadSetup
from games.jsonfile import item_at_fault
from games.worms import judge
from games.worms.judge import Kind, Obstacle
from games.worms.table import Line, Table, Thing, laid_out

MOST_THINGS = 40

_Number = Annotated[float, Meta(ge=-10_000, le=10_000)]
Spot = tuple[_Number, _Number]
Placing = tuple[_Number, _Number, _Number]
"""x, y and a heading."""


class Why(Enum):
    """The reasons for refusing a course."""

    COURSE_SHAPE = auto()
    THING_SHAPE = auto()
    TOO_MANY_THINGS = auto()
    GATE_OFF_THE_TABLE = auto()
    GATE_ON_A_THING = auto()
    FINISH_OFF_THE_TABLE = auto()
    FINISH_ON_THE_GATE = auto()
    FINISH_ON_A_THING = auto()
    NO_WAY_THROUGH = auto()


class Item(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A thing, as a file has it."""

    kind: str = ""
    points: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=8)]
    radius: Annotated[float, Meta(ge=0, le=200)]

    @property
    def thing(self) -> Thing:
        return Thing(hull(complex(*point) for point in self.points), self.radius, self.kind)


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    """A layout of the gate, the line and the things, as a file has it."""

    name: str = ""
    gate: Placing = (160, 350, 0)
    finish: Placing = (770, 300, 90)
    things: tuple[Item, ...] = ()

    def table(self, seats: int) -> Table:
        """Whether or not a race could start on it."""
        line = Line(complex(*self.finish[:2]), self.finish[2] % 360)
        things = tuple(item.thing for item in self.things)
        return laid_out(seats, complex(*self.gate[:2]), self.gate[2], line, things)

    def keys(self) -> Any:
        """As a file has it."""
        return json.loads(json.dumps(msgspec.to_builtins(self)))


def read_course(keys: Any) -> Course:
    """The course that keys describe. Raises BadSetup, whose `number` counts the things from 1."""
    try:
        course = msgspec.convert(keys, Course)
    except (msgspec.ValidationError, UnicodeError) as error:
        if thing := item_at_fault(error, "things"):
            raise BadSetup(Why.THING_SHAPE, **thing) from None
        raise BadSetup(Why.COURSE_SHAPE, detail=str(error)) from None
    if len(course.things) > MOST_THINGS:
        raise BadSetup(Why.TOO_MANY_THINGS, limit=MOST_THINGS, count=len(course.things))
    return course


@lru_cache(maxsize=16)  # every copy of a match starts anew
def start_of(course: Course, seats: int) -> Table:
    """The table at the start. Raises BadSetup if a segment or the line lies where it cannot."""
    table = course.table(seats)
    obstacle = judge.under_a_worm(table, range(seats))
    _refuse(table, obstacle, Why.GATE_OFF_THE_TABLE, Why.GATE_ON_A_THING)
    check_line(table)
    return table


def check_line(table: Table) -> None:
    """Raises BadSetup if the finish line lies off the table or on a thing."""
    _refuse(table, judge.under_the_line(table), Why.FINISH_OFF_THE_TABLE, Why.FINISH_ON_A_THING)


def _refuse(table: Table, obstacle: Obstacle | None, off: Why, on_a_thing: Why) -> None:
    if obstacle and obstacle.kind is Kind.EDGE:
        raise BadSetup(off, at=obstacle.at)
    if obstacle and obstacle.thing in table.clutter:
        number = table.clutter.index(obstacle.thing) + 1
        kind = table.clutter[number - 1].kind
        raise BadSetup(on_a_thing, at=obstacle.at, number=number, kind=kind)
    if obstacle:
        raise BadSetup(Why.FINISH_ON_THE_GATE, at=obstacle.at)


def hull(points: Iterable[complex]) -> tuple[complex, ...]:
    """The corners of their convex hull: only its ends if that is a line."""
    ordered = sorted(set(points), key=lambda point: (point.real, point.imag))
    corners: list[complex] = []
    for side in (ordered, ordered[::-1]):
        chain: list[complex] = []
        for point in side:
            while (
                len(chain) > 1
                and ((chain[-1] - chain[-2]).conjugate() * (point - chain[-2])).imag <= 1e-6
            ):
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return tuple(corners or ordered)
