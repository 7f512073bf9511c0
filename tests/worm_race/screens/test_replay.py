from itertools import pairwise

import pygame
import pytest

from games.catalogue import GAMES
from games.contract import CHANCE
from games.match import Match, Seat
from games.players import move_job
from games.worms import events
from tests.helpers import (
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    finished,
    holding,
    play,
    race,
    saving,
    sheet,
)
from worm_race.engine.geometry import middle
from worm_race.screens.match.screen import replay
from worm_race.tables.worms.log import log


def replaying(match):
    driver = at_the_menu(size=(960, 600))
    replay(driver.stage, match)
    return driver, driver.stage.scene


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_to_the_end(game):
    driver, replay = replaying(match := finished(game))
    for _ in range(2000):
        driver.stage.update(1)
    assert (replay.screen.match.moves, replay.playing) == (match.moves, False)
    assert not driver.target("branch").enabled


@pytest.mark.parametrize("game", GAMES)
def test_pause_step_and_scrub(game):
    driver, replay = replaying(match := finished(game))
    driver.key(pygame.K_SPACE)
    driver.wait(5)
    for key in [pygame.K_RIGHT] * 3 + [pygame.K_LEFT]:
        driver.key(key)
    assert replay.index == 2
    box = driver.target("scrub").box
    driver.drag(middle(box), [complex(*box.midright) + 50])
    assert replay.screen.playback.outcome == match.outcome
    driver.click("scrub")
    driver.move(complex(*box.midleft))
    assert abs(replay.index - replay.last / 2) <= 1
    assert replay.screen.match.state is match.until(replay.stops[replay.index]).state
    clicks(driver, f"line {(index := replay.index - 2)}")
    driver.tab_to("scrub")
    for key in [pygame.K_RETURN, pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN]:
        driver.key(key)
    assert replay.index == min(index + 11, replay.last)


def test_play_on_from_here_is_a_new_match_for_practice():
    driver, replay = replaying(match := finished("dice", ["human"]))
    before = match.moves
    replay.go_to(2)
    driver.wait()
    clicks(driver, "branch", "roll")
    branch = driver.stage.scene.match
    assert (branch.moves[:2], len(branch.moves), match.moves) == (before[:2], 3, before)
    assert branch.seed != match.seed
    assert [one.stamp.practice for one in driver.home.library.listings()] == ["branched"]


def told(match):
    replay = replaying(match)[1]
    return [replay.told(*span) for span in pairwise(replay.stops)]


def test_the_log_is_in_plain_words():
    assert told(play(crawl(play(bid(race(), "X77"), "1 choose 4")), "1 swing A -40")) == [
        "Bids: Red\xa0(X), Blue\xa0(7), Yellow\xa0(7).",
        "X takes 4. Red crawls 4 steps.",
        "Red swings the line by 40°.",
    ]
    assert told(play(dice(1, sheet(blue=[9])), "roll Y4 B3 G5 O2 P6 W2", "1 take W blue")) == [
        "Player 1 rolls orange 2, white 2, blue 3, yellow 4, green 5, purple 6.",
        "Player 1 takes white 2 for blue, and crosses 5. Bonus: a reroll.",
    ]
    assert told(
        play(holding(bugs(), "FL+MR ML+MR", "FL+ML HL+HR"), "1 play FL+MR", "1 step FL")
    ) == [
        "The cards are dealt.",
        "Everyone keeps a card, and passes the rest on.",
        "Red plays a card for 1 step.",
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_log_passes_over_nothing_but_secrets(game):
    match = Match(game, [Seat("random")] * game.seat_counts[-1], seed=2)
    while len(match.history) < 300 and not match.outcome:
        match.play(move_job(match, match.actors[-1])()[0])
    untold = set(match.stops()) - set(replaying(match)[1].stops)
    kinds = {type(match.moves[stop - 1]).__name__ for stop in untold}
    assert kinds == {type(move).__name__ for move in match.moves if not move.known_to(None)}


def test_the_log_says_where_each_round_begins(said):
    driver, replay = replaying(bid(bid(bid(race(), "444"), "555"), "666"))
    assert replay.last == 3
    assert [text for text in said(driver) if text.startswith("Round")][-3:] == [
        f"Round {number}" for number in (1, 2, 3)
    ]


@pytest.mark.parametrize(
    ("match", "open_moves"),
    [
        (play(crawl(bid(race(), "477")), "1 bid 6", "2 bid 4"), 7),
        (holding(bugs(), "FL+MR ML+MR", "FL+ML HL+HR"), 0),
    ],
)
def test_playing_on_gives_away_no_secret_of_an_unfinished_match(match, open_moves):
    driver, replay = replaying(match)
    replay.go_to(replay.last)
    driver.wait()
    driver.target("branch").press()
    assert driver.stage.scene.match.moves == match.moves[:open_moves]


def test_a_turns_last_mark_is_shown_on_its_own_sheet():
    _, replay = replaying(match := finished("dice", ["easy"] * 2))
    for index, stop in enumerate(replay.stops[1:-1], 1):
        replay.go_to(index)
        assert match.moves[stop - 1].seat in (CHANCE, replay.screen.table.shown)


def test_a_crawl_is_one_sentence_whatever_happens_in_it():
    def sentences(*happened):
        return list(log(happened, None, None, ["Red", "Blue"]))

    back, step = events.Reversed(1), crawl(bid(race(), "747")).history[3].events[0]
    assert sentences(back, step) == ["Blue reverses and crawls 1 step."]
    assert sentences(back, step, events.Reversed(1), step, step) == [
        "Blue reverses 2 times and crawls 3 steps."
    ]


@pytest.mark.parametrize("scene", ["library", "replay"])
def test_small_movements_of_two_fingers_add_up_to_one_step(scene):
    driver, whole = at_the_menu(), finished("dice")
    for _ in range(20):
        saving(driver.home, whole.until(0)).jump(whole, 30)
    clicks(driver, "library")
    if scene == "replay":
        clicks(driver, "replay 1", "line 1")

    def place():
        return driver.stage.scene.index if scene == "replay" else "resume 7" in driver.names()

    start, places = place(), []
    for _ in range(8):
        driver.send(pygame.MULTIGESTURE, num_fingers=2, pinched=-0.004)
        places.append(place() - start)
    assert places == [0] * 6 + [1] * 2
