"""Laying out a course, keeping it and racing on it."""

import json

import pygame
import pytest

from games.worms.course import MOST_THINGS, Course, start_of
from games.worms.courses import COURSES, TRAY, item
from games.worms.outlook import steps_of
from tests.helpers import at_the_menu, clicks, saved_files
from tests.worm_race.test_devices import Alone
from tools.benchmark.moments import crowded
from worm_race.storage import courses
from worm_race.storage.loading import load
from worm_race.tables.worms.free.layout import Layout


def editing(course=None, folder=None):
    driver = at_the_menu(folder)
    clicks(driver, "worms", "course", "new")
    if course:
        driver.stage.scene.lay(Layout.at_the_gate(course, 3))
        driver.wait(1)
    return driver, driver.stage.scene


def drag(driver, name, *spots):
    to_screen = driver.stage.scene.camera.to_screen
    driver.press(name)
    for spot in spots:
        driver.move(to_screen(spot))
        driver.wait(0.6)
    driver.release()
    driver.wait(2)


def middle_of(thing):
    return sum(complex(*point) for point in thing.points) / len(thing.points)


def steps(editor):
    return [way and way.steps for way in editor.pathfinder.planned.ways]


def test_things_come_from_the_tray_and_the_ways_follow():
    driver, editor = editing()
    assert steps(editor) == [34] * 3
    for number, kind in enumerate(TRAY):
        drag(
            driver,
            kind,
            complex(450 + 300 * (number % 2), 350 - 230 * (number // 2 - 1)) + 200 * (number % 2),
        )
    assert [thing.kind for thing in editor.course.things] == list(TRAY)
    assert max(steps(editor)) > 34
    drag(driver, "mug", 600 + 900j)  # back into the tray
    assert len(editor.course.things) == len(TRAY)


def test_things_shove_each_other_spin_and_settle():
    driver, editor = editing(
        Course(things=(item("mug", 350 + 140j), item("pencil", 480 + 190j, 90)))
    )
    drag(driver, "thing 1", 420 + 140j, 560 + 140j)
    mug, pencil = editor.course.things
    assert middle_of(mug) == pytest.approx(560 + 140j, abs=3)
    assert abs(middle_of(pencil) - (480 + 190j)) > 10
    assert abs(pencil.points[0][0] - pencil.points[1][0]) > 30
    assert editor.board.world.asleep
    assert "mug" in driver.stage.sounds


def test_the_gate_and_the_line_move_and_turn_and_stay_legal():
    driver, editor = editing(Course(things=(item("book", 420 + 350j),)))
    drag(driver, "gate", 320 + 350j)  # by the middle of its lanes
    drag(driver, "line", 1300 + 200j)
    drag(driver, "turn", 1190 + 400j)
    course = editor.course
    assert course.gate[0] == pytest.approx(380, abs=3)
    assert abs(course.finish[2] - 90) > 45
    assert start_of(course, 5).line.a.real > 1000
    assert middle_of(course.things[0]).real > 440


def test_undo_redo_remove_and_clear():
    driver, editor = editing()
    drag(driver, "mug", 400 + 200j)
    drag(driver, "book", 600 + 500j)
    counts = []
    for targets in ["remove", "undo", "menu clear", "undo", "undo", "undo", "redo"]:
        clicks(driver, *targets.split())
        counts.append(len(editor.course.things))
    assert counts == [1, 2, 0, 2, 1, 0, 1]


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_counts_are_those_of_the_race_that_follows(seats):
    driver = at_the_menu()
    clicks(driver, "worms", *["add"] * (seats - 3), "course", "course 6", "edit")
    shown = steps(driver.stage.scene)
    clicks(driver, "save", "save", "close", "start")
    assert shown == steps_of(driver.stage.scene.match.state.race)
    assert len(shown) == seats


def test_a_thing_in_a_lane_that_three_seats_leave_empty_gives_way():
    driver, editor = editing()
    drag(driver, "eraser", 100 + 275j)
    assert len(editor.course.things) == 1
    assert len(start_of(editor.course, 5).worms) == 5


def test_no_more_than_forty():
    driver, editor = editing(crowded())
    assert (len(editor.course.things), driver.target("mug").enabled) == (MOST_THINGS, False)


@pytest.mark.parametrize("device", ["keyboard", "pad", "touch"])
def test_any_device_lays_moves_and_turns_a_thing(device):
    driver, editor = editing()
    person = Alone(driver, device)
    for name, ways, spot in [
        ("pencil", ["up"] * 5, 600 + 250j),
        ("turn", ["right"] * 6, 750 + 250j),
        ("thing 1", ["right"] * 3, 660 + 250j),
    ]:
        person.press(name)
        if device == "touch":
            driver.move(editor.camera.to_screen(spot))
        else:
            person.do(*ways)
        driver.wait(1)
        driver.click(editor.camera.to_screen(spot)) if device == "touch" else person.do("press")
        driver.wait(1)
    [pencil] = editor.course.things
    assert middle_of(pencil) == pytest.approx(660 + 250j, abs=4)
    assert pencil.points[0][0] == pytest.approx(pencil.points[1][0], abs=12)


SHUT = Course("Walled", things=tuple(item("book", 500 + y * 1j, 90) for y in range(60, 700, 145)))


def test_a_shut_course_shows_where_and_cannot_be_raced(said, drawn):
    driver, editor = editing(SHUT)
    assert "There is no way through. Move something near the cross." in said(driver)
    [[cross]] = drawn(driver, "forbid")
    assert editor.camera.to_table(cross).real == pytest.approx(500, abs=60)
    clicks(driver, "save")
    driver.send(pygame.TEXTINPUT, text="Walled")
    clicks(driver, "save")
    refusal = "Can't race on Walled. There is no way through."
    assert refusal in said(driver)
    clicks(driver, "close", "start")
    assert refusal in said(driver)
    clicks(driver, "course", "course 1", "close", "start")
    assert refusal not in said(driver)


def test_a_course_is_saved_chosen_raced_and_not_needed_for_the_replay(tmp_path):
    driver, editor = editing(folder=tmp_path)
    drag(driver, "mug", 400 + 350j)
    clicks(driver, "save")
    driver.send(pygame.TEXTINPUT, text="../Завтрак")
    clicks(driver, "save", "export", "dismiss", "close", "start")
    driver.home.finish()
    [saved], [exported] = tmp_path.glob("courses/**/*.json"), (tmp_path / "exported").iterdir()
    assert courses.read(saved) == courses.read(exported)
    assert courses.read(saved).things == editor.course.things
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms")
    assert driver.target("course").label == "../Завтрак"
    clicks(driver, "course", "delete")
    assert load(str(saved_files(tmp_path)[0])).state.race.table.clutter[0].kind == "mug"
    driver.send(pygame.DROPFILE, file=str(exported))
    assert "course 8" in driver.names()


def test_a_thing_that_is_dragged_to_the_tray_is_put_away():
    driver, editor = editing(Course(things=(item("mug", 400 + 500j),)))
    drag(driver, "thing 1", 400 + 760j)
    assert editor.course.things == ()


def test_a_first_click_only_brings_out_the_knob():
    driver, editor = editing()
    clicks(driver, "gate")
    driver.move("turn")
    driver.wait(1)
    assert (driver.stage.input.holding, editor.course) == (False, Course())


@pytest.mark.parametrize("button", ["menu", "save"])
def test_a_thing_that_still_slides_is_not_lost(button):
    driver, editor = editing()
    driver.press("mug")
    driver.move(editor.camera.to_screen(400 + 200j))
    driver.release()
    driver.click(button)
    driver.wait()
    assert editor in driver.stage.scenes
    assert len(editor.course.things) == 1


def test_a_new_name_keeps_the_course_that_was_changed(tmp_path):
    courses.Courses(tmp_path).save(Course("Old"))
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms", "course", "course 8", "edit", "save")
    assert driver.target("save").label == "Replace"
    driver.send(pygame.TEXTINPUT, text="New")
    clicks(driver, "save")
    assert [one.name for one in courses.Courses(tmp_path).saved().values()] == ["New", "Old"]


def test_a_damaged_course_is_named_and_left_to_be_mended(tmp_path):
    (tmp_path / "courses").mkdir()
    (tmp_path / "courses/bad.json").write_text('{"things": [{"radius": 4}]}')
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms", "course")
    assert "bad.json. The course's thing 1" in driver.home.news[0]
    assert (tmp_path / "courses/bad.json").exists()


def test_the_option_takes_a_name_a_saved_course_or_a_file(run, home, tmp_path):
    def raced(course, seed=1):
        flags = [
            "--seats",
            "easy,easy,easy",
            "--games",
            1,
            "--seed",
            seed,
            "--out",
            tmp_path / "out",
        ]
        status, _, err = run("simulate", "worms", *flags, "--option", f"course={course}")
        return (
            load(str(tmp_path / f"out/worms-{seed}-0001.json")).options["course"]
            if not status
            else (status, err)
        )

    own = Course("My Own", (600, 350, 0))
    courses.Courses(home).save(own)
    (file := tmp_path / "theirs.json").write_text('{"gate": [620, 350, 0]}', encoding="utf-16")
    assert (raced("Sprint"), raced("my own")) == (COURSES["sprint"].keys(), own.keys())
    assert raced(file)["gate"] == [620, 350, 0]
    assert raced("surprise", 1) != raced("surprise", 2)
    assert raced("nowhere")[0] == 2
    file.write_text(
        json.dumps({"things": [{"points": [[100, 350]], "radius": 9, "kind": "spoon"}]})
    )
    status, message = raced(file)
    assert (status, "theirs.json: " in message, "the spoon (thing 1)" in message) == (1, True, True)
    file.write_bytes(courses.encode(SHUT))
    assert raced(file) == (1, f"worm-race: {file}: There is no way through.\n")


def saved_courses(folder):
    return {one.name: len(one.things) for one in courses.Courses(folder).saved().values()}


@pytest.mark.parametrize("ending", ["quit", "crash"])
def test_a_course_that_was_not_saved_is_there_next_time(tmp_path, ending, said):
    driver, editor = editing(folder=tmp_path)
    drag(driver, "mug", 400 + 350j)
    if ending == "quit":
        driver.send(pygame.QUIT)
    else:
        driver.home.writer.finish(10)  # only what was on its way anyway
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms", "course")
    assert any("kept as Not saved 1" in line for line in said(driver))
    clicks(driver, "course 8", "edit")
    assert driver.stage.scene.course.things == editor.course.things
    drag(driver, "mug", 500 + 150j)
    clicks(driver, "menu", "leave")  # which loses only the second mug
    assert saved_courses(tmp_path) == {"Not saved 1": 1}
    clicks(driver, "edit", "save", "save")
    assert saved_courses(tmp_path) == {"Course 1": 1}


def test_a_course_that_is_thrown_away_or_not_changed_leaves_nothing(tmp_path):
    driver, _editor = editing(folder=tmp_path)
    drag(driver, "mug", 400 + 350j)
    clicks(driver, "menu", "leave", "course 4", "edit")
    driver.send(pygame.QUIT)
    assert saved_courses(tmp_path) == {}


def test_a_users_own_file_is_never_taken_for_a_draft(tmp_path):
    (tmp_path / "courses").mkdir()
    loop = courses.encode(Course("Loop", things=(item("mug", 400 + 500j),)))
    (path := tmp_path / "courses/draft-loop.json").write_bytes(loop)
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms", "course", "course 8", "edit", "menu", "clear")
    driver.send(pygame.QUIT)
    assert (path.read_bytes(), saved_courses(tmp_path)) == (loop, {"Not saved 1": 0, "Loop": 1})


def test_enter_saves_the_course_under_the_name_typed(tmp_path):
    driver, _editor = editing(folder=tmp_path)
    clicks(driver, "save")
    for name, saved in [("Sprint", {}), (" 2", {"Sprint 2": 0})]:
        driver.send(pygame.TEXTINPUT, text=name)
        driver.key(pygame.K_RETURN)
        assert saved_courses(tmp_path) == saved
