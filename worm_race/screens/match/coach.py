"""The coach: an owl that gives hints, lists the options, and remarks on moves."""

import math
from functools import partial

from pygame import FRect

from sprites.palette import ACCENT, BEECH
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import middle
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.match.coach_layout import PITCH, ROWS, CoachLayout, Speech
from worm_race.screens.match.hint import Hint
from worm_race.screens.match.remarks import Remarks
from worm_race.screens.review.options import Row, row_box
from worm_race.table.help import COACH, OFF, draw_owl
from worm_race.table.screen import TableScreen, floating
from worm_race.words import _

_HOP, _HOP_HEIGHT = 0.35, 7  # seconds, and units


class Coach:
    """Once it is called it stays until it is sent away, so that the table moves only once."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._remarks = screen, Remarks(screen)
        self._hint: Hint | None = None
        self._called = self._listing = self._beside = False
        self._hop, self._lead = 0.0, ""

    @property
    def hint(self) -> Hint | None:
        return None if self._hint and self._hint.stale else self._hint

    @property
    def offered(self) -> bool:
        """Whether anybody at the table may ask for a hint."""
        screen = self._screen
        playing = screen.live.game.advises and not screen.playback.outcome
        return playing and any(map(self._is_on, screen.roster.people))

    @property
    def present(self) -> bool:
        wanted = self._called or bool(self._remarks.seats)
        return wanted and self.offered

    def hint_button(self) -> Button:
        button = floating("hint", _("Hint"), self._ask, "bulb")
        button.shortcut, button.enabled = "hint", self._may_ask
        return button

    def arrange(self) -> None:
        """It sits wherever the table has to shrink least."""
        subject = self._screen.table.subject()

        def zoom(beside: bool) -> float:
            table = CoachLayout(self._screen.stage.canvas, self._free, beside, False).table
            return min(table.width / subject.width, table.height / subject.height)

        self._beside = zoom(True) > zoom(False)

    def table_area(self) -> FRect:
        return self._layout.table if self.present else self._free

    def update(self, seconds: float) -> bool:
        if not (hint := self.hint if self.present else None):
            self._end_the_hint()
        if not self.present:
            self._remarks.forget()
            return False
        changed = self._remarks.update(seconds, not (hint or self._screen.prompt().curtain))
        if hint:
            rows, lit = self._rows(self._speech()), self._lit
            hint.previewed = rows[lit].option if 0 <= lit < len(rows) else None
            changed |= hint.update()
        lead = speech.lead if (speech := self._speech()) and speech.ranking else ""
        if lead != self._lead:
            self._lead, self._hop = lead, _HOP * bool(lead and not self._screen.stage.settings.calm)
        hopping, self._hop = self._hop > 0, max(0, self._hop - seconds)
        return changed or hopping

    def close(self) -> None:
        if self._hint:
            self._hint.cancel()

    def targets(self) -> list[Widget]:
        if not self.present:
            return []
        layout, speech = self._layout, self._speech()
        bubble = layout.bubble(self._screen.stage.canvas, speech) if speech else None
        owl = Widget(name="owl", box=layout.owl, guarded=False, interrupts=True)
        owl.press = self._ask if self._may_ask else None
        buttons = []
        if self._listing or (speech and speech.ranking):
            buttons.append(
                floating("options", _("Compare the moves"), self._toggle_list, "ranking")
            )
        if not self._remarks.seats:
            buttons.append(floating("dismiss", _("Thanks, that's all"), self._dismiss, "close"))
        for number, button in enumerate(buttons):
            button.box = layout.button(number, bubble)
            button.colour = ACCENT if self._listing and button.name == "options" else BEECH
        return [owl, *buttons, *self._row_targets(self._rows(speech))]

    def draw(self, canvas: Canvas) -> None:
        if not self.present or self._screen.prompt().curtain:
            return
        speech, hot = self._speech(), self._may_ask and self._screen.stage.input.hot == "owl"
        at = middle(self._layout.owl) - _HOP_HEIGHT * math.sin(math.pi * self._hop / _HOP) * 1j
        draw_owl(canvas, speech.mood if speech else "calm", at, 1 + 0.05 * hot)
        if not speech:
            return
        self._layout.draw_bubble(canvas, speech)
        if speech.ranking and (rows := self._rows(speech)):
            marked = self.hint and self.hint.marked
            lit = next((n for n, row in enumerate(rows) if row.option == marked), -1)
            self._layout.draw_list(canvas, speech.ranking, rows, lit)

    @property
    def _free(self) -> FRect:
        return TableScreen.table_area(self._screen)

    @property
    def _layout(self) -> CoachLayout:
        beside = self._beside or self._listing
        return CoachLayout(self._screen.stage.canvas, self._free, beside, self._listing)

    @property
    def _may_ask(self) -> bool:
        turn = self._screen.table.turn
        return bool(turn and turn.takes_hints and not turn.remote and self._is_on(turn.seat))

    @property
    def _lit(self) -> int:
        kind, _space, number = self._screen.stage.input.hot.partition(" ")
        return int(number) - 1 if kind == "ranked" else -1

    def _is_on(self, seat: int) -> bool:
        return COACH.chosen(self._screen.stage.settings, self._screen.roster.person(seat)) != OFF

    def _speech(self) -> Speech | None:
        if hint := self.hint:
            return hint.speech()
        if self._called or self._remarks.shown:
            return self._remarks.speech()
        hello = _("I will tell you how good each move is.")
        return Speech("calm", hello, [_("Press me for a hint.")] if self._may_ask else [])

    def _rows(self, speech: Speech | None) -> list[Row]:
        return speech.ranking.rows(ROWS) if self._listing and speech and speech.ranking else []

    def _row_targets(self, rows: list[Row]) -> list[Widget]:
        """A hint's. Those of a remark are about a position that has gone."""
        box, hint = self._layout.list_box(len(rows)), self.hint
        return [
            Widget(
                name=f"ranked {number + 1}",
                box=row_box(box, number, PITCH),
                press=partial(hint.choose, row.option),
                guarded=False,
                interrupts=True,
            )
            for number, row in enumerate(rows)
            if hint
        ]

    def _ask(self) -> None:
        """Asking again opens the list, for those who have no pointer."""
        if self.hint:
            self._toggle_list()
        elif turn := self._screen.table.turn:
            if not self.present:
                self.arrange()
            self._hint, turn.refusal, self._called = Hint(self._screen, turn), None, True
            self._remarks.shown = None

    def _toggle_list(self) -> None:
        self._listing = not self._listing

    def _dismiss(self) -> None:
        self._called = self._listing = False

    def _end_the_hint(self) -> None:
        if self._hint:
            self._hint.end()
        self._hint = None
