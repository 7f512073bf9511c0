"""The demos that come with the program: the files in each game's `demos` and `puzzles` folders."""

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
DEMOS, PUZZLES = "demos", "puzzles"


@cache
def _files(game: str, kind: str = DEMOS) -> dict[str, Traversable]:
    """`07-reverse.json` is the seventh, and is called `reverse`. A puzzle keeps its number."""
    folder = files("worm_race") / "tables" / game / kind
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    stems = {file.name.removesuffix(".json"): file for file in found if file.name.endswith(".json")}
    return {stem.partition("-")[2] if kind == DEMOS else stem: file for stem, file in stems.items()}


@cache
def scripts(game: str, kind: str = DEMOS) -> dict[str, Script]:
    """In teaching order, the tour first."""
    return {
        name: script_of(matchfile.decode(file.read_bytes()).start)
        for name, file in _files(game, kind).items()
    }


def rules(game: str) -> dict[str, Script]:
    return {name: script for name, script in scripts(game).items() if name != TOUR}


@cache
def load(game: str, name: str, kind: str = DEMOS) -> Demo:
    match = matchfile.decode(_files(game, kind)[name].read_bytes()).replay()
    return replace(demo_of(match), built_in=True)


def said(demo: Demo, text: str) -> str:
    """A demo's title or caption as it is shown. Users' words are never translated."""
    return printable(_(text) if demo.built_in else text)


def following(game: str, name: str, way: int = 1) -> str | None:
    names = list(_files(game))[::way]
    return next(iter(names[names.index(name) + 1 :]), None)


def refusing(game: str, refusal: Illegal) -> str | None:
    """The first rule whose demo has a move refused for the same cause."""
    for name, script in rules(game).items():
        if any(step.why == cause(refusal) for step in script.steps):
            return name
    return None
