"""However hard something is flung, nothing tunnels and every drop is a legal move."""

import math
from random import Random

import pytest

from games.worms.table import Line, Thing, direction
from tests.games.worms.tables import to_rod, to_thing
from tests.helpers import bid, crawl, play, race, show, straight
from worm_race.tables.worms.hinge import Hinge

PIN = HEAD = 600 + 200j
ONE_TICK = 15  # degrees that the fastest fling covers before the joint takes hold
BITES = [0.05, 1, 15]  # how far the obstacle reaches into the way: from a graze to a square hit


def in_the_way(kind, surface, way):
    """A table with an obstacle whose nearest point is `surface`, and which lies `way` from it."""
    unit = direction(way)
    return {
        "rival": {"worms": {1: straight(surface + 9 * unit, way + 180)}},
        "post": {"gate": (Thing((surface + 6 * unit,), 6), Thing((160 + 450j,), 6))},
        "pencil": {"clutter": (Thing((surface + 4 * unit, surface + 90 * unit), 4),)},
        "book": {
            "clutter": (Thing(tuple(surface + unit * c for c in (0, 40 - 30j, 40 + 30j)), 0),)
        },
        "edge": {},
        "own": {"worms": {0: straight(surface + (9 + 72) * unit, way + 180)}},
    }[kind]


def gap(table, distance_to, points, skip=None):
    """From a shape's core to the nearest worm or thing, and to the edge."""
    worms = [distance_to(s) - 9 for i, worm in enumerate(table.worms) if i != skip for s in worm]
    things = [to_thing(point, thing) for thing in table.things for point in points]
    things += [distance_to(c) - thing.radius for thing in table.things for c in thing.corners]
    return min(worms + things), min(point.imag for point in points)


def overrun(hinge):
    """How far the body itself is past a stop, whatever is drawn."""
    return abs(math.degrees(hinge.body.angle) - hinge.angle)


def test_a_hard_knock_rebounds_and_then_rests_on_the_stop():
    hinge = Hinge.strip((-10, 120))
    hinge.aim, angles = 300, []
    for _ in range(240):
        hinge.update(1 / 240)
        angles.append(hinge.angle)
    knock = next(tick for tick, angle in enumerate(angles) if angle > 119.999)
    assert min(angles[knock:]) < 119.8
    assert angles[-1] == pytest.approx(120)
    assert not hinge.update(1 / 60)  # or a hand that leans on a stop keeps the window awake
    hinge.aim = -300
    for _ in range(240):
        hinge.update(1 / 240)
        assert overrun(hinge) < 5


def flings(rng):
    """Pointer headings that sweep at and past 270, gently or in a single frame, from both sides."""
    for start, end in [(150, 330), (30, -150)]:
        for frames in (1, 2, 12):
            yield [start] * 12 + [
                start + (end - start) * 0.98 * (i + 1) / frames for i in range(frames)
            ]
    yield [rng.uniform(0, 360) for _ in range(40)]


@pytest.mark.parametrize("bite", BITES)
@pytest.mark.parametrize("kind", ["rival", "own", "post", "pencil", "book", "edge"])
def test_the_strip(kind, bite):
    pin = complex(600, 108 - bite) if kind == "edge" else PIN
    match = race(line=Line(pin, 90), **in_the_way(kind, pin - (108 - bite) * 1j, 270))
    crawl(play(bid(match, "X77"), "1 choose 4"), 90 if kind == "own" else 0)
    driver, screen = show(match, (960, 600))
    posts, table, rng = screen.table.turn.posts, match.state.race.table, Random(1)
    stopped = False
    for headings in flings(rng):
        driver.press("post B")
        for heading in headings + headings[-1:] * 10:
            driver.move(screen.table.camera.to_screen(pin + 150 * direction(heading)))
            driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
            a, b = posts.line.a, posts.line.b
            clear, edge = gap(table, lambda point, a=a, b=b: to_rod(point, a, b), [a, b])
            assert clear > 8
            assert edge >= 7.999
            assert overrun(posts.hinge) < ONE_TICK
            assert -180 < posts.degrees < 180
            stopped |= posts.obstacle is not None
        driver.release()
        assert len(screen.table.turn.draft.moves) == bool(posts.degrees)
        for move in screen.table.turn.draft.moves:
            match.judge(match.state, move)
        driver.wait(0.6)
    assert stopped


@pytest.mark.parametrize("bite", BITES)
@pytest.mark.parametrize("kind", ["rival", "post", "pencil", "book", "edge"])
def test_the_held_segment(kind, bite):
    head = complex(600, 27 - bite) if kind == "edge" else HEAD
    table = in_the_way(kind, head - (29 - bite) * 1j, 270)
    table["worms"] = {**table.get("worms", {}), 0: straight(head, 270)}
    match = bid(race(**table), "477")
    driver, screen = show(match, (960, 600))
    trail, table, rng = screen.table.turn.trail, match.state.race.table, Random(1)
    stopped = False
    for headings in flings(rng):
        for heading in [*headings, 270, 270, 270]:
            trail.aim_at(head + 60 * direction(heading))
            trail.update(rng.choice([1 / 240, 1 / 60, 0.1]))
            held = trail.held
            assert overrun(trail.hinge) < ONE_TICK
            clear, edge = gap(table, lambda point, held=held: abs(point - held), [held], skip=0)
            assert clear >= 10.999
            assert edge >= 8.999
            assert min(abs(held - own) for own in table.worms[0][:-1]) >= 17.999
            stopped |= heading == 270 and trail.obstacle is not None
            trail.step()
            match.judge(match.state, *screen.table.turn.draft.moves)
            screen.table.turn.undo()
    assert stopped
    driver.drag("head", [screen.table.camera.to_screen(head - 150j)])
    driver.click("crawl")
    assert len(match.moves) >= 7
