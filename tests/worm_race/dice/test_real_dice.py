"""A game whose dice are rolled at a real table."""

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from games.contract import CHANCE
from games.correction import corrected
from games.live import LiveMatch
from games.match import Match, Seat
from games.players import move_job
from tests.helpers import at_the_menu, clicks, dice, play, saved_files, show, written
from tests.worm_race.family import save, saved
from tools.driver import Driver
from worm_race.screens.demos.takeover import Takeover
from worm_race.storage.home import Home
from worm_race.storage.records import records
from worm_race.table.help import AFTER_EACH, COACH

REAL = {"look": {"dice": "real"}}
FIRST = "roll Y3 B2 G6 O4 P5 W2"
SMALL = 320, 180


def real(seats=1, *moves, seed=1, **state):
    match = dice(seats, seed=seed, **state)
    match.extras = dict(REAL)
    return play(match, *moves)


def digits(driver, text, first=pygame.KSCAN_1):
    for digit in text:
        key = ord(digit) if first == pygame.KSCAN_1 else pygame.K_KP_1 + int(digit) - 1
        driver.key(key, first + (int(digit) - 1) % 10)


def enter(driver, text):
    digits(driver, text)
    driver.key(pygame.K_RETURN)
    driver.wait(0.8)


@pytest.mark.parametrize("first", [pygame.KSCAN_1, pygame.KSCAN_KP_1], ids=["top row", "keypad"])
def test_a_roll_is_typed_and_a_slip_erased(first):
    driver, screen = show(real(), SMALL)
    digits(driver, "3276", first)  # no die has a 7
    driver.key(pygame.K_RETURN)
    digits(driver, "1", first)
    driver.key(pygame.K_BACKSPACE)
    digits(driver, "4526", first)  # and there is no seventh die
    assert written(screen.match) == []
    driver.key(pygame.K_RETURN)
    assert written(screen.match) == [FIRST]


@pytest.mark.parametrize("touch", [False, True])
def test_a_roll_is_tapped_in_and_one_die_changed(touch):
    driver, screen = show(real())
    driver.touch = touch
    driver.wait()
    for pips in "311452":
        driver.click(f"choice {pips}")
    driver.wait()
    clicks(driver, "slot 2", "choice 2", "slot 3", "choice 6", "right")
    assert written(screen.match) == [FIRST]


def test_a_double_tap_on_the_last_die_does_not_confirm():
    driver, screen = show(real())
    driver.wait()
    for pips in "32645":
        driver.click(f"choice {pips}")
    spot = complex(*driver.target("choice 2").box.center)
    driver.click(spot)
    driver.click(spot)
    assert written(screen.match) == []
    assert "right" in driver.names()


def test_a_gamepad_enters_a_roll_even_if_a_seat_has_claimed_it():
    match = real(2)
    match.seats = (Seat(extras={"look": {"device": "pad 1"}}), Seat())
    driver, screen = show(match)
    driver.plug(0)
    driver.button("x")
    at = 3
    for pips in (3, 2, 6, 4, 5, 2):
        for _ in range(abs(pips - at)):
            driver.button("dpad_right" if pips > at else "dpad_left")
        driver.button("a")
        at = pips
    driver.wait()
    driver.button("a")
    assert written(screen.match) == [FIRST]


def test_the_next_roll_has_only_the_dice_in_hand_and_its_first_digit_keeps_the_mark():
    driver, screen = show(real(1, FIRST), SMALL)
    driver.key(pygame.K_v)
    enter(driver, "16")
    driver.key(pygame.K_r)
    enter(driver, "25")
    assert written(screen.match)[1:] == ["1 take O orange", "roll G1 P6", "1 reroll", "roll G2 P5"]


def test_chance_settles_a_tie_for_the_platter_and_says_how(said):
    lowest = set()
    for seed in range(8):
        driver, screen = show(real(seed=seed, passive=True))
        digits(driver, "121266")
        driver.wait()
        words = " ".join(said(driver))
        driver.key(pygame.K_RETURN)
        *ones, tied = screen.match.state.platter
        assert {die.name for die in ones} == {"YELLOW", "GREEN"}
        assert f"To the platter: {tied.name.lower()} 2." in words
        lowest.add(tied.name)
    assert lowest == {"BLUE", "ORANGE"}


def test_somebody_rolls_for_a_computer_and_is_told_what_it_did(said):
    driver, screen = show(real(["easy", "human"]))
    assert "Roll 6 dice for Player 1" in said(driver)
    enter(driver, "333333")
    driver.until(lambda: screen.chance.open)
    assert "Roll 5 dice for Player 1" in said(driver)
    assert any(line.startswith("Player 1 takes") for line in said(driver))


def test_a_whole_game_has_just_the_rolls_that_were_typed():
    driver, screen = show(real(["easy"]), SMALL)
    match, typed = screen.match, []
    while not match.outcome:
        faces = sorted(move_job(match, CHANCE)()[0].faces)
        typed.append([(die, 7 - pips) for die, pips in faces])
        digits(driver, "".join(str(pips) for _die, pips in typed[-1]))
        driver.key(pygame.K_RETURN)
        while match.actors not in ((CHANCE,), ()):
            screen.playback.skip()
            screen.update(0)
    assert [sorted(move.faces) for move in match.moves if move.seat == CHANCE] == typed
    assert matchfile.decode(matchfile.encode(match)).replay().scores == match.scores


@pytest.mark.parametrize(
    ("seats", "roll", "kept"),
    [
        (["human"], "roll Y3 B1 G6 O4 P5 W2", 4),
        (["human"], "roll Y4 B2 G6 O4 P5 W2", 2),  # yellow would have stayed in hand
        (["easy"], "roll Y3 B1 G6 O4 P5 W2", 3),
        (["easy"], "roll Y4 B2 G6 O4 P5 W2", 1),
    ],
)
def test_later_moves_stay_while_they_fit_but_a_computer_chooses_again(seats, roll, kept):
    moves = [FIRST, "1 take O orange", "roll G1 P6", "1 take G green"]
    match = real(seats, *moves)
    assert written(corrected(match, 0, match.game.read(roll))) == [roll, *moves[1:kept]]
    assert written(match) == moves


def test_an_earlier_roll_is_corrected_and_saved(said):
    driver, screen = show(real(1))
    enter(driver, "326452")
    driver.key(pygame.K_v)
    enter(driver, "16")
    clicks(driver, "correct", "previous", "choice 4")
    assert "1 later roll no longer fits, and will be asked for again." in said(driver)
    clicks(driver, "close")
    assert written(screen.match)[0] == FIRST
    clicks(driver, "correct", "previous", "slot 3", "choice 5", "go")  # green is rolled again
    driver.home.finish()
    [file] = saved_files(driver.home.library.folder.parent)
    expected = ["roll Y3 B2 G5 O4 P5 W2", "1 take O orange", "roll G1 P6"]
    assert written(matchfile.read(file).replay()) == written(screen.match) == expected


def test_the_last_roll_is_typed_again_after_a_die_was_taken():
    driver, screen = show(real(1, FIRST, "1 take O orange"), SMALL)
    digits(driver, "10")
    enter(driver, "326352")
    assert screen.match.scores == (3,)
    enter(driver, "456")
    assert written(screen.match)[-1] == "roll Y4 G5 P6"


def test_the_coach_remarks_on_a_move_while_the_next_roll_is_entered(said):
    driver, screen = show(real(1, FIRST))
    COACH.choose(driver.stage.settings, screen.roster.person(0), AFTER_EACH)
    driver.wait()
    driver.key(pygame.K_v)
    digits(driver, "1")
    driver.wait()
    assert "You chose: orange 4." in " ".join(said(driver))
    enter(driver, "6")
    assert written(screen.match)[-1] == "roll G1 P6"


def test_a_computer_chooses_again_once_its_roll_is_corrected():
    driver, screen = show(real(["easy"]), SMALL)
    enter(driver, "111116")
    driver.until(lambda: screen.chance.open)
    digits(driver, "0")
    enter(driver, "555555")
    driver.until(lambda: screen.chance.open)
    fresh = real(["easy"], "roll Y5 B5 G5 O5 P5 W5")
    fresh.play_all(move_job(fresh, 0)())
    assert written(screen.match) == written(fresh)


def test_the_choice_is_remembered_and_the_match_goes_on_with_it(tmp_path):
    driver = at_the_menu(tmp_path, SMALL)
    clicks(driver, "dice", "dice real", "start")
    enter(driver, "326452")
    clicks(driver, "reroll")
    assert driver.stage.scene.live.rematch(["wine"]).real_dice
    driver.home.finish()
    driver = at_the_menu(tmp_path, SMALL)
    clicks(driver, "continue")
    enter(driver, "111111")
    assert written(driver.stage.scene.match) == [FIRST, "1 reroll", "roll Y1 B1 G1 O1 P1 W1"]
    driver.stage.go_home()
    driver.wait(1)
    clicks(driver, "dice")
    assert driver.target("dice real").chosen


def test_a_teacher_who_takes_over_is_asked_for_real_rolls():
    driver = Driver(SMALL)
    driver.stage.push(screen := Takeover.of(driver.stage, real()))
    driver.wait()
    assert not driver.target("go").enabled
    digits(driver, "1")
    driver.key(pygame.K_BACKSPACE)
    enter(driver, "326452")
    assert written(screen.match) == [FIRST]


@pytest.mark.parametrize(
    ("game", "seats", "options"), [("dice", 1, {"challenge": "A"}), ("bugs", 2, {})]
)
def test_the_key_means_nothing_where_people_cannot_roll(game, seats, options):
    assert not LiveMatch(Match(GAMES[game], [Seat()] * seats, options, 1, REAL)).real_dice


def test_real_dice_have_records_of_their_own(tmp_path, said):
    saved(tmp_path, "dice", ["Ann"], scores=(100,))
    save(
        tmp_path, Match(GAMES["dice"], [Seat(name="Ann")], extras=REAL), winners=(1,), scores=(300,)
    )
    saved(tmp_path, "dice", ["Ann"], scores=(120,))
    [ann] = records(Home(tmp_path).library.listings())
    bests = {best.listing.start.real_dice: best.value for best in ann.bests.values()}
    assert bests == {False: 120, True: 300}
    driver = at_the_menu(tmp_path)
    clicks(driver, "records")
    assert {"Real dice, 1 player", "Scores over time"} <= set(said(driver))
    assert "300" not in said(driver)  # on the plot's axis
    clicks(driver, "more scores")
    assert {"Scores with real dice", "300"} <= set(said(driver))


def test_the_dice_that_are_left_wait_in_the_order_of_their_digits():
    driver, screen = show(real(1, "roll Y6 B5 G4 O1 P3 W2"))
    clicks(driver, "orange die")
    pieces = screen.table.cubes.pieces
    left = sorted(screen.table.state.hand, key=lambda die: pieces[die].at.real)
    assert [die.name for die in left] == ["YELLOW", "BLUE", "GREEN", "PURPLE", "WHITE"]
