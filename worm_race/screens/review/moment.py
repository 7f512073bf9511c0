"""A stroke of luck, played again on a table of its own."""

from itertools import pairwise

from games.review import Luck
from worm_race.engine.inset import Inset
from worm_race.screens.demos.playback import DemoTable
from worm_race.screens.review.findings import Findings
from worm_race.words import _

_FIRST_REST, _REST = 0.8, 0.35  # seconds
_TELLING = 0.4  # the share of a stroke that makes one move its cause


class Moment:
    """The moves of one stroke, up to the one that mattered most."""

    def __init__(self, inset: Inset, findings: Findings, seat: int, luck: Luck) -> None:
        self.luck, self._match = luck, findings.match
        match, worths = self._match, dict(zip(findings.stops, findings.standings, strict=True))
        stops = [at for at in findings.stops if luck.start <= at <= luck.end]
        self.screen = DemoTable(inset.stage, match.until(stops[0]), [seat])
        self.screen.finished = self.screen.roster.open = True
        self.screen.last_word = _("How it happened")
        inset.show(self.screen)

        def tell(start: int, end: int) -> str:
            played = match.history[start:end]
            return " ".join(self.screen.entry.tell(played, self.screen.roster.names))

        def weight(span: tuple[int, int]) -> tuple[bool, float, int]:
            """An onlooker's prospects do not move for a secret, and then the last move stands."""
            share = (worths[span[1]][seat] - worths[span[0]][seat]) / luck.amount
            return bool(tell(*span)), share * (share >= _TELLING), span[1]

        start, self.end = max(pairwise(stops), key=weight)
        self.told = tell(start, self.end)
        self._spans = list(pairwise(at for at in stops if at <= self.end))
        self._rest = _FIRST_REST

    def update(self, seconds: float) -> bool:
        if not self._spans or self.screen.playback.motion:
            return False
        self._rest -= seconds
        if self._rest <= 0:
            (start, end), self._rest = self._spans.pop(0), _REST
            self.screen.live.submit_script(self._match.moves[start:end])
            self.screen.stage.invalidate()
        return True
