import re
from collections import Counter

import pygame
import pytest

from games.worms.events import Revealed
from tests.helpers import (
    banner,
    bid,
    clicks,
    crawl,
    flattened,
    pictures,
    pixels,
    play,
    race,
    show,
    straight,
    written,
)
from tools.driver import Driver
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import distance_to, middle


def film(driver, frames, seconds):
    """Each frame with its sounds."""
    shots = []
    for _ in range(frames):
        shots.append((pixels(driver), tuple(driver.stage.sounds.items())))
        driver.stage.sounds.clear()
        driver.frame(seconds)
    return tuple(shots)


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
        films.add(film(driver, 4, 0.1))
    assert len(films) == 1


def test_frames_and_sounds_are_the_same_until_the_cups_lift():
    before, after = set(), set()
    for face in "467x":  # first, between the others, cancelling, and last
        driver, _ = show(play(race(), "2 bid 5", "3 bid 7"), (960, 600))
        driver.key(ord(face))
        before.add(film(driver, 11, 1 / 30))
        driver.wait(0.4)
        after.add(pixels(driver))
    assert (len(before), len(after)) == (1, 4)
    assert any(sounds for _picture, sounds in before.pop())


def test_no_word_face_or_knock_tells_the_result_before_the_dice_meet(said):
    driver, screen = show(play(race(4), "2 bid 7", "3 bid 4", "4 bid X"))
    driver.key(ord("7"))
    red, blue, yellow, green = dice = screen.table.dice.pieces
    while abs(red.at - blue.at) > 76:
        assert not [line for line in said(driver) if re.search("cancel|same|moves|takes", line)]
        assert "cancelled" not in " ".join(pictures(driver))
        driver.stage.sounds.clear()
        driver.frame(1 / 60)
    driver.wait(0.1)
    assert "die" in driver.stage.sounds
    driver.wait(0.9)
    assert sorted(dice, key=lambda die: die.at.real) == [yellow, green, red, blue]
    assert [abs(die.heading) > 10 for die in dice] == [True, True, False, False]
    assert "worms/head-red-cancelled" in pictures(driver)


def test_the_reveal_covers_no_worm():
    worms = {0: straight(520 + 30j), 1: straight(520 + 690j)}
    driver, screen = show(play(race(worms=worms), "2 bid 7", "3 bid 4"))
    driver.key(ord("7"))
    lowest = screen.table.camera.to_screen(520 + 699j).imag
    while isinstance(screen.playback.motion.event, Revealed):
        canvas = Canvas.over(driver.stage.canvas.area)
        screen.table.draw_over(canvas)
        for one in flattened(canvas.frame):
            picture, box, area = Driver.sprites.place(one, pygame.Rect(0, 0, 1280, 900))
            solid = picture.subsurface(area or picture.get_rect()).get_bounding_rect(128)
            assert box[1] + solid.top > lowest or one.opacity < 0.5
        driver.frame(0.05)


def test_the_bar_names_who_bids_and_a_bounced_key_does_not_bid_for_the_next(said):
    driver, screen = show(race())
    assert "Red: bid in secret. Hide your fingers and press 4, 5, 6, 7 or X" in said(driver)
    driver.key(ord("4"))
    assert "Red has bid" in said(driver)
    for pause in (0.1, 0.7):
        driver.wait(pause)
        driver.key(ord("4"))
    driver.wait(0.3)
    assert any(line.startswith("Blue: bid in secret") for line in said(driver))
    assert "Too fast! Wait, then Blue bids" in said(driver)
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
    driver.wait(2.2)
    lines = said(driver)
    assert {"cancelled", "moves 1st", "takes 4 or 6"} <= set(lines)
    assert "Red and Blue made the same bid, 7, so they stay still." in lines
    driver.key(pygame.K_SPACE)
    assert (screen.playback.motion, screen.table.turn.draft.moves) == (None, [])


@pytest.mark.parametrize(
    ("pauses", "bids"), [([1.1], 2), ([0.6, 0.1], 1), ([0.9, 0.9, 0.9], 1), ([0.9, 1.4], 2)]
)
def test_the_next_person_may_bid_after_a_handover_but_never_with_the_key_of_the_one_after(
    pauses, bids
):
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
