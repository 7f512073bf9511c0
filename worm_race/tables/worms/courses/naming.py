"""Giving a course a name, and saving it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from games.worms.course import Course
from sprites.palette import ALARM, BEECH
from worm_race.engine import intents
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Dialog
from worm_race.engine.field import Field
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, Button, place_row
from worm_race.storage.courses import Courses, is_built_in, unused_name
from worm_race.words import N_, _
from worm_race.words.phrases import name_key, printable
from worm_race.words.seats import LONGEST_NAME


class NameDialog(Dialog):
    """The dialog that saves a course."""

    stage: App
    heading = N_("Name this course")
    size = (700, 300)

    def __init__(
        self, stage: App, saved: Callable[[str], None], table: Scene, course: Course
    ) -> None:
        super().__init__(stage, table.draw)
        self._course, self._saved, self._courses = course, saved, Courses(stage.home.folder)
        self._taken = self._courses.taken()
        self._blank = unused_name(_("Course {n}"), self._taken)
        name = course.name
        self._text = "" if is_built_in(name) else printable(name, LONGEST_NAME)
        self._suggestion = self._text

    @classmethod
    def open(cls, stage: App, saved: Callable[[str], None], table: Scene, course: Course) -> None:
        stage.push(naming := cls(stage, saved, table, course))
        if stage.has_a_keyboard:
            naming._field().begin()

    @property
    def _name(self) -> str:
        return self._text.strip() or self._blank

    def intercept(self, intent: Intent) -> bool:
        """It has one field, so Enter there saves."""
        saves = isinstance(intent, intents.Confirm) and bool(self.stage.input.editing)
        if saves and not (self.stage.guarding or is_built_in(self._name)):
            self._save()
        return saves

    def targets(self) -> list[Target]:
        canvas, top, field = self.stage.canvas, complex(*self.box.midtop), self._field()
        buttons = [
            Button(name="close", label=_("Back"), press=self.back, colour=BEECH),
            Button(
                name="save",
                label=_("Replace") if name_key(self._name) in self._taken else _("Save"),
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
        at, style = complex(*self.box.midtop) + 180j, Style(19, ALARM, bold=True)
        if is_built_in(self._name):
            canvas.text(_("That name is taken."), at, style, CENTRE, 640)
        elif name_key(self._name) in self._taken:
            canvas.text(_("This replaces the course of that name."), at, style, CENTRE, 640)

    def _field(self) -> Field:
        return Field(
            stage=self.stage,
            name="name",
            box=FRect(0, 0, 380, BUTTON_HEIGHT),
            text=self._text,
            blank=self._blank,
            longest=LONGEST_NAME,
            change=partial(setattr, self, "_text"),
            suggested=self._text == self._suggestion,
        )

    def _save(self) -> None:
        with self.stage.writing_to(self._courses.folder):
            self._courses.save(replace(self._course, name=self._name))
            self.back()
            self._saved(self._name)
