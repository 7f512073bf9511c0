"""Today's dice and codes, from the menu to the ending."""

from datetime import date, datetime
from functools import cache

import pygame
import pytest

from games.catalogue import GAMES
from games.challenge import code_in, played_by
from games.dice.in_step import steps
from games.match import Match, Seat
from tests.helpers import at_the_menu, clicks, show
from worm_race.screens.demos.teacher import for_a_teacher
from worm_race.storage.home import Home
from worm_race.storage.records import records
from worm_race.storage.settings import SeatChoices, SetupChoices
from worm_race.storage.stamp import REPEATED
from worm_race.words import LANGUAGES, use_language
from worm_race.words.challenges import code_from, line_for_a_friend

TODAY = "2027-03-01"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Call it with a day's code."""

    def set_to(day):
        monkeypatch.setattr("worm_race.storage.stamp.now", lambda: datetime.fromisoformat(day))

    set_to(TODAY)
    return set_to


@pytest.fixture(autouse=True)
def _rivals_play_once(monkeypatch):
    monkeypatch.setattr(
        "worm_race.screens.match.challenge.played_by",
        lambda level, start: played(level, code_in(start.options)),
    )


@cache
def played(level, code=TODAY):
    return played_by(level, Match(GAMES["dice"], [Seat()], {"challenge": code}))


def nearly_over(level="easy"):
    match = played(level).until(len(played(level).history) - 1)
    match.seats = (Seat(name="Ann"),)
    return match


def to_the_ending(driver):
    screen = driver.stage.scene
    screen.live.submit_script(played("easy").moves[len(screen.match.history) :])
    screen.finish_animation()
    driver.until(lambda: "beside" in driver.names() and screen.ending.rivals)
    driver.wait()
    return screen


def roll_and_leave(driver):
    driver.key(pygame.K_RETURN)
    driver.until(lambda: driver.stage.scene.match.history)
    driver.stage.go_home()
    driver.wait(1)


def test_todays_dice_are_two_presses_from_the_menu_and_a_past_day_mends_a_streak(said, clock):
    driver = at_the_menu()
    clicks(driver, "daily", "play")
    assert {TODAY, "First try"} <= set(said(driver))
    roll_and_leave(driver)
    for day in (27, 28):
        clicks(driver, "daily", "previous", f"day {day}", "play")
        roll_and_leave(driver)
    assert sorted(driver.stage.scene.leaf.played) == [
        date(2027, 2, 27),
        date(2027, 2, 28),
        date(2027, 3, 1),
    ]
    clock("2027-02-20")
    clicks(driver, "daily")
    assert "3 days in a row" in said(driver)
    assert not driver.target("day 21").enabled
    clicks(driver, "day 28", "play")
    assert len(driver.stage.scene.match.history) == 1  # the first try goes on


def test_the_ending_has_the_levels_a_line_to_copy_and_then_only_practice(said):
    driver, _ = show(nearly_over())
    screen = to_the_ending(driver)
    scores = [played(level).scores[0] for level in ("easy", "medium", "hard")]
    assert {"Easy", "Medium", "Hard", *map(str, scores)} <= set(said(driver))
    driver.click("copy")
    assert driver.stage.copied == f"Dice Sheet #{TODAY}: {scores[0]} points. Can you beat that?"
    clicks(driver, "rematch")
    assert driver.stage.scene is not screen
    assert driver.home.library.stamp(driver.stage.scene.live).practice == REPEATED
    assert "Practice" in said(driver)


def test_a_level_plays_a_code_the_same_for_everyone():
    other = Match(GAMES["dice"], [Seat(name="Bob")], {"challenge": f" {TODAY}"}, seed=99)
    assert played_by("easy", other).moves == played("easy").moves


def test_two_games_are_cut_at_the_same_rolls():
    games = [played(level).history for level in ("easy", "hard")]
    cut = steps(games)
    for side, history in enumerate(games):
        assert [at for step in cut for at in step.moves[side]] == list(range(len(history)))
    for step in (step for step in cut if step.roll and all(step.moves)):
        a, b = (dict(game[own[0]].move.faces) for game, own in zip(games, step.moves, strict=True))
        assert all(a[die] == b[die] for die in a.keys() & b.keys())


def test_side_by_side_pauses_steps_and_plays_to_the_end():
    driver, _ = show(nearly_over())
    to_the_ending(driver)
    clicks(driver, "beside")
    scene = driver.stage.scene
    driver.click("toggle")
    stood = scene.index, [side.sheet for side in scene.sides]
    driver.wait(5)
    assert (scene.index, [side.sheet for side in scene.sides]) == stood
    clicks(driver, "next", "next", "previous")
    assert scene.index == stood[0] + 1
    scene.go_to(scene.last - 1)
    driver.click("toggle")
    driver.until(lambda: not scene.playing)
    assert [side.sheet for side in scene.sides] == [played(n).state.sheet for n in ("easy", "hard")]


def test_playing_on_from_a_replay_or_as_a_teacher_has_new_luck():
    driver, _ = show(nearly_over())
    screen = to_the_ending(driver)
    clicks(driver, "replay", "branch")
    assert driver.stage.scene.match.options == for_a_teacher(screen.match).options == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_friends_line_gives_its_code_in_any_language(language):
    use_language(language)
    line = line_for_a_friend("Dice", "K7M-2QX", 201, practice=True, hinted=True)
    assert code_from(f"[12:30] Ann: {line}\n") == "K7M-2QX"


@pytest.mark.parametrize(
    "text", ["k7m\u20112qx", "#k7m-2qx", "play dice --option challenge=K7M-2QX"]
)
def test_a_code_as_people_type_it(text):
    assert code_from(text) == "K7M-2QX"


def test_a_challenge_seats_one_person_and_the_others_come_back():
    driver = at_the_menu()
    family = [SeatChoices("easy"), SeatChoices("human", "Ann", head_start=2)]
    driver.stage.settings.setups["dice"] = SetupChoices(family, {"dice": "real"})
    clicks(driver, "dice", "new code")
    setup = driver.stage.scene
    first = setup.challenges.code
    assert not {"add", "plus 1", "name 2"} & set(driver.names())
    clicks(driver, "dice real", "new code", "new code")
    assert (code := setup.challenges.code) not in ("", first)
    clicks(driver, "start")
    match = driver.stage.scene.match
    assert (match.seats, match.options) == ((Seat(name="Ann"),), {"challenge": code})
    assert not match.extras
    assert driver.stage.settings.setups["dice"].seats == family


def test_someone_else_gets_an_empty_seat_and_the_family_keeps_its_own():
    driver, family = at_the_menu(), [SeatChoices("human", name) for name in ("Ann", "Bob")]
    driver.stage.settings.setups["dice"] = SetupChoices(list(family))
    clicks(driver, "daily", "other", "guest 2", "start")
    match = driver.stage.scene.match
    assert ([seat.name for seat in match.seats], code_in(match.options)) == (["Bob"], TODAY)
    assert driver.stage.settings.setups["dice"].seats == family


def test_a_typed_code_is_refused_by_its_letter_and_a_line_can_be_pasted(said, monkeypatch):
    driver = at_the_menu()
    clicks(driver, "dice", "typed code")
    driver.send(pygame.TEXTINPUT, text="abя")
    assert not driver.target("done").enabled
    assert "U+044F" in " ".join(said(driver))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Dice Sheet #abc-1: 5 points.")
    clicks(driver, "paste", "code")
    driver.key(pygame.K_RETURN)
    driver.wait()
    clicks(driver, "start")
    assert driver.stage.scene.match.options == {"challenge": "ABC-1"}


def test_a_finger_types_a_code_in_latin_letters_in_any_language():
    driver = at_the_menu()
    use_language("ru")
    driver.touch = True
    clicks(driver, "dice", "typed code", "code", "key Z", "key -", "key 0", "key A")
    assert not {"key Ñ", "space"} & set(driver.names())
    clicks(driver, "close", "done")
    assert driver.stage.scene.challenges.code == "Z-0A"


def test_beating_a_level_on_the_same_dice_earns_its_star(tmp_path):
    driver = at_the_menu(tmp_path)
    clicks(driver, "daily", "play")
    screen = driver.stage.scene
    screen.live.submit_script(played("medium").moves)
    screen.finish_animation()
    driver.until(lambda: "beside" in driver.names() and screen.ending.rivals)
    driver.home.finish()
    assert played("easy").scores < played("medium").scores < played("hard").scores
    assert [one.levels for one in records(Home(tmp_path).library.listings())] == [
        {("dice", "easy")}
    ]
