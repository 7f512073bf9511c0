"""The page that splits a result into luck and mistakes."""

from functools import partial

from pygame import FRect

from games.review import Luck
from worm_race.engine.canvas import Canvas
from worm_race.engine.widgets import Tab, Widget
from worm_race.screens.review.findings import Verdict
from worm_race.screens.review.moment import Moment
from worm_race.screens.review.pages.page import Page, Subject, band
from worm_race.screens.review.towers import BUILDING, Sum, draw_towers
from worm_race.words import N_, _

_TOKEN = 62


class LuckPage(Page):
    """The card has that sum as towers, and the table shows the greatest strokes of luck."""

    name, sign, label, title = "luck", "clover", N_("Luck"), N_("Luck and mistakes")

    def __init__(self, subject: Subject, seat: int, verdict: Verdict) -> None:
        super().__init__(subject, seat, verdict)
        split, whole = verdict.split, self.findings.whole
        self.sum = Sum(whole(split.first), whole(split.first + split.luck), whole(split.last))
        self.moment: Moment | None = None
        self._age = BUILDING if subject.stage.settings.calm else 0.0

    @property
    def marked(self) -> int | None:
        return self.moment.end if self.moment else None

    def lay_table(self) -> None:
        if self.moment:
            self._show(self.moment.luck)
        else:
            super().lay_table()

    def update(self, seconds: float) -> bool:
        building, self._age = self._age < BUILDING, self._age + seconds
        return bool(self.moment and self.moment.update(seconds)) or building

    def back(self) -> bool:
        moment, self.moment = self.moment, None
        self.lay_table()
        return bool(moment)

    def caption(self) -> str:
        if moment := self.moment:
            return f"{moment.told} {self._verdict_on(moment.luck)}".strip()
        if self.match.scores:
            start = _("With the best moves, {name} could expect {first}.")
        else:
            start = _("{name} began with a {first} chance.")
        if self.sum.luck > 0:
            rest = _("Luck gave {luck}, and mistakes cost {lost}.")
        elif self.sum.luck:
            rest = _("Bad luck took {luck}, and mistakes cost {lost}.")
        else:
            rest = _("Luck evened out, and mistakes cost {lost}.")
        amount = self.findings.counted
        return f"{start} {rest}".format(
            name=self.roster.name(self.seat),
            first=amount(self.sum.first),
            luck=amount(abs(self.sum.luck)),
            lost=amount(self.sum.lost),
        )

    def widgets(self, box: FRect) -> list[Widget]:
        strokes = [
            ("luckiest", _("Luckiest moment"), self.verdict.luckiest),
            ("unluckiest", _("Unluckiest moment"), self.verdict.unluckiest),
        ]
        return [
            Tab(
                name=name,
                sign="play",
                label=label,
                note=f"{self._round(max(luck.start, luck.end - 1))}: {self._gain(luck)}",
                letters=18,
                open=bool(self.moment and self.moment.luck == luck),
                box=band(box, box.height - (_TOKEN + 2) * (2 - row), _TOKEN),
                press=partial(self._show, luck),
            )
            for row, (name, label, luck) in enumerate(strokes)
            if luck
        ]

    def draw(self, canvas: Canvas, box: FRect) -> None:
        towers = band(box, 0, box.height - 2 * _TOKEN - 10)
        character = partial(self.subject.cast.draw, canvas, self.seat)
        last = _("End") if self.match.outcome else _("Now")
        draw_towers(canvas, towers, self.sum, self.findings.figure, character, last, self._age)

    def _verdict_on(self, luck: Luck) -> str:
        if luck.amount > 0:
            said = _("Lucky! Up from {before} to {after}.")
        else:
            said = _("Down from {before} to {after}: bad luck, and nobody's fault.")
        before, after = (self.findings.whole(max(0, one)) for one in (luck.before, luck.after))
        return said.format(before=self.findings.figure(before), after=self.findings.figure(after))

    def _gain(self, luck: Luck) -> str:
        sign = "+" if luck.amount > 0 else "\N{MINUS SIGN}"
        whole = self.findings.whole  # of each end, so that it agrees with the caption
        return sign + self.findings.counted(abs(whole(luck.after) - whole(luck.before)))

    def _show(self, luck: Luck) -> None:
        self.moment = Moment(self.subject.inset, self.findings, self.seat, luck)
