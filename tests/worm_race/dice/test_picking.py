"""Everyone picks from the platter at once."""

from dataclasses import replace
from itertools import permutations

import pygame
import pytest

from games import matchfile
from games.dice.moves import Die
from games.dice.sheet import BLUE, GREEN, ORANGE, YELLOW
from games.look import with_device
from games.simulation import play_out
from sprites import lettering
from tests.helpers import clicks, dice, drafted, flattened, play, saved_files, sheet, show, written
from tests.worm_race.dice.test_playing import on_sheet
from tools.driver import Driver
from worm_race.engine.geometry import middle
from worm_race.storage.loading import load
from worm_race.storage.settings import Speed

OPENING = ["roll Y4 B3 G5 O2 P6 W1", "1 take P purple", "1 done"]
CELLS = {1: (YELLOW, 14), 2: (BLUE, 4), 3: (YELLOW, 5)}
IN_TURN = [
    "2 take Y yellow c4",
    "2 done",
    "3 take B blue",
    "3 done",
    "4 take W yellow b2",
    "4 done",
]


def picking(seats=4, devices=()):
    match = dice(seats)
    for seat, device in enumerate(devices, 1):
        sitter = replace(match.seats[seat], extras={"look": {"device": device}})
        match.seats = (*match.seats[:seat], sitter, *match.seats[seat + 1 :])
    return play(match, *OPENING)


def pick(driver, screen, seat):
    clicks(driver, on_sheet(screen, *CELLS[seat], seat))


def marks(screen):
    return [
        sum(map(len, screen.table.sheets[seat].written))
        for seat in range(1, len(screen.match.seats))
    ]


@pytest.mark.parametrize("order", list(permutations(CELLS)))
def test_picks_in_any_order_give_the_file_of_picks_in_turn(order):
    driver, screen = show(picking(), (640, 400))
    for seat in order[::-1]:
        pick(driver, screen, seat)
    assert (marks(screen), written(screen.match)) == ([1, 1, 1], OPENING)
    for seat in order:
        clicks(driver, f"done {seat + 1}")
        assert marks(screen) == [1, 1, 1]
    assert matchfile.encode(screen.match) == matchfile.encode(play(picking(), *IN_TURN))


def test_each_has_its_own_undo():
    driver, screen = show(picking())
    for seat in CELLS:
        pick(driver, screen, seat)
    clicks(driver, "undo 3")
    assert marks(screen) == [1, 0, 1]


def test_a_die_goes_to_whichever_sheet_it_is_carried_to_and_several_may_take_the_same():
    driver, screen = show(picking(3))
    for seat in (2, 1):
        driver.drag("green die", [on_sheet(screen, GREEN, 0, seat)])
        driver.wait(1)
    assert [str(*screen.table.turns[seat].draft.moves) for seat in (1, 2)] == [
        "2 take G green",
        "3 take G green",
    ]


def test_a_clicked_die_waits_to_hear_whose_it_is_and_never_spends_anothers_plus_one(said):
    match = dice(3)
    match.state = match.state._replace(sheets=(sheet(plus_ones=1),) * 3)
    driver, screen = show(play(match, *OPENING))
    assert "Player 2 and Player 3: pick from the platter" in said(driver)
    clicks(driver, "green die")
    assert "Whose is it?" in said(driver)
    clicks(driver, on_sheet(screen, GREEN, 0, 1), "orange die")
    assert ("Player 3: where does it go?" in said(driver), marks(screen)) == (True, [1, 0])
    assert screen.table.turns[1].chosen is None
    clicks(driver, on_sheet(screen, ORANGE, 0, 2))
    assert [screen.table.sheets[seat].written[ORANGE] for seat in (1, 2)] == [(), (2,)]
    assert [turn.chosen for turn in screen.table.turns.values()] == [None, None]


def test_own_keys_and_gamepads_all_at_once():
    driver = Driver()
    screen = driver.play(picking(devices=["keys 1", "pad 1", "keys 2"]))
    driver.plug(0)
    driver.wait()

    def key(letter):
        driver.key(ord(letter), getattr(pygame, f"KSCAN_{letter.upper()}"))

    for letter in "eiyeee":  # to the fourth option, and to the last
        key(letter)
    driver.button("a")
    key("u")
    key("w")
    driver.button("a")
    driver.button("x")
    driver.button("dpad_down")
    key("o")
    driver.button("a")
    assert written(screen.match) == OPENING
    key("r")
    assert written(screen.match)[3:] == [
        *("2 take Y yellow c4", "2 done", "3 pass", "3 done", "4 take W purple", "4 done")
    ]


def last_picks(devices=()):
    """Seats 1 and 2 pick for the last time, each with a +1 left."""
    match = dice(3, sheets=(sheet(plus_ones=1),) * 2 + (sheet(),), round=5, active=2, seat=2)
    match.seats = (*map(with_device, match.seats, devices), *match.seats[len(devices) :])
    return show(play(match, OPENING[0], "3 take P purple", "3 done"))


def test_done_on_a_mat_never_loses_a_last_plus_one_unawares(said):
    driver, screen = last_picks()
    first, second = (middle(driver.target(f"pass {number}").box) for number in (1, 2))
    clicks(driver, first, *[first, second] * 3, first)
    assert not screen.playback.ready
    assert f"{screen.roster.name(0)}: last chance to spend a +1!" in said(driver)
    assert any(line.startswith("You passed.") for line in said(driver))
    clicks(driver, "orange die")
    assert [turn.chosen for turn in screen.table.turns.values()] == [Die.ORANGE, None]
    clicks(driver, "orange die", "waste", "waste")
    assert screen.match.outcome


@pytest.mark.parametrize(("seat", "move"), [(0, "extra O orange"), (1, "take O orange")])
def test_a_last_plus_one_can_be_spent_while_another_has_still_to_pick(seat, move):
    driver, screen = last_picks()
    clicks(driver, "pass 1", "orange die", on_sheet(screen, ORANGE, 0, seat))
    assert str(screen.table.turns[seat].draft.moves[-1]) == f"{seat + 1} {move}"


def test_only_those_who_have_a_done_are_told_to_press_it(said):
    driver, screen = last_picks()
    clicks(driver, "pass 1", "pass 2", "orange die", on_sheet(screen, ORANGE, 0, 1))
    assert f"{screen.roster.name(1)}: press Done on your mat" in said(driver)


@pytest.mark.parametrize("calm", [False, True])
def test_an_enlarged_sheet_gives_way_to_the_score_pad(calm):
    driver, screen = last_picks()
    driver.stage.settings.calm = calm
    clicks(driver, "pass 1", "waste", "pass 2", "seat 1", "waste")
    driver.until(lambda: "rematch" in driver.names())
    driver.wait(2)
    assert screen.table.subject() == screen.table.layout.whole


def test_own_keys_warn_of_a_last_plus_one_once():
    driver, screen = last_picks(["keys 1", "keys 2"])
    driver.key(pygame.K_r, pygame.KSCAN_R)
    for _ in range(2):
        driver.key(pygame.K_o, pygame.KSCAN_O)
    assert screen.table.turn.seat == 1
    assert (screen.table.turn.last_chance, bool(screen.playback.ready)) == (True, False)
    for _ in range(2):
        driver.key(pygame.K_r, pygame.KSCAN_R)
    driver.key(pygame.K_o, pygame.KSCAN_O)
    assert screen.match.outcome


def test_a_person_does_not_wait_for_the_computers_before_them():
    driver = Driver()
    driver.stage.settings.speed = Speed.SLOW  # so that they still write when a press counts
    screen = driver.play(picking(["human", "easy", "easy", "human"]))
    driver.wait(0.4)
    driver.frame(0.02)
    motion = screen.table.sheets.motion(1)
    driver.click("green die")
    assert [str(move) for move in screen.table.turn.draft.moves] == ["4 take G green"]
    assert screen.table.sheets.motion(1) is motion is not None


def test_computers_do_not_wait_for_the_people_before_them():
    driver, screen = show(picking(["human", "human", "easy", "hard"]))
    driver.wait(2)
    assert (marks(screen), screen.playback.ready) == ([0, 1, 1], {2, 3})
    assert written(screen.match) == OPENING


@pytest.mark.parametrize("seed", [1, 2])
def test_computers_that_pick_at_once_play_the_match_that_they_would_in_turn(seed):
    shown, in_turn = (dice(["easy", "random", "medium", "easy"], seed=seed) for _ in range(2))
    stage = (driver := Driver((640, 400))).stage
    driver.play(shown)
    while not shown.outcome:
        stage.update(1)
    play_out(in_turn)
    assert written(shown) == written(in_turn)


def test_a_chain_of_bonuses_plays_on_its_own_sheet_while_another_picks():
    match = dice(3)
    own = sheet("a3 c3 c4", green=8, purple=[1, 2, 3])
    match.state = match.state._replace(sheets=(*match.state.sheets[:2], own))
    driver, screen = show(play(match, *OPENING))
    driver.click(on_sheet(screen, YELLOW, 11, 2))
    seen = set()
    for _ in range(90):
        seen.add(marks(screen)[1])
        driver.frame()
    assert (sorted(seen), screen.playback.motion, 1 in screen.table.turns) == (
        [14, 15, 16, 17],
        None,
        True,
    )


def test_a_kill_in_the_middle_loses_only_that_turns_picks(tmp_path):
    driver = Driver(folder=tmp_path)
    screen = driver.play(picking())
    driver.wait()
    for seat in (3, 1):
        pick(driver, screen, seat)
        clicks(driver, f"done {seat + 1}")
    driver.home.finish()
    [path] = saved_files(tmp_path)
    assert written(load(str(path))) == OPENING + IN_TURN[:2]
    assert list(show(load(str(path)))[1].table.turns) == [2, 3]


def test_the_platter_is_the_centre_of_the_table_and_says_whose_roll_it_was(said):
    driver, screen = show(picking(2))
    places = screen.places()
    assert abs(middle(places["platter"]) - middle(screen.table.camera.area)) < 90
    assert places["platter"].width > 300
    assert all(places["platter"].contains(places[f"{one} die"]) for one in ("yellow", "white"))
    assert "From Player 1's roll" in said(driver)
    left, right = places["sheet 1"], places["sheet 2"]
    assert (left.top, left.height > 450) == (right.top, True)


@pytest.mark.parametrize("people", range(5))
def test_every_sheets_numbers_can_be_read_at_1080p(people):
    driver, _ = show(picking(["human"] * people + ["easy"] * (4 - people)), (1920, 1080))
    sprites = (getattr(one, "sprite", None) for one in flattened(driver.stage.frame()))
    sizes = [
        one.details[1]
        for one in sprites
        if one and one.paint is lettering.letters and one.details[0] == "12"
    ]
    assert (len(sizes), min(sizes) >= 13) == (4, True)


def test_a_pick_that_waits_for_its_turn_goes_when_its_seat_changes_hands():
    driver, screen = show(picking())
    pick(driver, screen, 3)
    clicks(driver, "done 4")
    seats = screen.match.seats
    screen.live.reseat((*seats[:3], replace(seats[3], player="easy")))
    assert (marks(screen), screen.playback.ready) == ([0, 0, 0], set())
    driver.wait(2)
    assert (marks(screen), screen.playback.ready) == ([0, 0, 1], {3})  # the computer's own


def test_a_die_that_is_still_held_when_the_pick_ends_makes_no_move():
    driver, screen = show(picking(2, ["keys 1"]))
    driver.press("green die")
    driver.move(on_sheet(screen, GREEN, 0, 1))
    for _ in range(2):
        driver.key(pygame.K_r, pygame.KSCAN_R)
    driver.wait(3)
    driver.release()
    assert (written(screen.match)[3:5], screen.table.turn.draft.moves) == (["2 pass", "2 done"], [])


def test_passing_gives_up_a_die_that_was_waiting(said):
    driver, _ = show(picking(3))
    clicks(driver, "green die", "pass 2", "pass 3")
    assert "Player 2 and Player 3: press Done on your mat" in said(driver)


def test_which_die_can_be_answered_after_another_has_used_the_mouse():
    driver, screen = show(picking(3))
    clicks(driver, on_sheet(screen, ORANGE, 0, 2), on_sheet(screen, YELLOW, 14, 1), "orange die")
    assert screen.table.sheets[2].written[ORANGE] == (2,)


def test_enter_alone_picks_from_the_platter():
    driver, screen = show(play(dice(3), "roll Y4 B3 G5 O2 P6 W1", "1 take P purple", "1 done"))
    for _ in range(3):
        driver.key(pygame.K_RETURN)
        driver.wait(1)
    assert marks(screen)[0] == 1


def test_a_double_click_on_pass_does_not_end_the_pick():
    driver, screen = show(picking())
    spot = middle(driver.target("pass 3").box)
    for _ in range(2):
        driver.click(spot)
        driver.wait(0.2)
    assert (screen.playback.ready, driver.target("undo 3").enabled) == (set(), True)


def test_a_click_beside_the_cells_of_ones_own_small_sheet_enlarges_it():
    driver, screen = show(picking())
    camera, far = screen.table.camera, screen.table.camera.zoom
    clicks(driver, camera.to_screen(screen.table.layout.pages[1].to_table(100 + 20j)))
    assert camera.zoom > 1.5 * far
    pick(driver, screen, 1)
    assert screen.table.turns[1].draft.moves


def test_after_a_take_a_click_on_another_die_takes_that_one_instead_and_rolls_nothing():
    driver, screen = show(play(dice(), "roll Y4 B3 G5 O1 P6 W2"))
    clicks(driver, "orange die")
    purple = screen.table.camera.to_screen(screen.table.cubes.pieces[Die.PURPLE].at)
    clicks(driver, purple)
    assert (drafted(screen)[0], len(screen.match.moves)) == ("take P purple", 1)


def test_a_die_that_a_take_sent_to_the_platter_can_be_taken_instead():
    driver, screen = show(play(dice(), "roll Y4 B3 G5 O1 P3 W6"))
    clicks(driver, "green die", "instead orange die")
    assert drafted(screen) == ["take O orange"]


def test_with_no_plus_one_a_click_on_another_die_changes_a_pick():
    driver, screen = show(picking(2))
    clicks(driver, "green die", "orange die")
    assert drafted(screen)[0] == "take O orange"


def test_a_question_of_which_die_brings_the_dice_back_into_sight():
    driver, screen = show(play(dice(4), "roll Y4 B3 G5 O2 P6 W4", "1 take P purple", "1 done"))
    clicks(driver, screen.table.camera.to_screen(screen.table.layout.pages[1].to_table(99 + 20j)))
    clicks(driver, on_sheet(screen, ORANGE, 0, 1))
    assert screen.table.turns[1].asking
    assert screen.table.camera.area.contains(screen.places()["platter"])


def test_after_a_take_another_die_that_is_carried_to_its_zone_is_taken_instead():
    driver, screen = show(play(dice(), "roll Y4 B3 G5 O1 P6 W5"))
    clicks(driver, "orange die")
    white = screen.table.camera.to_screen(screen.table.cubes.pieces[Die.WHITE].at)
    driver.drag(white, [white + 40, on_sheet(screen, ORANGE, 0, 0)])
    assert (drafted(screen), len(screen.match.moves)) == (["take W orange"], 1)


def test_a_die_that_is_carried_onto_the_one_just_taken_replaces_it_and_rolls_nothing():
    driver, screen = show(play(dice(), "roll Y4 B3 G5 O1 P6 W2"))
    clicks(driver, "orange die")
    purple, orange = (middle(screen.places()[f"{name} die"]) for name in ("purple", "orange"))
    driver.press(purple)
    driver.move(purple + 40)
    assert screen.table.turn.scoop is not None
    driver.move(orange)
    assert (screen.table.turn.scoop, list(screen.table.turn.dragged)) == (None, [Die.PURPLE])
    assert screen.prompt().title == "Player 1: let go to take this die instead"
    driver.release()
    assert (drafted(screen)[0], len(screen.match.moves)) == ("take P purple", 1)


def test_a_die_that_is_carried_to_the_slots_is_taken():
    driver, screen = show(play(dice(), "roll Y4 B3 G5 O1 P6 W2"))
    driver.drag("orange die", [middle(screen.places()["taken"])])
    assert drafted(screen) == ["take O orange"]


def test_with_no_plus_one_another_die_that_is_carried_to_its_zone_changes_a_pick():
    driver, screen = show(picking(2))
    clicks(driver, "green die")
    driver.drag("orange die", [on_sheet(screen, ORANGE, 0, 1)])
    assert drafted(screen)[0] == "take O orange"


def test_an_enlarged_sheet_gives_way_when_its_person_is_done():
    driver, screen = show(picking())
    clicks(driver, screen.table.camera.to_screen(screen.table.layout.pages[1].to_table(99 + 20j)))
    pick(driver, screen, 1)
    clicks(driver, "done 2")
    assert screen.table.camera.area.contains(screen.places()["platter"])
