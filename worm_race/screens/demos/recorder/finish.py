"""The dialog in which a recording gets its title, and is watched and saved."""

from collections.abc import Callable

from pygame import FRect

from games.demo import LONGEST_TITLE, Demo
from sprites.palette import ALARM, SAND, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens.demos.recorder.recording import Recording
from worm_race.screens.demos.recorder.text_entry import TextEntry
from worm_race.screens.demos.screen import DemoScreen
from worm_race.storage.demos import OwnDemo
from worm_race.words import N_, _


class Finish(Dialog):
    """The last stop before a demo is saved. If saving fails, it stays."""

    stage: App
    heading = N_("Give your demo a title")
    size = (780, 320)

    def __init__(
        self,
        stage: App,
        behind: Behind,
        recording: Recording,
        changed: Callable[[], None],
        saved: Callable[[OwnDemo], None],
    ) -> None:
        super().__init__(stage, behind)
        self._recording, self._changed, self._saved = recording, changed, saved
        self.text_entry = TextEntry(
            self, recording.title, recording.title, LONGEST_TITLE, self._name
        )

    def targets(self) -> list[Target]:
        canvas, box = self.stage.canvas, self.box
        back = Button(name="close", label=_("Record more"), press=self.back)
        watch = Button(name="preview", label=_("Watch it first"), press=self._watch)
        save = Button(name="save", label=_("Save the demo"), press=self._save, main=True)
        back.colour = watch.colour = SAND
        foot = complex(*self.box.midbottom) - 56j
        place_row(canvas, [back, watch, save], foot, CENTRE, room=self.box.width - 40)
        return [
            *self.text_entry.widgets(FRect(box.left + 70, box.top + 96, box.width - 140, 54)),
            back,
            watch,
            save,
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, colour = _("It will be in Learn under this title."), SOFT_INK
        if self.text_entry.full:
            words, colour = _("A title holds {n} characters.").format(n=LONGEST_TITLE), ALARM
        canvas.text(words, complex(*self.box.midtop) + 196j, Style(19, colour), CENTRE, 720)

    def _demo(self) -> Demo:
        demo = self._recording.demo()
        assert demo
        return demo

    def _name(self, text: str) -> None:
        self._recording.title = text
        self._changed()

    def _watch(self) -> None:
        self.stage.push(DemoScreen(self.stage, self._demo()))

    def _save(self) -> None:
        demos = self.stage.home.demos
        with self.stage.writing_to(demos.folder):
            self._saved(demos.save(self._recording.name, self._demo()))
