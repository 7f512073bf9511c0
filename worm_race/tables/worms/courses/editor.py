"""The course editor: the free table with the worms kept at the gate, and each one's way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from games.faults import BadSetup
from games.match import Seat
from games.worms.course import Course
from games.worms.courses import LANES
from games.worms.table import GAP, RADIUS, direction
from sprites.palette import Paint
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import MenuItem
from worm_race.engine.geometry import box_round
from worm_race.engine.physics.world import Drive, Material, Piece, Pose
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button
from worm_race.table.prompt import Prompt
from worm_race.tables.worms import scenery
from worm_race.tables.worms.board import draw_way
from worm_race.tables.worms.free import knobs
from worm_race.tables.worms.free.board import LooseBoard, Movable
from worm_race.tables.worms.free.layout import Layout
from worm_race.tables.worms.free.scene import LooseTable
from worm_race.tables.worms.free.tidy import tidied_course
from worm_race.words import N_, _

_FAIR = 3  # steps between lanes; any bid makes up for that
_MIDDLE = -60  # of the room that five worms need, from the middle of the start line
_ROOM = [
    corner - _MIDDLE
    for corner in [-126 - 81j, -6 - 106j, 6 - 106j, 6 + 106j, -6 + 106j, -126 + 81j]
]


class _Riding(Drive):
    """The drive of a piece that lies on another, and meets nothing itself."""

    holds = False


class _GateBoard(LooseBoard):
    """A board whose gate is one body, with room for five worms, on which worms and posts ride."""

    def __init__(
        self, stage: Stage, paints: Sequence[Paint], layout: Layout, camera: Camera
    ) -> None:
        super().__init__(stage, paints, layout, camera)
        self._riders = [*self.posts, *self.beads]
        for piece in self._riders:
            _Riding(piece)
            piece.set_solid(False)
        material, pose = Material("stick", 200, turns=True), _room(layout.course)
        self.room = Piece(self.world, _ROOM, GAP + 1.5, pose, material)
        self.world.fenced.add(self.room)
        self._offsets = [(one.at - pose.at) / direction(pose.heading) for one in self._riders]

    @property
    def gate(self) -> Movable:
        return Movable("gate", (self.room,))

    @property
    def loose_worms(self) -> list[Movable]:
        return []

    def layout(self) -> Layout:
        return Layout.at_the_gate(super().layout().course, len(self.worms))

    def update(self, seconds: float) -> bool:
        if changed := super().update(seconds):
            at, heading = self.room.pose
            for piece, offset in zip(self._riders, self._offsets, strict=True):
                piece.place(Pose(at + offset * direction(heading)))
                piece.height = self.room.height
        return changed

    def homes(self, layout: Layout) -> dict[Piece, Pose]:
        homes = super().homes(layout) | {self.room: _room(layout.course)}
        return {piece: pose for piece, pose in homes.items() if piece not in self._riders}


def _room(course: Course) -> Pose:
    return Pose(complex(*course.gate[:2]) + _MIDDLE * direction(course.gate[2]), course.gate[2])


class Editor(LooseTable):
    """The scene in which a course is laid out."""

    heading = N_("Course")

    def __init__(
        self,
        stage: Stage,
        course: Course,
        seats: Sequence[Seat],
        save: Callable[[Scene, Course], None] = lambda scene, course: None,
        keep: Callable[[Course], None] = lambda course: None,
    ) -> None:
        """`keep` is told each new layout, and the first one again if the work is thrown away."""
        super().__init__(stage, Layout.at_the_gate(course, len(seats)), seats)
        self._first, self._save, self._keep = course, save, keep

    @property
    def course(self) -> Course:
        """As it last came to rest."""
        return self.layout.course

    def new_board(self, layout: Layout) -> LooseBoard:
        return _GateBoard(self.stage, self.paints, layout, self.camera)

    def asking(self) -> Prompt:
        hint = _("The start and the line move too. Click a piece to lift it or turn it.")
        save = Button(name="save", label=_("Save"), press=self._finish, main=True)
        prompt = Prompt(_("Drag things from the tray"), hint, None, [save])
        known = self.pathfinder.planned
        steps = [way.steps for way in known.ways if way] if known else []
        if steps and (gap := max(steps) - min(steps)) > _FAIR and not self.hand.holding:
            unfair = _("Unfair: the lanes' steps differ by {n}. Try turning the worms' start.")
            prompt.alarm = unfair.format(n=gap)
        return prompt

    def subject(self) -> FRect:
        return self.camera.bounds

    def menu_items(self) -> list[MenuItem]:
        label = _("Back") if self.course == self._first else _("Leave without saving")
        return [MenuItem("leave", label, self._throw_away, "door")]

    def changed(self, layout: Layout) -> None:
        self._keep(layout.course)

    def draw_under(self, canvas: Canvas) -> None:
        """The lanes that other seats would take stay in sight, since they must stay free."""
        known, table = self.pathfinder.planned, self.camera.view(canvas)
        at, heading = self.board.gate.pieces[0].pose
        corners = tuple(at + _ROOM[index] * direction(heading) for index in (4, 5, 0, 1))
        if len(self.seats) < LANES:
            scenery.draw_outline(table, corners)
        for trail, paint in zip(known.trails if known else (), self.paints, strict=False):
            draw_way(canvas, self.camera, trail, paint.colour)

    def _finish(self) -> None:
        self.rest()
        try:
            self._save(self, tidied_course(self.course))
        except BadSetup as refusal:
            self.refusal = refusal

    def _throw_away(self) -> None:
        self._keep(self._first)
        self.stage.pop()


class ShownEditor(Editor):
    """The editor in a demo: closed in on the course, with no buttons and no glove of its own."""

    def __init__(self, stage: Stage, course: Course, laid: int, seats: Sequence[Seat]) -> None:
        """Only so many of the course's things are `laid` yet."""
        so_far = Course(course.name, course.gate, course.finish, course.things[:laid])
        super().__init__(stage, so_far, seats)
        table = course.table(len(seats))
        spots = [table.line.a, table.line.b, *(spot for worm in table.worms for spot in worm)]
        things = [box_round(thing.corners, thing.radius) for thing in table.things]
        self._whole = box_round(spots, RADIUS).unionall(things).inflate(40, 40)

    def subject(self) -> FRect:
        return self._whole

    def prompt(self) -> Prompt:
        return replace(super().prompt(), controls=[])

    def targets(self) -> list[Target]:
        shown = (target for target in super().targets() if not isinstance(target, Button))
        return [target for target in shown if target.name not in knobs.ADVICE]

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_lifted(canvas)
