"""What the free table and the course editor have in common: a loose board, a tray and a history."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from games.faults import BadSetup
from games.match import Seat
from games.worms.course import MOST_THINGS, Course
from games.worms.guide import guide
from sprites.palette import PAINTS
from worm_race.engine.canvas import LEFT, RIGHT, Canvas
from worm_race.engine.dialog import MenuDialog, MenuItem
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.screen import floating
from worm_race.tables.worms.board import table_camera
from worm_race.tables.worms.characters import Mood
from worm_race.tables.worms.free import knobs, tray
from worm_race.tables.worms.free.board import LooseBoard, Movable
from worm_race.tables.worms.free.grips import Hand, Outline, Slide
from worm_race.tables.worms.free.layout import Layout, Touch, touches
from worm_race.tables.worms.marks import draw_no_touch_ring
from worm_race.tables.worms.pathfinder import AsyncPathfinder
from worm_race.tables.worms.scenery import DENSITY
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import steps_to_go
from worm_race.words.seats import seat_colours, seat_name

_ASK_EVERY = 0.15  # seconds between looks at the ways, while things move


class LooseTable(Scene):
    """A scene in which pieces are pushed about. Each layout that comes to rest can be undone."""

    has_bodies = True
    heading: str
    """At the start of the bar, yet to be translated."""
    of_a_match = False
    """Whether it lies over a match or a replay, which waits."""

    def __init__(self, stage: Stage, layout: Layout, seats: Sequence[Seat]) -> None:
        """There are `seats` for as many worms as there may come to be."""
        super().__init__(stage)
        colours = seat_colours("worms", seats)
        self.seats, self.paints = seats, [PAINTS[colour] for colour in colours]
        self.camera, self.pathfinder = table_camera(), AsyncPathfinder(stage.worker)
        self.refusal: BadSetup | None = None
        self._history, self._place = [layout], 0
        self._moving: Layout | None = None
        self._since_asking = 0.0
        self._shut_at: complex | None = None
        self._touches: list[Touch] = []
        self._build(layout)

    @property
    def layout(self) -> Layout:
        """As it last came to rest."""
        return self._history[self._place]

    @property
    def names(self) -> list[str]:
        return [
            seat_name("worms", seat, p.name)
            for seat, p in zip(self.seats, self.paints, strict=True)
        ]

    @property
    def legend_at(self) -> complex:
        return bar.legend_spot(self.stage.canvas, self.prompt())

    @abstractmethod
    def asking(self) -> Prompt:
        """The bar's title and usual advice, with the buttons that lead on."""

    @abstractmethod
    def subject(self) -> FRect:
        """What the camera should frame."""

    @abstractmethod
    def menu_items(self) -> list[MenuItem]:
        """The menu's own buttons."""

    def new_board(self, layout: Layout) -> LooseBoard:
        return LooseBoard(self.stage, self.paints, layout, self.camera)

    def changed(self, layout: Layout) -> None:
        """The pieces lie so now, at rest or not."""

    def mat_buttons(self) -> list[Button]:
        """The small buttons after the worms' mats."""
        return []

    def mat(self, seat: int) -> tray.WormMat:
        known, steps = self.pathfinder.planned, ""
        if known and seat in known.race.seats:
            count = known.steps_to_go(seat)
            steps = _("no way through") if count is None else steps_to_go(count)
        mood = self.board.mood(seat, self._mood(seat))
        barred = self.layout.barred[seat]
        return tray.WormMat(self.paints[seat], mood, self.names[seat], steps, barred, None)

    def prompt(self) -> Prompt:
        prompt, controller = self.asking(), self.stage.input
        for name, label, way in [("redo", _("Redo"), 1), ("undo", _("Undo"), -1)]:
            button = Button(name=name, label=label, icon=name, shortcut=name, guarded=False)
            moving = way < 0 and self._moving
            button.enabled = bool(moving) or 0 <= self._place + way < len(self._history)
            button.press = partial(self._go, way)
            prompt.controls.insert(0, button)
        for control in prompt.controls:
            control.enabled &= not controller.holding
        if controller.carrying:
            prompt.hint = _("Now click or tap where it should go.")
        elif controller.hot in knobs.ADVICE and not controller.holding:
            prompt.hint = _(knobs.ADVICE[controller.hot])
        elif self.refusal:
            prompt.alarm = explain(self.refusal, self.names)
        elif self._shut_at is not None:
            prompt.alarm = _("There is no way through. Move something near the cross.")
        elif self._touches:
            one, other = (self.names[seat] for seat in self._touches[0].seats)
            touch = _("{name} and {other} touch. In a race, worms never do.")
            prompt.hint = touch.format(name=one, other=other)
        return prompt

    def lay(self, layout: Layout) -> None:
        """As a step that can be undone."""
        self.rest()
        self._remember(layout)
        self._show(layout)

    def rest(self) -> None:
        """Whatever still slides gets there at once."""
        while not self.board.world.asleep and not self.hand.holding:
            self.update(0.1)

    def arrange(self) -> None:
        canvas = self.stage.canvas
        top = bar.bar_box(canvas).bottom + 8
        area = FRect(0, top, canvas.box.width, canvas.box.height - top - tray.HEIGHT)
        self.camera.arrange(area, self.subject())

    def zoom(self, factor: float, at: complex) -> None:
        self.camera.zoom_by(factor, at)

    def back(self) -> None:
        """Work is not thrown away by one press."""
        self.rest()
        shown = self.stage.physics.shown
        physics = _("Hide the physics") if shown else _("Show the physics")
        *own, leave = self.menu_items()
        items = [
            MenuItem("resume", _("Back to the table"), lambda: None, "play"),
            MenuItem("clear", _("Clear away the things"), self._clear, "bin"),
            *own,
            MenuItem("show physics", physics, self.stage.physics.toggle, "joints"),
            leave,
        ]
        self.stage.push(MenuDialog(self.stage, self.draw, _("Menu"), items))

    def update(self, seconds: float) -> bool:
        board, awake = self.board, not self.board.world.asleep
        changed = board.update(seconds)
        if awake:
            self._follow(seconds)
        asked = self._moving or self.layout
        if self.pathfinder.update(seconds, self.layout.race, asked.race):
            changed, self._shut_at = True, self._tightest()
        self.camera.cuts = self.stage.settings.calm
        held = self.stage.input.holding and self.stage.input.pointer is not None
        return self.camera.follow(self.subject(), seconds, held) | changed

    def targets(self) -> list[Target]:
        canvas, prompt, hand = self.stage.canvas, self.prompt(), self.hand
        unchoose = partial(setattr, hand, "chosen", None)
        table = Target(
            name="table", box=canvas.box, press=unchoose, handle=self.camera, ground=True
        )
        room, buttons = len(self.board.clutter) < MOST_THINGS, self.mat_buttons()
        return [
            table,
            *self._grips(),
            *(knobs.knobs(hand, hand.chosen) if hand.chosen and not hand.holding else ()),
            Target(name="panel", box=bar.whole_box(canvas, prompt)),
            *(
                Target(name="rail", box=box, ground=True)
                for box in tray.rails(canvas, len(buttons))
            ),
            *tray.things(canvas, hand, room),
            *tray.worms(canvas, list(map(self.mat, self.layout.race.seats)), buttons),
            *prompt.controls,
            *self._corners(),
        ]

    def draw(self, canvas: Canvas) -> None:
        board, table, controller = self.board, self.camera.view(canvas), self.stage.input
        board.draw_ground(canvas)
        self.draw_under(canvas)
        board.draw_things(canvas)
        pointer = None if controller.pointer is None else self.camera.to_table(controller.pointer)
        board.draw_worms(canvas, list(map(self._mood, range(len(board.worms)))), pointer)
        for _seats, spots in self._touches:
            for spot in spots:
                draw_no_touch_ring(table, spot)
            table.picture("dice/bang", sum(spots) / 2, 1.1 * DENSITY)
        if self.hand.chosen and not self.hand.holding:
            knobs.draw_leader(canvas, self.hand, self.hand.chosen)
        if self.stage.physics.shown:
            board.draw_physics(canvas)
        if (cause := self.refusal.facts["at"] if self.refusal else self._shut_at) is not None:
            board.draw_cause(canvas, cause)
        bar.draw_bar(canvas, self.prompt(), None, _(self.heading))
        for box in tray.rails(canvas, len(self.mat_buttons())):
            canvas.chrome("rail", box, 16)

    def draw_under(self, canvas: Canvas) -> None:
        """What is marked on the table top."""

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_lifted(canvas)
        if self.hand.holding:
            worms_held = (
                n for n, one in enumerate(self.board.loose_worms) if one == self.hand.chosen
            )
            glove = f"table/glove-{self.paints[next(worms_held, 0)].name}"
            self.camera.view(canvas).picture(glove, self.hand.at, DENSITY, 0.85)

    def _build(self, layout: Layout) -> None:
        self.board = self.new_board(layout)
        self.hand = Hand(self.board)
        self._moving, self._touches = None, touches(layout.worms)
        self._untouched = True
        """Whether the pieces are as they were laid. Jammed ones may creep, and that is no step."""

    def _show(self, layout: Layout) -> None:
        self.hand.chosen = self.refusal = self._shut_at = None
        if self.board.fits(layout):
            self.board.glide_to(layout)
            self._untouched = True
        else:
            self._build(layout)
        self.changed(layout)

    def _follow(self, seconds: float) -> None:
        """Keep up with pieces that are on the move, or have just stopped."""
        board, self._since_asking = self.board, self._since_asking + seconds
        lying = ([one.at for one in chain.segments if not one.height] for chain in board.worms)
        self._touches = touches(list(lying))
        self._untouched &= not self.hand.holding and board.fits(self.layout)
        if board.gliding or self._untouched:
            self._moving = None if self._untouched else self._moving
            return
        if board.world.asleep and not self.hand.holding:
            self._moving = None
            self._remember(board.layout())
            self.changed(self.layout)
        elif not self._moving or self._since_asking > _ASK_EVERY:
            self._moving, self._since_asking = board.layout(), 0
            self.refusal = self._shut_at = None
            self.changed(self._moving)

    def _remember(self, layout: Layout) -> None:
        if layout != self.layout:
            self._history[self._place + 1 :] = [layout]
            self._place += 1

    def _go(self, way: int) -> None:
        self.rest()
        self._place = max(0, min(self._place + way, len(self._history) - 1))
        self._show(self.layout)

    def _clear(self) -> None:
        course, layout = self.layout.course, self.layout
        self.lay(
            Layout(Course(course.name, course.gate, course.finish), layout.worms, layout.barred)
        )

    def _tightest(self) -> complex | None:
        """Where the way is shut, if no worm has one."""
        known = self.pathfinder.settled
        if self._moving or not known or known.race != self.layout.race or any(known.ways):
            return None
        table = known.race.table
        return guide(table.things, table.line).tightest(table.worms[0][0])

    def _mood(self, seat: int) -> Mood:
        if any(seat in touch.seats for touch in self._touches):
            return Mood.GLARING
        head = self.board.worms[seat].segments[0]
        if head.height > 0.5:
            return Mood.SHOCKED
        held = self.hand.holding and self.hand.chosen and head in self.hand.chosen.pieces
        return Mood.EAGER if held else Mood.CALM

    def _grips(self) -> list[Target]:
        """A first click only brings out the knobs. The focus stops once at each whole."""
        board, hand, grips = self.board, self.hand, list[Target]()
        for whole in [
            board.gate,
            Movable("line", (board.strip.piece,)),
            *board.clutter,
            *board.loose_worms,
        ]:
            first_click = not (self.stage.input.by_keys or whole == hand.chosen)
            for number, piece in enumerate(board.grips(whole)):
                grips.append(
                    Outline(
                        name=f"{whole.name} part {number}" if number else whole.name,
                        box=board.box(piece.at, min(piece.reach, 14)),
                        piece=piece,
                        camera=self.camera,
                        round=True,
                        ground=bool(number) and self.stage.input.by_keys,
                        press=partial(setattr, hand, "chosen", whole) if first_click else None,
                        handle=Slide(hand, whole, piece),
                    )
                )
        return grips

    def _corners(self) -> list[Widget]:
        canvas, camera = self.stage.canvas, self.camera
        menu = floating("menu", _("Menu"), self.back, "menu")
        if camera.by_hand:
            view = floating("view", _("Follow the pieces"), camera.restore, "eye")
        else:
            view = floating("view", _("Whole table"), camera.show_all, "eye")
        left = [floating("return", _("Back to the match"), self.stage.pop, "back"), menu]
        bar.place_in_corner(canvas, left := left if self.of_a_match else [menu], LEFT)
        bar.place_in_corner(canvas, [view], RIGHT)
        return [*left, view]
