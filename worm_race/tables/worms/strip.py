"""The finish line as a body, and a swing of it that is under way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from games.worms import judge
from games.worms.judge import Obstacle
from games.worms.table import LINE_LENGTH, LINE_RADIUS, Line, Post, Table, direction
from worm_race.engine.geometry import clamp
from worm_race.engine.physics.drives import Flight
from worm_race.engine.physics.hinge import Hinge
from worm_race.engine.physics.world import Contact, Material, Piece, Pose, World

_MAPLE = Material("knock", mass=4, turns=True)
_NEARLY_BACK = 2  # degrees


@dataclass(frozen=True)
class Aim:
    """A swing as a hand aims it. The move comes from this alone, never from the body."""

    table: Table
    pin: Post
    degrees: float = 0

    @cached_property
    def stops(self) -> tuple[int, int]:
        arc = judge.free_arc(self.table, self.pin)
        return arc[0], arc[-1]

    @property
    def landing(self) -> int:
        """The swing that a drop makes. It is always legal, or 0."""
        return round(clamp(self.degrees, *self.stops))

    @property
    def line(self) -> Line:
        return self.table.line.swung(self.pin, self.landing) if self.landing else self.table.line

    @property
    def obstacle(self) -> Obstacle | None:
        """What the hand is pushing the strip against."""
        beyond = round(self.degrees) - self.landing
        return self.stop(beyond) if beyond else None

    def stop(self, way: float) -> Obstacle | None:
        return judge.swing_stop(self.table, self.pin, 1 if way > 0 else -1).obstacle


class Strip:
    """The strip with its posts. While it is swung, it is hinged between the judge's stops."""

    def __init__(self, world: World, line: Line, piece_at: Callable[[complex], Piece]) -> None:
        """`piece_at` finds what lies at a spot, other than the strip."""
        ends = [-LINE_LENGTH / 2 + 0j, LINE_LENGTH / 2 + 0j]
        self.piece = Piece(world, ends, LINE_RADIUS, pose_of(line), _MAPLE)
        self._piece_at = piece_at
        self._hinged: tuple[Aim, Hinge] | None = None

    @property
    def line(self) -> Line:
        """Where it is at this moment."""
        at, heading = self.piece.pose
        return Line(at - LINE_LENGTH / 2 * direction(heading), heading)

    @property
    def swinging(self) -> bool:
        return bool(self._hinged and self._hinged[1].lag > _NEARLY_BACK)

    def put(self, line: Line) -> None:
        self._hinged = None
        self.piece.put(pose_of(line))

    def lay(self, line: Line, aim: Aim | None) -> None:
        """A swing about another pin waits until the last one has come back."""
        if self._hinged:
            last, hinge = self._hinged
            if aim and (aim.table.line, aim.pin) == (last.table.line, last.pin):
                self._hinged = aim, hinge
                hinge.aim(aim.degrees)
                return
            if line in (last.table.line, last.line):
                hinge.aim(0 if line == last.table.line else last.landing)
                if hinge.lag > (_NEARLY_BACK if aim else 0.2):
                    return
                self.put(line)
            self._hinged = None
        if aim:
            self.put(line)
            hinge = Hinge(self.piece, line.post(aim.pin), aim.stops, partial(self._struck, aim))
            self._hinged = aim, hinge
            hinge.aim(aim.degrees)
        elif pose_of(line) != self.piece.home or isinstance(self.piece.drive, Hinge):
            Flight(self.piece, pose_of(line), 0.25)

    def _struck(self, aim: Aim, spin: float) -> None:
        """The stop takes the blow, so that nothing can slip through, and passes it on."""
        if not (obstacle := aim.stop(spin)):
            return
        arm = obstacle.at - aim.table.line.post(aim.pin)
        if obstacle.kind is judge.Kind.EDGE:
            self.piece.world.contacts.append(Contact(self.piece, None, abs(spin * arm)))
        else:
            struck = self._piece_at(obstacle.at)
            away = struck.at - obstacle.at if obstacle.seat is not None else 1j * arm * spin
            speed = abs(spin * arm) / 2
            struck.knock(speed * away / (abs(away) or 1), obstacle.at, by=self.piece)


def pose_of(line: Line) -> Pose:
    return Pose(line.middle, line.heading)
