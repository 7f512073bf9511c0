"""The things in the tray, the courses that come with the game, and the surprise."""

from itertools import combinations
from random import Random

import numpy as np

from games.faults import BadSetup
from games.worms.course import Course, Item, Why, start_of
from games.worms.outline import gaps
from games.worms.paths import shortest_way, steps_round_things
from games.worms.table import direction

SURPRISE, TEA = "surprise", "tea-for-five"
LANES = 5


def _box(x: float, y: float) -> list[complex]:
    return [complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)]


TRAY: dict[str, tuple[list[complex], float]] = {
    "mug": ([0j], 40),
    "plate": ([0j], 85),
    "book": (_box(72, 52), 3),
    "pencil": ([-80 + 0j, 80 + 0j], 4),
    "spoon": ([-62 - 3j, 45 - 13j, 64 - 6j, 64 + 6j, 45 + 13j, -62 + 3j], 5),
    "eraser": (_box(20, 8), 3),
}
"""Each kind's points about its middle, and its radius."""


def item(kind: str, at: complex, heading: float = 0) -> Item:
    points, radius = TRAY[kind]
    return placed(kind, [at + point * direction(heading) for point in points], radius)


def placed(kind: str, points: list[complex], radius: float) -> Item:
    return Item(
        kind=kind, points=tuple((round(p.real, 1), round(p.imag, 1)) for p in points), radius=radius
    )


COURSES = {
    course.name: course
    for course in [
        Course("classic"),
        Course(
            TEA,
            (330, 350, 0),
            (695, 315, 84),
            (
                item("book", 636 + 228j, 10),
                item("mug", 490 + 350j),
                item("eraser", 412 + 256j, -25),
                item("pencil", 455 + 458j, -4),
                item("spoon", 642 + 446j, 168),
            ),
        ),
        Course("sprint", (380, 350, 0), (740, 300, 90)),
        Course(
            "slalom",
            (150, 350, 0),
            (1000, 300, 90),
            (
                item("mug", 350 + 350j),
                *(item("mug", 540 + y * 1j) for y in (262, 438)),
                *(item("pencil", 540 + y * 1j, 90) for y in (130, 570)),
                item("mug", 730 + 350j),
            ),
        ),
        Course(
            "breakfast",
            (150, 350, 0),
            (960, 300, 90),
            (
                item("plate", 540 + 350j),
                item("mug", 690 + 150j),
                item("spoon", 430 + 560j, -15),
                item("book", 350 + 100j, 12),
                item("mug", 750 + 560j),
                item("eraser", 770 + 350j, 70),
            ),
        ),
        Course(
            "hairpin",
            (200, 165, 20),
            (230, 490, 90),
            (
                *(item("book", x + 350j) for x in (70, 222, 374)),
                item("mug", 492 + 350j),
                item("plate", 850 + 350j),
            ),
        ),
    ]
}


def against_racing(course: Course, seats: int) -> BadSetup | None:
    """Why set-up declines it. A file may hold a course that is shut, but nobody starts on one."""
    try:
        table = start_of(course, seats)
    except BadSetup as refusal:
        return refusal
    is_open = all(shortest_way(table, seat) for seat in range(seats))
    return None if is_open else BadSetup(Why.NO_WAY_THROUGH)


def surprise(seed: int) -> Course:
    """A fair one: of five lanes, none is more than a step longer than another."""
    rng = Random(f"course {seed}")
    while True:
        course = _scattered(rng)
        try:
            table = start_of(course, LANES)
        except BadSetup:
            continue
        steps = steps_round_things(table, np.array([worm[0] for worm in table.worms]))
        if np.ptp(steps) < 1.2 and steps.max() < 52:  # a quick look first
            ways = [shortest_way(table, lane) for lane in range(LANES)]
            lengths = [way.steps for way in ways if way]
            if len(lengths) == LANES and max(lengths) - min(lengths) <= 1:
                return course


def _scattered(rng: Random) -> Course:
    """With room for several worms abreast between any two things."""
    start = complex(150, rng.randint(260, 440))
    end = complex(rng.randint(820, 980), rng.randint(230, 470))
    items = [item(rng.choice(["mug", "plate", "book"]), (start + end) / 2, rng.randrange(180))]
    for _ in range(40):
        at = complex(rng.randint(300, int(end.real) - 130), rng.randint(70, 630))
        new = item(rng.choice(list(TRAY)), at, rng.randrange(360))
        if len(items) < 8 and all(_apart(new, other) > 70 for other in items):
            items.append(new)
    finish = (end.real, end.imag - 50, rng.randint(70, 110))
    return Course(SURPRISE, (start.real, start.imag, 0), finish, tuple(items))


def _apart(a: Item, b: Item) -> float:
    """Between outlines, from points all along one of them."""
    corners = a.thing.corners
    along = [np.linspace(p, q, 5) for p, q in combinations([*corners, corners[0]], 2)]
    return float(gaps(b.thing, np.concatenate(along)).min()) - a.radius
