"""Any game's table with the seats, the bar and the result round it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from games.contract import Outcome
from games.faults import Illegal
from games.match import Match
from sprites.palette import ACCENT, INK, PAPER, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.confetti import Confetti
from worm_race.engine.geometry import middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table import bar, seat_cards
from worm_race.table.flow import Flow
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.sources import Source, onlookers
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, ngettext
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of
from worm_race.workers import InlineExecutor

_CORNER = FRect(12, seat_cards.TOP, seat_cards.CORNER_ROOM - 18, 54)


def floating(name: str, label: str, press: Callable[[], None]) -> Button:
    """A button that lies over the table, and works whatever is going on."""
    return Button(
        name=name, label=label, press=press, colour=INK, lift=2, guarded=False, interrupts=True
    )


class TableScreen(Scene):
    """What a match, a demo and a picture have in common."""

    def __init__(
        self, stage: Stage, match: Match, sources: Mapping[int, Source], teaching: bool = False
    ) -> None:
        """In `teaching`, people keep no secrets from each other, and nothing confirms itself."""
        super().__init__(stage)
        self.match = match
        self.roster = Roster(match, open=teaching)
        self.entry = ENTRIES[match.game.name]
        tabletop = self.entry.tabletop
        self.flow = Flow(match, sources, tabletop.shows_drafts, tabletop.in_seat_order, teaching)
        self.table = tabletop(stage, self.flow, self.roster)
        self.cuts = False
        """Whether the camera jumps, whatever the settings."""
        self._confetti: Confetti | None = None
        self._refused: tuple[Illegal | None, str] = None, ""

    @property
    def tally(self) -> list[int]:
        """Each seat's wins, where they are counted."""
        return []

    @property
    def input_context(self) -> Hashable:
        prompt = self.prompt()
        main = [control.name for control in prompt.controls if control.main]
        turn = self.table.turn
        return turn, turn and turn.input_context, prompt.banner, prompt.curtain, *main

    def prompt(self) -> Prompt:
        prompt = self.result(outcome) if (outcome := self.flow.outcome) else self.asking()
        if self.flow.refusal:
            prompt.alarm = explain(self.flow.refusal, self.roster.names)
        if self.stage.input.carrying:
            prompt.hint = _("Now click or tap where it should go.")
            for control in prompt.controls:
                control.enabled = False
        return prompt

    def asking(self) -> Prompt:
        return self.table.prompt()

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
        view.box, view.colour = _CORNER, PAPER
        return [view]

    def corner_button(self, name: str, label: str, press: Callable[[], None]) -> Button:
        button = floating(name, label, press)
        button.box = _CORNER.move_to(right=self.stage.canvas.box.right - _CORNER.left)
        return button

    def jump(self, match: Match, count: int) -> None:
        """Show a match as it stood after that many moves, at once."""
        self.match.follow(match, count)
        self.flow.restart()
        self.table.restart()
        self._confetti = None

    def places(self) -> dict[str, FRect]:
        """All that a demo can point at."""
        canvas, on_screen = self.stage.canvas, self.table.camera.box_on_screen
        cards = seat_cards.card_boxes(canvas, len(self.match.seats))
        for seat, box in enumerate(cards):
            box.height += 24 * bool(self.table.card(seat).warning)  # which hangs under it
        return {
            "bar": bar.bar_box(canvas),
            "round": _CORNER,
            **{f"seat {number}": box for number, box in enumerate(cards, 1)},
            **{name: on_screen(box) for name, box in self.table.places().items()},
        }

    def arrange(self) -> None:
        canvas = self.stage.canvas
        top, bottom = seat_cards.TOP + seat_cards.HEIGHT + 22, bar.bar_box(canvas).top - 4
        self.table.arrange(FRect(0, top, canvas.box.width, bottom - top))

    def update(self, seconds: float) -> bool:
        speed, calm = self.stage.speed, self.stage.settings.calm
        self.table.camera.cuts = calm or self.cuts
        changed = self.flow.update(seconds, lambda motion: self.table.seconds(motion, speed))
        changed |= self.table.update(seconds) | self.table.celebrate(seconds)
        while self.flow.began:
            if sound := self.table.sounds.get(type(self.flow.began.pop().event)):
                self.stage.sound(sound)
        self._forget_refusal()
        self._keep_focus_in_sight()
        if (outcome := self.flow.outcome) and self.table.celebrate(0) and not self._confetti:
            self.stage.sound("fanfare")
            colours = [self.roster.paints[seat].colour for seat in outcome.winners]
            self._confetti = Confetti(
                self.table.announcement(outcome).spot, [*colours * 2, ACCENT, WHITE]
            )
        return bool(self._confetti and self._confetti.update(seconds)) or changed

    def targets(self) -> list[Target]:
        canvas, prompt = self.stage.canvas, self.prompt()
        bar.place_controls(canvas, prompt)
        if prompt.curtain:
            return [*prompt.controls]
        # Nothing is pressed through the bar or the cards.
        panels = [Target(name="panel", box=box) for box in (bar.bar_box(canvas), _CORNER)]
        for seat, box in enumerate(seat_cards.card_boxes(canvas, len(self.match.seats))):
            look = self.table.card_action(seat)
            panels.append(
                Target(name=f"seat {seat + 1}", box=box, press=look, interrupts=bool(look))
            )
        return [*self.table.targets(), *panels, *prompt.controls, *self.buttons(prompt)]

    def draw(self, canvas: Canvas) -> None:
        prompt = self.prompt()
        paint = None if prompt.seat is None else self.roster.paints[prompt.seat]
        if prompt.curtain:
            bar.draw_curtain(canvas, prompt, paint)
            return
        self.table.draw(canvas)
        if self._confetti and not self.stage.settings.calm:
            self._confetti.draw(canvas)
        if not self.table.camera.by_hand:
            canvas.panel(_CORNER, INK, _CORNER.height / 2, lift=2)
            style = Style(19, PAPER, bold=True)
            heading = _("Round {n}").format(n=self.table.round_of(self.table.shown_view()))
            canvas.text(heading, middle(_CORNER), style, CENTRE, _CORNER.width - 14)
        outcome, tally, seats = self.flow.outcome, self.tally, len(self.match.seats)
        if prompt.banner:
            about = outcome.winners if outcome else [] if prompt.seat is None else [prompt.seat]
            self._draw_banner(canvas, prompt.banner, about)
        for seat, box in enumerate(seat_cards.card_boxes(canvas, seats)):
            card, wins = self.table.card(seat), tally[seat] if tally else 0
            acting = seat in outcome.winners if outcome else seat == prompt.seat
            if outcome:
                won = ngettext("{n} win", "{n} wins", wins).format(n=wins)
                card = replace(card, status=won if tally else "")
            seat_cards.draw_card(canvas, box, self.roster, seat, card, acting, wins)
        bar.draw_bar(canvas, prompt, paint)

    def zoom(self, factor: float, at: complex) -> None:
        self.table.camera.zoom_by(factor, at)

    def back(self) -> None:
        """Only a screen that has a way out offers one."""

    def finish_animation(self) -> bool:
        return self.flow.skip()

    def _draw_banner(self, canvas: Canvas, text: str, about: Sequence[int] = ()) -> None:
        """It is `about` those seats."""
        camera = self.table.camera
        subject, pieces = (
            list(map(camera.box_on_screen, self.table.pieces(seats)))
            for seats in (about, range(len(self.match.seats)))
        )
        bar.draw_banner(canvas, text, camera.area, subject, pieces)

    def _keep_focus_in_sight(self) -> None:
        camera, focus = self.table.camera, self.stage.input.focus
        for target in self.table.targets() if camera.by_hand and focus else ():
            if target.name == focus and not camera.area.colliderect(target.box):
                camera.restore()

    def _forget_refusal(self) -> None:
        """Once the hand goes on to something else, what that would do matters more."""
        controller = self.stage.input
        if self.flow.refusal is not self._refused[0]:
            self._refused = self.flow.refusal, controller.hot
        elif controller.hot != self._refused[1] and (controller.invited or controller.focus):
            self.flow.refusal = None


def off_screen(match: Match, size: tuple[int, int]) -> TableScreen:
    """An onlooker's, on a stage of its own."""
    stage = Stage(pygame.Surface(size, depth=32), InlineExecutor())
    stage.push(screen := TableScreen(stage, match, onlookers(match)))
    return screen


def still(match: Match, size: tuple[int, int]) -> pygame.Surface:
    """The match as it stands."""
    stage = off_screen(match, size).stage
    stage.update(0)
    stage.draw()
    return stage.canvas.surface
