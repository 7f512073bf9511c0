"""Giving a course a name, and saving it."""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace
from pygame import FRect

from sprites.palette import ALARM, SAND
from worm_race.engine import devices
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.sheet import Sheet
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, Button, Field, place_row
from worm_race.screens.app import App
from worm_race.storage.courses import Courses, is_built_in
from worm_race.words import _
from worm_race.words.faults import cant_write
from worm_race.words.phrases import printable, typed_into
from worm_race.words.seats import LONGEST_NAME
from worm_race.worms.courses.editor import Editor


class Naming(Sheet):
    stage: App
    size = (700, 300)

    def __init__(self, stage: App, saved: Callable[[str], None], editor: Editor) -> None:
        super().__init__(stage, editor.draw)
        self._editor, self._saved, self._courses = editor, saved, Courses(stage.home.folder)
        self._taken = {one.name.casefold() for one in self._courses.saved().values()}
        names = (_("Course {n}").format(n=n) for n in count(1))
        self._blank = next(name for name in names if name.casefold() not in self._taken)
        self._text = (
            "" if is_built_in(editor.course.name) else printable(editor.course.name, LONGEST_NAME)
        )

        self._untouched = True

    @classmethod
    def open(cls, stage: App, saved: Callable[[str], None], editor: Editor) -> None:
        stage.push(cls(stage, saved, editor))
        if stage.hand.device in (devices.MOUSE, devices.KEYBOARD):
            stage.edit("name")

    @property
    def _name(self) -> str:
        return self._text.strip() or self._blank

    def title(self) -> str:
        return _("Name this course")

    def targets(self) -> list[Target]:
        canvas, top, box = (
            self.stage.canvas,
            complex(*self.box.midtop),
            FRect(0, 0, 380, BUTTON_HEIGHT),
        )
        editing = self.stage.hand.editing == "name"
        field = Field(
            name="name",
            box=box,
            text=self._text,
            blank=self._blank,
            editing=editing,
            type=self._type,
        )
        buttons = [
            Button(name="close", label=_("Back"), press=self.back, colour=SAND),
            Button(
                name="save",
                label=_("Replace") if self._name.casefold() in self._taken else _("Save"),
                press=self._save,
                main=True,
                enabled=not is_built_in(self._name),
            ),
        ]
        place_row(canvas, [field], top + 120j, CENTRE)
        place_row(canvas, buttons, top + 244j, CENTRE)
        return [field, *buttons]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if is_built_in(self._name) or self._name.casefold() in self._taken:
            taken = (
                _("That name is taken.")
                if is_built_in(self._name)
                else _("This replaces the course of that name.")
            )
            canvas.text(
                taken, complex(*self.box.midtop) + 180j, Style(19, ALARM, bold=True), CENTRE, 640
            )

    def _type(self, text: str) -> None:
        """The first letter begins a new name."""
        kept = "" if self._untouched and text != "\b" else self._text
        self._text, self._untouched = typed_into(kept, text)[:LONGEST_NAME], False

    def _save(self) -> None:
        try:
            self._courses.save(replace(self._editor.course, name=self._name))
        except OSError as error:
            self.stage.tell(cant_write(self._courses.folder, error))
            return
        self._saved(self._name)
        self.stage.close(self._editor)
