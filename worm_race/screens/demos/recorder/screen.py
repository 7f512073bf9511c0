"""The table on which a demo is recorded."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from pygame import FRect

from games.demo import MOST_STEPS
from games.live import LiveMatch
from sprites.palette import ALARM, BEECH, INK, PAPER
from worm_race.engine.app import App
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.engine.dialog import MenuDialog, MenuItem
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Token, Widget
from worm_race.screens.demos.recorder import rail
from worm_race.screens.demos.recorder.captioning import Captioning
from worm_race.screens.demos.recorder.finish import Finish
from worm_race.screens.demos.recorder.recording import DraftKeeper, Recording
from worm_race.screens.demos.teacher import TeachersTable
from worm_race.storage.demos import OwnDemo
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.screen import floating
from worm_race.words import _
from worm_race.words.faults import explain

_OPEN_CARD = 440  # its least width


class Recorder(TeachersTable):
    """A teacher's table whose moves, and refused tries, become a demo's steps."""

    def __init__(
        self, app: App, recording: Recording, resumed: bool, saved: Callable[[OwnDemo], None]
    ) -> None:
        """It is `resumed` from a draft or not. It has closed by the time that `saved` is called."""
        match = recording.match
        super().__init__(app, LiveMatch[Any](match.copy()))
        self.recording, self._saved = recording, saved
        self._keeper = DraftKeeper(app.home.demos, recording, resumed)
        self._cards = rail.Cards(self._caption)
        self._seen: object = None
        self._told = ""
        """What has happened in the open step."""

    @property
    def input_context(self) -> Hashable:
        return super().input_context, len(self.recording.passages)

    def table_area(self) -> FRect:
        return rail.above(self.stage.canvas, super().table_area())

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._follow()

    def buttons(self, prompt: Prompt) -> list[Widget]:
        canvas, recording = self.stage.canvas, self.recording
        room = rail.inside(canvas)
        done = recording.full or bool(self.match.outcome and not recording.begun)
        finish = floating("finish", _("Finish"), self._finish)
        finish.enabled, finish.colour = bool(recording.passages) or recording.begun, BEECH
        bar.place_in_corner(canvas, [finish], RIGHT)
        end = Token(name="end step", sign="pencil", label=_("End this step"), press=self._end)
        end.box, end.interrupts = rail.cut(room, rail.BUTTON), True
        if not any(control.main and control.enabled for control in prompt.controls):
            end.main, finish.main = recording.begun, done
        for_cards = FRect(room.topleft, (room.width - _OPEN_CARD, room.height))
        cards = self._cards.widgets(recording.passages, for_cards)
        left = cards[-1].box.right + rail.GAP if cards else room.left
        card = FRect(left, room.top, room.right - left, room.height)
        opened = Painted(name="open step", box=card, paint=partial(self._paint_open_step, card))
        last = [finish] if recording.full else [end, finish]
        return [*super().buttons(prompt), *cards, opened, *last]

    def targets(self) -> list[Target]:
        targets = super().targets()
        place = next(n for n, target in enumerate(targets) if target.name == "panel")
        targets.insert(place, Target(name="rail", box=rail.box(self.stage.canvas)))
        return targets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rail.draw(canvas)

    def leave(self) -> None:
        self._follow()
        if self._keeper.has_draft:
            self._ask(
                _("Your work so far is kept"),
                MenuItem("stay", _("Go on recording"), lambda: None),
                MenuItem("leave", _("Close, and finish it later from Learn"), super().leave),
            )
        else:
            super().leave()

    @property
    def can_step_back(self) -> bool:
        return super().can_step_back or bool(self.recording.passages) or self.recording.begun

    def step_back(self) -> None:
        """A refused try first, then the moves, and then the end of the step before."""
        self._follow()
        recording, turn = self.recording, self.table.turn
        if recording.tried_last:
            self._forget_the_try()
        elif turn and turn.can_undo:
            turn.undo()
        elif (count := len(self.match.history)) > recording.floor:
            start = recording.start if count > recording.start else recording.floor
            self.rewind(max(start, self.match.stops()[-2]))
        elif recording.words:
            title = _("Remove step {n}?").format(n=len(recording.passages) + 1)
            stay = MenuItem("stay", _("Keep it"), lambda: None)
            self._ask(title, stay, MenuItem("drop", _("Remove it"), self._forget_the_words))
        else:
            recording.reopen()
        self._changed()

    def _follow(self) -> bool:
        """Bring the recording up to date with the table. True if it was not."""
        turn = self.table.turn
        draft = turn.draft if turn and turn.draft.open else None
        tried = turn.tried if turn and draft else None
        seen = self.match.state, self.match.seats, draft and (draft.can_undo, draft.moves), tried
        if seen == self._seen:
            return False
        self._seen = seen
        recording, position, count = self.recording, self.position(), len(self.match.history)
        if draft and not draft.complete:
            if not draft.can_undo and (
                tried or (recording.tried and recording.tried.after > count)
            ):
                position.play_all(draft.moves)  # they are forced, and the try came after them
            count = len(position.history)
        recording.follow(position)
        if tried:  # once a turn is complete, a try is one in place of its moves
            recording.note(tried, count)
        self._changed()
        return True

    def _changed(self) -> None:
        recording = self.recording
        self._told = recording.open_step().step.say if recording.begun else ""
        self._keeper.keep()

    def _forget_the_try(self) -> None:
        self.recording.tried = None
        if turn := self.table.turn:
            turn.refusal = None

    def _forget_the_words(self) -> None:
        self.recording.words = None
        self._changed()

    def _paint_open_step(self, card: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
        recording, colour = self.recording, INK
        title = _("Recording step {n}").format(n=len(recording.passages) + 1)
        if recording.tried and not recording.tried_last:
            title = _("Recording step {n}, with a refused try").format(
                n=len(recording.passages) + 1
            )
        words = self._told or _("Play the moves, or try a refused one. Then end the step.")
        if recording.passages and not recording.begun:
            words = _("Play on, or press Finish. Click a step to change it.")
        if recording.full:
            title = _("A demo holds {n} steps").format(n=MOST_STEPS)
            words = _("Finish this one, or remove a step.")
        elif recording.tried and recording.tried_last:
            why = explain(recording.tried.refusal, self.roster.names)
            words, colour = _("Refused: {why}").format(why=why), ALARM
        canvas.panel(card, PAPER, 12, lift=1)
        canvas.disc(complex(card.left + 22, card.centery), 10, ALARM)
        at, room = complex(card.left + 42, card.centery), card.width - 52
        canvas.text(title, at - 12j, Style(18, bold=True, grows=False), room=room)
        canvas.text(words, at + 12j, Style(16, colour, grows=False), room=room)

    def _ask(self, title: str, *items: MenuItem) -> None:
        self.stage.push(MenuDialog(self.stage, self.draw, title, items))

    def _end(self) -> None:
        self._follow()
        if self.recording.tried and not self.recording.tried_last:
            self._ask(
                _("A move was refused on the way"),
                MenuItem(
                    "at refusal",
                    _("Keep it, and move the rest to the next step"),
                    partial(self._end_step, True),
                ),
                MenuItem("all moves", _("Leave the refused move out"), self._end_step),
            )
        else:
            self._end_step()

    def _end_step(self, at_refusal: bool = False) -> None:
        """The draft joins the match, so that no undo reaches into an ended step."""
        recording = self.recording
        recording.end_step(at_refusal)
        self._forget_the_try()
        if len(recording.match.history) > len(self.match.history):
            self.live.jump(recording.match, len(recording.match.history))
        self._cards.later = 0
        self._changed()
        self._caption(len(recording.passages) - 1)

    def _caption(self, index: int) -> None:
        screen = Captioning(self.stage, self.recording, index, self._changed, self._take_back)
        self.stage.push(screen)
        screen.text_entry.begin()

    def _take_back(self, count: int) -> None:
        self.rewind(count)
        self._follow()

    def _finish(self) -> None:
        self._follow()
        dialog = Finish(self.stage, self.draw, self.recording, self._changed, self._close)
        self.stage.push(dialog)
        dialog.text_entry.begin()

    def _close(self, own: OwnDemo) -> None:
        self.stage.close(self)
        self._saved(own)
