"""The demos that come with the program: whatever files lie in each game's `demos` folder."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from games import matchfile
from games.demo import Demo, Script, cause, demo_of, script_of
from games.faults import Illegal
from worm_race.words import _
from worm_race.words.phrases import printable

TOUR = "tour"


@cache
def _files(game: str) -> dict[str, Traversable]:
    """`07-reverse.json` is the seventh, and is called `reverse`."""
    folder = files("worm_race") / "tables" / game / "demos"
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return {
        file.name.removesuffix(".json").partition("-")[2]: file
        for file in found
        if file.name.endswith(".json")
    }


@cache
def scripts(game: str) -> dict[str, Script]:
    """In teaching order, the tour first."""
    return {
        name: script_of(matchfile.decode(file.read_bytes()).start)
        for name, file in _files(game).items()
    }


def rules(game: str) -> dict[str, Script]:
    return {name: script for name, script in scripts(game).items() if name != TOUR}


def load(game: str, name: str) -> Demo:
    match = matchfile.decode(_files(game)[name].read_bytes()).replay()
    return replace(demo_of(match), built_in=True)


def said(demo: Demo, text: str) -> str:
    """A demo's title or caption as it is shown. Users' words are never translated."""
    return _(text) if demo.built_in else printable(text)


def following(game: str, name: str) -> str | None:
    names = list(_files(game))
    return next(iter(names[names.index(name) + 1 :]), None)


def refusing(game: str, refusal: Illegal) -> str | None:
    """The first rule whose demo has a move refused for the same cause."""
    for name, script in rules(game).items():
        if any(step.why == cause(refusal) for step in script.steps):
            return name
    return None
