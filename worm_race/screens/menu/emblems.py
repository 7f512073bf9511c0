"""The small pictures by which the library and the records show a person or a game."""

from pygame import FRect

from sprites.painted import LID, LID_DENSITY, opaque
from sprites.palette import WHITE
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.storage.people import Person
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.cups import draw_entrant


def draw_person(person: Person, canvas: Canvas, at: complex, size: float) -> None:
    draw_entrant(canvas, person.colour, at, size)


def draw_game(game: str, canvas: Canvas, at: complex, size: float) -> None:
    canvas.panel(box_at(at, size, size), WHITE, 4, lift=1)
    draw_lid(game, canvas, box_at(at, size - 4, size - 4))


def draw_lid(game: str, canvas: Canvas, box: FRect) -> None:
    """As much of the picture on its box as fills a box here."""
    if ENTRIES[game].lid:
        zoom = max(box.width / LID[0], box.height / LID[1])
        canvas.group(_draw_lid, game, middle(box), zoom, clip=box)
    else:
        ENTRIES[game].pictures.draw_table(canvas, {}, box)


def _draw_lid(canvas: Canvas, game: str, at: complex, zoom: float) -> None:
    canvas.stamp(opaque(f"lids/{game}.jpg").scaled(1.02 * canvas.scale * zoom / LID_DENSITY), at)
