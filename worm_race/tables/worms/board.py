"""Drawing the table and what lies on it. Places are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from games.worms import judge
from games.worms.table import (
    HEIGHT,
    LINE_LENGTH,
    LINE_RADIUS,
    POST_RADIUS,
    RADIUS,
    WIDTH,
    Line,
    Post,
    Table,
    Thing,
    Worm,
)
from sprites import pieces, worms
from sprites.palette import INK, WHITE, Colour, Paint
from sprites.panels import fan
from sprites.wood import wood
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at, box_round
from worm_race.engine.stage import Stage
from worm_race.tables.worms.things import draw_thing

_CHALK: Colour = (128, 88, 52)
_SHADOW = 1.2 + 2.2j
_BLINK_EVERY, _BLINK = 3.7, 0.14


class Bead(NamedTuple):
    """A segment as it is drawn. `lift` runs from 0 on the table to 1 at the top of a hop."""

    spot: complex
    lift: float = 0
    opacity: float = 1

    @property
    def raised(self) -> complex:
        return self.spot - 14j * self.lift


class Pose(NamedTuple):
    """A worm as it is drawn: its eyes, on the bead that is its face, look towards a point."""

    beads: Sequence[Bead]
    face: Bead
    facing: complex
    looking_at: complex | None = None

    @classmethod
    def resting(cls, worm: Worm, looking_at: complex | None = None) -> "Pose":
        return cls([Bead(spot) for spot in worm], Bead(worm[0]), worm[0] - worm[1], looking_at)


def in_view(table: Table, more: Iterable[complex] = ()) -> FRect:
    """What the camera should frame: the worms, and all that the line could sweep."""
    spots = [spot for worm in table.worms for spot in worm]
    arcs = box_round([table.line.a, table.line.b], LINE_LENGTH + LINE_RADIUS + 4)
    return (
        box_round([*spots, *more], 3 * RADIUS).union(arcs).clip(-12, -12, WIDTH + 24, HEIGHT + 24)
    )


class Board:
    """The worms' table top, with its camera and their blinking."""

    def __init__(self, stage: Stage, paints: Sequence[Paint]) -> None:
        self.camera = Camera(FRect(0, 0, WIDTH, HEIGHT), closest=2.2)
        self._stage = stage
        self._paints = paints
        self._clock = 0.0
        self._blinking: list[int] = []

    def update(self, seconds: float) -> bool:
        """True if a worm has blinked."""
        self._clock += seconds
        lively, was = self._stage.watched and not self._stage.settings.calm, self._blinking
        self._blinking = [n for n in range(len(self._paints)) if lively and _blinks(n, self._clock)]
        return was != self._blinking

    def sound(self, name: str, strength: float = 1) -> None:
        self._stage.sound(name, strength)

    def box(self, spot: complex, radius: float) -> FRect:
        """The screen's box round a disc on the table."""
        return self.camera.box_on_screen(box_at(spot, 2 * radius, 2 * radius))

    def px(self, canvas: Canvas, millimetres: float) -> int:
        return canvas.px(millimetres * self.camera.zoom)

    def disc(
        self, canvas: Canvas, spot: complex, radius: float, colour: Colour, opacity: float = 1
    ) -> None:
        canvas.disc(self.camera.to_screen(spot), radius * self.camera.zoom, colour, opacity)

    def ring(
        self, canvas: Canvas, spot: complex, radius: float, colour: Colour, opacity: float = 1
    ) -> None:
        canvas.ring(self.camera.to_screen(spot), radius * self.camera.zoom, colour, opacity)

    def draw_ground(self, canvas: Canvas, table: Table, pin: Post | None = None) -> None:
        """With a `pin`, the line's free arc about it too."""
        self.camera.draw_ground(canvas, wood())
        if pin:
            arc, heading = judge.free_arc(table, pin), table.line.heading_from(pin)
            sprite = fan(self.px(canvas, LINE_LENGTH), heading + arc[0], arc[-1] - arc[0])
            canvas.stamp(sprite, self.camera.to_screen(table.line.post(pin)))
        _draw_things(self.camera.view(canvas), table.clutter)
        self.draw_gate(canvas, table)

    def draw_token(self, canvas: Canvas, seat: int, at: complex) -> None:
        canvas.stamp(pieces.bead(canvas.px(26), self._paints[seat]), at)

    def draw_gate(self, canvas: Canvas, table: Table) -> None:
        a, b = (self.camera.to_screen(post.corners[0]) for post in table.gate)
        for dash in range(1, 19):
            start, end = (a + (b - a) * (dash + part) / 20 for part in (0.25, 0.75))
            canvas.line(start, end, _CHALK, 1.3 * self.camera.zoom)
        for post in (a, b):
            canvas.stamp(worms.post(self.px(canvas, 2 * POST_RADIUS)), post)

    def draw_line(self, canvas: Canvas, line: Line, opacity: float = 1) -> None:
        """One that is not opaque is only where the line was."""
        to_screen, centre = self.camera.to_screen, (line.a + line.b) / 2
        strip = worms.strip(self.px(canvas, LINE_LENGTH), 2 * LINE_RADIUS / LINE_LENGTH)
        canvas.stamp(strip, to_screen(centre), opacity, line.heading)
        if opacity == 1:
            for post in (line.a, line.b):
                canvas.stamp(worms.post(self.px(canvas, 2 * LINE_RADIUS)), to_screen(post))

    def draw_worms(self, canvas: Canvas, poses: Sequence[Pose], line: Line) -> None:
        """Worms with nothing else to look at look at the line."""
        view = self.camera.view(canvas)
        # A worm with a segment in the air goes on top.
        for seat, pose in sorted(enumerate(poses), key=lambda pair: pair[1].beads[-1].lift):
            self._draw_beads(pose, seat, view)
            self._draw_eyes(canvas, pose, seat, pose.looking_at or (line.a + line.b) / 2)

    def _draw_beads(self, pose: Pose, seat: int, view: Canvas) -> None:
        shadow = pieces.bead_shadow(view.px(2 * RADIUS))
        for bead in pose.beads:
            if bead.opacity == 1:
                view.stamp(shadow, bead.spot + _SHADOW, 1 - bead.lift / 2)
        for bead in pose.beads:
            self.draw_bead(view, bead, seat, marked=bead.spot != pose.face.spot)

    def draw_bead(self, view: Canvas, bead: Bead, seat: int, marked: bool = True) -> None:
        size = view.px(2 * RADIUS * (1 + 0.3 * bead.lift))
        view.stamp(pieces.bead(size, self._paints[seat], marked), bead.raised, bead.opacity)

    def draw_cause(self, canvas: Canvas, spot: complex) -> None:
        """Point at what is in the way."""
        canvas.forbid(self.camera.to_screen(spot))

    def draw_way(self, canvas: Canvas, spots: Iterable[complex], colour: Colour) -> None:
        self.camera.view(canvas).dots(spots, max(2.2, 2.8 / self.camera.zoom), colour)

    def _draw_eyes(self, canvas: Canvas, pose: Pose, seat: int, looking_at: complex) -> None:
        ahead, centre = _unit(pose.facing), pose.face.raised
        gaze = _unit(looking_at - centre)
        shut, to_screen = seat in self._blinking, self.camera.to_screen
        eye = worms.eye(self.px(canvas, 8.4), self._paints[seat].colour if shut else WHITE)
        for side in (1j, -1j):
            spot = centre + ahead * (3 + 3.9 * side)
            canvas.stamp(eye, to_screen(spot))
            if shut:
                canvas.line(to_screen(spot + 2.8j * ahead), to_screen(spot - 2.8j * ahead), INK, 2)
            else:
                self.disc(canvas, spot + 1.6 * gaze, 2.1, INK)


@grouped
def _draw_things(view: Canvas, things: tuple[Thing, ...]) -> None:
    for thing in things:
        draw_thing(view, thing)


def _blinks(seat: int, clock: float) -> bool:
    """Each worm has a rhythm of its own, and starts with its eyes open."""
    return -clock % (_BLINK_EVERY + 0.53 * seat) < _BLINK < clock


def _unit(offset: complex) -> complex:
    return offset / abs(offset) if offset else 1
