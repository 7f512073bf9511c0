"""The free table's bodies, which nothing ties to a place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pymunk

from games.worms.course import Course, Item
from games.worms.table import (
    GAP,
    HEIGHT,
    RADIUS,
    SEGMENTS,
    STEP,
    WIDTH,
    Worm,
    direction,
    heading_of,
    laid_out,
)
from sprites.palette import Paint
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import nearest_in
from worm_race.engine.physics.drives import Flight
from worm_race.engine.physics.world import Piece, Pose
from worm_race.engine.stage import Stage
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.free.layout import Layout, line_of, moved, placing, pose_after
from worm_race.tables.worms.scenery import TABLE_TOP
from worm_race.tables.worms.strip import pose_of

_GLIDE = 0.4  # seconds
_CLEAR = RADIUS + GAP + 1
_NEARBY = [far * direction(heading) for far in range(6, 200, 6) for heading in range(0, 360, 30)]
_ELBOW_ROOM = 22  # round the centres of a new worm's segments


@dataclass(frozen=True)
class Movable:
    """What a hand moves as one: a worm, the line, the gate or a thing."""

    name: str
    pieces: tuple[Piece, ...]

    @property
    def centre(self) -> complex:
        return sum(piece.at for piece in self.pieces) / len(self.pieces)


class LooseBoard(Board):
    """A board on which pieces shove each other, and stay where they stop."""

    def __init__(
        self, stage: Stage, paints: Sequence[Paint], layout: Layout, camera: Camera
    ) -> None:
        super().__init__(stage, paints, layout.table, loose=True)
        self.camera, self._laid = camera, layout
        self._items = {
            piece: (item, piece.pose)
            for piece, item in zip(list(self.things)[2:], layout.course.things, strict=True)
        }
        """Each thing as a file has it, when its body has that pose."""
        left, right = self.posts
        self.world.space.add(pymunk.PinJoint(left.body, right.body))
        self.world.fence(WIDTH, HEIGHT, [*self.beads, self.strip.piece])

    @property
    def gate(self) -> Movable:
        """With the worms that stand in it."""
        lanes = laid_out(len(self.worms), *self._gate).worms
        waiting = (
            chain.segments
            for chain, lane in zip(self.worms, lanes, strict=True)
            if all(
                abs(piece.at - spot) < 1 for piece, spot in zip(chain.segments, lane, strict=True)
            )
        )
        return Movable("gate", (*self.posts, *(piece for worm in waiting for piece in worm)))

    @property
    def loose_worms(self) -> list[Movable]:
        return [Movable(f"worm {n}", tuple(one.segments)) for n, one in enumerate(self.worms, 1)]

    @property
    def clutter(self) -> list[Movable]:
        return [Movable(f"thing {n}", (piece,)) for n, piece in enumerate(self._items, 1)]

    @property
    def gliding(self) -> bool:
        return any(isinstance(drive, Flight) for drive in self.world.driven.values())

    def grips(self, whole: Movable) -> Sequence[Piece]:
        """The pieces by which it is taken. A worm that waits at the gate is taken by itself."""
        return [piece for piece in whole.pieces if whole.name != "gate" or piece not in self.beads]

    def layout(self) -> Layout:
        """As it lies at this moment."""
        line, course = self.strip.line, self._laid.course
        gate = placing(*self._gate, course.gate)
        things = tuple(moved(item, pose, piece.pose) for piece, (item, pose) in self._items.items())
        course = Course(course.name, gate, placing(line.a, line.heading, course.finish), things)
        worms = tuple(tuple(piece.at for piece in chain.segments) for chain in self.worms)
        return replace(self._laid, course=course, worms=worms)

    def fits(self, layout: Layout) -> bool:
        """Whether it has these very pieces."""
        kinds = [item.kind for item, _pose in self._items.values()]
        same_things = kinds == [item.kind for item in layout.course.things]
        return same_things and len(layout.worms) == len(self.worms)

    def glide_to(self, layout: Layout) -> None:
        """One that `fits`."""
        self._laid = layout
        for piece, item in zip(self._items, layout.course.things, strict=True):
            was, pose = self._items[piece]
            self._items[piece] = item, pose_after(pose, was, item)
        for piece, home in self.homes(layout).items():
            if abs(piece.at - home.at) + abs(piece.heading - home.heading) > 1e-6:
                Flight(piece, home, _GLIDE, hop=0.3)

    def fetch(self, item: Item) -> Movable:
        piece = self.add(item.thing)
        self._items[piece] = item, piece.pose
        return self.clutter[-1]

    def put_away(self, thing: Movable) -> None:
        del self._items[thing.pieces[0]]
        self.remove(thing.pieces[0])

    def room_for_a_worm(self) -> Worm:
        """Straight, and as near to the others as is free."""
        near = sum(piece.at for piece in self.beads) / len(self.beads)
        heads = (complex(x, y) for x in range(140, WIDTH, 40) for y in range(30, HEIGHT, 20))
        worms = [
            tuple(head - STEP * i for i in range(SEGMENTS))
            for head in sorted(heads, key=lambda head: abs(head - 3 * STEP - near))
        ]
        return next((worm for worm in worms if all(map(self._is_free, worm))), worms[0])

    def roll_off(self, whole: Movable) -> None:
        """What is put down across a worm goes beside it, if it is thin enough to knot with it."""
        first, is_worm = whole.pieces[0], whole in self.loose_worms
        if whole.name == "gate" or first.distance(first.at) < -STEP:
            return
        others = [one for one in self.world.pieces.values() if one not in whole.pieces]

        def room(offset: complex) -> float:
            """From the centres of segments to what they would lie on or under."""
            spots = [piece.at + offset for piece in whole.pieces]
            edges = (min(at.real, at.imag, WIDTH - at.real, HEIGHT - at.imag) for at in spots)
            if is_worm:
                return min(*edges, *(one.distance(at) for at in spots for one in others))
            return min(*edges, *(first.distance(bead.at - offset) for bead in self.beads))

        if room(0) < RADIUS / 2 and (offset := next((n for n in _NEARBY if room(n) > _CLEAR), 0)):
            for piece in whole.pieces:
                Flight(piece, Pose(piece.at + offset, piece.heading), _GLIDE, hop=0.3)

    def update(self, seconds: float) -> bool:
        """A thing may hang over the edge, but not fall off."""
        changed = super().update(seconds)
        for piece in [] if self.world.asleep else [*self._items, *self.posts]:
            at = piece.at
            on = nearest_in(TABLE_TOP, at)
            if on != at != piece.home.at and not piece.drive:
                piece.place(Pose(on, piece.heading))
        return changed

    def homes(self, layout: Layout) -> dict[Piece, Pose]:
        """Where its pieces lie in the layout that it was last given."""
        homes = {piece: pose for piece, (_item, pose) in self._items.items()}
        homes[self.strip.piece] = pose_of(line_of(layout.course.finish))
        posts = [post.corners[0] for post in layout.table.gate]
        for pieces, spots in zip(
            [self.posts, *(chain.segments for chain in self.worms)],
            [posts, *layout.worms],
            strict=True,
        ):
            homes |= zip(pieces, map(Pose, spots), strict=True)
        return homes

    @property
    def _gate(self) -> Pose:
        left, right = (post.at for post in self.posts)
        return Pose((left + right) / 2, heading_of(right - left) - 90)

    def _is_free(self, spot: complex) -> bool:
        return not self.world.space.point_query_nearest(
            (spot.real, spot.imag), _ELBOW_ROOM, pymunk.ShapeFilter()
        )
