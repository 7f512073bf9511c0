"""Dragging a goalpost: grab either post, and the other is pinned."""

from collections.abc import Callable
from dataclasses import dataclass

from games.worms import judge
from games.worms.judge import Obstacle
from games.worms.table import LINE_LENGTH, LINE_RADIUS, Line, Post, Table, heading_of
from sprites.palette import ACCENT, WHITE
from sprites.panels import wedge
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import turn_to
from worm_race.engine.targets import Handle, Target
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.hinge import Hinge
from worm_race.words import _

_HALO = 15
_HARDEST = 25  # radians a second, as in a fling
_SWEPT = (244, 203, 116)


class Goalposts:
    """The finish line as a hand swings it.

    Only one swing counts, so taking the other post sends the line back first.

    With nobody to tell of a drop it is a toy, and each swing starts where the last one ended.
    """

    def __init__(
        self, board: Board, table: Table, dropped: Callable[[], None] | None = None
    ) -> None:
        self.table = table
        self.pin: Post | None = None
        self.held = False
        self._board = board
        self._dropped = dropped
        self.hinge = Hinge.strip((0, 0))
        self._going_back: tuple[Post, Hinge] | None = None

    @property
    def degrees(self) -> int:
        """The swing that a drop makes. It is always legal, or 0."""
        return self.hinge.landing

    @property
    def landing(self) -> Line:
        return self.table.line.swung(self.pin, self.degrees) if self.pin else self.table.line

    @property
    def line(self) -> Line:
        """Where the strip is at this moment."""
        return self.table.line.swung(self.pin, self.hinge.angle) if self.pin else self.table.line

    @property
    def obstacle(self) -> Obstacle | None:
        """What the hand is pushing the strip against."""
        if self.pin and (way := self.hinge.pushing):
            return judge.swing_stop(self.table, self.pin, way).obstacle
        return None

    def targets(self) -> list[Target]:
        line, box = self.line, self._board.box
        posts = [
            Target(
                name=f"post {p.value}",
                box=box(line.post(p), _HALO),
                handle=_PostHandle(self, p),
                round=True,
            )
            for p in Post
        ]
        # Whoever grabs the strip means the nearer post.
        along = [
            Target(
                name="strip",
                box=box(line.a + share * (line.b - line.a), _HALO),
                handle=_PostHandle(self, Post.A if share < 0.5 else Post.B),
                round=True,
                ground=True,
            )
            for share in (0.2, 0.8, 0.4, 0.6)
        ]
        return along + posts

    def grab(self, post: Post) -> None:
        self.held = True
        if self.pin is post.other:
            return
        if self.pin and self._dropped:
            self.hinge.aim = 0
            self._going_back = self.pin, self.hinge
        else:
            self._settle()
        self.pin = post.other
        arc = judge.free_arc(self.table, self.pin)
        self.hinge = Hinge.strip((arc[0], arc[-1]))

    def aim_at(self, at: complex) -> None:
        assert self.pin
        offset = self._board.camera.to_table(at) - self.table.line.post(self.pin)
        if abs(offset) > LINE_RADIUS:  # over the pin, the least tremble would fling it round
            now = self.table.line.heading_from(self.pin) + self.degrees
            self.hinge.aim = self.degrees + turn_to(now, heading_of(offset))

    def turn(self, degrees: float) -> None:
        self.hinge.aim = self.degrees + degrees

    def drop(self) -> None:
        self.held = False
        self.hinge.aim = self.degrees
        if self._dropped:
            self._dropped()

    def swing(self, pin: Post, degrees: int) -> None:
        """With no hand on it."""
        self.grab(pin.other)
        self.held, self.hinge.aim = False, degrees

    def put_back(self) -> None:
        self.hinge.aim = 0

    def update(self, seconds: float) -> bool:
        moved = self.hinge.update(seconds) or bool(self._going_back)
        if self.hinge.knock:
            self._board.sound("knock", min(1, self.hinge.knock / _HARDEST))
        if self._going_back and not self._going_back[1].update(seconds):
            self._going_back = None
        if self.pin and not (moved or self.held or self._dropped):
            self._settle()
            return True
        return moved

    def _settle(self) -> None:
        self.table, self.pin = self.table.with_line(self.landing), None

    def draw(self, canvas: Canvas, hot: str) -> None:
        """The ground, the arc and the strip. `hot` is the name of the target under the hand."""
        board, line = self._board, self.line
        hovered = next((post for post in Post if hot == f"post {post.value}"), None)
        pin = hovered.other if hovered and not (self.held or self.degrees) else self.pin
        board.draw_ground(canvas, self.table, pin)
        if pin and pin is self.pin:
            draw_swept(canvas, board, self.table.line, pin, self.hinge.angle)
        if self._going_back:
            pin, hinge = self._going_back
            board.draw_line(canvas, self.table.line.swung(pin, hinge.angle), 0.6)
        for post in Post:
            if self.held and post is self.pin:
                board.ring(canvas, line.post(post), _HALO - 2, WHITE)
            else:
                size = _HALO + 2 * (post is hovered or self.held)
                board.disc(canvas, line.post(post), size + 1.2, WHITE)
                board.disc(canvas, line.post(post), size, ACCENT)
        board.draw_line(canvas, line)

    def draw_labels(self, canvas: Canvas) -> None:
        """What goes over the worms."""
        if self.pin and self.held:
            pin, free = (self.line.post(post) for post in (self.pin, self.pin.other))
            away = (pin - free) / LINE_LENGTH
            beside = self._board.camera.to_screen(pin + away * _HALO)
            canvas.tag(_("pinned"), beside + complex(44 * away.real, 20 * away.imag))
        if obstacle := self.obstacle:
            self._board.draw_cause(canvas, obstacle.at)


def draw_swept(canvas: Canvas, board: Board, line: Line, pin: Post, degrees: float) -> None:
    """The part of the free arc that has been swept so far, and where the line was."""
    if degrees:
        view = board.camera.view(canvas)
        radius = LINE_LENGTH - 1.5 / view.scale
        view.polygon(wedge(line.post(pin), radius, line.heading_from(pin), degrees), _SWEPT)
        board.draw_line(canvas, line, 0.3)


@dataclass(frozen=True)
class _PostHandle(Handle):
    """The handle of one post."""

    goalposts: Goalposts
    post: Post

    def grab(self, at: complex) -> None:
        self.goalposts.grab(self.post)

    def move(self, at: complex) -> None:
        self.goalposts.aim_at(at)

    def nudge(self, way: complex) -> None:
        self.goalposts.turn(10 * way.real - way.imag)

    def drop(self) -> None:
        self.goalposts.drop()
