"""The review: a seat's best decision, its luck, and what it could do better."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from games.live import LiveMatch
from games.match import Match
from sprites import pieces
from sprites.palette import ACCENT, PAPER, WHITE
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, Canvas, Style
from worm_race.engine.cards import draw_card, draw_ribbon
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.inset import Inset
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Tab, Token, Widget, place_row
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.review import panel
from worm_race.screens.review.findings import Findings
from worm_race.screens.review.pages.best import BestPage
from worm_race.screens.review.pages.learn import LearnPage
from worm_race.screens.review.pages.luck import LuckPage
from worm_race.screens.review.pages.page import HEADING, Page, Subject, band
from worm_race.screens.review.pages.parts import PartsPage
from worm_race.screens.review.retry import Retry
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _

_PANEL, _HEAD, _FOOT = 416, 94, 76
_RIBBON, _PLOT, _PAGE = 46, 114, 246  # from the card's top


class Review(Scene):
    """The screen of a match's findings: a table in an inset, and a card with a page at a time."""

    stage: App
    has_bodies = True

    def __init__(self, stage: App, match: Match) -> None:
        super().__init__(stage)
        self.match = match = match.until(match.last_without_secrets())
        self.inset, self.findings = Inset(stage), Findings(match, stage.worker)
        ending = TableScreen(self.inset.stage, ENTRIES[match.game.name], LiveMatch.scripted(match))
        self._subject = Subject(stage, self.findings, self.inset, ending, Cast.of(match))
        self._roster = ending.roster
        self._kinds: list[type[Page]] = [BestPage, LuckPage, LearnPage]
        if ending.entry.breakdown and match.outcome:
            self._kinds.append(PartsPage)
        self._kind: type[Page] = BestPage
        self.seat = next(iter(self._roster.people), 0)
        self.page: Page | None = None
        """None until the seat's verdict is in."""
        self.findings.ask(self.seat)

    @property
    def retry(self) -> Retry | None:
        return self.page.retry if self.page else None

    @property
    def input_context(self) -> Hashable:
        return self.page, self.retry and (self.retry.open, self.retry.shown)

    @property
    def shows_focus(self) -> bool:
        return not (self.retry and self.retry.open)

    @property
    def legend_at(self) -> complex:
        return complex(*self.inset.box.midtop) - 4j

    def arrange(self) -> None:
        screen = self.stage.canvas.box
        self.inset.arrange(FRect(0, _HEAD, screen.width - _PANEL, screen.height - _HEAD - _FOOT))
        if self.page:
            self.page.lay_table()
        else:
            self.inset.show(self._subject.ending)

    def closed(self) -> None:
        self.findings.cancel()

    def update(self, seconds: float) -> bool:
        changed = self.findings.update() | self.inset.update(seconds)
        if self.findings.busy and self.stage.reviewer:
            self.stage.reviewer.give_way()
        if not self.page and self.seat in self.findings.verdicts:
            self._open(self._kind, self.seat)
        return bool(self.page and self.page.update(seconds)) or changed

    def intercept(self, intent: Intent) -> bool:
        match intent:
            case intents.Shortcut("previous" | "next" | "hint"):
                return False
            case intents.Back() if not self.inset.stage.input.holding:
                return False
        return bool(self.retry and self.retry.open and self.inset.take(intent))

    def back(self) -> None:
        if not (self.page and self.page.back()):
            super().back()

    def targets(self) -> list[Target]:
        y = self.stage.canvas.box.bottom - _FOOT / 2 + 4
        close = Token(name="close", sign="back", press=self.stage.pop, box=FRect(8, y - 28, 58, 56))
        seats = self._seats()
        left = place_row(self.stage.canvas, seats, complex(80, y), LEFT, gap=2).right + 12
        if not self.page:
            return [*seats, close]
        tabs = self._tabs(FRect(left, y - 28, self.inset.box.right + 4 - left, 56))
        return [*self.page.widgets(self._page_box), *tabs, *seats, close]

    def draw(self, canvas: Canvas) -> None:
        panel.draw_inset(canvas, self.inset)
        if (retry := self.retry) and retry.pointer:
            hand = pieces.pointing_hand(canvas.px(48), retry.pointer.pressed)
            canvas.stamp(hand, self.inset.outside(retry.pointer.at))
        self._draw_caption(canvas)
        card, page, paint = self._card, self.page, self._roster.paints[self.seat]
        draw_card(canvas, card)
        draw_ribbon(canvas, at := middle(band(card, _RIBBON, 0)), card.width - 62, paint.colour)
        title, style = _(page.title) if page else _("Review"), Style(30, paint.ink, bold=True)
        canvas.paragraph(title, box_at(at - 5j, card.width - 80, 54), style, CENTRE)
        plotted = _("Expected final score") if self.match.scores else _("Chances of winning")
        canvas.text(plotted, middle(band(card, _PLOT - 18, 0)), HEADING, CENTRE, card.width - 40)
        plot = FRect(card.left + 76, card.top + _PLOT + 2, card.width - 106, _PAGE - _PLOT - 42)
        marked = page.marked if page else None
        panel.draw_standings(canvas, plot, self.findings, self._roster, self.seat, marked)
        if page:
            page.draw(canvas, self._page_box)
        else:
            canvas.picture("menu/notes", middle(self._page_box) - 30j, 1.6)

    @property
    def _card(self) -> FRect:
        return FRect(self.inset.box.right + 18, 8, _PANEL - 28, self.stage.canvas.box.height - 16)

    @property
    def _page_box(self) -> FRect:
        card = self._card
        return band(card.inflate(-40, 0), _PAGE, card.height - _PAGE - 14)

    def _draw_caption(self, canvas: Canvas) -> None:
        waiting = _("Looking at {name}'s moves…").format(name=self._roster.name(self.seat))
        said = self.page.caption() if self.page else waiting
        head = FRect(8, 6, self.inset.box.width - 8, _HEAD - 20)
        canvas.chrome("card", head, 27, ACCENT if self.retry and self.retry.open else WHITE)
        self._subject.cast.draw(canvas, self.seat, complex(*head.midleft) + 38, 62)
        canvas.paragraph(said, head.inflate(-96, -4).move(30, 0), Style(22, bold=True), CENTRE)

    def _tabs(self, box: FRect) -> list[Widget]:
        """The first two lead on to the next."""
        pitch, now = min(190, box.width / len(self._kinds)), self._kinds.index(self._kind)
        left = box.right - pitch * len(self._kinds)
        return [
            Tab(
                name=kind.name,
                sign=kind.sign,
                label=_(kind.label),
                letters=19,
                guarded=False,
                open=n == now,
                main=n == now + 1 <= 2,
                press=partial(self._open, kind, self.seat),
                box=FRect(left + pitch * n, box.top, pitch - 4, box.height),
            )
            for n, kind in enumerate(self._kinds)
        ]

    def _seats(self) -> list[Painted]:
        return [
            Painted(
                name=f"seat {seat + 1}",
                box=FRect(0, 0, 54, 54),
                paint=partial(self._paint_seat, seat),
                press=partial(self._open, self._kind, seat),
                round=True,
                guarded=False,
            )
            for seat in range(len(self.match.seats))
            if len(self.match.seats) > 1
        ]

    def _paint_seat(self, seat: int, canvas: Canvas, at: complex, hot: bool) -> None:
        if seat == self.seat:
            canvas.disc(at, 29, PAPER)
        self._subject.cast.draw(canvas, seat, at, 52 if seat == self.seat else 48 if hot else 42)

    def _open(self, kind: type[Page], seat: int) -> None:
        """Everybody's review begins with their best decision."""
        self._kind = kind if seat in self.findings.verdicts else BestPage
        self.findings.ask(seat)
        verdict, self.seat = self.findings.verdicts.get(seat), seat
        self.page = self._kind(self._subject, seat, verdict) if verdict else None
        self.arrange()
