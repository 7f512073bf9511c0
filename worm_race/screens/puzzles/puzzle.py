"""The two kinds of puzzle, and what is kept of a try at each."""

from abc import ABC, abstractmethod
from functools import cached_property

from games.demo import Demo
from worm_race.engine.app import App
from worm_race.screens.demos import builtin
from worm_race.storage.mistakes import Mistake
from worm_race.storage.people import seated
from worm_race.words import _


class Puzzle(ABC):
    """A demo whose first step has an aim."""

    name: str
    stars = 0
    solved = False
    waits = False
    """Whether it is for another day."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def demo(self) -> Demo | None:
        """None if its file is damaged."""

    @property
    def to_do(self) -> bool:
        return not (self.solved or self.waits)

    @property
    def outlook(self) -> str:
        """What will become of it, now that it is solved."""
        return ""

    @abstractmethod
    def solve(self) -> None: ...

    def slip(self) -> None:  # noqa: B027 - only a mistake comes back
        """A try has failed, or help was asked for."""


class Graded(Puzzle):
    """One of those that come with a game."""

    def __init__(self, app: App, game: str, name: str) -> None:
        self._settings, self._game, self.name = app.settings, game, name
        self._script = builtin.scripts(game, builtin.PUZZLES)[name]
        self.stars, self.solved = self._script.stars, name in app.settings.solved.get(game, ())

    @property
    def title(self) -> str:
        return _(self._script.title)

    def solve(self) -> None:
        if not self.solved:
            self.solved = True
            self._settings.solved.setdefault(self._game, []).append(self.name)

    @cached_property
    def demo(self) -> Demo:
        return builtin.load(self._game, self.name, builtin.PUZZLES)


class SecondChance(Puzzle):
    """A person's own mistake. It is put right only by the first try of a day, with no help."""

    def __init__(self, app: App, mistake: Mistake) -> None:
        self._mistakes, self._mistake = app.home.mistakes, mistake
        self.name, self.waits = mistake.path.stem, not mistake.due

    @property
    def title(self) -> str:
        return ", ".join(person.name for person in seated(self._mistake.file.start).values())

    @property
    def outlook(self) -> str:
        if self.solved:
            return _("You have put that mistake right.")
        return _("It comes back on another day, until you get it first time.")

    def solve(self) -> None:
        if self.to_do:
            self.solved = True
            self._mistakes.put_right(self._mistake)

    def slip(self) -> None:
        if self.to_do and self.demo:
            self.waits = True
            self._mistakes.put_off(self._mistake, self.demo.match)

    @cached_property
    def demo(self) -> Demo | None:
        return self._mistakes.demo(self._mistake)


def graded(app: App, game: str) -> list[Puzzle]:
    return [Graded(app, game, name) for name in builtin.scripts(game, builtin.PUZZLES)]


def second_chances(app: App, most: int) -> list[Puzzle]:
    return [SecondChance(app, mistake) for mistake in app.home.mistakes.open()[:most]]
