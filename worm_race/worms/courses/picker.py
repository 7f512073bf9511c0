"""Choosing a course from its picture."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from games.faults import BadSetup, Fault
from games.worms.course import Course, read_course
from games.worms.courses import COURSES, LANES, SURPRISE, against_racing
from games.worms.table import HEIGHT, WIDTH
from sprites.palette import ACCENT, ALARM, INK, PAINTS, PAPER, SAND, WHITE
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.engine.pages import Pages
from worm_race.engine.sheet import Behind, Sheet
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted, place_row
from worm_race.screens.app import App
from worm_race.storage import courses
from worm_race.storage.files import export_folder, unused, write_whole
from worm_race.words import N_, _
from worm_race.words.faults import cant_write, explain
from worm_race.words.phrases import printable
from worm_race.words.seats import BY_COLOUR, LONGEST_NAME
from worm_race.workers import Errand
from worm_race.worms.courses.editor import Editor
from worm_race.worms.courses.naming import Naming
from worm_race.worms.things import draw_thing

CLASSIC = "classic"
_TITLES = {
    CLASSIC: N_("Classic"),
    "sprint": N_("Sprint"),
    "slalom": N_("Slalom"),
    "breakfast": N_("Breakfast"),
    "hairpin": N_("Hairpin"),
    SURPRISE: N_("Surprise"),
}
_CARD, _ACROSS = (288, 222), 4
_WOOD = (222, 178, 124)


def title(name: str) -> str:
    name = name or CLASSIC
    return _(_TITLES[name]) if name in _TITLES else printable(name, LONGEST_NAME)


def options(app: App, name: str, seats: int, seed: int) -> dict[str, Any] | None:
    """For a new match. None if it can't be raced, and then people have been told why."""
    if name in ("", CLASSIC):
        return {}
    course = courses.Courses(app.home.folder).find(name, seed)
    refusal = against_racing(course, seats) if course else None
    if course and not refusal:
        return {"course": course.keys()}
    app.mention(_cant_race(name, explain(refusal) if refusal else _("It is no longer there.")))
    return None


def _cant_race(name: str, reason: str) -> str:
    return _("Can't race on {name}. {reason}").format(name=title(name), reason=reason)


def take_in(app: App, path: Path) -> bool:
    """Save a course file that was dropped on the window. False if it is another kind of file."""
    try:
        if not courses.looks_like_one(path):
            return False
        courses.Courses(app.home.folder).save(course := courses.named(courses.read(path), path))
        app.mention(
            _("The course {name} is saved. Choose it at set-up.").format(name=title(course.name))
        )
    except Fault as fault:
        app.tell(f"{printable(str(path))}: {explain(fault)}")
    except OSError as error:
        app.tell(cant_write(app.home.folder, error))
    return True


def pick(app: App, behind: Behind, name: str, choose: Callable[[str], None]) -> None:
    app.push(Picker(app, behind, name or CLASSIC, choose))


def editor_for(stage: Stage, keys: Any, things: int) -> Editor:
    """For a demo: the match's course, with only its first things laid."""
    course = read_course(keys)
    return Editor(stage, Course(course.name, course.gate, course.finish, course.things[:things]))


class Picker(Sheet):
    stage: App
    size = (1240, 680)

    def __init__(self, app: App, behind: Behind, name: str, choose: Callable[[str], None]) -> None:
        super().__init__(app, behind)
        self._name, self._choose = name, choose
        self._check: Errand[BadSetup | None] | None = None
        self._refusal: BadSetup | None = None
        self._courses, self._pages = courses.Courses(app.home.folder), Pages(2 * _ACROSS)
        self.uncovered()

    def title(self) -> str:
        return _("Choose a course")

    def uncovered(self) -> None:
        self._saved = self._courses.saved(self.stage.home.report)  # its author may be mending it
        self._all = [*COURSES.values(), Course(SURPRISE), *self._saved.values()]
        names = [course.name for course in self._all]
        self._pick(self._name if self._name in names else CLASSIC)
        self._pages.page = names.index(self._name) // (2 * _ACROSS)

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
            paint = partial(_paint_card, place, course, course.name == self._name)
            cards.append(
                Painted(
                    name=f"course {number}",
                    box=at,
                    paint=paint,
                    press=partial(self._pick, course.name),
                )
            )
        chosen = next(course for course in self._all if course.name == self._name)
        own = [path for path, course in self._saved.items() if course is chosen]
        actions: Sequence[tuple[str, str, Callable[[], None], object]] = [
            ("new", _("Lay out your own"), partial(self._edit, Course()), True),
            ("edit", _("Change"), partial(self._edit, chosen), chosen.name != SURPRISE),
            ("export", _("Export"), partial(self._export, chosen), chosen.name != SURPRISE),
            ("delete", _("Delete"), partial(self._delete, own), own),
        ]
        left = [
            Button(name=name, label=label, press=press, colour=SAND, enabled=bool(can))
            for name, label, press, can in actions
        ]
        done = Button(name="close", label=_("Done"), press=self.back, main=True)
        place_row(canvas, left, complex(*box.bottomleft) + 28 - 60j, LEFT, room=760)
        place_row(canvas, [done], complex(*box.bottomright) - 28 - 60j, RIGHT)
        return [*cards, *left, *self._pages.buttons(canvas, self._pager), done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._pages.draw(canvas, self._pager)
        if self._refusal:
            at, style = complex(*self.box.midbottom) - 116j, Style(19, ALARM, bold=True)
            canvas.text(_cant_race(self._name, explain(self._refusal)), at, style, CENTRE, 1180)

    @property
    def _pager(self) -> complex:
        return complex(*self.box.bottomright) - 300 - 60j

    def _pick(self, name: str) -> None:
        self._name, self._refusal, self._check = name, None, None
        self._choose(name)
        for course in self._saved.values():
            if course.name == name:
                self._check = Errand(self.stage.worker, partial(against_racing, course, LANES))

    def _edit(self, course: Course) -> None:
        self.stage.push(Editor(self.stage, course, partial(Naming.open, self.stage, self._pick)))

    def _export(self, course: Course) -> None:
        path = unused(export_folder(self.stage.home.folder) / courses.file_name(course))
        try:
            write_whole(path, courses.encode(course))
            self.stage.mention(_("A copy is in {path}.").format(path=printable(str(path))))
        except OSError as error:
            self.stage.tell(cant_write(path, error))

    def _delete(self, paths: Sequence[Path]) -> None:
        try:
            for path in paths:
                moved = self._courses.delete(path)
                self.stage.mention(
                    _("It is set aside in {path}.").format(path=printable(str(moved)))
                )
        except OSError as error:
            self.stage.tell(cant_write(self._courses.folder, error))
        self.uncovered()


def _paint_card(
    place: int, course: Course, chosen: bool, canvas: Canvas, at: complex, hot: bool
) -> None:
    canvas.panel(box_at(at, *_CARD), INK if chosen else ACCENT if hot else SAND, 18)
    style = Style(21, PAPER if chosen else INK, bold=True)
    canvas.text(title(course.name), at + 84j, style, CENTRE, _CARD[0] - 24)
    zoom = (_CARD[0] - 20) / WIDTH
    picture = box_at(at - 22j, WIDTH * zoom, HEIGHT * zoom)
    canvas.keep(("course", place), course, picture, partial(_draw_course, course, picture, zoom))


def _draw_course(course: Course, box: FRect, zoom: float, canvas: Canvas) -> None:
    canvas.panel(box, _WOOD, 10)
    if course.name == SURPRISE:
        canvas.text("?", complex(*box.center), Style(96, bold=True), CENTRE)
        return
    onto, table = canvas.inset(complex(*box.topleft), zoom), course.table(len(BY_COLOUR))
    for thing in table.clutter:
        draw_thing(onto, thing)
    for colour, worm in zip(BY_COLOUR, table.worms, strict=True):
        onto.line(worm[0], worm[-1], PAINTS[colour].colour, 22)
    for part in range(5):
        a, b = (table.line.a + (table.line.b - table.line.a) * (part + end) / 5 for end in (0, 1))
        onto.line(a, b, WHITE if part % 2 else INK, 24)
