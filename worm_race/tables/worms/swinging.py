"""A person's swing of the finish line."""

from collections.abc import Sequence
from dataclasses import replace

from games.contract import Move
from games.live import LiveDraft
from games.worms import rules
from games.worms.moves import Leave, Swing
from games.worms.race import Race, View
from worm_race.engine.canvas import Canvas
from worm_race.engine.devices import CONFIRM
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table.prompt import Prompt
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture
from worm_race.tables.worms import standings
from worm_race.tables.worms.goalposts import Goalposts
from worm_race.tables.worms.strip import Aim
from worm_race.tables.worms.turn import QUICKLY, TurnContext, WormTurn
from worm_race.words import _
from worm_race.words.faults import explain


class Swinging(WormTurn):
    """The turn in which the line is swung."""

    steered = True

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], context: TurnContext
    ) -> None:
        super().__init__(table, draft, context)
        self.posts = Goalposts(context.board, self.settled.table, self._dropped)
        self._leaving, self._cap = False, table.stage.devices.cap

    @property
    def planned(self) -> Race:
        return replace(self.settled, table=self.settled.table.with_line(self.posts.landing))

    @property
    def tried(self) -> Move | None:
        aim = self.posts.aim
        return Swing(self.seat, aim.pin, round(aim.degrees)) if aim and aim.obstacle else None

    def prompt(self) -> Prompt:
        swung, controller = self.draft.complete, self.input
        title = _("{name}: drag a finish post")
        hint = _("Bring the line nearer to you, or take it away from the others.")
        if controller.by_keys:
            title = _("{name}: swing the finish line")
        if controller.by_keys and not (swung or self.posts.held):
            key = self._cap(controller.device, CONFIRM)
            hint = _("Choose a post, and press {key} to pick it up.").format(key=key)
        elif self.posts.held and controller.pointer is None:
            hint = _("Left and right turn the line; up and down turn it finely.")
        elif self.posts.held:
            hint = _("The other post stays pinned. Worms, things and the edge stop the swing.")
        elif swung:
            title = _("{name}: press Done to keep this swing")
            hint = _("Or try again. Only one swing counts.")
        controls: list[Widget] = [
            *self.undo_buttons(),
            Button(name="leave", label=_("Don't swing"), press=self._leave),
            Button(name="done", label=_("Done"), press=self.confirm, main=True, enabled=swung),
        ]
        prompt = Prompt(title.format(name=self.name), hint, self.seat, controls)
        if obstacle := self.posts.aim and self.posts.aim.obstacle:
            prompt.alarm = explain(rules.swing_refusal(obstacle), self.roster.names)
        return prompt

    def targets(self) -> list[Target]:
        return [*super().targets(), *([] if self._leaving else self.posts.targets())]

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        match moves:
            case _ if self.draft.complete:
                return Gesture("done", clears=True)
            case [Leave(self.seat), *_]:
                return Gesture("leave")
            case [Swing(self.seat, pin, degrees), *_] if 0 < abs(degrees) < 360:
                line, parts = self.settled.table.line, abs(degrees) // 6 + 1
                turns = (degrees * part / parts for part in range(1, parts + 1))
                path = [line.swung(pin, turn).post(pin.other) for turn in turns]
                says = _("Hint: drag the ringed post along the dots")
                seconds = 0.6 + abs(degrees) / 120
                return Gesture(f"post {pin.other.value}", path, seconds, says=says, pushes=True)
        return None

    def update(self, seconds: float) -> bool:
        board, aim = self.context.board, self.posts.aim
        board.lay(self.settled.table, QUICKLY, aim)
        if aim and self.posts.held:
            board.gloves.pinning = self.seat, self.settled.table.line.post(aim.pin)
            board.gloves.pulls = self.remote
        if self._leaving and not board.strip.swinging:
            self.confirm(Leave(self.seat))
        return self._leaving

    def draw_under(self, canvas: Canvas) -> None:
        self.posts.draw(canvas, self.input.hot)

    def draw_over(self, canvas: Canvas) -> None:
        standings.draw_counts(canvas, self.context, self.settled, None)
        self.posts.draw_cause(canvas)
        if not (self.posts.aim or self.advised or self.input.by_keys or self.remote):
            line = self.settled.table.line
            top = min(line.a, line.b, key=lambda post: post.imag)
            canvas.tag(_("Drag a post"), self.camera.to_screen(top - 22j) - 16j)

    def _dropped(self) -> None:
        self.draft.clear()
        if (aim := self.posts.aim) and aim.landing:
            self.draft.add(Swing(self.seat, aim.pin, aim.landing))

    def undo(self) -> None:
        self.draft.clear()
        self.posts.aim = None

    def redo(self) -> None:
        self.draft.redo()
        self._leaving = False
        if isinstance(swing := self.draft.moves[-1], Swing):
            self.posts.aim = Aim(self.settled.table, swing.pin, swing.degrees)

    def _leave(self) -> None:
        """Once the line is seen to be back in its place."""
        self.undo()
        self._leaving = True
