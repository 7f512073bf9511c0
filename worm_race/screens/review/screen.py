"""The review: how the match went, and the decisions that cost most."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from functools import partial
from statistics import fmean

from pygame import FRect

from games.contract import Option
from games.live import LiveMatch
from games.match import Match
from games.review import Decision
from sprites import pieces
from sprites.palette import ACCENT, BEECH, SOFT_INK, WALNUT, WHITE
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.cards import draw_card
from worm_race.engine.inset import Inset
from worm_race.engine.intents import Intent
from worm_race.engine.pages import Pages
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted, place_column, place_row, player_button
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.review import panel
from worm_race.screens.review.caption import caption
from worm_race.screens.review.findings import Findings
from worm_race.screens.review.retry import Retry
from worm_race.storage.records import recent_games
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, ngettext

_PANEL, _HEAD, _FOOT = 408, 94, 76
_HEADING = Style(19, bold=True)


class Review(Scene):
    """The screen of a match's findings, with a table in an inset."""

    stage: App
    has_bodies = True

    def __init__(self, stage: App, match: Match) -> None:
        super().__init__(stage)
        self.match = match = match.until(match.last_without_secrets())
        self.inset, self.findings = Inset(stage), Findings(match, stage.worker)
        self._whole = TableScreen(
            self.inset.stage, ENTRIES[match.game.name], LiveMatch.scripted(match)
        )
        self._roster, self._breakdown = self._whole.roster, self._whole.entry.breakdown
        self._pages, self._cast = Pages(7), Cast.of(match)
        self.retry: Retry | None = None
        self.seat = 0
        self.columns: list[tuple[str, Sequence[float]]] = []
        self.choose_seat(next(iter(self._roster.people), 0))

    @property
    def input_context(self) -> Hashable:
        return self.findings.busy, self.retry and (self.retry.open, self.retry.shown)

    @property
    def shows_focus(self) -> bool:
        return not (self.retry and self.retry.open)

    def arrange(self) -> None:
        screen = self.stage.canvas.box
        self.inset.arrange(FRect(0, _HEAD, screen.width - _PANEL, screen.height - _HEAD - _FOOT))
        if self.retry:
            self.open(self.retry.decision, self.retry.shown)
        else:
            self.inset.show(self._whole)

    def closed(self) -> None:
        self.findings.cancel()

    def update(self, seconds: float) -> bool:
        changed = self.findings.update() | self.inset.update(seconds)
        return bool(self.retry and self.retry.update(seconds)) or changed

    def intercept(self, intent: Intent) -> bool:
        match intent:
            case intents.Shortcut("previous" | "next" | "hint"):
                return False
            case intents.Back() if not self.inset.stage.input.holding:
                return False
        return bool(self.retry and self.retry.open and self.inset.take(intent))

    def back(self) -> None:
        if self.retry:
            self.choose_seat(self.seat)
        else:
            super().back()

    def targets(self) -> list[Target]:
        canvas, box = self.stage.canvas, self._panel
        seats, worst, steppers = self._seats(), self._worst(), self._steppers()
        close = Button(name="close", label=_("Close"), press=self.stage.pop)
        for button in [*steppers, close]:
            button.colour = BEECH
        y = canvas.box.bottom - _FOOT / 2 + 4
        place_row(canvas, seats, complex(box.centerx, box.top + 43), CENTRE, gap=8)
        place_column(worst, complex(box.centerx, box.top + 274), box.width - 40, gap=5)
        place_row(canvas, steppers, complex(12, y), LEFT)
        place_row(canvas, [close], complex(self.inset.box.right - 4, y), RIGHT)
        pager = self._pages.buttons(canvas, self._pager, "options") if self._options() else []
        return [*seats, *worst, *pager, *steppers, close]

    def draw(self, canvas: Canvas) -> None:
        panel.draw_inset(canvas, self.inset)
        retry, box, findings = self.retry, self._panel, self.findings
        if retry and retry.pointer:
            hand = pieces.pointing_hand(canvas.px(48), retry.pointer.pressed)
            canvas.stamp(hand, self.inset.outside(retry.pointer.at))
        said = caption(findings, self.seat, retry, self._roster.names)
        head = FRect(8, 6, self.inset.box.width - 8, _HEAD - 20)
        canvas.chrome("card", head, 27, ACCENT if retry and retry.open else WHITE)
        self._cast.draw(canvas, self.seat, complex(*head.midleft) + 38, 62)
        canvas.paragraph(said, head.inflate(-96, -4).move(30, 0), Style(22, bold=True), CENTRE)
        draw_card(canvas, box)
        at, room = complex(*box.midtop), box.width - 24
        plotted = _("Expected final score") if self.match.scores else _("Chances of winning")
        canvas.text(plotted, at + 88j, _HEADING, CENTRE, room)
        marked = bisect_right(findings.stops, retry.decision.at) - 1 if retry else None
        plot = FRect(box.left + 62, box.top + 114, box.width - 90, 110)
        panel.draw_standings(canvas, plot, findings, self._roster, self.seat, marked)
        if not findings.busy and findings.costliest(self.seat):
            canvas.text(_("Decisions that cost most"), at + 254j, _HEADING, CENTRE, room)
        lower = FRect(box.left + 20, box.top + 458, box.width - 40, box.height - 472)
        if rows := self._options():
            panel.draw_options(canvas, lower, rows)
            self._pages.draw(canvas, self._pager)
        elif self._breakdown and self.columns:
            panel.draw_parts(canvas, lower, self._breakdown.names(), self.columns)
        else:
            note = _(
                "Each decision is judged on what the player could know, so bad luck costs nothing."
            )
            canvas.paragraph(note, lower, Style(18, SOFT_INK), CENTRE)

    @property
    def _panel(self) -> FRect:
        return FRect(self.inset.box.right + 16, 8, _PANEL - 24, self.stage.canvas.box.height - 16)

    @property
    def _pager(self) -> complex:
        return complex(*self._panel.midbottom) - 42j

    def _seats(self) -> list[Painted]:
        return [
            Painted(
                name=f"seat {seat + 1}",
                box=FRect(0, 0, 54, 54),
                paint=partial(self._paint_seat, seat),
                press=partial(self.choose_seat, seat),
                round=True,
            )
            for seat in range(len(self.match.seats))
            if len(self.match.seats) > 1
        ]

    def _paint_seat(self, seat: int, canvas: Canvas, at: complex, hot: bool) -> None:
        if seat == self.seat:
            canvas.disc(at, 30, ACCENT)
        self._cast.draw(canvas, seat, at, 52 if seat == self.seat else 48 if hot else 42)

    def _worst(self) -> list[Button]:
        found = [] if self.findings.busy else self.findings.costliest(self.seat)
        opened = self.retry.decision if self.retry else None
        buttons = [
            Button(
                name=f"mistake {n}",
                label=self._label(one),
                press=partial(self.open, one),
                colour=WALNUT if one is opened else BEECH,
            )
            for n, one in enumerate(found, 1)
        ]
        # The one to go on to.
        later = buttons[found.index(opened) + 1 :] if opened in found else buttons
        if later and (not self.retry or self.retry.solved):
            later[0].main = True
        return buttons

    def _steppers(self) -> list[Button]:
        ways, retry = [("previous", -1), ("next", 1)], self.retry
        buttons = [player_button(name, partial(self._step, way)) for name, way in ways]
        if retry and not retry.open:
            again = partial(self.open, retry.decision)
            buttons.append(Button(name="try", label=_("Try again"), press=again))
        if retry and not retry.shown:
            label, show = _("Show the best move"), partial(self.open, retry.decision, shown=True)
            main = not (retry.open or retry.solved)
            buttons.append(Button(name="show", label=label, press=show, shortcut="hint", main=main))
        return buttons

    def _label(self, decision: Decision) -> str:
        view = self.match.game.view(self.match.history[decision.at].before, None)
        number = self.match.game.round_of(view)
        return _("Round {n}: cost {cost}").format(
            n=number, cost=self.findings.amount(decision.cost)
        )

    def _options(self) -> list[tuple[str, Option, bool]]:
        """Once they can spoil no try."""
        retry, breakdown = self.retry, self._breakdown
        if not (retry and breakdown) or retry.open:
            return []
        played = self.match.history[retry.decision.at]
        view = self.match.game.view(played.before, self.seat)
        return [
            (breakdown.label(view, option.moves[0]), option, option.moves[0] == played.move)
            for _number, option in self._pages.of(retry.decision.advice.options)
        ]

    def open(self, decision: Decision, shown: bool = False) -> None:
        self.retry, self._pages.page = Retry(self.inset, self.match, self.seat, decision, shown), 0

    def _step(self, way: int) -> None:
        """To any other of the seat's decisions."""
        if found := self.findings.decisions(self.seat):
            now = found.index(self.retry.decision) if self.retry else -(way > 0)
            self.open(found[(now + way) % len(found)])

    def choose_seat(self, seat: int) -> None:
        self.seat, self.retry, self.columns = seat, None, []
        self.findings.decisions(seat)
        if self.inset.box:
            self.inset.show(self._whole)
        if (breakdown := self._breakdown) and self.match.outcome:
            games = [(self.match, seat), *recent_games(self.stage.home.library, self.match, seat)]
            parts = [
                breakdown.parts(match.game.view(match.state, None), own) for match, own in games
            ]
            mean = ngettext("Mean of {n} game", "Mean of {n} games", len(parts)).format(
                n=len(parts)
            )
            self.columns = [
                (_("This game"), parts[0]),
                (mean, list(map(fmean, zip(*parts, strict=True)))),
                (_("Hard's mean"), breakdown.par(len(self.match.seats))),
            ]
