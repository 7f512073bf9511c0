"""The page of a score's parts, beside the person's usual ones and the strongest player's."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from pygame import FRect

from sprites.palette import BEECH, SAND, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.screens.review.findings import Verdict
from worm_race.screens.review.pages.page import Page, Subject, band
from worm_race.storage.records import recent_games
from worm_race.words import N_, _, ngettext

_HEAD, _ROW, _NAMES = 52, 46, 96
_SOFT = Style(17, SOFT_INK)


class PartsPage(Page):
    """For a finished match of a game that is won on points."""

    name, sign, label, title = "parts", "tally", N_("Points"), N_("Points by zone")

    def __init__(self, subject: Subject, seat: int, verdict: Verdict) -> None:
        super().__init__(subject, seat, verdict)
        breakdown, match = self.entry.breakdown, self.match
        assert breakdown
        games = [(match, seat), *recent_games(subject.stage.home.library, match, seat)]
        parts = [breakdown.parts(one.game.view(one.state, None), own) for one, own in games]
        count = len(parts)
        usual = ngettext("Usually ({n} game)", "Usually ({n} games)", count).format(n=count)
        self._names = breakdown.names()
        columns = [
            (_("This game"), parts[0]),
            (_("Hard usually gets"), breakdown.par(len(match.seats))),
        ]
        if count > 1:
            columns.insert(1, (usual, list(map(fmean, zip(*parts, strict=True)))))
        self.columns = [(heading, _whole(points)) for heading, points in columns]

    def caption(self) -> str:
        (_own, points), *_usual, (_hard, par) = self.columns
        gaps = [theirs - own for own, theirs in zip(points, par, strict=True)]
        strong, weak = (self._names[gaps.index(end(gaps))] for end in (min, max))
        said = _("Well done with {strong}, {name}! Next time, try for more points with {weak}.")
        return said.format(name=self.roster.name(self.seat), strong=strong, weak=weak)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        width = (box.width - _NAMES) / len(self.columns)
        lefts = [box.left + _NAMES + width * n for n in range(len(self.columns))]
        canvas.text(_("Zone"), complex(box.left + 6, box.top + _HEAD / 2), _SOFT, room=_NAMES - 8)
        for left, (heading, _points) in zip(lefts, self.columns, strict=True):
            canvas.paragraph(heading, FRect(left + 2, box.top, width - 4, _HEAD - 4), _SOFT, CENTRE)
        for number, name in enumerate([*self._names, _("Total")]):
            row, total = band(box, _HEAD + _ROW * number, _ROW - 4), number == len(self._names)
            canvas.panel(row, BEECH if total else SAND, 10)
            style = Style(20, bold=total)
            canvas.text(name, complex(*row.midleft) + 8, style, room=_NAMES - 8)
            for left, (_heading, points) in zip(lefts, self.columns, strict=True):
                value = sum(points) if total else points[number]
                canvas.text(str(value), complex(left + width / 2, row.centery), style, CENTRE)


def _whole(points: Sequence[float]) -> list[int]:
    """Rounded so that they add up to their rounded sum."""
    return [b - a for a, b in pairwise(map(round, accumulate(points, initial=0)))]
