"""The course, as the `OpenOption` that set-up offers."""

from collections.abc import Callable, Mapping
from pathlib import Path

from games.faults import Fault
from games.worms.course import Course, read_course
from games.worms.courses import against_racing
from worm_race.engine.app import App
from worm_race.engine.dialog import Behind
from worm_race.engine.geometry import middle
from worm_race.engine.stage import Stage
from worm_race.storage import courses
from worm_race.table.teaching import Laying
from worm_race.table.turn import Gesture
from worm_race.tables.worms.courses.cards import CLASSIC, cant_race, title
from worm_race.tables.worms.courses.editor import Editor
from worm_race.tables.worms.courses.picker import Picker
from worm_race.words import _
from worm_race.words.faults import cant_write, explain
from worm_race.words.phrases import printable

KEY = "course"


def label(name: str) -> str:
    return _("Course: {name}").format(name=title(name))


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


def laying(stage: Stage, options: Mapping[str, object], laid: int) -> Laying:
    """In the editor. Each thing is put down unturned, at its middle."""
    course = read_course(options[KEY])
    editor = Editor(stage, Course(course.name, course.gate, course.finish, course.things[:laid]))
    rest = next(middle(one.box) for one in editor.targets() if one.name == "eraser") + 70
    things = [item.thing for item in course.things[laid:]]
    gestures = [Gesture(one.kind, [sum(one.corners) / len(one.corners)]) for one in things]
    return Laying(editor, editor.camera, rest, gestures)
