"""However hard something is flung, nothing tunnels and every drop is a legal move."""

from random import Random

import pytest

from games.worms.table import Line, Thing, direction
from tests.games.worms.tables import to_rod, to_thing
from tests.helpers import bid, clicks, crawl, play, race, show, straight
from worm_race.engine.physics.hinge import Hinge
from worm_race.engine.physics.world import Material, Piece, Pose, World

PIN = HEAD = 600 + 200j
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


def test_a_hard_knock_rebounds_and_then_rests_on_the_stop():
    world, blows, angles = World(), [], []
    strip = Piece(world, [-50, 50], 8, Pose(50), Material("knock", 4, turns=True))
    hinge = Hinge(strip, 0, (-10, 120), blows.append)
    hinge.aim(300)
    for _ in range(240):
        world.update(1 / 240)
        angles.append(hinge.angle)
    knock = next(tick for tick, angle in enumerate(angles) if angle > 119.999)
    assert min(angles[knock:]) < 119.8
    assert (max(angles), angles[-1]) == pytest.approx((120, 120))
    assert blows == sorted(blows, reverse=True) != []
    assert not world.update(1 / 60)  # or a hand that leans on a stop keeps the window awake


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
    strip, stopped = screen.table.board.strip, False
    for headings in flings(rng):
        driver.press("post B")
        for heading in headings + headings[-1:] * 10:
            driver.move(screen.table.camera.to_screen(pin + 150 * direction(heading)))
            driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
            a, b = strip.line.a, strip.line.b
            clear, edge = gap(table, lambda point, a=a, b=b: to_rod(point, a, b), [a, b])
            assert clear > 8
            assert edge >= 7.999
            assert -180 < posts.aim.landing < 180
            stopped |= posts.aim.obstacle is not None
        driver.release()
        assert len(screen.table.turn.draft.moves) == bool(posts.aim.landing)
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
    turn, table, rng = screen.table.turn, match.state.race.table, Random(1)
    board, at, stopped = screen.table.board, screen.table.camera.to_screen, False
    tail = board.worms[0].segments[-1]
    others = [piece for piece in board.world.pieces.values() if piece not in board.worms[0].beads]
    for headings in flings(rng):
        driver.press("tail")
        for heading in [*headings, 270, 270, 270]:
            driver.move(at(head + 30 * direction(heading)))
            driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
            landing = turn.steps.landing
            clear, edge = gap(table, lambda point, to=landing: abs(point - to), [landing], skip=0)
            assert clear >= 10.999
            assert edge >= 8.999
            assert min(abs(landing - own) for own in table.worms[0][:-1]) >= 17.999
        stopped |= turn.steps.obstacle is not None
        driver.move(at(head + 13 * direction(270)))  # pressed to the head, so it stays down
        driver.wait(1)
        assert tail.solid
        assert min(piece.distance(tail.at) for piece in others) > 10.5  # held off by the ring
        driver.release()
        match.judge(match.state, *turn.draft.moves)
        turn.undo()
        driver.wait(2)
    assert stopped
    clicks(driver, "crawl", "done")
    assert len(match.moves) >= 7
