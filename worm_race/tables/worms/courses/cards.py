"""How a course is shown: its title and its picture."""

import math

from pygame import FRect

from games.worms.course import Course
from games.worms.courses import COURSES, SURPRISE, TEA, item
from games.worms.paths import landings, shortest_way
from games.worms.table import Line, direction
from sprites.palette import ACCENT, INK, PAINTS, SAND, WALNUT, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, box_round, middle
from worm_race.tables.worms.characters import Mood, Spot, draw_bead, draw_head
from worm_race.tables.worms.scenery import draw_line
from worm_race.tables.worms.things import draw_thing
from worm_race.words import N_, _
from worm_race.words.phrases import printable
from worm_race.words.seats import LONGEST_NAME

CLASSIC = "classic"
_TITLES = {
    CLASSIC: N_("Classic"),
    TEA: N_("Tea for five"),
    "sprint": N_("Sprint"),
    "slalom": N_("Slalom"),
    "breakfast": N_("Breakfast"),
    "hairpin": N_("Hairpin"),
    SURPRISE: N_("Surprise"),
}
_GROUNDS: dict[str, Colour] = {
    CLASSIC: (112, 176, 76),
    TEA: (206, 84, 92),
    "sprint": (240, 148, 56),
    "slalom": (72, 152, 214),
    "breakfast": (244, 148, 144),
    "hairpin": (54, 168, 146),
    SURPRISE: (78, 58, 150),
    "": (214, 164, 108),
}
_SQUARES: Colour = (200, 218, 232)
_LEAST_SEEN = 760  # millimetres across, so that a short course looks short


def title(name: str) -> str:
    name = name or CLASSIC
    return _(_TITLES[name]) if name in _TITLES else printable(name, LONGEST_NAME)


def draw_course(course: Course, canvas: Canvas, box: FRect) -> None:
    """From above, with one worm in its gate."""
    canvas.group(_draw_course, course, middle(box), box.size, clip=box)


def _draw_course(canvas: Canvas, course: Course, at: complex, size: tuple[float, float]) -> None:
    ground = _GROUNDS.get(course.name, _GROUNDS[""])
    canvas.block(box_at(at, *size).inflate(4, 4), ground)
    for heading in range(0, 360, 24):
        ray = (at + max(size) * direction(heading + side) for side in (0, 12))
        canvas.polygon([at, *ray], mix(ground, WHITE, 0.08))
    if course.name == SURPRISE:
        canvas.text("?", at, Style(0.85 * size[1], ACCENT, bold=True, grows=False), CENTRE)
        return
    table = course.table(1)
    # The way round people's own things may take seconds to find.
    way = shortest_way(table, 0) if course in COURSES.values() else None
    trail = landings(table.worms[0], way.moves) if way else []
    seen = box_round([*table.worms[0], table.line.a, table.line.b, *trail], 60)
    if not way:
        seen = seen.unionall([box_round(one.corners, 0) for one in table.clutter])
    seen = seen.union(box_at(middle(seen), _LEAST_SEEN, 0.1))
    zoom = min(size[0] / seen.width, size[1] / seen.height)
    onto = canvas.inset(at - middle(seen) * zoom, zoom)
    onto.dots(trail, 26, SAND)
    onto.dots(trail[1::3], 6, WALNUT)
    for thing in table.clutter:
        draw_thing(onto, thing)
    # Far larger than life, or they would be specks.
    centre = table.line.middle
    half = (table.line.b - table.line.a) / 2
    draw_line(onto.inset(centre, 2.4), Line(-half, table.line.heading))
    head, back = table.worms[0][0], table.worms[0][1] - table.worms[0][0]
    worm = onto.inset(head - back, 3)
    for number in (2, 1):
        draw_bead(worm, PAINTS["red"], Spot(0.8 * back * number), number)
    draw_head(worm.inset(0, 1.25), PAINTS["red"], Spot(0), Mood.EAGER)


def draw_sketch(canvas: Canvas, box: FRect) -> None:
    """A course being drawn on squared paper."""
    canvas.block(box, WHITE)
    for step in range(12, int(max(box.size)), 12):
        canvas.block(FRect(box.left + step, box.top, 1, box.height).clip(box), _SQUARES)
        canvas.block(FRect(box.left, box.top + step, box.width, 1).clip(box), _SQUARES)
    onto = canvas.inset(middle(box), box.height / 120)
    onto.dots((complex(x, -30 * math.sin(x / 15 + 3.6)) for x in range(-62, 22, 2)), 1.8, INK)
    draw_thing(onto.inset(-30 + 22j, 0.38), item("mug", 0).thing)
    draw_thing(onto.inset(42 - 4j, 0.45), item("pencil", 0).thing, heading=-52)


def cant_race(name: str, reason: str) -> str:
    return _("Can't race on {name}. {reason}").format(name=title(name), reason=reason)
