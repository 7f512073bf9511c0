"""The free table: pushing the pieces about, and racing from how they lie."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pygame
import pytest

from games.faults import BadSetup
from games.match import Seat
from games.worms.course import Course, start_of
from games.worms.courses import TRAY, item
from games.worms.table import HEIGHT, RADIUS, STEP, WIDTH
from tests.helpers import (
    at_the_menu,
    bid,
    clicks,
    crawl,
    finished,
    pictures,
    race,
    show,
    straight,
)
from tests.worm_race.test_devices import Alone
from tests.worm_race.worms.test_editor import drag, middle_of
from worm_race.screens.match.screen import MatchScreen, replay
from worm_race.storage.courses import Courses
from worm_race.tables.worms.free.layout import Layout, touches
from worm_race.tables.worms.free.tidy import tidied, tidied_course

LANES = [straight(500 + y * 1j) for y in (280, 350, 420)]


def layout(worms=LANES, **course):
    return Layout(Course(**course), tuple(worms), (None,) * len(worms))


def free(start=None, folder=None):
    driver = at_the_menu(folder)
    clicks(driver, "free")
    driver.stage.scene.lay(start or layout())
    driver.wait(1.5)
    return driver, driver.stage.scene


def furthest(worms, others):
    return max(abs(a - b) for a, b in zip(sum(worms, ()), sum(others, ()), strict=True))


def test_a_worm_that_is_led_follows_its_head_and_stays_where_it_stops():
    driver, table = free()
    drag(driver, "worm 1", 540 + 280j, 560 + 240j, 560 + 200j)
    head, *_, tail = worm = table.layout.worms[0]
    assert (head, tail.imag) == (pytest.approx(560 + 200j, abs=1), pytest.approx(280, abs=15))
    assert [abs(a - b) for a, b in pairwise(worm)] == pytest.approx([STEP] * 6, abs=0.1)
    assert table.layout.worms[1:] == tuple(LANES[1:])
    clicks(driver, "undo")
    assert table.board.layout() == table.layout == layout()


def test_worms_shove_each_other_and_show_that_they_touch(said):
    driver, table = free()
    driver.press("worm 1 part 3")
    for y in range(280, 350, 2):
        driver.move(table.camera.to_screen(446 + y * 1j))
        driver.frame(0.1)
    assert table.board.worms[1].segments[3].at.imag > 360
    assert {"dice/bang", "worms/head-red-glaring", "worms/head-blue-glaring"} <= pictures(driver)
    assert "Red and Blue touch. In a race, worms never do." in said(driver)


def test_a_flicked_piece_slides_on():
    driver, table = free(layout(things=(item("mug", 400 + 150j),)))
    driver.drag("thing 1", [table.camera.to_screen(x + 150j) for x in range(400, 520, 20)])
    driver.wait(2)
    assert middle_of(table.layout.course.things[0]).real > 560


def test_a_lifted_worm_keeps_its_shape_and_passes_over_the_others():
    driver, table = free()
    clicks(driver, "worm 1")
    drag(driver, "lift", 446 + 350j, 446 + 480j)
    assert furthest(table.layout.worms, (straight(500 + 480j), *LANES[1:])) < 1
    drag(driver, "turn", 446 + 560j, 500 + 480j)
    head, *_, tail = table.layout.worms[0]
    assert (abs(head - tail), abs(head.imag - tail.imag) > 60) == (pytest.approx(108, abs=1), True)


def test_the_gate_takes_the_worms_that_stand_in_it():
    driver, table = free()
    clicks(driver, "menu", "line up")
    drag(driver, "gate", 260 + 200j)
    course = table.layout.course
    assert course.gate[:2] == pytest.approx((260, 300), abs=1)
    assert furthest(table.layout.worms, course.table(3).worms) < 1


@pytest.mark.parametrize("device", ["keyboard", "pad", "touch"])
def test_any_device_moves_a_worm_and_races_from_there(device):
    driver, table = free()
    person = Alone(driver, device)
    for _ in range(1 + (device == "touch")):
        person.press("worm 2")
    if device == "touch":
        driver.move(table.camera.to_screen(560 + 350j))
    else:
        person.do(*["right"] * 3)
    driver.wait(1)
    driver.click(table.camera.to_screen(560 + 350j)) if device == "touch" else person.do("press")
    for name in ["plus", "mat 2", "race", "start"]:
        driver.wait(2)
        person.press(name)
    now = driver.stage.scene.match.state.race
    assert now.table.worms[1][0] == pytest.approx(560 + 350j, abs=1)
    assert [face and str(face) for face in now.barred] == [None, "4", None, None]


def test_race_from_here_tidies_what_touches_and_is_practice():
    start = layout([*LANES[:2], straight(500 + 368j)], things=(item("mug", 549 + 280j),))
    driver, table = free(start)
    clicks(driver, "race", "start", "face 4")
    screen = driver.stage.scene
    assert isinstance(screen, MatchScreen)
    worms = screen.match.state_after(0).race.table.worms
    assert (0 < furthest(worms, start.worms) < 4, touches(worms)) == (True, [])
    assert furthest(worms, table.layout.worms) < 0.3
    driver.home.finish()
    assert [one.stamp.practice for one in driver.home.library.listings()] == ["position"]


def test_it_points_at_what_it_cannot_tidy(said, drawn):
    driver, table = free(layout([*LANES[:2], straight(455 + 415j, 90)]))
    clicks(driver, "race")
    [[cross]] = drawn(driver, "forbid")
    assert table.camera.to_table(cross) == pytest.approx(455 + 350j, abs=STEP)
    assert (driver.stage.scene, "Blue's worm is too near Yellow's." in said(driver)) == (
        table,
        True,
    )


def test_a_legal_layout_is_left_as_it_is():
    start = layout([*LANES[:2], straight(500 + 370j)])
    assert tidied(start) is start


@pytest.mark.parametrize(
    "start",
    [
        layout([straight(WIDTH - 2 + 5j), *LANES[1:]]),
        layout([straight(765 + 350j), *LANES[1:]]),
        layout(finish=(WIDTH - 3, 300, 80), things=(item("book", 1120 + 330j),)),
        layout(things=(item("book", 450 + 216j), item("pencil", 450 + 293j))),
    ],
)
def test_edges_the_line_and_things_are_tidied_away_from(start):
    with pytest.raises(BadSetup):
        start.match([Seat()] * 3)
    assert furthest(tidied(start).match([Seat()] * 3).state.race.table.worms, start.worms) < 25


def test_a_course_saved_from_it_must_fit_five(tmp_path, said):
    driver, table = free(layout(things=(item("plate", 90 + 350j),)), tmp_path)
    clicks(driver, "menu", "save")
    assert "At the start, a worm would touch the plate (thing 1)." in said(driver)
    table.lay(layout(things=(item("mug", 90 + 232j),)))
    clicks(driver, "menu", "save", "save")
    [saved] = Courses(tmp_path).saved().values()
    assert (driver.stage.scene, len(start_of(saved, 5).clutter)) == (table, 1)
    assert tidied_course(saved) == saved


def test_any_moment_of_a_match_opens_on_it():
    match = crawl(bid(race(), "467"), 10)
    driver, screen = show(match)
    clicks(driver, "menu", "free")
    laid = driver.stage.scene.layout
    assert (laid.table, list(map(str, laid.barred))) == (match.state.race.table, list("467"))
    drag(driver, "worm 1", 300 + 200j)
    clicks(driver, "menu", "leave")
    assert (driver.stage.scene, match.state.race.table) == (screen, laid.table)


def test_so_does_any_moment_of_a_replay_and_even_its_end_can_be_raced_from():
    driver, match = at_the_menu(), finished("worms")
    replay(driver.stage, match, result_of=0)
    driver.wait()
    clicks(driver, "free")
    assert driver.stage.scene.layout.table == match.state.race.table
    clicks(driver, "race", "start")
    assert driver.stage.scene.match.state.race.round == 1


def test_a_race_from_any_moment_starts_with_the_pieces_where_they_were():
    match = finished("worms", ["easy"] * 5, seed=4)
    for count in range(0, len(match.history), 7):
        laid = Layout.of(match.until(count))
        table = tidied(laid).match(match.seats).state.race.table
        assert (furthest(table.worms, laid.worms) < 0.01, table.line) == (True, laid.table.line)


@pytest.mark.parametrize("seed", range(3))
def test_after_a_storm_it_sleeps_with_whole_worms_on_the_table(seed):
    rng, (driver, table) = Random(seed), free(replace(layout(), course=Course(gate=(300, 350, 0))))
    for _ in range(25):
        names = [n for n in driver.names() if n.startswith(("worm", "thing", "li", "gate", "turn"))]
        driver.press(rng.choice([*names, *TRAY]))
        for _ in range(rng.randrange(4)):
            driver.move(complex(rng.uniform(-50, 1330), rng.uniform(0, 720)))
            driver.stage.update(rng.choice([0.01, 0.05, 0.1]))
        driver.key(pygame.K_z, mod=pygame.KMOD_CTRL) if rng.random() < 0.1 else driver.release()
        driver.stage.input.reset()
    driver.wait(3)
    assert (table.board.world.asleep, table.board.layout()) == (True, table.layout)
    for worm in table.layout.worms:
        assert [abs(a - b) for a, b in pairwise(worm)] == pytest.approx([STEP] * 6, abs=1)
        assert all(RADIUS - 1 < one.real < WIDTH and RADIUS - 1 < one.imag < HEIGHT for one in worm)


def test_a_worm_that_is_put_down_across_another_rolls_off_it():
    driver, table = free(layout([straight(446 + 300j, 90), *LANES[1:]]))
    clicks(driver, "worm 1")
    drag(driver, "lift", 446 + 300j, 446 + 350j)
    assert furthest(table.layout.worms[1:], LANES[1:]) < 1
    assert touches(table.layout.worms) == []
    assert abs(table.layout.worms[0][3] - (446 + 350j)) < 90


def test_undo_gets_past_a_layout_that_does_not_lie_still():
    driver, table = free()
    table.lay(layout([straight(441 + 404j, 90), *LANES[1:]]))
    driver.wait(4)
    drag(driver, "worm 3", 560 + 500j)
    for _ in range(2):
        clicks(driver, "undo")
        driver.wait(3)
    assert (table.layout, driver.target("redo").enabled) == (layout(), True)


@pytest.mark.parametrize("name", ["line", "thing 1"])
def test_so_does_the_line_or_a_pencil_and_the_worms_stay(name):
    driver, table = free(layout(things=(item("pencil", 640 + 350j, 90),)))
    clicks(driver, name)
    drag(driver, "lift", 600 + 350j, 446 + 350j)
    assert furthest(table.layout.worms, LANES) < 1
    assert abs(table.hand.chosen.centre - (446 + 350j)) < 120
