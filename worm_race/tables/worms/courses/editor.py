"""The course editor: the same table with physics on, and every lane's way as things move."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from games.faults import BadSetup
from games.worms.course import MOST_THINGS, Course, start_of
from games.worms.courses import LANES, TRAY
from games.worms.guide import guide
from games.worms.race import Race
from games.worms.table import HEIGHT, WIDTH, direction
from sprites.palette import PAINTS, WHITE
from worm_race.engine.canvas import LEFT, RIGHT, Canvas
from worm_race.engine.geometry import box_at
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted, place_row
from worm_race.tables.worms import scenery
from worm_race.tables.worms.board import draw_way, table_camera
from worm_race.tables.worms.characters import draw_still_worm
from worm_race.tables.worms.courses import bars
from worm_race.tables.worms.courses.grips import Fetch, Grip, Slide, Twist, paint_knob
from worm_race.tables.worms.courses.world import CourseWorld, Piece
from worm_race.tables.worms.pathfinder import AsyncPathfinder
from worm_race.tables.worms.things import draw_thing
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.seats import BY_COLOUR

_ASK_EVERY = 0.15  # seconds between looks at the ways, while things move
_HARDEST = 1500  # millimetres a second


class Editor(Scene):
    """The scene in which a course is laid out."""

    def __init__(
        self,
        stage: Stage,
        course: Course,
        finish: Callable[["Editor"], None] | None = None,
        changed: Callable[[Course], None] = lambda course: None,
    ) -> None:
        """`finish` is asked to save the course. Without it, this is only a demo's picture.

        `changed` is told each new layout, and the first one again if the work is thrown away.
        """
        super().__init__(stage)
        self._paints = [PAINTS[colour] for colour in BY_COLOUR]
        self.pathfinder = AsyncPathfinder(stage.worker)
        self.camera, self.finish = table_camera(), finish
        self._changed = changed
        self._history, self._place = [course], 0
        self._carried: tuple[str, complex] | None = None
        self._leaving, self._since_asking = False, 0.0
        self._chosen: Piece | None = None
        self._refusal: BadSetup | None = None
        self._shut_at: complex | None = None
        self._lay(course)

    @property
    def course(self) -> Course:
        """As it last came to rest."""
        return self._history[self._place]

    @property
    def fault(self) -> tuple[str, complex | None]:
        """Why it can't be raced, and where. Nothing if it can."""
        known = self.pathfinder.settled
        if self._refusal:
            return explain(self._refusal), self._refusal.facts["at"]
        if known and known.race.table == self._table and None in known.ways:
            return _("There is no way through. Move something near the cross."), self._shut_at
        return "", None

    @property
    def input_context(self) -> Hashable:
        return self._leaving

    def arrange(self) -> None:
        screen = self.stage.canvas.box
        self.camera.arrange(
            FRect(0, bars.HEAD, screen.width, screen.height - bars.HEAD - bars.FOOT),
            FRect(0, 0, WIDTH, HEIGHT),
        )

    def zoom(self, factor: float, at: complex) -> None:
        self.camera.zoom_by(factor, at)

    def back(self) -> None:
        """Work is not thrown away by one press."""
        if (self._place or self.world.moving) and not self._leaving:
            self._leaving = True
        elif self.finish:
            self._changed(self._history[0])
            super().back()

    def update(self, seconds: float) -> bool:
        world = self.world
        if changed := world.update(seconds):
            self._refusal, self._since_asking = None, self._since_asking + seconds
            if self._since_asking > _ASK_EVERY:
                self._table, self._since_asking = world.course().table(LANES), 0
                self._changed(world.course())
            if world.knock > 60:
                self.stage.sound("knock", min(1, world.knock / _HARDEST))
            if not world.moving:
                self._remember(world.course())
        settled, planned = (Race(table, (None,) * LANES) for table in (self._rested, self._table))
        if self.pathfinder.update(seconds, settled, planned):
            changed, known = True, self.pathfinder.settled
            if known and None in known.ways:
                table = known.race.table
                self._shut_at = guide(table.things, table.line).tightest(
                    table.worms[known.ways.index(None)][0]
                )
        changed |= self.camera.follow(self.camera.bounds, seconds, self.stage.input.holding)
        return changed

    def targets(self) -> list[Target]:
        canvas, tray, buttons = self.stage.canvas, self._tray(), self._buttons()
        y, right = canvas.box.bottom - bars.FOOT / 2 - 4, canvas.box.right - 14
        left = place_row(canvas, tray, complex(14, y), LEFT, gap=4).right
        place_row(canvas, buttons, complex(right, y), RIGHT, gap=6, room=right - left - 16)
        pan = self.camera if self.camera.by_hand else None
        table = Target(name="table", box=canvas.box, handle=pan, ground=True)
        return [table, *self._grips(), *tray, *buttons]

    def draw(self, canvas: Canvas) -> None:
        world, onto = self.world, self.camera.view(canvas)
        table, known = world.bare_course().table(LANES), self.pathfinder.planned
        scenery.draw_table_top(canvas, self.camera)
        scenery.draw_start_line(onto, *(posts := [post.corners[0] for post in table.gate]))
        for post in posts:
            scenery.draw_start_post(onto, post)
        for worm, paint in zip(table.worms, self._paints, strict=True):
            draw_still_worm(onto, paint, worm)
        scenery.draw_line(onto, table.line)
        for piece in world.things:
            draw_thing(onto, piece.outline, piece.at, piece.heading)
        for trail, paint in zip(known.trails if known else (), self._paints, strict=False):
            draw_way(canvas, self.camera, trail, paint.colour)
        if self._chosen:
            canvas.line(self.camera.to_screen(self._chosen.at), self._knob(self._chosen), WHITE, 2)
        reason, at = self.fault
        if at is not None:
            canvas.forbid(self.camera.to_screen(at))
        if self._leaving:
            reason = _("This course is not saved. Go back again to lose it.")
        bars.draw(canvas, known, reason, self.stage.input.carrying)

    def draw_over(self, canvas: Canvas) -> None:
        if self._carried:
            draw_thing(self.camera.view(canvas), bars.OUTLINES[self._carried[0]], self._carried[1])

    def _grips(self) -> list[Target]:
        world, camera, by_keys = self.world, self.camera, self.stage.input.by_keys
        pieces = {"gate": world.gate, "line": world.line}
        pieces |= {f"thing {number}": piece for number, piece in enumerate(world.things, 1)}
        grips: list[Target] = [
            Grip(
                name=name,
                box=camera.box_on_screen(box_at(piece.at, 28, 28)),
                piece=piece,
                camera=camera,
                round=True,
                # A first click only brings out the knob.
                press=None if by_keys or piece is self._chosen else partial(self._choose, piece),
                handle=Slide(world, camera, piece, self._choose),
            )
            for name, piece in pieces.items()
            if piece is self._chosen or not self.stage.input.holding
        ]
        if self._chosen:
            twist = Twist(world, camera, self._chosen, self._choose)
            grips.append(
                Painted(
                    name="turn",
                    box=box_at(self._knob(self._chosen), 40, 40),
                    paint=paint_knob,
                    handle=twist,
                    round=True,
                    guarded=False,
                )
            )
        return grips

    def _tray(self) -> list[Painted]:
        carry = partial(setattr, self, "_carried")
        return [
            Painted(
                name=kind,
                box=FRect(0, 0, 74, 74),
                paint=partial(bars.paint_kind, kind),
                handle=Fetch(self.world, self.camera, None, self._choose, kind, carry),
                enabled=len(self.world.things) < MOST_THINGS,
                round=True,
            )
            for kind in TRAY
        ]

    def _buttons(self) -> list[Button]:
        chosen = self._chosen
        rows: list[tuple[str, str, Callable[[], object], object]] = [
            ("undo", _("Undo"), partial(self._go, -1), self._place),
            ("redo", _("Redo"), partial(self._go, 1), self._place < len(self._history) - 1),
            ("remove", _("Remove"), self._remove, chosen and chosen.kind is not None),
            ("clear", _("Clear all"), self._clear, self.world.things),
            ("close", _("Don't save") if self._leaving else _("Back"), self.back, True),
            ("save", _("Save"), self._save, not (self._refusal or self.stage.input.holding)),
        ]
        return [
            Button(
                name=name,
                label=label,
                press=press,
                enabled=bool(enabled),
                shortcut=name,
                main=name == "save",
                guarded=name == "close",
            )
            for name, label, press, enabled in rows
        ]

    def _knob(self, piece: Piece) -> complex:
        away = min(piece.reach, 140) if piece.kind is not None or piece is self.world.line else 30
        knob = self.camera.to_screen(piece.at + away * direction(piece.heading)) + 26 * direction(
            piece.heading
        )
        return complex(*box_at(knob, 44, 44).clamp(self.camera.area).center)

    def _choose(self, piece: Piece | None) -> None:
        self._chosen, self._leaving = piece, False

    def _lay(self, course: Course) -> None:
        self.world, self._chosen = CourseWorld(course), None
        self._rest(course)

    def _rest(self, course: Course) -> None:
        self._table = self._rested = course.table(LANES)
        self._refusal, self._shut_at = None, None
        self._changed(course)
        try:
            start_of(course, LANES)
        except BadSetup as refusal:
            self._refusal = refusal

    def _remember(self, course: Course) -> None:
        if course != self.course:
            self._history[self._place + 1 :] = [course]
            self._place += 1
        self._rest(course)

    def _save(self) -> None:
        if self.world.moving:
            for _tick in range(20):  # whatever still slides comes to rest first
                self.world.update(0.1)
            self._remember(self.world.course())
        if self.finish and not self._refusal:
            self.finish(self)

    def _go(self, way: int) -> None:
        self._place += way
        self._lay(self.course)

    def _remove(self) -> None:
        if self._chosen:
            self.world.remove(self._chosen)
            self._chosen = None

    def _clear(self) -> None:
        self._remember(self.world.bare_course())
        self._lay(self.course)
