"""The course, as the `OpenOption` that set-up offers."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from games.faults import Fault
from games.match import Match, Seat
from games.worms.course import Course, read_course
from games.worms.courses import COURSES, SURPRISE, TEA, against_racing, item
from worm_race.engine.app import App
from worm_race.engine.dialog import Behind
from worm_race.engine.geometry import middle
from worm_race.engine.stage import Stage
from worm_race.storage import courses
from worm_race.table.entry import WaysOn
from worm_race.table.teaching import Laying
from worm_race.table.turn import Gesture
from worm_race.tables.worms.courses.cards import CLASSIC, cant_race, draw_sketch, title
from worm_race.tables.worms.courses.editor import ShownEditor
from worm_race.tables.worms.courses.naming import NameDialog
from worm_race.tables.worms.courses.picker import Picker
from worm_race.tables.worms.free.layout import Layout
from worm_race.tables.worms.free.table import FreeTable
from worm_race.tables.worms.menu_table import posed_worms
from worm_race.words import _
from worm_race.words.faults import cant_write, explain
from worm_race.words.phrases import printable

KEY = "course"
BUILT_IN = (*COURSES, SURPRISE)
STARTER = TEA
_FIRST = Course(things=(item("mug", 870 + 240j), item("pencil", 400 + 250j, -62)))
"""What lies on a new free table."""

draw_own = draw_sketch


def offered(app: App) -> dict[str, dict[str, object]]:
    saved = courses.Courses(app.home.folder).saved().values()
    every = [*COURSES.values(), Course(SURPRISE), *saved]
    return {course.name: {KEY: course.keys()} for course in every}


def options(app: App, name: str, seats: int, seed: int) -> dict[str, object] | None:
    if name in ("", CLASSIC):
        return {}
    course = courses.Courses(app.home.folder).find(name, seed)
    refusal = against_racing(course, seats) if course else None
    if course and not refusal:
        return {KEY: course.keys()}
    app.mention(cant_race(name, explain(refusal) if refusal else _("It is no longer there.")))
    return None


def take_in(app: App, path: Path) -> bool:
    try:
        if not courses.looks_like_one(path):
            return False
        courses.Courses(app.home.folder).save(course := courses.named(courses.read(path), path))
        app.mention(_saved(course.name))
    except Fault as fault:
        app.tell(f"{printable(str(path))}: {explain(fault)}")
    except OSError as error:
        app.tell(cant_write(app.home.folder, error))
    return True


def pick(
    app: App, behind: Behind, name: str, seats: Sequence[Seat], choose: Callable[[str], None]
) -> None:
    app.push(Picker(app, behind, name or CLASSIC, seats, choose))


def free_table(app: App, seats: Sequence[Seat], match: Match | None, ways: WaysOn) -> None:
    """It is opened from here, since what is laid on it can be saved as a course."""

    def saved(name: str) -> None:
        app.mention(_saved(name))

    posed = Layout(_FIRST, posed_worms()[: len(seats)], (None,) * len(seats))
    save = partial(NameDialog.open, app, saved)
    app.push(table := FreeTable(app, Layout.of(match) if match else posed, seats, ways, save))
    table.of_a_match = bool(match)


def _saved(name: str) -> str:
    return _("The course {name} is saved. Choose it at set-up.").format(name=title(name))


def laying(stage: Stage, match: Match, laid: int) -> Laying:
    """In the editor. Each thing is put down unturned, at its middle."""
    course = read_course(match.options[KEY])
    editor = ShownEditor(stage, course, laid, match.seats)
    rest = next(middle(one.box) for one in editor.targets() if one.name == "eraser") + 30 - 64j
    things = [item.thing for item in course.things[laid:]]
    gestures = [Gesture(one.kind, [one.middle]) for one in things]
    return Laying(editor, editor.camera, rest, gestures)
