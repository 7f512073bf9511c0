"""Dice Sheet through the input layer."""

from random import Random

import pygame
import pytest

from games import matchfile
from games.contract import CHANCE
from games.dice.moves import Die, Done, Pass
from games.dice.sheet import BLUE, GREEN, PURPLE, YELLOW
from games.simulation import play_out
from tests.helpers import clicks, dice, drafted, play, sheet, show, written
from tools.driver import Driver
from worm_race.engine.geometry import middle
from worm_race.screens.menu.screen import Menu
from worm_race.tables.dice import printed
from worm_race.tables.dice.icons import die_name, mark_name
from worm_race.tables.dice.preview import LIT
from worm_race.tables.dice.score_pad import TITLES, solo_title
from worm_race.words.phrases import points

ROLL = "roll Y4 B3 G5 O2 P6 W2"


def rolled(own=None, seats=1, **state):
    return show(play(dice(seats, own, **state), ROLL))


def on_sheet(screen, zone, cell, seat=0):
    spot = screen.table.layout.pages[seat].to_table(middle(printed.cell_box(zone, cell)))
    return screen.table.camera.to_screen(spot)


def lie_as(screen, state):
    lying = {die: piece.at for die, piece in screen.table.cubes.pieces.items()}
    return lying == pytest.approx(screen.table.layout.dice(state))


def test_solo_play_is_two_clicks_from_the_start_and_no_seat_is_named_after_a_colour():
    driver = Driver()
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    clicks(driver, "dice", "start")
    assert driver.stage.scene.roster.names == ["Player 1"]
    assert show(dice(4))[1].roster.names == [f"Player {n}" for n in "1234"]


def test_a_persons_roll_and_done_wait_for_the_main_button():
    driver, screen = show(dice())
    driver.wait(5)
    assert written(screen.match) == []
    driver.key(pygame.K_SPACE)
    assert [move.seat for move in screen.match.moves] == [CHANCE]

    driver, screen = rolled()
    clicks(driver, "purple die")
    driver.wait(5)
    assert len(screen.match.moves) == 1
    clicks(driver, "done")
    assert written(screen.match)[1:3] == ["1 take P purple", "1 done"]
    assert screen.match.moves[3].seat == CHANCE


def test_in_company_a_turns_first_roll_waits_for_its_person():
    match = dice(["easy", "human"])
    driver, screen = show(match)
    driver.until(lambda: screen.table.turn)
    driver.wait()
    clicks(driver, "pass", "done")
    assert (written(match)[-1], driver.target("roll").enabled) == ("2 done", True)
    match = play(dice(["human", "easy"], round=3, active=1, passive=True), ROLL, "1 pass", "1 done")
    driver, screen = show(match)
    clicks(driver, "green", "done")
    driver.wait(5)
    assert (written(match)[-1][:7], driver.target("roll").enabled) == ("2 bonus", True)


def test_one_click_marks_and_undo_takes_it_back():
    driver, screen = rolled()
    assert not driver.target("roll").enabled
    clicks(driver, "blue die")
    assert drafted(screen) == ["take B blue"]
    assert lie_as(screen, screen.table.turn.draft.view)
    clicks(driver, "undo")
    assert (drafted(screen), lie_as(screen, screen.match.state)) == ([], True)


@pytest.mark.parametrize(
    ("own", "names", "move"),
    [
        ("", ["yellow die", "yellow c4"], "take Y yellow c4"),
        ("c4", ["yellow die"], "take Y yellow d3"),
        ("", ["white die", "purple 2"], "take W purple"),
        ("", ["white die", "white die", "green die"], "take G green"),
    ],
)
def test_a_second_click_is_only_to_choose_a_cell_or_zone(own, names, move):
    driver, screen = rolled(sheet(own))
    clicks(driver, *names)
    assert drafted(screen) == [move]


def test_dragging(said):
    driver, screen = rolled(sheet(purple=[3]))
    driver.drag("white die", [on_sheet(screen, PURPLE, 5)])
    assert "Purple must rise, so its next cell needs at least 4." in said(driver)
    driver.drag("green die", [middle(driver.target("green die").box) + 60j])
    assert drafted(screen) == []
    driver.drag("white die", [on_sheet(screen, YELLOW, 10)])
    assert drafted(screen) == ["take W yellow c3"]


@pytest.mark.parametrize(
    ("keys", "move"),
    [("b", "take G green"), ("x\t\t\r", "take W blue"), ("v\t\r", "take Y yellow c4")],
)
def test_keys_take_a_die(keys, move):
    driver, screen = rolled()
    for key in keys:
        driver.key(ord(key))
    assert drafted(screen) == [move]


def test_a_die_in_the_wrong_zone_is_refused_by_drag_or_click(said):
    driver, screen = rolled(sheet(purple=[3]))
    driver.drag("orange die", [on_sheet(screen, PURPLE, 5)])
    assert "Only the white die can mark a zone of another colour." in said(driver)
    clicks(driver, "white die", on_sheet(screen, PURPLE, 1))
    assert "Purple must rise, so its next cell needs at least 4." in said(driver)
    assert (drafted(screen), screen.table.turn.chosen) == ([], Die.WHITE)


def test_it_warns_before_a_die_ends_the_turn_or_spends_a_plus_one(said):
    driver, _ = rolled(sheet(plus_ones=1))
    driver.move("purple die")
    assert any("ends your turn" in line for line in said(driver))
    clicks(driver, "purple die")
    driver.move("green die")
    assert any(line.startswith("This spends a +1.") for line in said(driver))


def test_pointing_at_a_bonus_explains_it(said):
    driver, screen = rolled()
    driver.move(middle(screen.places()["yellow bonus 1"]))
    assert "Fill this row to win it. It is a free blue cross, marked at once." in said(driver)


def test_a_mat_says_what_its_seat_last_scored(said):
    match = dice(["easy", "human"])
    driver, screen = show(match)
    driver.until(lambda: screen.table.turn)
    assert f"{points(match.scores[0])} last turn" in said(driver)


def test_r_rerolls():
    driver, screen = rolled()
    driver.key(ord("r"))
    assert (written(screen.match)[1], len(screen.match.moves)) == ("1 reroll", 3)


def test_before_the_click_it_shows_the_cells_the_sum_and_the_cost(said):
    driver, screen = rolled()
    driver.move("white die")
    assert len(screen.table.turn.offered) == 6
    driver.move("blue die")
    lines = said(driver)
    assert {"3 + 2 = 5", "to the platter"} <= set(lines)
    assert "It costs 2 lower dice." in " ".join(lines)


def test_a_die_that_cannot_be_used_says_why(said):
    driver, screen = rolled(sheet(blue=[5]))
    clicks(driver, "blue die")
    assert "Blue 3 + white 2 is 5, which is already crossed." in said(driver)
    assert drafted(screen) == []


def test_a_chain_plays_one_link_at_a_time_and_is_undone_with_its_cause():
    driver, screen = rolled(sheet("a3 c3 c4", green=8, purple=[1, 2, 3]))
    driver.click("yellow die")
    seen = []
    while screen.playback.motion:
        seen.append(sum(map(len, screen.table.sheets[0].written)))
        driver.frame()
    assert sorted(set(seen)) == [14, 15, 16]
    assert drafted(screen) == ["take Y yellow d3", "bonus green", "bonus purple 6"]
    clicks(driver, "blue 12", "undo", "undo")
    assert drafted(screen) == []


def test_one_click_enlarges_a_small_sheet_and_one_goes_back():
    driver, screen = rolled(seats=["human", "easy", "easy"])
    usual = driver.target("sheet 3").box
    clicks(driver, "sheet 3")
    assert driver.target("sheet 3").box.height > 1.8 * usual.height
    clicks(driver, "seat 2")
    assert screen.table.camera.area.contains(driver.target("sheet 2").box)
    clicks(driver, "whole")
    assert driver.target("sheet 3").box == usual


@pytest.mark.parametrize(
    ("cell", "more", "move"),
    [
        ((YELLOW, 14), [], "take Y yellow c4"),
        ((YELLOW, 4), [], "take W yellow a2"),
        ((GREEN, 0), ["green die"], "take G green"),
        ((BLUE, 5), ["white die"], "take W blue"),
    ],
)
def test_a_cell_takes_the_die_that_fits_or_asks_which(cell, more, move, said):
    driver, screen = rolled()
    clicks(driver, on_sheet(screen, *cell))
    assert ("Player 1: with which die?" in said(driver)) == bool(more)
    clicks(driver, *more)
    assert drafted(screen) == [move]


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ((YELLOW, 0), "That is filled in already."),
        ((YELLOW, 1), "That cell needs a yellow or white 6."),
        ((BLUE, 9), "That cell needs blue and white to add up to 9."),
        ((PURPLE, 1), "The next cell there needs at least 6."),
    ],
)
def test_a_cell_that_no_die_fits_says_why(cell, why, said):
    driver, screen = show(play(dice(1, sheet("a1", purple=[5])), "roll Y4 B3 G5 O2 P1 W2"))
    clicks(driver, on_sheet(screen, *cell))
    assert (why in said(driver), drafted(screen)) == (True, [])


def test_no_key_cap_is_a_digit():
    driver, _ = rolled()
    driver.key(pygame.K_TAB)
    keys = [target.shortcut for target in driver.stage.targets() if target.name.endswith(" die")]
    assert sorted(keys) == sorted("zxcvbn")


@pytest.mark.parametrize(("number", "told"), [(5, False), (6, True)])
@pytest.mark.parametrize("pick", ["pass", "orange die"])
def test_a_seat_is_told_of_its_last_chance_to_spend_a_plus_one(said, number, told, pick):
    driver, _ = rolled(sheet(plus_ones=1), round=number, passive=True)
    clicks(driver, pick)
    assert any("last chance" in line for line in said(driver)) == told
    assert ("waste" in driver.names(), driver.target("done").enabled) == (told, not told)


def test_the_last_chance_is_each_seats_last_part_of_the_game():
    match = dice(["random"] * 3)
    play_out(match)
    done = [played for played in match.history if "done" in str(played.move)]
    assert [played.before.last_turn for played in done] == [False] * (len(done) - 3) + [True] * 3


def test_a_double_click_on_the_platter_does_not_spend_a_plus_one():
    driver, screen = rolled(sheet(plus_ones=1), passive=True)
    driver.click("orange die")
    driver.frame(0.35)
    driver.click("orange die")
    assert drafted(screen) == ["take O orange"]


def test_a_refusal_gives_way_to_the_next_die(said):
    driver, _ = rolled(sheet(blue=[5]))
    clicks(driver, "blue die")
    driver.move("purple die")
    driver.frame()
    assert any("ends your turn" in line for line in said(driver))


def test_esc_breaks_a_drag_off():
    driver, screen = rolled()
    driver.press("white die")
    driver.move(on_sheet(screen, PURPLE, 0))
    driver.key(pygame.K_ESCAPE)
    assert drafted(screen) == []


def test_the_cells_that_a_die_can_mark_are_lit(drawn):
    driver, _ = rolled()
    driver.move("yellow die")
    lit = {box.center for box, colour, *_ in drawn(driver, "panel") if colour == LIT}
    assert lit == {printed.cell_box(YELLOW, cell).center for cell in (11, 14)}


def test_someone_at_the_keys_is_not_told_to_click_or_scoop():
    driver, screen = rolled()
    clicks(driver, "green die")
    assert "click a die" in screen.prompt().hint
    driver.key(pygame.K_TAB)
    assert screen.prompt().hint == "Or Undo, to choose again."


def test_pencil_is_drawn_stroke_by_stroke():
    driver, screen = rolled()
    corner = on_sheet(screen, GREEN, 0) - 15 - 15j
    cell, looks = (corner.real, corner.imag, 30, 30), set()
    driver.click("green die")
    while screen.playback.motion:
        looks.add(pygame.image.tobytes(driver.draw().subsurface(cell), "RGB"))
        driver.frame()
    assert len(looks) > 6


def test_the_nine_titles():
    totals = [139, 140, 159, 160, 180, 200, 220, 240, 259, 260, 280, 281]
    assert [TITLES.index(solo_title(total)) for total in totals] == [
        0,
        1,
        1,
        2,
        3,
        4,
        5,
        6,
        6,
        7,
        7,
        8,
    ]


def play_by_hand(match):
    """Clicks whatever `easy` would play. Returns the driver and the number of presses."""
    driver, screen = show(match, (960, 600))
    presses, rng = 0, Random(0)
    while True:
        driver.until(
            lambda: (screen.table.turn and not screen.playback.motion) or screen.playback.outcome
        )
        driver.wait()
        if screen.playback.outcome:
            return driver, presses
        draft = screen.table.turn.draft
        move = None if draft.complete else match.game.players["easy"](draft.view, rng)[0]
        verb = str(move).split()[1] if move else "done"
        if verb == "done":
            names = [next(t.name for t in screen.targets() if t.main)]
        elif verb in ("pass", "reroll"):
            names = [verb]
        elif verb == "bonus":
            names = [str(move).split(" ", 2)[2]]
        else:
            marks = draft.view.marks(move.die)
            mark = next(m for m in marks if m.zone is move.zone and move.cell in (None, m.value))
            names = [die_name(move.die), mark_name(mark)][: min(2, len(marks))]
        for name in names:
            driver.click(name)
        presses += len(names)
        assert presses < 400


def test_a_solo_game_takes_about_75_presses_and_ends_in_a_score_pad(said):
    match = dice(seed=4)
    driver, presses = play_by_hand(match)
    assert 60 <= presses <= 90
    page, lines = match.state.sheet, said(driver)
    wolves = f"{page.wolves} × {min(page.zone_scores())}"
    assert {wolves, str(page.total()), solo_title(page.total())} <= set(lines)


@pytest.mark.parametrize("seats", [["human", "human"], ["easy", "human"]])
def test_a_two_seat_game(said, seats):
    match = dice(seats, seed=2)
    driver, _ = play_by_hand(match)
    assert matchfile.decode(matchfile.encode(match)).replay().scores == match.scores
    assert {"Best zone", f"Player {match.outcome.winners[0] + 1} wins!"} <= set(said(driver))


def test_a_pointer_left_on_the_die_just_used_is_not_refused():
    match = dice(1, sheet(plus_ones=1), passive=True)
    driver, screen = show(play(match, "roll Y5 B2 G1 O6 P6 W3"))
    clicks(driver, "blue die")
    assert (driver.stage.input.hot, screen.prompt().alarm) == ("blue die", "")
    clicks(driver, "blue die")
    assert screen.prompt().alarm == "Blue 2 + white 3 is 5, which is already crossed."


def test_a_pick_that_comes_before_its_turn_is_shown_when_that_comes():
    driver, screen = show(play(dice(3), "roll Y1 B2 G3 O4 P5 W6", "1 take W orange", "1 done"))
    screen.live.submit(2, [Pass(2), Done(2)])
    driver.wait()
    clicks(driver, "pass 2", "done 2")
    assert written(screen.match)[-4:] == ["2 pass", "2 done", "3 pass", "3 done"]
