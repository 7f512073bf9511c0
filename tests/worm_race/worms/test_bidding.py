from collections import Counter

import pygame
import pytest

from tests.helpers import banner, bid, clicks, crawl, pixels, race, show, straight, written
from worm_race.engine.geometry import distance_to, middle


def test_a_lone_person_bids_with_one_click():
    driver, screen = show(race(["human", "easy", "easy"]))
    driver.click("face 6")
    assert screen.match.state.race.bids[0] == 6


def test_the_screen_is_the_same_whichever_key_is_pressed():
    films = set()
    for face in "4567x":
        driver, screen = show(race(), (960, 600))
        driver.key(ord(face))
        assert written(screen.match) == [f"1 bid {face.upper()}"]
        film = []
        for _ in range(4):
            film.append(pixels(driver))
            driver.frame(0.1)
        films.add(tuple(film))
    assert len(films) == 1


def test_the_bar_names_who_bids_and_a_bounced_key_does_not_bid_for_the_next(said):
    driver, screen = show(race())
    assert "Red: bid in secret. Hide your fingers and press 4, 5, 6, 7 or X" in said(driver)
    driver.key(ord("4"))
    assert "Red has bid" in said(driver)
    for pause in (0.1, 0.7):
        driver.wait(pause)
        driver.key(ord("4"))
    assert any(line.startswith("Blue: bid in secret") for line in said(driver))
    assert written(screen.match) == ["1 bid 4"]


def test_a_barred_face_is_shown_and_refused(said):
    driver, screen = show(crawl(bid(race(), "477")))
    assert "can't bid 4" in said(driver)
    driver.key(ord("4"))
    assert "Red had 4 last round, and must bid something else." in said(driver)
    assert screen.table.turn.draft.seat == 0


def test_by_mouse_the_others_look_away_before_the_faces_are_laid_out(said):
    driver, _ = show(race())
    driver.click("mouse")
    assert "Blue and Yellow: look away!" in said(driver)
    assert not [name for name in driver.names() if name.startswith("face")]


def test_where_the_pointer_is_left_says_nothing():
    driver, _ = show(race(), (960, 600))
    driver.click("mouse")
    lay_out, places = driver.target("show").press, Counter()
    for _ in range(150):
        lay_out()
        places[middle(driver.target("face X").box)] += 1
    assert len(places) == 5  # a fair shuffle misses a place once in 10^14 runs


def test_the_screen_is_the_same_whichever_face_is_clicked():
    pictures = set()
    for face in "4X":
        driver, screen = show(race(), (960, 600))
        for name in ("mouse", "show", f"face {face}"):
            driver.click(name)
            driver.wait(2)
        assert written(screen.match) == [f"1 bid {face}"]
        driver.move(600 + 300j)  # the test above covers where the pointer is
        pictures.add(pixels(driver))
    assert len(pictures) == 1


def test_the_dice_wait_until_everyone_is_looking_then_show_the_round(said):
    driver, screen = show(race(4))
    for face in "77x":
        driver.key(ord(face))
        driver.wait(2)
    for name in ("mouse", "show", "face 5"):
        driver.click(name)
        driver.wait(2)
    assert screen.match.state.race.bids == ()
    driver.click("reveal")
    driver.wait(1.5)
    lines = said(driver)
    assert {"cancelled", "moves 1st", "moves 2nd", "takes 4 or 6"} <= set(lines)
    assert "Red and Blue made the same bid, 7, so they stay still." in lines
    driver.key(pygame.K_SPACE)
    assert (screen.playback.motion, screen.table.turn.draft.moves) == (None, [])


@pytest.mark.parametrize(("pauses", "bids"), [([1.1], 2), ([0.6, 0.1], 1), ([0.6, 0.5], 2)])
def test_the_next_person_may_bid_as_soon_as_a_whole_handover_is_over(pauses, bids):
    driver, screen = show(race())
    driver.key(ord("4"))
    for pause in pauses:
        driver.wait(pause)
        driver.key(ord("5"))
    assert len(screen.match.moves) == bids


def test_bidding_on_screen_lasts_until_someone_uses_the_keys():
    driver, screen = show(race(["human", "human", "human"]))
    clicks(driver, "mouse", *["show", "face 4"] * 3, "reveal")
    driver.until(lambda: screen.table.turn)
    driver.wait()
    assert "show" in driver.names()
    driver.key(ord("5"))
    driver.wait(2)
    assert "mouse" in driver.names()


@pytest.mark.parametrize("y", [30, 670])
def test_a_banner_keeps_clear_of_the_worms(y, drawn):
    worms = {
        0: straight(520 + 30j),
        1: straight(520 + 670j),
        2: straight(560 + (y + 25) * 1j - 50j * (y > 99)),
    }
    driver, screen = show(race(worms=worms))
    clicks(driver, "mouse")
    spots = (screen.table.camera.to_screen(spot) for worm in worms.values() for spot in worm)
    box = banner(drawn, driver, "look away!")
    assert min(distance_to(box, spot) for spot in spots) > 15
