"""The coach at the table: its levels, its list, its remarks, and the secrets that it keeps."""

from concurrent.futures import Future

import pygame
import pytest

from games.catalogue import GAMES
from games.coaching import verdict_job
from games.match import Seat
from games.players import move_job
from tests.helpers import (
    at_the_menu,
    bid,
    bugs,
    clicks,
    dice,
    holding,
    play,
    race,
    show,
    submit,
)
from tools.driver import Driver
from worm_race.screens.match.remarks import READING
from worm_race.table.help import AFTER_EACH, COACH, OFF
from worm_race.workers import InlineExecutor

ROLL = "roll Y5 B5 G1 O5 P6 W5"
DEAL = "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"
POSITIONS = {
    "dice": lambda: play(dice(), ROLL),
    "four sheets": lambda: play(dice(4), ROLL),
    "worms": lambda: bid(race(["human", "easy", "easy"]), "477"),
    "bugs": lambda: play(bugs(), *DEAL),
}


def coached(match, level=AFTER_EACH, seats=None):
    driver, screen = show(match)
    for seat in screen.roster.people if seats is None else seats:
        COACH.choose(driver.stage.settings, screen.roster.person(seat), level)
    driver.wait(1)
    return driver, screen


def hinted_seats(driver):
    return driver.home.library.current.stamp.hinted_seats


@pytest.fixture
def heard(said):
    return lambda driver: " ".join(said(driver))


def test_a_mistake_is_costed_with_its_reason_and_marks_the_record(heard):
    driver, screen = coached(play(dice(), ROLL))
    clicks(driver, "purple die")
    assert ("You chose" in heard(driver), hinted_seats(driver)) == (False, ())
    submit(screen.live, "1 take P purple", "1 done")
    driver.wait()
    words = heard(driver)
    assert "You chose: purple 6. Good try! There were about" in words
    assert "The purple 6 leaves you no dice to roll." in words
    assert hinted_seats(driver) == (1,)
    clicks(driver, "options")
    assert "purple 6 (played)" in heard(driver)


def test_the_best_move_is_praised_for_what_it_does():
    match = play(bugs(), *DEAL, "1 keep FL+ML")
    verdict = verdict_job(match, 0, 2)()
    assert (verdict.mistake, verdict.reason.facts["steps"]) == (False, 2)
    assert verdict.reason.facts["move"].why.name == "YOUR_CARD"


def test_a_bid_that_hard_might_make_is_praised_even_when_it_is_cancelled(heard):
    match = race(["hard", "human", "human"])
    [move] = move_job(match, 0)()
    driver, screen = coached(race())
    submit(screen.live, *(f"{seat} bid {move.face!s}" for seat in (1, 2, 3)))
    driver.until(lambda: "chose" in heard(driver), 20)
    assert f"Red chose: bid {move.face!s}. A good gamble" in heard(driver)


def test_a_move_with_no_choice_in_it_gets_no_remark():
    match = holding(bugs(), "FL+FR FL+FR", "FL+ML HL+HR")
    start = len(match.history)
    match.play_all(match.game.players["hard"](match.game.view(match.state, 0), match.rng(0)))
    assert verdict_job(match, 0, start)() is None


def test_no_word_on_a_bid_until_the_cups_are_seen_to_be_lifted(heard):
    driver, screen = coached(race())
    submit(screen.live, "1 bid 4", "2 bid 5")
    driver.wait(READING + 2)
    assert "chose" not in heard(driver)
    submit(screen.live, "3 bid 7")
    driver.frame()
    assert (bool(screen.playback.motion), "chose" in heard(driver)) == (True, False)
    for words in ["Red chose: bid 4.", "Blue chose: bid 5.", "Yellow chose: bid 7."]:
        driver.until(lambda words=words: words in heard(driver), READING + 8)


def test_an_open_hand_gets_its_remark_at_once(heard):
    driver, _ = coached(play(bugs(), *DEAL))
    clicks(driver, "card 2")
    assert "Red chose: the right card. Good try!" in heard(driver)


def test_a_secret_hand_gets_its_remark_once_it_is_played_and_its_owner_looks(heard):
    driver, screen = coached(match := play(bugs(look={"hands": "secret"}), *DEAL))
    for moves in (["1 keep HL+HR"], ["2 keep ML+MR"]):
        submit(screen.live, *moves)
    while match.state.race.round == 1:
        assert "Keeping" not in heard(driver)
        seat = match.actors[0]
        view = match.game.view(match.state, seat)
        screen.live.submit(seat, match.game.players["hard"](view, match.rng(seat)))
        driver.wait(12)
    driver.until(lambda: screen.prompt().curtain)
    assert "chose" not in heard(driver)
    clicks(driver, screen.prompt().controls[0].name)
    driver.wait(READING + 1)
    assert "Red chose: the right card. Good try!" in heard(driver)


def test_a_hint_on_a_secret_bid_is_gone_before_the_others_look_again(heard):
    driver, _ = show(play(race(), "1 bid 4", "2 bid 5"))
    clicks(driver, "mouse", "show", "hint", "options")
    assert "Chances: about equal" in heard(driver)
    driver.click("face 7")
    assert "reveal" in driver.names()
    assert not any(word in heard(driver) for word in ["Bidding", "Chance", "Hint"])


def test_each_person_has_their_own_level():
    driver, screen = coached(play(dice(2), ROLL), OFF, seats=[0])
    assert not driver.target("hint").enabled
    driver.key(pygame.K_F2)
    assert (screen.hint, "owl" in driver.names()) == (None, False)
    clicks(driver, "menu", "coach", "off 2", "close")
    assert "hint" not in driver.names()
    clicks(driver, "menu", "coach", "always 2", "close")
    submit(screen.live, "1 take P purple", "1 done")
    driver.wait(3)
    assert ("owl" in driver.names(), hinted_seats(driver)) == (True, ())


def test_the_level_is_chosen_on_the_mat_and_follows_the_person_to_every_game(tmp_path):
    driver = at_the_menu(tmp_path)
    clicks(driver, "worms")
    driver.stage.scene.lineup.rename(0, Seat(name="Зоя"))
    clicks(driver, "coach 1", "always 1", "close")
    driver.home.finish()
    driver = Driver(folder=tmp_path)
    for game, match in zip(GAMES, [race(), dice(), bugs()], strict=True):
        match.seats = (Seat(name="зоя"), *match.seats[1:])
        driver.play(match)
        assert "owl" in driver.names(), game


@pytest.mark.parametrize("position", POSITIONS)
def test_the_table_makes_room_for_the_coach_and_takes_it_back(position):
    driver, screen = show(POSITIONS[position]())
    camera = screen.table.camera
    whole = camera.area.copy()
    for press in ("hint", "options"):
        clicks(driver, press)
        driver.wait(1)
        subject = camera.box_on_screen(screen.table.subject())
        own = [one.box for one in screen.coach.targets()]
        assert (len(own) > 2, subject.collidelistall(own)) == (True, [])
    clicks(driver, "dismiss")
    driver.frame()
    assert (camera.area, screen.hint, "owl" in driver.names()) == (whole, None, False)


def test_pointing_at_an_option_previews_it_and_pressing_it_compares_it(heard):
    driver, screen = show(play(bugs(), *DEAL))
    clicks(driver, "hint", "options")
    turn = screen.table.turn
    driver.move("ranked 2")
    driver.frame()
    assert (turn.previewed, screen.prompt().title) == (
        turn.cards[1],
        "Another option: the right card",
    )
    driver.move(300 + 600j)
    driver.frame()
    assert (turn.previewed, screen.prompt().title) == (None, "Hint: keep the ringed card")
    clicks(driver, "ranked 2")
    assert "Your choice gives none." in heard(driver)


def test_the_list_works_by_keys_and_enter_then_plays_the_option():
    driver, screen = show(play(bugs(), *DEAL))
    for _ in range(2):
        driver.key(pygame.K_F2)
    driver.tab_to("ranked 2")
    for _ in range(2):
        driver.wait()
        driver.key(pygame.K_RETURN)
    assert str(screen.match.moves[2]) == "1 keep HL+HR"


def test_a_crawl_from_the_list_is_the_one_that_is_crawled():
    driver, screen = show(bid(race(["human", "easy", "easy"]), "477"))
    clicks(driver, "hint", "options", "ranked 2")
    chosen = screen.hint.advice.options[1].moves
    clicks(driver, "crawl")
    assert tuple(screen.table.turn.draft.moves) == chosen


class Slow(InlineExecutor):
    """A worker that notes its jobs, and never finishes a verdict."""

    def __init__(self):
        self.verdicts = []

    def submit(self, work):
        self.verdicts.append(getattr(work, "func", work).__name__ == "_verdict")
        return Future() if self.verdicts[-1] else super().submit(work)


def test_play_goes_on_while_the_coach_thinks_and_computers_think_first():
    driver = Driver(worker=(worker := Slow()))
    match = play(bugs(), *DEAL)
    match.seats = (Seat(), Seat("hard"))
    COACH.choose(driver.stage.settings, "red", AFTER_EACH)
    screen = driver.play(match)
    driver.wait()
    clicks(driver, "card 1")
    driver.until(lambda: screen.table.turn and not screen.table.turn.drafting)
    assert (worker.verdicts[:2], hinted_seats(driver)) == ([False, True], ())
