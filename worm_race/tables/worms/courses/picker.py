"""Choosing a course from its picture."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from games.faults import BadSetup
from games.match import Seat
from games.worms.course import Course
from games.worms.courses import COURSES, LANES, SURPRISE, against_racing
from sprites.palette import ALARM, BEECH
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.pages import Pages
from worm_race.engine.photos import Photo
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.storage import courses
from worm_race.storage.course_draft import CourseDraft
from worm_race.storage.files import export_folder, store, unused
from worm_race.tables.worms.courses.cards import CLASSIC, cant_race, draw_course, title
from worm_race.tables.worms.courses.editor import Editor
from worm_race.tables.worms.courses.naming import NameDialog
from worm_race.words import N_, _
from worm_race.words.faults import explain
from worm_race.words.phrases import printable
from worm_race.workers import Job

_ACROSS, _CARD = 4, (284, 216)


class Picker(Dialog):
    """The dialog of every course."""

    stage: App
    heading = N_("Choose a course")
    size = (1240, 680)

    def __init__(
        self,
        app: App,
        behind: Behind,
        name: str,
        seats: Sequence[Seat],
        choose: Callable[[str], None],
    ) -> None:
        super().__init__(app, behind)
        self._name, self._seats, self._choose = name, seats, choose
        self._check: Job[BadSetup | None] | None = None
        self._refusal: BadSetup | None = None
        self._courses, self._pages = courses.Courses(app.home.folder), Pages(2 * _ACROSS)
        self.uncovered()

    def uncovered(self) -> None:
        self.stage.home.writer.finish(1)  # the editor's draft may be on its way
        self._saved = self._courses.saved(self.stage.home.report)  # its author may be mending it
        self._all = [*COURSES.values(), Course(SURPRISE), *self._saved.values()]
        chosen = courses.called(self._name, self._all) or COURSES[CLASSIC]
        self._pick(chosen.name)
        self._pages.page = self._all.index(chosen) // (2 * _ACROSS)

    def update(self, seconds: float) -> bool:
        if not (self._check and self._check.done):
            return False
        self._refusal, self._check = self._check.answer(), None
        return True

    def targets(self) -> list[Target]:
        canvas, box = self.stage.canvas, self.box
        cards = []
        for place, (number, course) in enumerate(self._pages.of(self._all)):
            row, column = divmod(place, _ACROSS)
            at = FRect((box.left + 29 + 298 * column, box.top + 86 + 230 * row), _CARD)
            cards.append(
                Photo(
                    name=f"course {number}",
                    box=at,
                    picture=partial(draw_course, course),
                    label=title(course.name),
                    chosen=course.name == self._name,
                    ticked=course.name == self._name,
                    press=partial(self._pick, course.name),
                )
            )
        chosen = next(course for course in self._all if course.name == self._name)
        own = [path for path, course in self._saved.items() if course is chosen]
        actions: Sequence[tuple[str, str, Callable[[], None], object]] = [
            ("new", _("Lay out your own"), partial(self._edit, Course(), []), True),
            ("edit", _("Change"), partial(self._edit, chosen, own), chosen.name != SURPRISE),
            ("export", _("Export"), partial(self._export, chosen), chosen.name != SURPRISE),
            ("delete", _("Delete"), partial(self._delete, own), own),
        ]
        left = [
            Button(name=name, label=label, press=press, colour=BEECH, enabled=bool(can))
            for name, label, press, can in actions
        ]
        done = Button(name="close", label=_("Done"), press=self.back, main=True)
        place_row(canvas, left, complex(*box.bottomleft) + 28 - 60j, LEFT, room=760)
        place_row(canvas, [done], complex(*box.bottomright) - 28 - 60j, RIGHT)
        return [*cards, *left, *self._pages.buttons(canvas, self._pager), done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._pages.draw(canvas, self._pager)
        at, style = complex(*self.box.midbottom) - 116j, Style(19, ALARM, bold=True)
        if self._refusal:
            canvas.text(cant_race(self._name, explain(self._refusal)), at, style, CENTRE, 1180)
        elif drafts := [one for path, one in self._saved.items() if courses.is_draft(path)]:
            kept = _(
                "The course that you did not save is kept as {name}. Pick it and press Change."
            )
            canvas.text(kept.format(name=title(drafts[0].name)), at, Style(19), CENTRE, 1180)

    @property
    def _pager(self) -> complex:
        return complex(*self.box.bottomright) - 300 - 60j

    def _pick(self, name: str) -> None:
        self._name, self._refusal, self._check = name, None, None
        self._choose(name)
        for course in self._saved.values():
            if course.name == name:
                self._check = Job(self.stage.worker, partial(against_racing, course, LANES))

    def _edit(self, course: Course, paths: Sequence[Path]) -> None:
        resumed = next(filter(courses.is_draft, paths), None)
        draft = CourseDraft(self.stage.home, course, resumed)
        save = partial(NameDialog.open, self.stage, partial(self._saved_as, draft))
        start = replace(course, name="") if resumed else course
        self.stage.push(Editor(self.stage, start, self._seats, save, draft.keep))

    def _saved_as(self, draft: CourseDraft, name: str) -> None:
        draft.discard()
        self._pick(name)
        self.stage.pop()  # the editor

    def _export(self, course: Course) -> None:
        path = unused(export_folder(self.stage.home.folder) / courses.file_name(course))
        with self.stage.writing_to(path):
            store(path, courses.encode(course))
            self.stage.mention(_("A copy is in {path}.").format(path=printable(str(path))))

    def _delete(self, paths: Sequence[Path]) -> None:
        with self.stage.writing_to(self._courses.folder):
            for path in paths:
                moved = self._courses.delete(path)
                self.stage.mention(
                    _("It is set aside in {path}.").format(path=printable(str(moved)))
                )
        self.uncovered()
