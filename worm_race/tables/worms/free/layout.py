"""How the free table is laid, whether or not a race could start so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from games.catalogue import GAMES
from games.match import Match, Seat, new_seed
from games.worms.course import Course, Item, Placing, read_course
from games.worms.courses import placed
from games.worms.position import Position, keys_of, position_of
from games.worms.race import Faces, Phase, Race, barred_after
from games.worms.table import GAP, STEP, TOLERANCE, Line, Table, Worm, direction, heading_of
from worm_race.engine.physics.world import Pose


@dataclass(frozen=True)
class Layout:
    """A course, with a worm for each seat anywhere on it."""

    course: Course
    worms: tuple[Worm, ...]
    barred: Faces

    @classmethod
    def at_the_gate(cls, course: Course, seats: int) -> "Layout":
        return cls(course, course.table(seats).worms, (None,) * seats)

    @classmethod
    def of(cls, match: Match) -> "Layout":
        """As an onlooker sees it. In the middle of a round, the bars are those of the next."""
        race: Race = match.game.view(match.state, None).race
        course, line = read_course(match.options.get("course", {})), race.table.line
        finish = line.a.real, line.a.imag, line.heading
        barred = race.barred if race.phase is Phase.BID else barred_after(race.bids)
        return cls(
            Course(course.name, course.gate, finish, course.things), race.table.worms, barred
        )

    @cached_property
    def table(self) -> Table:
        return replace(self.course.table(0), worms=self.worms)

    @cached_property
    def race(self) -> Race:
        return Race(self.table, self.barred)

    @property
    def position(self) -> Position:
        return position_of(self.worms, self.barred)

    def match(self, seats: Sequence[Seat]) -> Match:
        """A match that starts from this layout. Raises BadSetup unless it is legal."""
        options = {"course": self.course.keys(), "position": keys_of(self.position)}
        return Match(GAMES["worms"], seats, options, new_seed())


class Touch(NamedTuple):
    """Two seats whose worms are nearer than the rules allow, with their nearest segments."""

    seats: tuple[int, int]
    spots: tuple[complex, complex]


def touches(worms: Sequence[Sequence[complex]]) -> list[Touch]:
    found = []
    for (seat, own), (rival, other) in combinations(enumerate(worms), 2):
        pairs = [(a, b) for a in own for b in other if abs(a - b) < STEP + GAP - TOLERANCE]
        if pairs:
            found.append(Touch((seat, rival), min(pairs, key=lambda pair: abs(pair[0] - pair[1]))))
    return found


def placing(at: complex, heading: float, was: Placing) -> Placing:
    """In a file's round numbers, unless it has not moved."""
    if abs(at - complex(*was[:2])) + abs(direction(heading) - direction(was[2])) < TOLERANCE:
        return was
    return round(at.real, 1), round(at.imag, 1), round(heading, 1) % 360


def line_of(finish: Placing) -> Line:
    return Line(complex(*finish[:2]), finish[2] % 360)


def moved(item: Item, start: Pose, end: Pose) -> Item:
    """A thing whose body has gone from one pose to another."""
    if abs(end.at - start.at) + abs(end.heading - start.heading) < TOLERANCE:
        return item
    turn = direction(end.heading - start.heading)
    points = [end.at + (complex(*point) - start.at) * turn for point in item.points]
    return placed(item.kind, points, item.radius)


def pose_after(start: Pose, item: Item, other: Item) -> Pose:
    """The pose that `moved` needs, to make the one thing of the other."""
    old, new = ([complex(*point) for point in one.points] for one in (item, other))
    far = max(range(len(old)), key=lambda index: abs(old[index] - old[0]))
    turn = heading_of((new[far] - new[0]) / (old[far] - old[0])) if far else 0
    return Pose(new[0] + (start.at - old[0]) * direction(turn), start.heading + turn)
