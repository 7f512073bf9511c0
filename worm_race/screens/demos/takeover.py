"""A match that a teacher has taken over."""

from functools import partial
from typing import Any

from games.live import LiveMatch
from games.match import Match
from worm_race.engine.app import App
from worm_race.engine.canvas import RIGHT, Canvas
from worm_race.engine.timeline import Motion, MotionTrack
from worm_race.engine.widgets import Button, Token, Widget
from worm_race.screens.demos.teacher import TeachersTable, for_a_teacher
from worm_race.storage.stamp import TAKEN_OVER
from worm_race.table import bar
from worm_race.table.entry import WaysOn
from worm_race.table.prompt import Prompt
from worm_race.table.screen import floating
from worm_race.words import _

_WELCOME = 2.5  # seconds


class Takeover(TeachersTable):
    """A practice match at a teacher's table, from which a demo or the free table can start."""

    @classmethod
    def of(cls, app: App, match: Match) -> "Takeover":
        """It plays on a copy."""
        return cls(app, app.home.library.keep(LiveMatch(for_a_teacher(match)), TAKEN_OVER))

    def __init__(self, app: App, live: LiveMatch[Any]) -> None:
        super().__init__(app, live)
        self._welcome = self.playback.timeline.add(MotionTrack[Motion]())
        self._welcome.add(Motion(seconds=_WELCOME))

    def left_corner(self) -> list[Button]:
        [close], app = super().left_corner(), self.stage
        if not (self.entry.free_table and app.race_from and app.record):
            return [close]
        close.icon, ways = "close", WaysOn(app.race_from, app.record)
        return [
            close,
            floating("free", _("Open on the free table"), partial(self._open_freely, ways), "hand"),
        ]

    def buttons(self, prompt: Prompt) -> list[Widget]:
        if not (record := self.stage.record):
            return super().buttons(prompt)
        make = Token(name="record", label=_("Make a demo"), letters=17, width=112, interrupts=True)
        make.press = lambda: record(self.position())
        bar.place_in_corner(self.stage.canvas, [make], RIGHT)
        return [*super().buttons(prompt), make]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._welcome.current and not self.choosing:
            self._draw_banner(canvas, _("Practice: you play every seat"))

    def _open_freely(self, ways: WaysOn) -> None:
        assert self.entry.free_table
        self.entry.free_table(self.stage, self.match.seats, self.position(), ways)
