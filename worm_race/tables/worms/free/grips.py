"""The handles by which a piece is slid, lifted or turned, or taken from the tray."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.worms.courses import item
from games.worms.table import direction, heading_of
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import box_round, middle, nearest_in, turn_to, xy
from worm_race.engine.physics.drives import Hold
from worm_race.engine.physics.world import Piece, Pose
from worm_race.engine.targets import Handle, Target
from worm_race.tables.worms.free.board import LooseBoard, Movable
from worm_race.tables.worms.scenery import TABLE_TOP

_NUDGE = 20
_GRIP = 0.8  # the share of a led segment's sideways speed that it loses in each step of the space


class _Lead(Hold):
    """A hold on a worm's end. The rest hardly slips sideways, and so follows its path."""

    def __init__(self, segments: Sequence[Piece]) -> None:
        super().__init__(segments[0], segments[0].at, load=2 * len(segments))
        self._segments = segments

    def tick(self) -> None:
        for ahead, piece, behind in zip(
            self._segments,
            self._segments[1:],
            [*self._segments[2:], self._segments[-1]],
            strict=False,
        ):
            along = (ahead.at - behind.at) / (abs(ahead.at - behind.at) or 1)
            sideways = (piece.velocity * along.conjugate()).imag * 1j * along
            piece.body.velocity -= xy(_GRIP * sideways)


class Hand:
    """What a person has in hand on the free table, and what they touched last."""

    def __init__(self, board: LooseBoard) -> None:
        self.board = board
        self.chosen: Movable | None = None
        self.over_the_tray = False
        self._holds: list[tuple[Hold, Pose]] = []  # each with its pose about the hand
        self._pose = Pose(0)

    @property
    def holding(self) -> bool:
        return bool(self._holds)

    @property
    def at(self) -> complex:
        """Where the fingers are, which a piece lags behind."""
        hold, (offset, _heading) = self._holds[0]
        return hold.at - offset * direction(self._pose.heading)

    def pinch(self, whole: Movable, piece: Piece, at: complex) -> None:
        """By one point, so that a worm bends and a pencil swings."""
        self.chosen, self._pose = whole, Pose(at)
        pieces = whole.pieces[::-1] if piece is whole.pieces[-1] else whole.pieces
        led = len(pieces) > 1 and piece is pieces[0]
        self._holds = [(_Lead(pieces) if led else Hold(piece, at, len(pieces)), Pose(0))]

    def take(self, whole: Movable, at: complex, lifted: bool = False) -> None:
        """So that it keeps its shape and its heading."""
        self.chosen, self._pose = whole, Pose(at)
        self._holds = [
            (Hold(piece, piece.at, steady=True, lifted=lifted), Pose(piece.at - at, piece.heading))
            for piece in whole.pieces
        ]

    def move(self, to: complex) -> None:
        anywhere = self._holds[0][0].lifted and self.chosen in self.board.clutter
        on = nearest_in(TABLE_TOP, to)
        self._lead(Pose(to if anywhere else on, self._pose.heading))

    def nudge(self, way: complex) -> None:
        self.move(self._pose.at + _NUDGE * way)

    def turn(self, degrees: float) -> None:
        """Beside the table's edge it moves inwards, or the edge would stop it."""
        at, heading = self._pose.at, self._pose.heading + degrees
        corners = (
            at + (offset + corner * direction(own)) * direction(heading - degrees * back / 8)
            for hold, (offset, own) in self._holds
            for corner in hold.piece.corners
            for back in range(8)  # it needs room all the way round
        )
        whole = box_round(corners, max(hold.piece.radius for hold, _pose in self._holds))
        self._lead(Pose(at + middle(whole.clamp(TABLE_TOP)) - middle(whole), heading))

    def let_go(self) -> None:
        for hold, _pose in self._holds:
            hold.release()
        lifted = any(hold.lifted for hold, _pose in self._holds)
        if lifted and self.chosen and not self.over_the_tray:
            self.board.roll_off(self.chosen)
        if self.over_the_tray:
            self.put_away()
        self._holds, self.over_the_tray = [], False

    def put_away(self) -> None:
        if self.chosen and self.chosen in self.board.clutter:
            self.board.put_away(self.chosen)
            self.chosen = None

    def _lead(self, pose: Pose) -> None:
        self._pose = pose
        for hold, (offset, heading) in self._holds:
            hold.move(pose.at + offset * direction(pose.heading))
            hold.turn(heading + pose.heading)


@dataclass
class _Grip(Handle):
    """A handle that moves what the hand holds. Keys grab at 0."""

    hand: Hand

    @property
    def camera(self) -> Camera:
        return self.hand.board.camera

    def move(self, at: complex) -> None:
        self.hand.over_the_tray = at.imag > self.camera.area.bottom
        self.hand.move(self.camera.to_table(at))

    def nudge(self, way: complex) -> None:
        self.hand.nudge(way)

    def drop(self) -> None:
        self.hand.let_go()

    def cancel(self) -> None:
        self.hand.over_the_tray = False
        self.drop()


@dataclass
class Slide(_Grip):
    """The handle that drags a piece along the table."""

    whole: Movable
    piece: Piece

    def grab(self, at: complex) -> None:
        whole, spot = self.whole, self.camera.to_table(at) if at else self.piece.at
        if whole in self.hand.board.loose_worms:
            self.hand.pinch(whole, self.piece, self.piece.at)
        elif at and whole.name != "gate" and self.piece.distance(spot) < 3:
            self.hand.pinch(whole, self.piece, spot)
        else:
            self.hand.take(whole, spot)


@dataclass
class Lift(_Grip):
    """The handle that carries a piece over the others."""

    whole: Movable

    def grab(self, at: complex) -> None:
        """It comes up to the hand."""
        self.hand.take(self.whole, self.whole.centre, lifted=True)
        if at:
            self.move(at)


@dataclass
class Twist(_Grip):
    """The handle that turns a piece about its middle."""

    whole: Movable

    def grab(self, at: complex) -> None:
        self._centre = self.whole.centre
        self._bearing = heading_of(self.camera.to_table(at) - self._centre)
        self.hand.take(self.whole, self._centre)

    def move(self, at: complex) -> None:
        bearing = heading_of(self.camera.to_table(at) - self._centre)
        self.hand.turn(turn_to(self._bearing, bearing))
        self._bearing = bearing

    def nudge(self, way: complex) -> None:
        self.hand.turn(15 * way.real - way.imag)


@dataclass
class Fetch(_Grip):
    """The handle of a new thing from the tray."""

    kind: str

    def grab(self, at: complex) -> None:
        area = self.camera.area
        start = self.camera.to_table(at or complex(*area.bottomleft))
        thing = self.hand.board.fetch(item(self.kind, start))
        self.hand.take(thing, thing.centre, lifted=True)
        self.move(at or middle(area))

    def cancel(self) -> None:
        self.hand.over_the_tray = True
        self.drop()


@dataclass(kw_only=True, eq=False, repr=False)
class Outline(Target):
    """A target with its piece's own outline."""

    piece: Piece
    camera: Camera

    def distance(self, at: complex) -> float:
        spot = self.camera.to_table(at)
        far = abs(spot - self.piece.at) - self.piece.reach
        return max(0, (far if far > 8 else self.piece.distance(spot)) - 6)
