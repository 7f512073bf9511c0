from random import Random

import numpy as np
import pytest

from games.faults import BadSetup, Illegal
from games.match import Match, Seat
from games.players import move_job
from games.worms.course import Course, Why, hull, read_course, start_of
from games.worms.courses import COURSES, LANES, SURPRISE, item, surprise
from games.worms.guide import guide
from games.worms.outline import gaps
from games.worms.paths import shortest_way
from games.worms.table import Thing, laid_out
from tests.helpers import WORMS, bid, play
from tools import courses as races
from worm_race.words.faults import explain

MUG = {"kind": "mug", "points": [[450, 330]], "radius": 40}


def on(course, players=("human",) * 3, seed=1):
    keys = course.keys() if isinstance(course, Course) else course
    return Match(WORMS, [Seat(player) for player in players], {"course": keys}, seed)


def test_every_key_may_be_absent():
    assert on({}).state.race.table == on(COURSES["classic"]).state.race.table == laid_out(3)


def test_the_worms_and_posts_move_and_turn_with_the_gate():
    table = on({"gate": [600, 200, 90], "finish": [100, 600, 0]}).state.race.table
    assert [worm[0] for worm in table.worms] == pytest.approx([636 + 191j, 600 + 191j, 564 + 191j])
    assert [post.corners[0] for post in table.gate] == pytest.approx([700 + 200j, 500 + 200j])
    assert table.line.b == pytest.approx(200 + 600j)


@pytest.mark.parametrize(
    ("course", "why", "named"),
    [
        ("slalom", Why.COURSE_SHAPE, "keys in braces"),
        ({"gates": []}, Why.COURSE_SHAPE, "gates"),
        ({"gate": [1, 2]}, Why.COURSE_SHAPE, "gate"),
        ({"finish": [10_001, 0, 0]}, Why.COURSE_SHAPE, "finish"),
        ({"things": [MUG] * 41}, Why.TOO_MANY_THINGS, "up to 40 things. This one has 41"),
        ({"things": [MUG, {"points": [[1, 1]]}]}, Why.THING_SHAPE, "thing 2"),
        ({"things": [MUG | {"radius": 201}]}, Why.THING_SHAPE, "radius"),
        ({"things": [MUG | {"radius": True}]}, Why.THING_SHAPE, "radius"),
        ({"things": [MUG | {"points": [[1, 1]] * 9}]}, Why.THING_SHAPE, "points"),
        ({"things": [MUG | {"colour": "red"}]}, Why.THING_SHAPE, "colour"),
        ({"gate": [100, 350, 0]}, Why.GATE_OFF_THE_TABLE, "gate"),
        (
            {"things": [MUG, MUG | {"points": [[100, 350]]}]},
            Why.GATE_ON_A_THING,
            "the mug (thing 2)",
        ),
        ({"finish": [770, 650, 90]}, Why.FINISH_OFF_THE_TABLE, "finish"),
        ({"finish": [100, 300, 90]}, Why.FINISH_ON_THE_GATE, "gate"),
        ({"finish": [160, 440, 90]}, Why.FINISH_ON_THE_GATE, "gate"),
        (
            {"things": [MUG | {"points": [[770, 350]], "kind": "{x}"}]},
            Why.FINISH_ON_A_THING,
            "thing 1",
        ),
    ],
)
def test_a_bad_course_is_refused_with_what_is_at_fault(course, why, named):
    with pytest.raises(BadSetup) as refused:
        on(course)
    assert refused.value.why is why
    assert named in explain(refused.value)


def test_things_may_overlap_hang_over_the_edge_and_shut_the_way():
    wall = {"points": [[500, -10_000], [500, 10_000]], "radius": 5}
    table = on({"things": [MUG, MUG, wall]}).state.race.table
    assert shortest_way(table, 0) is None
    assert guide(table.things, table.line).tightest(table.worms[0][0]).real == pytest.approx(
        480, abs=45
    )


def test_a_hull_is_the_same_whatever_the_order_and_the_inner_points():
    rng = Random(1)
    assert (hull([1j, 1j]), hull([0j, 2 + 2j, 1 + 1j])) == ((1j,), (0j, 2 + 2j))
    for _ in range(50):
        points = [complex(rng.randrange(5), rng.randrange(5)) for _ in range(8)]
        corners = hull(points)
        assert corners == hull(rng.sample(points, 8))
        assert gaps(Thing(corners, 0), np.array(points)).max() < 1e-9


def test_a_refusal_names_the_thing():
    match = bid(on({"things": [MUG | {"points": [[215, 314]]}]}), "477")
    with pytest.raises(Illegal) as refused:
        play(match, "1 step 0")
    assert explain(refused.value, ["Red"]) == "Red would touch the mug."


@pytest.mark.parametrize("name", COURSES)
def test_races_end_at_the_line(name, rounds):
    """`python -m tools.courses` runs 300 on each, and checks the lanes' shares."""
    for seed in range(rounds):
        assert all(races.race(name, seats, seed)[0] is not None for seats in (3, 5))
    steps = [shortest_way(start_of(COURSES[name], LANES), lane).steps for lane in range(LANES)]
    assert max(steps) - min(steps) <= 1


def test_a_surprise_is_fair_new_and_the_same_for_its_seed(rounds):
    made = [surprise(seed) for seed in range(4 * rounds)]
    assert (len(set(made)), surprise(0)) == (len(made), made[0])
    for seed, course in enumerate(made):
        table = start_of(read_course(course.keys()), LANES)
        steps = [shortest_way(table, lane).steps for lane in range(LANES)]
        assert max(steps) - min(steps) <= 1
        assert races.race(SURPRISE, 3, seed)[0] is not None


@pytest.mark.parametrize("player", ["easy", "medium", "hard"])
def test_no_worm_dithers_behind_a_book(player):
    pocket = [item("book", 380 + 350j, 90), item("book", 300 + 222j), item("book", 300 + 478j)]
    match = on(Course(things=tuple(pocket)), [player, "human", "human"])
    to_go, taken = shortest_way(match.state.race.table, 0).steps, 0
    while not match.outcome:
        race = match.state.race
        if race.phase.name == "BID":
            bid(match, ["7" if race.round % 2 else "6", "4", "4"])
        moves = move_job(match, 0)()
        taken += len([match.play(move) for move in moves])
    assert to_go > 38  # against 34 on the bare table
    assert taken <= to_go + 4
