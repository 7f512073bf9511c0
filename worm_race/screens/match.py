"""The match screen: the seats, the bar and the result, round any game's table."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from games.contract import CHANCE, Outcome
from games.faults import Illegal
from games.match import Match, new_seed
from sprites.palette import ACCENT, INK, PAPER, WHITE
from worm_race.catalogue import ENTRIES
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.confetti import Confetti
from worm_race.engine.geometry import middle
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens import bar, seat_cards
from worm_race.screens.cast import Cast
from worm_race.screens.choices import LOOK
from worm_race.screens.flow import Flow
from worm_race.screens.pause import Pause
from worm_race.screens.sources import Silent, Source, usual_sources
from worm_race.screens.tabletop import Prompt
from worm_race.words import _, ngettext
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of
from worm_race.workers import AtOnce

_CORNER = FRect(12, seat_cards.TOP, seat_cards.CORNER_ROOM - 18, 54)


class MatchScreen(Scene):
    def __init__(
        self,
        stage: Stage,
        match: Match,
        sources: Mapping[int, Source] | None = None,
        wins: Sequence[int] = (),
    ) -> None:
        """`wins` is each seat's tally from the matches before this one."""
        super().__init__(stage)
        self.match = match
        self.cast = Cast(match)
        self._entry = ENTRIES[match.game.name]
        tabletop = self._entry.tabletop
        sources = usual_sources(match, stage.worker) if sources is None else sources
        self.flow = Flow(match, sources, tabletop.shows_drafts, tabletop.in_seat_order)
        self.table = tabletop(stage, self.flow, self.cast)
        self._wins = list(wins) or [0] * len(match.seats)
        self._confetti: Confetti | None = None
        self._refused: tuple[Illegal | None, str] = None, ""

    @property
    def tally(self) -> list[int]:
        outcome = self.flow.outcome
        # Alone, every game is won.
        winners = outcome.winners if outcome and len(self._wins) > 1 else ()
        return [wins + (seat in winners) for seat, wins in enumerate(self._wins)]

    @property
    def meaning(self) -> Hashable:
        prompt = self.prompt()
        main = [control.name for control in prompt.controls if control.main]
        turn = self.table.turn
        return turn, turn and turn.meaning, prompt.banner, prompt.curtain, *main

    def prompt(self) -> Prompt:
        if outcome := self.flow.outcome:
            return self._result(outcome)
        prompt = self.table.prompt()
        if self.flow.refusal:
            prompt.alarm = explain(self.flow.refusal, self.cast.names)
        if self.stage.hand.carrying:
            prompt.hint = _("Move the pointer, then click to let go.")
            for control in prompt.controls:
                control.enabled = False
        return prompt

    def arrange(self) -> None:
        canvas = self.stage.canvas
        top, bottom = seat_cards.TOP + seat_cards.HEIGHT + 22, bar.bar_box(canvas).top - 4
        self.table.arrange(FRect(0, top, canvas.box.width, bottom - top))

    def update(self, seconds: float) -> bool:
        speed = self.stage.settings.speed.value
        changed = self.flow.update(seconds, lambda beat: self.table.seconds(beat, speed))
        changed |= self.table.update(seconds) | self.table.celebrate(seconds)
        self._forget_refusal()
        if (outcome := self.flow.outcome) and not self._confetti:
            colours = [self.cast.paints[seat].colour for seat in outcome.winners]
            self._confetti = Confetti(
                self.table.finale(outcome).spot, [*colours * 2, ACCENT, WHITE]
            )
        return bool(self._confetti and self._confetti.update(seconds)) or changed

    def targets(self) -> list[Target]:
        canvas, prompt, camera = self.stage.canvas, self.prompt(), self.table.camera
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
        menu = self._button("menu", _("Menu"), self.back)
        menu.box = _CORNER.move_to(right=canvas.box.right - _CORNER.left)
        buttons = [menu]
        if camera.by_hand:
            buttons.append(self._button("view", _("Show everything"), camera.restore))
            place_row(canvas, buttons[1:], complex(*camera.area.midbottom) - 34j, CENTRE)
        return [*self.table.targets(), *panels, *prompt.controls, *buttons]

    def draw(self, canvas: Canvas) -> None:
        prompt = self.prompt()
        paint = None if prompt.seat is None else self.cast.paints[prompt.seat]
        if prompt.curtain:
            bar.draw_curtain(canvas, prompt, paint)
            return
        self.table.draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
        canvas.panel(_CORNER, INK, _CORNER.height / 2, lift=2)
        style = Style(19, PAPER, bold=True)
        heading = _("Round {n}").format(n=self.table.round())
        canvas.text(heading, middle(_CORNER), style, CENTRE, _CORNER.width - 20)
        outcome, tally = self.flow.outcome, self.tally
        if prompt.banner:
            area = self.table.camera.area
            busy = self.table.finale(outcome).spot if outcome else middle(area)
            bar.draw_banner(canvas, prompt.banner, area, busy)
        for seat, box in enumerate(seat_cards.card_boxes(canvas, len(tally))):
            card, acting, wins = self.table.card(seat), seat == prompt.seat, tally[seat]
            if outcome and len(tally) > 1:
                card = replace(card, status=ngettext("{n} win", "{n} wins", wins).format(n=wins))
                acting = seat in outcome.winners
            seat_cards.draw_card(canvas, box, self.cast, seat, card, acting, wins)
        bar.draw_bar(canvas, prompt, paint)

    def zoom(self, factor: float, at: complex) -> None:
        self.table.camera.zoom_by(factor, at)

    def back(self) -> None:
        self.stage.push(Pause(self.stage, self.draw, self._entry))

    def finish_animation(self) -> bool:
        return self.flow.skip()

    def _forget_refusal(self) -> None:
        """Once the hand goes on to something else, what that would do matters more."""
        hand = self.stage.hand
        if self.flow.refusal is not self._refused[0]:
            self._refused = self.flow.refusal, hand.hot
        elif hand.hot != self._refused[1] and (hand.invited or hand.focus):
            self.flow.refusal = None

    def _button(self, name: str, label: str, press: Callable[[], None]) -> Button:
        """One that floats over the table, and works whatever is going on."""
        return Button(
            name=name, label=label, press=press, colour=INK, lift=2, guarded=False, interrupts=True
        )

    def _result(self, outcome: Outcome) -> Prompt:
        winners = outcome.winners
        title = _("{who} wins!") if len(winners) == 1 else _("{who} share the win!")
        finale = self.table.finale(outcome)
        title = finale.title or title.format(who=all_of(map(self.cast.name, winners)))
        alone = len(self.match.seats) == 1
        return Prompt(
            title,
            finale.why
            if alone
            else finale.why + " " + _("In a rematch, the next player sits first."),
            winners[0] if len(winners) == 1 else None,
            [
                Button(name="home", label=_("Main menu"), press=self.stage.go_home),
                Button(
                    name="rematch",
                    label=_("Play again") if alone else _("Rematch"),
                    press=self._rematch,
                    main=True,
                ),
            ],
            banner=title if finale.banner else "",
        )

    def _rematch(self) -> None:
        """Everyone moves up a seat, taking their colour and their wins along."""
        old, wins = self.match, self.tally
        colours = self.cast.colours
        seats = [replace(s, colour=colour) for s, colour in zip(old.seats, colours, strict=True)]
        look = {key: value for key, value in old.extras.items() if key == LOOK}
        match = Match(old.game, seats[1:] + seats[:1], old.options, new_seed(), look)
        self.stage.replace(MatchScreen(self.stage, match, wins=wins[1:] + wins[:1]))


def still(match: Match, size: tuple[int, int]) -> pygame.Surface:
    """The match as it stands, as an onlooker sees it."""
    stage = Stage(pygame.Surface(size, depth=32), AtOnce())
    stage.push(MatchScreen(stage, match, dict.fromkeys(range(CHANCE, len(match.seats)), Silent())))
    stage.update(0)
    stage.draw()
    return stage.canvas.surface
