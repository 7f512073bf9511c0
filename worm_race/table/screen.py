"""Any game's table with the seats, the bar and the result round it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pygame import FRect

from games.contract import Outcome
from games.faults import Illegal
from games.live import LiveMatch
from sprites.palette import ACCENT, WHITE
from worm_race.engine.canvas import Canvas
from worm_race.engine.confetti import draw_confetti
from worm_race.engine.geometry import union
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table import bar, mats
from worm_race.table.chance_turn import ChanceTurn
from worm_race.table.entry import AnyEntry
from worm_race.table.pacer import Pacer
from worm_race.table.playback import EventMotion, Playback
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Teachable
from worm_race.table.turn import Turn
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of


def floating(name: str, label: str, press: Callable[[], None], icon: str = "") -> Button:
    """A button that lies over the table, and works whatever is going on."""
    button = Button(name=name, label=label, press=press, icon=icon, inset=5, floats=True)
    button.guarded, button.interrupts = False, True
    return button


class TableScreen(Scene):
    """A live match on its table: what a match, a replay, a demo and a picture have in common."""

    has_bodies = True

    def __init__(
        self, stage: Stage, entry: AnyEntry, live: LiveMatch[Any], teaching: bool = False
    ) -> None:
        """In `teaching`, people keep no secrets from each other, and nothing confirms itself."""
        super().__init__(stage)
        self.entry, self.live, self.match = entry, live, live.match
        self.roster = Roster(live, teaching)
        self.playback = Playback(live, entry.tabletop.presentation, self._seconds, stage.sound)
        self.table: Tabletop[Any, Turn[Any]] = entry.tabletop(stage, self.playback, self.roster)
        self.pacer = Pacer(live, self.table, self.may_ask, ask_forced=teaching)
        self.chance = ChanceTurn(live, self.table)
        self.cuts = False
        """Whether the camera jumps, whatever the settings."""
        self.shows_physics = False
        """Whether it draws the bodies, whatever the stage does."""
        self.close_up: Sequence[str] = ()
        """Places that the camera frames instead of the table's subject."""
        self._refused: tuple[Illegal | None, str] = None, ""

    def may_ask(self) -> bool:
        """Whether a person who is due may have a turn at the screen."""
        return True

    @property
    def refusal(self) -> Illegal | None:
        return self.table.turn.refusal if self.table.turn else None

    @property
    def tally(self) -> list[int]:
        """Each seat's wins, where they are counted."""
        return []

    @property
    def input_context(self) -> Hashable:
        prompt = self.prompt()
        main = [control.name for control in prompt.controls if control.main]
        turn = self.table.turn
        asked = turn, turn and turn.input_context, self.chance.input_context
        return *asked, prompt.banner, prompt.curtain, *main

    @property
    def legend_at(self) -> complex:
        return bar.legend_spot(self.stage.canvas, self.prompt())

    def prompt(self) -> Prompt:
        prompt = self.result(outcome) if (outcome := self.playback.outcome) else self.asking()
        if prompt.slim:
            short = all(len(name) <= bar.SHORT_NAME for name in self.roster.names)
            prompt.slim = short and not self.stage.settings.large_text
        if self.refusal:
            prompt.alarm = explain(self.refusal, self.roster.names)
        if self.stage.input.carrying:
            prompt.hint = _("Now click or tap where it should go.")
            for control in prompt.controls:
                control.enabled = False
        return prompt

    def asking(self) -> Prompt:
        prompt = self.chance.prompt() or self.table.prompt()
        if (turn := self.table.turn) and turn.remote:
            title = _("{name}'s turn").format(name=turn.name)
            return replace(prompt, title=title, hint=_("Use the pad on your phone."), controls=[])
        return prompt

    def result(self, outcome: Outcome) -> Prompt:
        winners = outcome.winners
        title = _("{who} wins!") if len(winners) == 1 else _("{who} share the win!")
        announcement = self.table.announcement(outcome)
        title = announcement.title or title.format(who=all_of(map(self.roster.name, winners)))
        seat = winners[0] if len(winners) == 1 else None
        return Prompt(title, announcement.why, seat, banner=title if announcement.banner else "")

    def buttons(self, prompt: Prompt) -> list[Widget]:
        """Those that lie over the table, in their places."""
        if not self.table.camera.by_hand:
            return []
        # In place of the round's number, since anywhere else it would cover some of the table.
        view = floating("view", _("Show all"), self.table.camera.restore)
        view.box, view.inset = bar.round_box(self.stage.canvas, prompt), bar.INSET
        return [view]

    def table_places(self) -> Mapping[str, FRect]:
        """What a demo can point at on the table, in the table's own measures."""
        return self.table.places() if isinstance(self.table, Teachable) else {}

    def places(self) -> dict[str, FRect]:
        """All that a demo can point at."""
        canvas, on_screen = self.stage.canvas, self.table.camera.box_on_screen
        seats, prompt = mats.boxes(canvas, len(self.match.seats)), self.prompt()
        for seat, box in enumerate(seats):
            if self.table.mat(seat).warning:
                box.union_ip(box.move(0, -mats.WARNING))
        return {
            "bar": bar.whole_box(canvas, prompt).clip(bar.bar_box(canvas)),
            "round": bar.round_box(canvas, prompt),
            **{f"seat {number}": box for number, box in enumerate(seats, 1)},
            **{name: on_screen(box) for name, box in self.table_places().items()},
        }

    def table_area(self) -> FRect:
        """What the bar and the mats leave of the screen."""
        canvas = self.stage.canvas
        # With room for a second line of advice.
        top = bar.bar_box(canvas).bottom + 22 * canvas.growth**2
        bottom = mats.boxes(canvas, 1)[0].top
        bottom -= 0 if self.table.presentation.tall else mats.WARNING
        return FRect(0, top, canvas.box.width, bottom - top)

    def arrange(self) -> None:
        self.pacer.update_turn()
        self.table.camera.arrange(self.table_area(), self._framed())

    def closed(self) -> None:
        self.pacer.stop()
        self.live.close()

    def update(self, seconds: float) -> bool:
        camera, controller = self.table.camera, self.stage.input
        camera.cuts = self.stage.settings.calm or self.cuts
        changed = self.playback.update(seconds) | self.pacer.update() | self.table.update(seconds)
        changed |= self.chance.update()
        self._forget_refusal()
        if camera.by_hand and controller.focus:
            for target in self._on_table():
                if target.name == controller.focus and not camera.area.colliderect(target.box):
                    camera.restore()
        turn = self.table.turn
        held = controller.holding and not (turn and turn.lets_the_camera_move)
        return camera.follow(self._framed(), seconds, held) | changed

    def targets(self) -> list[Target]:
        canvas, prompt = self.stage.canvas, self.prompt()
        if prompt.curtain:
            bar.place_controls(canvas, prompt)
            return [*prompt.controls]
        # Nothing is pressed through the bar or the mats. Measuring the bar places its controls.
        panels = [Target(name="panel", box=bar.whole_box(canvas, prompt), puts_back=True)]
        for seat, box in enumerate(mats.boxes(canvas, len(self.match.seats))):
            mat = self.table.mat(seat)
            mats.place_controls(canvas, box, mat)
            under = Target(name=f"seat {seat + 1}", box=box, press=mat.press, guarded=True)
            under.interrupts = bool(mat.press)
            panels += [under, *mat.controls]
        on_table = [*self._on_table(), *self.chance.targets()]
        return [*on_table, *panels, *prompt.controls, *self.buttons(prompt)]

    def draw(self, canvas: Canvas) -> None:
        prompt = self.prompt()
        paint = None if prompt.seat is None else self.roster.paints[prompt.seat]
        if prompt.curtain:
            bar.draw_curtain(canvas, prompt, paint)
            return
        self.draw_table(canvas)
        outcome, tally, seats = self.playback.outcome, self.tally, len(self.match.seats)
        if prompt.banner:
            about = outcome.winners if outcome else [] if prompt.seat is None else [prompt.seat]
            self._draw_banner(canvas, prompt.banner, about)
        for seat, box in enumerate(mats.boxes(canvas, seats)):
            mat, wins = self.table.mat(seat), tally[seat] if tally else 0
            acting = seat in outcome.winners if outcome else seat == prompt.seat
            mat = replace(mat, status="") if outcome else mat
            mats.draw_mat(canvas, box, self.roster, seat, mat, acting, wins)
        self.table.draw_over(canvas)
        self.chance.draw(canvas)
        # A draft may reach into the next round, which has not begun until it is confirmed.
        view = self.playback.view if self.table.turn else self.playback.shown
        heading = _("Round {n}").format(n=self.live.game.round_of(view))
        bar.draw_bar(canvas, prompt, paint, "" if self.table.camera.by_hand else heading)

    def draw_table(self, canvas: Canvas) -> None:
        """With its confetti, and nothing round it."""
        self.table.camera.draw(canvas, self.table.draw)
        if self.shows_physics or self.stage.physics.shown:
            self.table.draw_physics(canvas)
        if (outcome := self.playback.outcome) and not self.stage.settings.calm:
            colours = [self.roster.paints[seat].colour for seat in outcome.winners * 2]
            spot = self.table.announcement(outcome).spot
            draw_confetti(canvas, spot, [*colours, ACCENT, WHITE], self.playback.celebrated)

    def zoom(self, factor: float, at: complex) -> None:
        self.table.camera.zoom_by(factor, at)

    def back(self) -> None:
        """Only a screen that has a way out offers one."""

    def finish_animation(self) -> bool:
        skipped = self.playback.skip()
        self.pacer.update_turn()
        return skipped

    def _seconds(self, motion: EventMotion[Any]) -> float:
        return self.table.seconds(motion, self.stage.speed)

    def _framed(self) -> FRect:
        places = self.table_places() if self.close_up else {}
        boxes = [places[name] for name in self.close_up if name in places]
        return union(boxes).inflate(40, 40) if boxes else self.table.subject()

    def _on_table(self) -> list[Target]:
        turn, camera = self.table.turn, self.table.camera
        turn = None if turn and turn.remote else turn
        ground = Target(
            name="table",
            box=self.stage.canvas.box,
            press=turn.click_table if turn else None,
            handle=camera if not turn or turn.pans or camera.by_hand else None,
            ground=True,
            guarded=True,
        )
        return [ground, *(turn.targets() if turn else []), *self.table.targets()]

    def _draw_banner(self, canvas: Canvas, text: str, about: Sequence[int] = ()) -> None:
        """It is `about` those seats."""
        camera = self.table.camera
        subject, pieces = (
            [camera.box_on_screen(box) for seat in seats for box in self.table.mat(seat).on_table()]
            for seats in (about, range(len(self.match.seats)))
        )
        bar.draw_banner(canvas, text, camera.area, subject, pieces)

    def _forget_refusal(self) -> None:
        """Once the pointer goes on to something else, what that would do matters more."""
        controller = self.stage.input
        if self.refusal is not self._refused[0]:
            self._refused = self.refusal, controller.hot
        elif (
            controller.hot != self._refused[1]
            and (controller.on_a_control or controller.focus)
            and self.table.turn
        ):
            self.table.turn.refusal = None
