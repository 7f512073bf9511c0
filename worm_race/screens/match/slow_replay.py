"""The moment that decided a match, once more and slowly."""

from pygame import FRect

from games.live import LiveMatch
from games.look import with_look
from games.match import Match
from sprites.icons import icon
from sprites.palette import INK, PAPER, SLATE, SOFT_PAPER
from worm_race.engine import intents
from worm_race.engine.canvas import Canvas, Style, grouped
from worm_race.engine.geometry import box_at
from worm_race.engine.intents import Intent
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token
from worm_race.table.entry import AnyEntry
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.words import _

_BAND, _HOLES = 84, 36  # the film's edges, and the pitch of their holes
_BEFORE, _AFTER = 0.7, 0.9  # seconds of stillness
_Press = (
    intents.Grab
    | intents.Confirm
    | intents.Back
    | intents.Shortcut
    | intents.Navigate
    | intents.Cycle
)


class SlowReplay(TableScreen):
    """A few moves on a table of their own, in a strip of film. It closes itself."""

    plays_itself = True

    def __init__(self, stage: Stage, entry: AnyEntry, match: Match, moves: range) -> None:
        shown = match.until(moves.start)
        for key, value in entry.tabletop.presentation.slow_look.items():
            shown.extras = with_look(shown.extras, key, value)
        super().__init__(stage, entry, LiveMatch.scripted(shown))
        self.playback.celebrates = False
        self._moves = match.moves[moves.start : moves.stop]
        self._pace = min(0.55, 0.2 + 0.04 * len(moves))  # a brief moment needs stretching most
        ends = (match.view_after(n) for n in (moves.start, moves.stop))
        self._moment = self.table.moment(*ends)
        self._still = _BEFORE

    def prompt(self) -> Prompt:
        return Prompt(_("Slow replay"), _("The deciding moment"))

    @property
    def legend_at(self) -> complex:
        return complex(*self.stage.canvas.box.midbottom) - 28j

    def table_area(self) -> FRect:
        return self.stage.canvas.box.inflate(0, -2 * _BAND)

    def _framed(self) -> FRect:
        return self._moment

    def targets(self) -> list[Target]:
        box = box_at(complex(*self.stage.canvas.box.bottomright) - 110 - 31j, 180, 54)
        return [
            Token(name="skip", label=_("Skip"), sign="next", press=self.back, box=box, main=True)
        ]

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, _Press):
            self.back()
        return isinstance(intent, _Press | intents.Zoom)

    def back(self) -> None:
        self.stage.close(self)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds * self._pace)
        self._still -= 0 if self.playback.motion else seconds
        if self._still <= 0 and self._moves:
            self.live.submit_script(self._moves)
            self._moves, self._still = [], _AFTER
        elif self._still <= 0:
            self.back()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas)
        _draw_film(canvas)
        prompt, at = self.prompt(), 44 + 31j
        canvas.stamp(icon(canvas.px(34), "film", PAPER), at)
        at += 30 + canvas.text(prompt.title, at + 30, Style(30, PAPER, bold=True))
        canvas.text(prompt.hint, at + 20 + 2j, Style(22, SOFT_PAPER))


@grouped
def _draw_film(canvas: Canvas) -> None:
    screen = canvas.box
    for top, holes in [(0, _BAND - 13), (screen.bottom - _BAND, screen.bottom - _BAND + 13)]:
        canvas.block(FRect(0, top, screen.width, _BAND + 0.5), INK)
        for x in range(_HOLES // 2, round(screen.width), _HOLES):
            canvas.panel(box_at(complex(x, holes), 19, 12), SLATE, 3)
