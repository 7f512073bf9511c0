"""A person's crawl: X's number if it is due, then the steps."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from games.contract import Move
from games.live import LiveDraft
from games.worms import judge, rules
from games.worms.judge import Obstacle
from games.worms.moves import NUMBERS, Choose, Face, Reverse, Step
from games.worms.outlook import best_crawl
from games.worms.race import Phase, View, open_numbers
from games.worms.table import RADIUS, STEP, next_spot
from sprites.palette import SAND
from worm_race.engine import devices
from worm_race.engine.canvas import Canvas
from worm_race.engine.physics.pokes import prod
from worm_race.engine.targets import Handle, Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table.prompt import Prompt
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture
from worm_race.tables.worms import framing, marks, standings
from worm_race.tables.worms.characters import Spot
from worm_race.tables.worms.dice import face_button
from worm_race.tables.worms.grips import BlockedHeadGrip, GripAfter, HeadGrip, TailGrip, carrying
from worm_race.tables.worms.help import NOTHING
from worm_race.tables.worms.route import Route
from worm_race.tables.worms.steps import Steps
from worm_race.tables.worms.turn import QUICKLY, TurnContext, WormTurn
from worm_race.words import _, ngettext
from worm_race.words.faults import explain

_BY_ITSELF, _BY_HAND = 0.2, 0.1  # seconds for each of several steps, and for a person's own
_BEYOND_REACH = 3  # steps, past which a click is not meant for this crawl
_WARY = 1.0
_PRACTISED = 2  # steps, after which the quicker ways are told
_BESIDE = 2.6 * STEP  # from the head, within which a click is a step, whatever lies there
_NEAR = 2.2 * RADIUS  # to the tail, within which a press has only missed it


class Crawling(WormTurn):
    """The turn in which a worm crawls."""

    steered = True

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], context: TurnContext
    ) -> None:
        super().__init__(table, draft, context)
        self.steps = Steps(draft)
        self.tail = TailGrip(self.steps, self.camera)
        self._head = HeadGrip(self.steps, self.camera)
        self._route = Route(self, self.steps)
        self._stage, self._pace = table.stage, QUICKLY
        self._wary = _WARY if context.board.poked_lately else 0
        """Seconds for which a click is still likely to have been meant as a poke."""
        self._stepped: tuple[int, complex | None] = 0, self.input.pointer
        """The steps so far, and where the pointer was at the last one."""
        self._last_aim: float | None = None
        self.close_up: FRect | None = None
        """What the camera frames, once the tail has been carried."""
        self._lifted = False

    @property
    def choosing(self) -> bool:
        return self.planned.phase is Phase.CHOOSE and not self.draft.complete

    @property
    def lets_the_camera_move(self) -> bool:
        return self.tail.held and self.input.pointer is None

    def prompt(self) -> Prompt:
        if self.choosing:
            return self._choice()
        steps = self.steps
        controls: list[Widget] = [
            *self.undo_buttons(),
            Button(
                name="crawl",
                label=_("Crawl for me"),
                press=self._crawl_for_me,
                colour=SAND,
                shortcut="auto",
                enabled=steps.open,
                automatic=True,
            ),
            Button(
                name="done", label=_("Done"), press=self.confirm, main=True, enabled=not steps.open
            ),
        ]
        if steps.can_reverse:
            turn_round = partial(steps.lay, Reverse(self.seat))
            reverse = Button(name="reverse", label=_("Reverse"), press=turn_round, shortcut="r")
            controls.insert(0, reverse)
        prompt = Prompt(self._title(), self._hint(), self.seat, controls, slim=True)
        prompt.progress = steps.taken, steps.taken + self.planned.steps_left * steps.open
        if obstacle := self._obstacle():
            prompt.alarm = explain(rules.step_refusal(self.seat, obstacle), self.roster.names)
            if self.tail.hand and not self.roster.teaching:
                prompt.alarm += " " + _("It will stop short.")
        return prompt

    def targets(self) -> list[Target]:
        if self.choosing:
            return super().targets()
        steps, box = self.steps, partial(self.context.board.box, radius=RADIUS + 2)
        head, *body, tail = steps.worm
        beads = self.context.board.worms[self.seat].segments[1:-1]
        # Whoever grabs the body means the nearer end, but no mere click may undo steps.
        grips = [
            Target(
                name="body",
                box=box(spot),
                press=partial(prod, bead, spot) if steps.laid else None,
                handle=self.tail if index > 1 and steps.open else self._head,
                round=True,
                ground=True,
            )
            for index, (spot, bead) in enumerate(zip(body, beads, strict=True))
        ]
        grip: Handle = self._head
        lifted = grip
        if steps.can_reverse:
            grip = BlockedHeadGrip(steps, self.camera, self.tail, self._head)
            lifted = GripAfter(self.tail.lift_head, self.tail)
        lift = partial(self._click, partial(self.input.pick_up, lifted))
        lead = Target(name="head", box=box(head), press=lift, handle=grip, round=True)
        lead.ground = self.input.pointer is None  # keys steer the tail, so the focus passes it by
        if not steps.open:
            return [*super().targets(), *grips, lead]
        beside = Target(
            name="beside",
            box=box(head, radius=_BESIDE),
            press=self.click_table,
            round=True,
            ground=True,
            guarded=True,
        )
        carry = Target(name="tail", box=box(tail), handle=self.tail, round=True, arrow=-1j)
        near = Target(
            name="near tail", box=box(tail, radius=_NEAR), handle=self.tail, round=True, ground=True
        )
        ghosts = [
            Target(
                name=f"ghost {number}",
                box=box(spot),
                press=partial(self._click, partial(self._follow, moves)),
                handle=GripAfter(partial(steps.lay, *moves[:-1]), self._head),
                round=True,
                guarded=True,
            )
            for number, (spot, moves) in enumerate(self._route.ghosts(), 1)
        ]
        key = Target(
            name="key C", shortcut="c", press=self._crawl_for_me, guarded=True, automatic=True
        )
        return [*super().targets(), key, near, beside, *grips, carry, lead, *ghosts]

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        steps = self.steps
        if not (steps.open or self.choosing):
            return Gesture("done", clears=True)
        match moves:
            case [Choose(self.seat, number), *_] if self.choosing and number in NUMBERS:
                return Gesture(f"face {number}", says=_("Hint: pick {n}").format(n=number))
            case [Reverse(self.seat), Step(self.seat, heading), *_] if steps.can_reverse:
                return Gesture("head", [steps.worm[1], *carrying(steps.worm[::-1], heading)], 1.2)
            case [Reverse(self.seat), *_] if steps.can_reverse:
                return Gesture("reverse")
            case [Step(self.seat, heading), *_] if steps.open and heading in range(360):
                way, refused = carrying(steps.worm, heading), heading not in steps.free
                if abs(way[-1] - steps.worm[-1]) < STEP:  # so short a carry puts the tail back
                    return None if refused else Gesture("head", [next_spot(steps.worm, heading)])
                return Gesture("tail", way, 0.5, pushes=refused)
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        """A hint's way is numbered on the table, and "Crawl for me" takes it."""
        if self.steps.open and not self.choosing:
            return Gesture("crawl", says=_("Hint: follow the numbers"))
        return self.gesture(moves)

    @property
    def takes_hints(self) -> bool:
        return self.steps.open or self.choosing

    @property
    def tried(self) -> Move | None:
        aim = self.steps.aim
        if aim is not None and self.input.busy and self._obstacle():
            return Step(self.seat, round(aim) % 360)
        return super().tried

    def click_table(self) -> None:
        if self._wary <= 0:
            self._pace = _BY_HAND
            self.steps.aim_at(self._step_towards())
            self.steps.step()

    def undo(self) -> None:
        if self.remote:  # at the screen, any press has put the tail down already
            self.input.reset()
        self._pace, undone, self.tail.turned_back = QUICKLY, self.tail.turned_back, False
        if not undone:
            super().undo()

    def update(self, seconds: float) -> bool:
        board, steps, tail = self.context.board, self.steps, self.tail
        if tail.held and not steps.open:
            self.input.put_down()
        if tail.held or self._head.held:
            self._pace = QUICKLY
        else:
            steps.aim_at(self._step_towards())
        self._close_in()
        chain, self._wary = board.worms[self.seat], self._wary - seconds
        if tail.update(seconds) and (obstacle := tail.against):
            board.shove(obstacle.at, by=chain.segments[-1], start=steps.worm[0])
        if self._stepped[0] != steps.taken:
            self._stepped = steps.taken, self.input.pointer
        board.lay(self.planned.table, self._pace / max(1, self._stage.speed))
        chain.carry(tail.hand, passes=[board.strip.piece])
        if tail.held or (chain.moving and self._pace != QUICKLY):
            board.gloves.crawler, board.gloves.heading = self.seat, tail.seated or 0
        was, self._last_aim = self._last_aim, steps.aim
        return was != steps.aim

    def draw_under(self, canvas: Canvas) -> None:
        steps, table = self.steps, self.camera.view(canvas)
        chain = self.context.board.worms[self.seat]
        if self._head.held:
            marks.draw_invitation(table, steps.worm[0])
        if not steps.open:
            return
        if self.context.help() != NOTHING and chain.face.piece is chain.segments[0]:
            marks.draw_fan(table, self.planned.table, self.seat)
        hot = self.input.hot
        on_a_ghost = hot.startswith("ghost ") and steps.aim is None
        self._route.draw(canvas, lit=int(hot.removeprefix("ghost ")) if on_a_ghost else 0)
        if self.tail.held:
            marks.draw_gap(table, steps.worm[-1])
        elif not (self._head.held or chain.segments[-1].drive):
            marks.draw_invitation(table, steps.worm[-1])

    def draw_carry(self, table: Canvas) -> None:
        """Where the segment comes from, and where it would land."""
        if self.tail.hand:
            tail = self.context.board.worms[self.seat].segments[-1]
            marks.draw_carry(table, self.steps.worm, Spot(tail.at, tail.height).seen)
        if (landing := self.steps.landing) is not None:
            marks.draw_landing(table, landing)

    def draw_over(self, canvas: Canvas) -> None:
        board = self.context.board
        standings.draw_counts(canvas, self.context, self.planned, self.seat)
        if obstacle := self._obstacle():
            if obstacle.seat is not None and obstacle.seat != self.seat:
                rival = [piece.at for piece in board.worms[obstacle.seat].segments]
                nearest = min(rival, key=lambda spot: abs(spot - obstacle.at))
                marks.draw_no_touch_ring(self.camera.view(canvas), nearest)
            else:
                board.draw_cause(canvas, obstacle.at)

    def _close_in(self) -> None:
        """Once, when no pointer is aiming: as keys lift the tail, or after a first carry."""
        self._lifted |= self.tail.held
        stepped = self.steps.laid and not self.input.holding
        due = self._lifted and self.steps.open and (stepped or self.lets_the_camera_move)
        if due and not (self.close_up or self.camera.cuts or self.roster.teaching):
            known = self.context.pathfinder.planned
            pointed = self.input.pointer is not None
            self.close_up = framing.for_carrying(self.planned, known, self.camera, pointed)

    def _obstacle(self) -> Obstacle | None:
        """A pointer that is passing by, or lies where it took a step, has been refused nothing."""
        pointer = self.input.pointer
        if pointer and pointer == self._stepped[1] and not self.input.holding:
            return None
        if self.tail.hand:
            return None if self.tail.seated is None else self.steps.obstacle
        far = pointer and abs(self.camera.to_table(pointer) - self.steps.worm[0]) > 3 * STEP
        return None if far and not self._head.held else self.steps.obstacle

    def _step_towards(self) -> complex | None:
        """Where the pointer is, if a click there means one step that way.

        The head's and the ghosts' targets are larger than they look, and cover the very ring
        where a step lands. A click has to be nearer the mark to mean them.
        """
        controller = self.input
        if controller.pointer is None or controller.holding or not self.steps.open:
            return None
        spot = self.camera.to_table(controller.pointer)
        if abs(spot - self.steps.worm[0]) > (self.planned.steps_left + _BEYOND_REACH) * STEP:
            return None
        if controller.hot == "head":
            return spot if abs(spot - self.steps.worm[0]) > 0.6 * STEP else None
        for number, (ghost, _moves) in enumerate(self._route.ghosts(), 1):
            if controller.hot == f"ghost {number}":
                return spot if abs(spot - ghost) > (RADIUS + 2 if number > 1 else 3) else None
        return spot if controller.hot in ("table", "beside") else None

    def _click(self, on_the_mark: Callable[[], None]) -> None:
        if self._step_towards() is None:
            on_the_mark()
        else:
            self.click_table()

    def _crawl_for_me(self) -> None:
        self._follow(self._route.moves or best_crawl(self.planned))

    def _follow(self, moves: Sequence[Move]) -> None:
        self._pace = _BY_ITSELF
        self.steps.lay(*moves)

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
        if not (self.steps.open or self.input.carrying):
            wins = self.planned.outcome and self.seat in self.planned.outcome.winners
            done = _("{name}: press Done to win!") if wins else _("{name}: press Done")
            return done.format(name=self.name)
        left = self.planned.steps_left
        title = ngettext("{name}: {n} step left", "{name}: {n} steps left", left)
        return title.format(name=self.name, n=left)

    def _hint(self) -> str:
        moves, steps = self.draft.moves, self.steps
        if judge.touches_line(self.planned.table, steps.worm[0]):
            return _("You touch the finish line, and win!")
        if not steps.open:
            return _("Or undo, to try another way.")
        if self.tail.held and self.input.pointer is None:
            return _("Left and right steer, up steps, down undoes.")
        if self.tail.held:
            return _("Put it down by the head. It lands in the ring.")
        if moves and isinstance(moves[-1], Reverse):
            return _("Your tail is now your head. Crawl on from there.")
        if self.input.device == devices.KEYBOARD:  # as it is after a secret bid
            return _("Carry your tail to the head, or press ↑ to pick it up.")
        if self.input.by_keys:
            return _("Press ↑ to pick up your tail.")
        if steps.can_reverse:
            return _("Go round it, or click your head to reverse.")
        if len(moves) == 1 and isinstance(moves[0], Choose) and not self.draft.can_undo:
            return _("Only {n} is left for X. Carry your tail to the head.").format(
                n=moves[0].number
            )
        if steps.laid >= _PRACTISED:
            return _("Quicker: flick your tail, or drag your head along.")
        return _("Carry your tail to the head, or click beside the head.")
