"""Saved courses: one small file each, which holds just what a match file's `course` does."""

import hashlib
import json
from collections.abc import Container, Iterable
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from games import jsonfile
from games.faults import Fault
from games.worms.course import Course, read_course
from games.worms.courses import COURSES, SURPRISE, against_racing, surprise
from worm_race.failure import BAD_USAGE, Failure
from worm_race.storage.files import Damaged, move_into, read_json_bytes, store, unused
from worm_race.words import _
from worm_race.words.faults import explain, explain_trouble
from worm_race.words.phrases import name_key, one_of, printable

_DRAFTS = "not saved"


def read(path: Path) -> Course:
    """The course in a file. Raises OSError or Fault."""
    return read_course(jsonfile.parse(read_json_bytes(path)))


def looks_like_one(path: Path) -> bool:
    try:
        keys = jsonfile.parse(jsonfile.bytes_of(path))
    except (OSError, Fault):
        return False
    return (
        isinstance(keys, dict)
        and "format" not in keys
        and bool(set(keys) & {"gate", "finish", "things"})
    )


def encode(course: Course) -> bytes:
    """One thing a line."""
    keys = course.keys()
    things = ",".join(
        f"\n    {json.dumps(thing, ensure_ascii=False)}" for thing in keys.pop("things")
    )
    lines = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in keys.items()
    )
    return jsonfile.encoded(f'{{\n{"".join(lines)}  "things": [{things}\n  ]\n}}\n')


class Courses:
    """The folder of saved courses."""

    def __init__(self, home: Path) -> None:
        self.folder, self._bin = home / "courses", home / "deleted" / "courses"
        self.drafts = self.folder / _DRAFTS

    def saved(self, damaged: Damaged = lambda *_: None) -> dict[Path, Course]:
        """Drafts first, and then by name. One that has none goes by its file's."""
        found = {}
        for path in [*self.drafts.glob("*.json"), *self.folder.glob("*.json")]:
            try:
                found[path] = named(read(path), path)
            except (OSError, Fault) as trouble:
                damaged(path, trouble)
        return dict(
            sorted(found.items(), key=lambda pair: (not is_draft(pair[0]), name_key(pair[1].name)))
        )

    def save(self, course: Course) -> None:
        """Another of that name goes to the bin. Raises OSError."""
        key = name_key(course.name)
        old = [path for path, one in self.saved().items() if name_key(one.name) == key]
        store(unused(self.folder / file_name(course)), encode(course))
        for path in old:
            self.delete(path)

    def delete(self, path: Path) -> Path:
        """Move a course's file to the bin, and return its path there. Raises OSError."""
        return move_into(path, self._bin)

    def taken(self) -> set[str]:
        """The keys of the saved courses' names."""
        return {name_key(one.name) for one in self.saved().values()}

    def find(self, name: str, seed: int) -> Course | None:
        if name_key(name) == SURPRISE:
            return surprise(seed)
        return COURSES.get(name_key(name)) or called(name, self.saved().values())

    def typed(self, text: str, seats: int, seed: int) -> Course:
        """One that can be raced, by name or else from a file. Raises Failure.

        `seats` is how many worms start at its gate.
        """
        course = self._named_or_read(text, seed)
        if refusal := against_racing(course, seats):
            raise Failure(f"{printable(text)}: {explain(refusal)}")
        return course

    def _named_or_read(self, text: str, seed: int) -> Course:
        if course := self.find(text, seed):
            return course
        path = Path(text)
        if not (path.suffix or len(path.parts) > 1 or path.is_file()):
            names = one_of(
                [*COURSES, SURPRISE, *(printable(one.name) for one in self.saved().values())]
            )
            wrong = _("There is no course called '{name}'. Choose {names}, or give a file.")
            raise Failure(wrong.format(name=printable(text), names=names), BAD_USAGE)
        try:
            return read(path)
        except (OSError, Fault) as trouble:
            raise Failure(f"{printable(text)}: {explain_trouble(trouble)}") from None


def called(name: str, among: Iterable[Course]) -> Course | None:
    """The one that is spelt just so, if several have that name."""
    alike = (one for one in among if name_key(one.name) == name_key(name))
    return min(alike, key=lambda one: one.name != name, default=None)


def unused_name(pattern: str, taken: Container[str]) -> str:
    """With the lowest `n` that gives one."""
    names = (pattern.format(n=n) for n in count(1))
    return next(name for name in names if name_key(name) not in taken)


def is_draft(path: Path) -> bool:
    """Whether it holds a course that the editor kept by itself."""
    return path.parent.name == _DRAFTS


def is_built_in(name: str) -> bool:
    return name_key(name) in (*COURSES, SURPRISE)


def named(course: Course, path: Path) -> Course:
    """With a name under which it can be found."""
    name = course.name.strip() or path.stem
    return replace(course, name=f"{name} 2" if is_built_in(name) else name)


def file_name(course: Course) -> str:
    """A name is only text, and never a path."""
    return f"course-{hashlib.sha256(jsonfile.encoded(name_key(course.name))).hexdigest()[:8]}.json"
