"""The replay viewer: a match as an onlooker saw it, with its moves in plain words."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

from pygame import FRect

from games.challenge import without_code
from games.contract import CHANCE
from games.live import LiveMatch
from games.look import only_look
from games.match import HUMAN, Match, new_seed
from games.tuples import replaced
from sprites.palette import ACCENT, SAND, SOFT_INK, STONE
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.engine.cards import draw_card
from worm_race.engine.geometry import box_at, clamp
from worm_race.engine.inset import Inset, Placed
from worm_race.engine.intents import Intent
from worm_race.engine.player import player_row
from worm_race.engine.scene import Scene
from worm_race.engine.scroll import Scroll
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.review.panel import draw_inset
from worm_race.screens.review.screen import Review
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _

_LOG, _FOOT, _LINE = 350, 78, 62
_REST = 0.35  # seconds between moves
_WORDS, _HEADING = Style(17), Style(13, SOFT_INK, bold=True, grows=False)


class Replay(Scene):
    """A scripted match in an inset, with a log and a player's buttons."""

    stage: App
    has_bodies = True

    def __init__(
        self,
        stage: App,
        match: Match,
        branch: Callable[[Match], None],
        open_freely: Callable[[Match], None],
        result_of: int | None = None,
    ) -> None:
        """`branch` plays on from a position. For a seat's result it opens at the end."""
        super().__init__(stage)
        at_the_end = result_of is not None
        self.match, self._branch, self._open_freely = match, branch, open_freely
        self.playing, self.pace = not at_the_end, 1.0
        self.inset = Inset(stage)
        shown = match.copy() if at_the_end else match.until(0)
        self.screen = TableScreen(
            self.inset.stage, ENTRIES[match.game.name], LiveMatch.scripted(shown)
        )
        if result_of is not None and (look := self.screen.table.mat(result_of).press):
            look()
        self._cast = Cast.of(match)
        self._rest, self._scroll = _REST, Scroll()
        self.told, self._round = cache(self._tell), cache(match.round_after)
        spans = pairwise(match.stops())
        self.stops = [0, *(end for start, end in spans if self._tell(start, end))]
        """Not at a move that shows an onlooker nothing, such as a secret bid."""

    @property
    def index(self) -> int:
        """Which stop is on show."""
        return bisect_right(self.stops, len(self.screen.match.history)) - 1

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def plays_itself(self) -> bool:
        return self.playing

    def arrange(self) -> None:
        screen = self.stage.canvas.box
        self.told.cache_clear()
        self.inset.arrange(FRect(0, 0, screen.width - _LOG, screen.height - _FOOT))
        self.inset.show(self.screen)

    def go_to(self, index: int) -> None:
        self.playing = False
        self.screen.live.jump(self.match, self.stops[int(clamp(index, 0, self.last))])
        self.inset.stage.invalidate()

    def step(self) -> None:
        self.playing = False
        self._show_next()

    def toggle(self) -> None:
        playing = not self.playing
        if playing and self.index == self.last:
            self.go_to(0)
        self.playing = playing

    def update(self, seconds: float) -> bool:
        changed = self.inset.update(seconds * self.pace)
        if self.playing and not self.screen.playback.motion:
            self._rest -= seconds * self.pace
            if self._rest <= 0:
                self.playing = self.index < self.last
                self._show_next()
                return True
        return changed

    def intercept(self, intent: Intent) -> bool:
        """So that the table can be looked round."""
        over_log = self.stage.input.hot.startswith("line")
        over_table = isinstance(intent, intents.Zoom) and not over_log
        return (isinstance(intent, Placed) or over_table) and self.inset.take(intent)

    def zoom(self, factor: float, at: complex) -> None:
        if way := self._scroll.steps(factor):
            self.go_to(self.index + way)

    def targets(self) -> list[Target]:
        canvas = self.stage.canvas
        label, over = _("Play on from here"), bool(self.screen.match.outcome)
        right = [
            Button(name="branch", label=label, press=self._play_on, enabled=not over),
            Button(name="close", label=_("Close"), press=self.back),
        ]
        if self.match.game.advises:
            right.insert(1, Button(name="review", label=_("Review"), press=self._review))
        if self.screen.entry.free_table:
            right.insert(1, Button(name="free", label=_("Free table"), press=self._free))
        return [*player_row(canvas, self, canvas.box.bottom - _FOOT / 2, right), *self._lines()]

    def draw(self, canvas: Canvas) -> None:
        draw_inset(canvas, self.inset)
        draw_card(canvas, self._log_box)

    @property
    def _log_box(self) -> FRect:
        return FRect(self.inset.box.right + 16, 8, _LOG - 24, self.inset.box.height - 8)

    def _lines(self) -> list[Painted]:
        """Those round the move on show. Line 1 tells of the moves up to the first stop."""
        box = self._log_box.inflate(-28, -36).move(0, 5)
        rows = int(box.height // _LINE)
        first = int(clamp(self.index - rows + 3, 1, max(1, self.last - rows + 1)))
        return [
            Painted(
                name=f"line {index}",
                box=FRect(
                    box.left, box.top + box.height / rows * row, box.width, box.height / rows
                ),
                paint=partial(self._paint_line, index, (box.width, box.height / rows)),
                press=partial(self.go_to, index),
                guarded=False,
            )
            for row, index in enumerate(range(first, min(first + rows, self.last + 1)))
        ]

    def _paint_line(
        self, index: int, size: tuple[float, float], canvas: Canvas, at: complex, hot: bool
    ) -> None:
        box = box_at(at, *size)
        if hot or index == self.index:
            canvas.panel(
                box.inflate(0, -12).move(0, 2), ACCENT if index == self.index else SAND, 12
            )
        start, end = self.stops[index - 1 : index + 1]
        if index == 1 or self._round(start) != self._round(self.stops[index - 2]):
            heading = _("Round {n}").format(n=self._round(start))
            at = complex(box.right - 10, box.top + 1)
            rule = box.width - 26 - canvas.text(heading, at, _HEADING, RIGHT, 120)
            canvas.block(FRect(box.left + 9, box.top, rule, 1.5), STONE)
        words = box.inflate(-14, -12).move(0, 2)
        movers = {played.move.seat for played in self.match.history[start:end]} - {CHANCE}
        if len(movers) == 1:
            self._cast.draw(canvas, movers.pop(), complex(*words.midleft) + 17, 40)
        words = FRect(words.left + 44, words.top, words.width - 44, words.height)
        canvas.paragraph(self.told(start, end), words, _WORDS)

    def _tell(self, start: int, end: int) -> str:
        return " ".join(
            self.screen.entry.tell(self.match.history[start:end], self.screen.roster.names)
        )

    def _show_next(self) -> None:
        self._rest = _REST
        if (index := self.index) < self.last:
            self.screen.playback.skip()
            self.screen.live.submit_script(
                self.match.moves[self.stops[index] : self.stops[index + 1]]
            )
            self.inset.stage.invalidate()

    def _review(self) -> None:
        self.playing = False
        self.stage.push(Review(self.stage, self.match))

    def _free(self) -> None:
        self.playing = False
        self._open_freely(self.match.until(self.stops[self.index]))

    def _play_on(self) -> None:
        self.playing = False
        match = self.match.until(min(self.stops[self.index], self.match.last_without_secrets()))
        match = without_code(match)
        if not self.screen.roster.people:
            match.seats = replaced(match.seats, 0, replace(match.seats[0], player=HUMAN))
        match.seed, match.extras = new_seed(), only_look(match.extras)
        self._branch(match)
