"""A person's crawl: X's number if it is due, then the steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from games.contract import Move
from games.live import LiveDraft
from games.worms import judge, rules
from games.worms.judge import Obstacle
from games.worms.moves import NUMBERS, Choose, Face, Reverse, Step
from games.worms.outlook import best_crawl
from games.worms.paths import landings
from games.worms.race import Phase, View, open_numbers
from games.worms.table import RADIUS, STEP, next_spot
from sprites.palette import ACCENT, INK, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.targets import Handle, Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table.prompt import Prompt
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture
from worm_race.tables.worms import poses as pose
from worm_race.tables.worms import standings
from worm_race.tables.worms.board import Bead, Pose
from worm_race.tables.worms.dice import face_button
from worm_race.tables.worms.trail import Trail
from worm_race.tables.worms.turn import TurnContext, WormTurn
from worm_race.words import _, ngettext
from worm_race.words.faults import explain


class Crawling(WormTurn):
    """The turn in which a worm crawls."""

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], context: TurnContext
    ) -> None:
        super().__init__(table, draft, context)
        self.trail = Trail(draft, self.camera)
        self._heard = len(draft.played)

    @property
    def _choosing(self) -> bool:
        return self.planned.phase is Phase.CHOOSE and not self.draft.complete

    def prompt(self) -> Prompt:
        if self._choosing:
            return self._choice()
        trail = self.trail
        controls: list[Widget] = [
            *self.undo_buttons(),
            Button(name="crawl", label=_("Crawl!"), press=self._confirm, main=True),
        ]
        if can_reverse := trail.open and rules.can_reverse(self.planned):
            turn_round = partial(self.lay, Reverse(self.seat))
            controls.insert(
                0, Button(name="reverse", label=_("Reverse"), press=turn_round, shortcut="r")
            )
        prompt = Prompt(self._title(), self._hint(can_reverse), self.seat, controls)
        if obstacle := self._obstacle():
            prompt.alarm = explain(rules.step_refusal(self.seat, obstacle), self.roster.names)
        return prompt

    def targets(self) -> list[Target]:
        if self._choosing:
            return []
        box = partial(self.context.board.box, radius=RADIUS + 2)
        ghosts = [
            Target(
                name=f"ghost {number}",
                box=box(spot),
                press=partial(self._click, partial(self.lay, *moves)),
                handle=_Bend(self, moves),
                round=True,
                guarded=True,
            )
            for number, (spot, moves) in enumerate(self._offer(), 1)
        ]
        head, *body = self.trail.worm
        # Whoever grabs the body means the head.
        grips = [
            Target(name="body", box=box(spot), handle=self.trail, round=True, ground=True)
            for spot in body
        ]
        pick_up = partial(self._click, partial(self.input.pick_up, self.trail))
        grip = Target(
            name="head", box=box(head), press=pick_up, handle=self.trail, round=True, arrow=-1j
        )
        return [*grips, grip, *ghosts]

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        worm = self.trail.worm
        if not (self.trail.open or self._choosing):
            return Gesture("crawl", clears=True)
        match moves:
            case [Choose(self.seat, number), *_] if self._choosing and number in NUMBERS:
                return Gesture(f"face {number}", says=_("Hint: pick {n}").format(n=number))
            case [Reverse(self.seat), *_] if self.trail.open and rules.can_reverse(self.planned):
                return Gesture("reverse")
            case [Step(self.seat, heading), *_] if self.trail.open and heading in range(360):
                if judge.step_obstacle(self.planned.table, self.seat, heading):
                    return Gesture(path=[next_spot(worm, heading)])
                steps = takewhile(lambda m: isinstance(m, Step) and m.seat == self.seat, moves)
                return Gesture("head", landings(worm, steps))
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        """The numbered ghosts take a hint's way, so Crawl! does as it says."""
        return Gesture("crawl") if self.trail.open and not self._choosing else self.gesture(moves)

    @property
    def takes_hints(self) -> bool:
        return self.trail.open or self._choosing

    def click_table(self) -> None:
        self.trail.aim_at(self._step_towards())
        self.trail.step()

    def update(self, seconds: float) -> bool:
        if self._heard != (laid := len(self.draft.played)):
            self._heard = laid
            self.context.board.sound("click")
        if not self.input.holding:
            self.trail.aim_at(self._step_towards())
        return self.trail.update(seconds)

    def draw(self, canvas: Canvas, poses: list[Pose]) -> None:
        board, trail = self.context.board, self.trail
        held = trail.held
        poses[self.seat] = pose.drafted(self.settled.table.worms[self.seat], trail.worm, held)
        board.draw_ground(canvas, self.settled.table)
        board.draw_line(canvas, self.settled.table.line)
        standings.draw_detours(canvas, self.context, self.seat)
        self._draw_offer(canvas)
        if trail.open:
            board.disc(canvas, trail.worm[0], RADIUS + 5.2, WHITE)
            board.disc(canvas, trail.worm[0], RADIUS + 4, ACCENT)
        board.draw_worms(canvas, poses, self.settled.table.line)
        standings.draw_counts(canvas, self.context, self.planned, self.seat)
        if held is not None:
            board.draw_bead(self.camera.view(canvas), Bead(held, opacity=0.6), self.seat)
            board.ring(canvas, held, RADIUS, WHITE)
        if obstacle := self._obstacle():
            board.draw_cause(canvas, obstacle.at)

    def _obstacle(self) -> Obstacle | None:
        """A pointer that is only passing by, far from the head, has not been refused anything."""
        controller, camera = self.input, self.camera
        far = (
            controller.pointer
            and abs(camera.to_table(controller.pointer) - self.trail.worm[0]) > 3 * STEP
        )
        return None if far and not controller.holding else self.trail.obstacle

    def _step_towards(self) -> complex | None:
        """Where the pointer is, if a click there means one step that way.

        The head's and the ghosts' targets are larger than they look, and cover the very ring
        where a step lands. They are for dragging; a click has to be nearer the mark.
        """
        controller, board = self.input, self.context.board
        if controller.pointer is None or not self.trail.open:
            return None
        spot = board.camera.to_table(controller.pointer)
        if controller.hot == "head":
            return spot if abs(spot - self.trail.worm[0]) > 0.75 * STEP else None
        for number, (ghost, _moves) in enumerate(self._offer(), 1):
            if controller.hot == f"ghost {number}":
                return spot if abs(spot - ghost) > (RADIUS + 2 if number > 1 else 3) else None
        return spot if controller.hot == "table" else None

    def _click(self, on_the_mark: Callable[[], None]) -> None:
        if self._step_towards() is None:
            on_the_mark()
        else:
            self.click_table()

    def lay(self, *moves: Move) -> None:
        """Each move is a choice of its own, so that Undo takes back one step."""
        planned = [*self.draft.moves, *moves]
        # The draft adds forced moves by itself, and they may be among these.
        while len(done := self.draft.moves) < len(planned):
            self.draft.add(planned[len(done)])

    def _confirm(self) -> None:
        if self.trail.open:
            self.lay(*(self._crawl() or best_crawl(self.planned)))
        self.confirm()

    def _crawl(self) -> tuple[Move, ...]:
        """A hint's way on from the draft, or else the path finder's, if that has come."""
        known = self.context.pathfinder.planned
        found = known.crawl if known and known.race == self.planned else ()
        return (tuple(self.advised) or found) if self.trail.open else ()

    def _offer(self) -> list[tuple[complex, tuple[Move, ...]]]:
        """Each offered ghost, with the moves that lead up to it."""
        crawl = self._crawl()
        ways = [crawl[:count] for count, move in enumerate(crawl, 1) if isinstance(move, Step)]
        return list(zip(landings(self.trail.worm, crawl), ways, strict=True))

    def _draw_offer(self, canvas: Canvas) -> None:
        board, known = self.context.board, self.context.pathfinder.planned
        if not known or not known.crawl or not self.trail.open or known.race.mover != self.seat:
            return
        # An answer that is a moment old is drawn too, so that the ghosts don't flicker in a drag.
        worm, way = known.race.table.worms[self.seat], known.ways[self.seat]
        ghosts, steps_left = landings(worm, known.crawl), known.race.steps_left
        if self.advised and tuple(self.advised) != known.crawl:
            ghosts, steps_left = landings(self.trail.worm, self.advised), self.planned.steps_left
        elif way:
            board.draw_way(canvas, landings(worm, way.moves)[len(ghosts) :], WHITE)
        hot, on_the_mark = self.input.hot, self.trail.held is None
        hovered = int(hot.removeprefix("ghost ")) if hot.startswith("ghost ") and on_the_mark else 0
        taken = sum(isinstance(move, Step) for move in self.draft.moves)
        style = Style(10 * board.camera.zoom, INK, bold=True)
        for number, spot in enumerate(ghosts, 1):
            board.disc(canvas, spot, RADIUS, ACCENT if number <= hovered else WHITE, 0.85)
            board.ring(canvas, spot, RADIUS, self.roster.paints[self.seat].colour, 0.8)
            count = taken + self.planned.steps_left - steps_left + number
            canvas.text(str(count), board.camera.to_screen(spot), style, CENTRE)

    def _choice(self) -> Prompt:
        paint, free = self.roster.paints[self.seat], open_numbers(self.settled.bids)
        dice: list[Widget] = [
            face_button(Face(n), paint, n in free, partial(self._choose, n)) for n in NUMBERS
        ]
        title = _("{name}: pick how far to crawl").format(name=self.name)
        hint = _("X may take any number that nobody bid. After the crawl you swing the line.")
        return Prompt(title, hint, self.seat, dice)

    def _choose(self, number: int) -> None:
        self.attempt(Choose(self.seat, number))

    def _title(self) -> str:
        if not self.trail.open:
            return _("{name}: press Crawl!").format(name=self.name)
        left = self.planned.steps_left
        title = ngettext("{name}: {n} step left", "{name}: {n} steps left", left)
        return title.format(name=self.name, n=left)

    def _hint(self, can_reverse: bool) -> str:
        moves, table = self.draft.moves, self.planned.table
        if judge.touches_line(table, self.trail.worm[0]):
            return _("This path touches the finish line, and wins!")
        if not self.trail.open:
            return _("Your path is ready. Undo takes a step back.")
        if self.input.holding and self.input.pointer is None:
            return _("Left and right steer, up takes a step, down takes one back.")
        if self.input.by_keys and not can_reverse:
            return _("Press Crawl! to follow the numbers. Or press ↑ to steer the head yourself.")
        if can_reverse:
            return _(
                "Press Crawl! to follow the numbers. Or Reverse, since something is straight ahead."
            )
        if moves and isinstance(moves[-1], Reverse):
            return _("Your head is at the other end now. Press Crawl! to follow the numbers.")
        if len(moves) == 1 and isinstance(moves[0], Choose) and not self.draft.can_undo:
            only = _("{n} is the only number left for X. Drag your worm's head, or press Crawl!")
            return only.format(n=moves[0].number)
        return _(
            "Press Crawl! to follow the numbers. Or drag your worm's head, or click step by step."
        )


@dataclass(frozen=True)
class _Bend(Handle):
    """The handle of a ghost. It accepts the path up to the one before, and draws on from there."""

    crawling: Crawling
    moves: tuple[Move, ...]

    def grab(self, at: complex) -> None:
        self.crawling.lay(*self.moves[:-1])

    def move(self, at: complex) -> None:
        self.crawling.trail.move(at)

    def nudge(self, way: complex) -> None:
        self.crawling.trail.nudge(way)

    def drop(self) -> None:
        self.crawling.trail.drop()
