"""The handles by which a piece is moved, turned, or taken from the tray."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.worms.courses import item
from games.worms.table import HEIGHT, WIDTH, heading_of
from sprites.icons import icon
from sprites.palette import ACCENT, INK, WHITE
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import turn_to, xy
from worm_race.engine.targets import Handle, Target
from worm_race.tables.worms.courses.world import CourseWorld, Piece

_NUDGE = 20


@dataclass
class Slide(Handle):
    """The handle that moves a piece."""

    world: CourseWorld
    camera: Camera
    piece: Piece | None
    choose: Callable[[Piece | None], None]
    over_the_tray: bool = field(default=False, kw_only=True)

    def grab(self, at: complex) -> None:
        """Keys hold it by its middle. A pointer holds it where it is, so that it can swing."""
        assert self.piece
        self.choose(self.piece)
        spot = self.camera.to_table(at) if at else self.piece.at
        self.world.hold(self.piece, spot, steady=not at or self.piece.kind is None)

    def move(self, at: complex) -> None:
        self.over_the_tray = at.imag > self.camera.area.bottom
        self.world.pull(self.camera.to_table(at))

    def nudge(self, way: complex) -> None:
        self.world.pull(self.world.held_at[0] + _NUDGE * way)

    def drop(self) -> None:
        self.world.let_go()
        if self.over_the_tray and self.piece in self.world.things:
            self.world.remove(self.piece)
            self.choose(None)


class Twist(Slide):
    """The handle that turns a piece."""

    def grab(self, at: complex) -> None:
        assert self.piece
        self.world.hold(self.piece, self.piece.at, steady=True, firm=0.05)  # it may push itself off
        self._bearing = heading_of(self.camera.to_table(at) - self.piece.at)

    def move(self, at: complex) -> None:
        bearing = heading_of(self.camera.to_table(at) - self.world.held_at[0])
        self.world.turn(turn_to(self._bearing, bearing))
        self._bearing = bearing

    def nudge(self, way: complex) -> None:
        self.world.turn(15 * way.real - way.imag)


@dataclass
class Fetch(Slide):
    """The handle of a new thing, which is carried above the others until it is put down."""

    kind: str
    carry: Callable[[tuple[str, complex] | None], None]
    spot: complex = complex(WIDTH, HEIGHT) / 2

    def grab(self, at: complex) -> None:
        self.move(at) if at else self.nudge(0)

    def move(self, at: complex) -> None:
        self.spot, self.over_the_tray = self.camera.to_table(at), at.imag > self.camera.area.bottom
        self.carry((self.kind, self.spot))

    def nudge(self, way: complex) -> None:
        self.spot += _NUDGE * way
        self.carry((self.kind, self.spot))

    def drop(self) -> None:
        self.cancel()
        on_the_table = 0 <= self.spot.real <= WIDTH and 0 <= self.spot.imag <= HEIGHT
        if on_the_table and not self.over_the_tray:
            self.choose(self.world.add(item(self.kind, self.spot)))

    def cancel(self) -> None:
        self.carry(None)


@dataclass(kw_only=True)
class Grip(Target):
    """A target with its piece's own outline."""

    piece: Piece
    camera: Camera

    def distance(self, at: complex) -> float:
        return max(0, self.piece.shape.point_query(xy(self.camera.to_table(at))).distance - 6)


def paint_knob(canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.disc(at, 19 + hot, WHITE)
    canvas.disc(at, 17 + hot, ACCENT)
    canvas.stamp(icon(canvas.px(20), "again", INK), at)
