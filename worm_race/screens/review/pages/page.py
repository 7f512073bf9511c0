"""What the review's pages have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from games.contract import Move
from games.review import Decision
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.inset import Inset
from worm_race.engine.widgets import Widget
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.review.findings import Findings, Verdict
from worm_race.screens.review.options import Ranking
from worm_race.screens.review.retry import Retry
from worm_race.table.screen import TableScreen
from worm_race.words import _
from worm_race.words.faults import reason_for

HEADING = Style(19, bold=True, grows=False)


class Subject(NamedTuple):
    """The match under review, and the means of showing it."""

    stage: App
    findings: Findings
    inset: Inset
    ending: TableScreen
    """The table as the match left it."""
    cast: Cast


class Page(ABC):
    """One side of a seat's verdict."""

    name: str
    sign: str
    label: str
    """On its tab, yet to be translated."""
    title: str
    """On its ribbon, likewise."""

    def __init__(self, subject: Subject, seat: int, verdict: Verdict) -> None:
        self.subject, self.seat, self.verdict = subject, seat, verdict
        self.findings, self.match = subject.findings, subject.findings.match
        self.entry, self.roster = subject.ending.entry, subject.ending.roster
        self.retry: Retry | None = None

    @abstractmethod
    def caption(self) -> str:
        """What is said above the table."""

    @abstractmethod
    def draw(self, canvas: Canvas, box: FRect) -> None:
        """On the card, under the plot."""

    def widgets(self, box: FRect) -> list[Widget]:
        return []

    @property
    def marked(self) -> int | None:
        """How many moves came before what is on the table, if not all."""
        return self.retry.decision.at if self.retry else None

    def lay_table(self) -> None:
        """When it is opened, and when the window changes."""
        self.subject.inset.show(self.subject.ending)

    def update(self, seconds: float) -> bool:
        return bool(self.retry and self.retry.update(seconds))

    def back(self) -> bool:
        """Put away what is on the table. False if there is nothing to."""
        return False

    def _view(self, decision: Decision) -> Any:
        return self.match.view_after(decision.at, self.seat)

    def _named(self, decision: Decision, moves: Sequence[Move]) -> str:
        return self.entry.label(self._view(decision), moves)

    def _ranking(self, decision: Decision) -> Ranking:
        return Ranking(self.entry, self._view(decision), decision.advice, bool(self.match.scores))

    def _draw_odds(self, canvas: Canvas, box: FRect, decision: Decision) -> None:
        assert self.entry.draw_odds
        paint = self.roster.paints[self.seat]
        self.entry.draw_odds(canvas, box, paint, decision.advice, decision.odds)

    def _reason(self) -> str:
        reason = self.retry and self.retry.reason
        return reason_for(reason, self.roster.names) if reason else ""

    def _round(self, moves: int) -> str:
        return _("Round {n}").format(n=self.match.round_after(moves))


def band(box: FRect, top: float, height: float) -> FRect:
    """A strip across a box."""
    return FRect(box.left, box.top + top, box.width, height)
