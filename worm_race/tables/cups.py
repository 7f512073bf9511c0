"""The built-in cups, the stages that any cup may have, and how they are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from games.cup import CupStage, Plan
from sprites.palette import PAINTS
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import N_, _
from worm_race.words.seats import lowered

CAST = ENTRIES["worms"]
"""The game whose characters stand for the entrants."""
OWN = "own"
BUILT_IN = {
    "worms": ["worms sprint", "worms slalom", "worms breakfast"],
    "bugs": ["bugs glade 6", "bugs glade 9", "bugs station 9"],
    "evening": ["worms classic", "dice", "bugs glade 6"],
}
_TITLES = {
    "worms": N_("The Worm Cup"),
    "bugs": N_("The Grand Bug Races"),
    "evening": N_("A game night"),
    OWN: N_("Your own cup"),
}
_TROPHY = 720  # its picture's height, in pixels


class OfferedStage(NamedTuple):
    """A stage that a cup may list, with the name of its open option's value if it has one."""

    stage: CupStage
    value: str = ""


def offers(app: App) -> dict[str, OfferedStage]:
    """By the names that `BUILT_IN` and the settings use."""
    found = {}
    for game, entry in ENTRIES.items():
        for chosen in entry.pictures.stages():
            options = {key: one for key, one in chosen.items() if key in entry.game.options}
            look = {key: one for key, one in chosen.items() if key not in options}
            name = " ".join([game, *map(str, chosen.values())])
            found[name] = OfferedStage(CupStage(game, options, look))
        if entry.open_option:
            for value, laid in entry.open_option.offered(app).items():
                found[f"{game} {value}"] = OfferedStage(CupStage(game, laid), value)
    return found


def cup_title(name: str) -> str:
    return _(_TITLES.get(name, _TITLES[OWN]))


def stage_heading(plan: Plan, index: int) -> str:
    words = _("{cup}: stage {n} of {all}")
    return words.format(cup=cup_title(plan.name), n=index + 1, all=len(plan.stages))


def stage_title(stage: CupStage) -> str:
    entry = ENTRIES[stage.game]
    return entry.pictures.caption(stage.chosen) or entry.title


def lowered_in(plan: Plan, index: int, names: Sequence[str], asked: Sequence[int]) -> str:
    """The news, if there is any, that the entrants' head starts do not fit in a stage."""
    return lowered(names, asked, plan.fitting(index, asked), stage_title(plan.stages[index]))


def draw_stage(stage: CupStage, canvas: Canvas, box: FRect) -> None:
    ENTRIES[stage.game].pictures.draw_table(canvas, stage.chosen, box)


def draw_entrant(canvas: Canvas, colour: str, at: complex, size: float) -> None:
    CAST.pictures.draw_character(canvas.inset(at, size / 42), PAINTS[colour], {}, 0)


def draw_trophy(canvas: Canvas, at: complex, height: float, opacity: float = 1) -> None:
    canvas.picture("table/trophy", at, _TROPHY / height, opacity)
