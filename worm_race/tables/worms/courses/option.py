"""What the screens that every game shares may ask of Worm Race's courses."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from games.faults import Fault
from games.worms.course import Course, read_course
from games.worms.courses import against_racing
from worm_race.engine.app import App
from worm_race.engine.dialog import Behind
from worm_race.engine.stage import Stage
from worm_race.storage import courses
from worm_race.tables.worms.courses.cards import CLASSIC, cant_race, title
from worm_race.tables.worms.courses.editor import Editor
from worm_race.tables.worms.courses.picker import Picker
from worm_race.words import _
from worm_race.words.faults import cant_write, explain
from worm_race.words.phrases import printable

__all__ = ["editor_for", "options", "pick", "take_in", "title"]


def options(app: App, name: str, seats: int, seed: int) -> dict[str, Any] | None:
    """For a new match. None if it can't be raced, and then people have been told why."""
    if name in ("", CLASSIC):
        return {}
    course = courses.Courses(app.home.folder).find(name, seed)
    refusal = against_racing(course, seats) if course else None
    if course and not refusal:
        return {"course": course.keys()}
    app.mention(cant_race(name, explain(refusal) if refusal else _("It is no longer there.")))
    return None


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
