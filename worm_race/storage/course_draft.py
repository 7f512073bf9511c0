"""Keeping a course on the disk while it is laid out."""

import os
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from games.worms.course import Course
from worm_race.storage.courses import Courses, encode, unused_name
from worm_race.storage.files import remove, store
from worm_race.storage.home import Home
from worm_race.words import _


class CourseDraft:
    """The editor's work, as one more saved course. So it is there after a quit or a crash."""

    def __init__(self, home: Home, start: Course, resumed: Path | None = None) -> None:
        """`resumed` is the file that `start` came from, if that is a draft itself."""
        courses = Courses(home.folder)
        self._writer, self._resumed = home.writer, resumed
        self._path = resumed or courses.drafts / f"{os.urandom(4).hex()}.json"
        self._name = start.name if resumed else unused_name(_("Not saved {n}"), courses.taken())
        self._start = self._kept = replace(start, name=self._name)

    def keep(self, course: Course) -> None:
        """With nothing changed from a course that is there anyway, there is nothing to keep."""
        if (course := replace(course, name=self._name)) == self._kept:
            return
        self._kept = course
        if course == self._start and not self._resumed:
            self.discard()
        else:
            self._writer.write(self._path, partial(store, self._path, encode(course)))

    def discard(self) -> None:
        self._writer.write(self._path, partial(remove, self._path))
