"""How much a table and the coach help each person, who chooses, and is remembered by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from worm_race.engine.canvas import Canvas
from worm_race.storage.settings import Settings
from worm_race.words import N_

_OWL_DENSITY = 3


class Level(NamedTuple):
    """One amount of help, in words that are yet to be translated."""

    label: str
    about: str
    sign: str
    owl: str = ""
    """The coach's mood that pictures it."""


@dataclass(frozen=True)
class Help:
    """A game's levels of help, or the coach's, by their names in the settings file."""

    key: str
    levels: Mapping[str, Level]
    usual: str
    title: str = N_("How much help?")

    def chosen(self, settings: Settings, person: str) -> str:
        level = settings.helps.get(self.key, {}).get(person, "")
        return level if level in self.levels else self.usual

    def choose(self, settings: Settings, person: str, level: str) -> None:
        settings.helps.setdefault(self.key, {})[person] = level


OFF, ON_REQUEST, AFTER_EACH = "off", "asked", "always"
COACH = Help(
    "coach",
    {
        OFF: Level(N_("Asleep"), N_("No hints and no remarks."), "close", "asleep"),
        ON_REQUEST: Level(N_("When I ask"), N_("A hint, when you press the bulb."), "bulb", "calm"),
        AFTER_EACH: Level(
            N_("After each move"),
            N_("Hints, and a word on each move that you make. It counts as a hint."),
            "tick",
            "talking",
        ),
    },
    usual=ON_REQUEST,
    title=N_("The coach"),
)


def draw_owl(canvas: Canvas, mood: str, at: complex, zoom: float = 1) -> None:
    """About 96 units high."""
    canvas.picture(f"table/owl-{mood}", at, _OWL_DENSITY / zoom)
