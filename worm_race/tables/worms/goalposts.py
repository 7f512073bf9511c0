"""Dragging a goalpost: grab either post, and the other is pinned."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

from pygame import FRect

from games.worms.table import LINE_RADIUS, Line, Post, Table, heading_of
from sprites.icons import icon
from sprites.palette import ACCENT, INK, PAPER, WHITE
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle, turn_to, xy
from worm_race.engine.targets import Handle, Target
from worm_race.tables.worms import scenery
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.strip import Aim

_HALO, _CHEQUER = 14, 9
_ROOM_FOR_A_SIGNPOST = 300  # in a smaller view it would cover the subject


class Goalposts:
    """The finish line as a hand swings it.

    Only one swing counts, so taking the other post sends the line back first.

    With nobody to tell of a drop it is a toy, and each swing starts where the last one ended.
    """

    def __init__(
        self, board: Board, table: Table, dropped: Callable[[], None] | None = None
    ) -> None:
        self.table = table
        self.aim: Aim | None = None
        self.held = False
        self._board, self._dropped = board, dropped

    @property
    def landing(self) -> Line:
        return self.aim.line if self.aim else self.table.line

    def targets(self) -> list[Target]:
        line, box = self._board.strip.line, self._board.box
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
        if not self.aim or self.aim.pin is post:
            self.aim = Aim(self.table, post.other)

    def aim_at(self, at: complex) -> None:
        assert self.aim
        offset = self._board.camera.to_table(at) - self.table.line.post(self.aim.pin)
        if abs(offset) > LINE_RADIUS:  # over the pin, the least tremble would fling it round
            now = self.table.line.heading_from(self.aim.pin) + self.aim.landing
            self.turn(turn_to(now, heading_of(offset)))

    def turn(self, degrees: float) -> None:
        assert self.aim
        self.aim = replace(self.aim, degrees=self.aim.landing + degrees)

    def drop(self) -> None:
        self.held = False
        self.turn(0)
        if self._dropped:
            self._dropped()
        else:
            self.table, self.aim = self.table.with_line(self.landing), None

    def draw(self, canvas: Canvas, hot: str) -> None:
        """What lies under the strip. `hot` is the name of the target under the hand."""
        table, line = self._board.camera.view(canvas), self._board.strip.line
        hovered = next((post for post in Post if hot == f"post {post.value}"), None)
        begun = self.held or (self.aim and self.aim.landing)
        if aim := Aim(self.table, hovered.other) if hovered and not begun else self.aim:
            draw_chalk(table, aim)
        for post in Post:
            if not (self.held and self.aim and post is self.aim.pin):
                size = _HALO + 1.5 * (post is hovered or self.held)
                table.disc(line.post(post), size, ACCENT, 0.6)
                table.ring(line.post(post), size + 1, WHITE, 0.85)

    def draw_cause(self, canvas: Canvas) -> None:
        if obstacle := self.aim and self.aim.obstacle:
            self._board.draw_cause(canvas, obstacle.at)


def draw_chalk(table: Canvas, aim: Aim) -> None:
    """The free arc, and where the line was."""
    line, (low, high) = aim.table.line, aim.stops
    sweep = min(360, high - low)
    scenery.draw_arc(table, line.post(aim.pin), line.heading_from(aim.pin) + low, sweep)
    scenery.draw_trace(table, line)


def draw_signpost(canvas: Canvas, camera: Camera, line: Line) -> None:
    """At the edge of the screen, an arrow to a line that is out of sight."""
    ends = [camera.to_screen(post) for post in (line.a, line.b)]
    if camera.area.clipline(*map(xy, ends)) or camera.area.height < _ROOM_FOR_A_SIGNPOST:
        return
    room, way = camera.area.inflate(-110, -110), sum(ends) / 2 - middle(camera.area)
    at = middle(room) + way / max(2 * abs(way.real) / room.width, 2 * abs(way.imag) / room.height)
    arrow, turn = at + 34 * way / abs(way), 5 * round(heading_of(way) / 5)
    canvas.stamp(icon(canvas.px(34), "play", PAPER), arrow, turn=turn)
    canvas.panel(box_at(at, 56, 56), PAPER, 28, lift=2)
    for across, down in product(range(-2, 2), repeat=2):
        square = FRect(at.real + _CHEQUER * across, at.imag + _CHEQUER * down, _CHEQUER, _CHEQUER)
        canvas.block(square, INK if (across + down) % 2 else WHITE)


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
