import pygame
import pytest

from games.worms.table import direction
from tests.helpers import bid, crawl, play, race, show, straight, written

A, B = 770 + 300j, 770 + 400j


def swinging(**table):
    driver, screen = show(crawl(play(bid(race(**table), "X77"), "1 choose 4")))
    return driver, screen, screen.table.camera.to_screen


def circle(at, pin, start, end):
    return [at(pin + 100 * direction(h)) for h in range(start, end, 10 if end > start else -10)] + [
        at(pin + 100 * direction(end))
    ]


@pytest.mark.parametrize("degrees", [200, -160])
def test_the_way_round_is_part_of_the_move(degrees):
    driver, screen, at = swinging()
    driver.drag("post B", circle(at, A, 90, 90 + degrees))
    driver.wait()
    driver.click("done")
    assert written(screen.match)[-1] == f"1 swing A {degrees}"


def test_the_other_post_can_be_tried_instead():
    driver, screen, at = swinging()
    driver.drag("post B", circle(at, A, 90, 170))
    driver.wait()
    driver.drag("post A", circle(at, B, 270, 300))
    driver.wait()
    driver.click("done")
    assert written(screen.match)[-2:] == ["1 step 0", "1 swing B 30"]


def test_a_swing_can_be_put_back_and_the_line_left():
    driver, screen, at = swinging()
    assert not driver.target("done").enabled
    driver.drag("post B", circle(at, A, 90, 170))
    driver.wait()
    driver.click("undo")
    driver.wait(2)
    assert screen.table.board.strip.line.heading == pytest.approx(90)
    driver.click("leave")
    assert written(screen.match)[-1] == "1 leave"


def test_a_swung_line_goes_back_when_it_is_left():
    driver, screen, at = swinging()
    driver.drag(at(B - 30j), circle(at, A, 90, 170))  # by the strip itself
    driver.wait()
    assert screen.table.turn.posts.aim.landing == 80
    driver.click("leave")
    driver.wait(2)
    assert written(screen.match)[-1] == "1 leave"


def test_while_a_post_is_carried_the_bar_says_how_to_let_go(said):
    driver, _, at = swinging()
    driver.click("post B")
    driver.click(at(A + 100))
    driver.wait(2)
    driver.click("post B")
    assert "Now click or tap where it should go." in said(driver)
    assert not driver.target("done").enabled


def test_a_swing_warns_of_who_could_finish_next_round(said):
    assert "could finish next round" in said(swinging(worms={1: straight(640 + 340j)})[0])


def test_the_strip_has_weight():
    driver, screen, at = swinging()
    driver.press("post B")
    driver.move(at(A + 100 * direction(180)))
    headings = []
    for _ in range(60):
        driver.frame()
        headings.append(screen.table.board.strip.line.heading)
    assert headings[0] < 110 < headings[8] < 185
    assert headings[-1] == pytest.approx(180)


def test_steps_to_go_and_the_cause_of_a_stop_show_as_it_turns(said):
    driver, screen, at = swinging(worms={1: straight(690 + 290j)})
    driver.press("post B")
    driver.move(at(A + 100 * direction(200)))
    driver.wait()
    assert {"Blue: 3 steps nearer", "The finish line would touch Blue's worm."} <= set(said(driver))
    assert screen.table.board.gloves.pinning == (0, A)


def test_esc_pauses_even_with_a_post_in_hand():
    driver, screen, _ = swinging()
    driver.click("post B")
    driver.key(pygame.K_ESCAPE)
    assert driver.stage.scene is not screen


def test_a_held_arrow_goes_on_turning_a_post_but_never_moves_the_focus(said):
    driver, _, _ = swinging()
    driver.tab_to("post A")
    assert "Choose a post, and press Enter to pick it up." in said(driver)
    driver.send(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0, unicode="")
    assert driver.inputs.keyboard.repeat(1, holding=False) is None
    assert driver.inputs.keyboard.repeat(1, holding=True).way == 1


def test_by_keys():
    driver, screen, _ = swinging()
    driver.tab_to("post A")
    for key in ["RETURN", "RIGHT", "RIGHT", "DOWN", "RETURN"]:
        driver.key(getattr(pygame, f"K_{key}"))
        if driver.stage.input.holding:
            driver.move(300 + 300j)  # the mouse is knocked
    driver.wait()
    driver.key(pygame.K_RETURN)
    assert written(screen.match)[-1] == "1 swing B 19"


@pytest.mark.parametrize("size", [(960, 600), (2560, 1080), (1000, 1400)])
def test_all_that_the_line_could_sweep_is_in_view(size):
    _, screen = show(crawl(play(bid(race(), "X77"), "1 choose 4")), size)
    camera = screen.table.camera
    for spot in map(camera.to_screen, [878 + 300j, 770 + 192j, 770 + 508j]):
        assert camera.area.collidepoint(spot.real, spot.imag)


def test_redo_while_the_line_goes_back_keeps_the_swing():
    driver, screen, at = swinging()
    driver.drag("post B", circle(at, A, 90, 170))
    driver.wait()
    driver.click("leave")
    driver.click("redo")
    driver.wait(2)
    assert (screen.refusal, "post B" in driver.names()) == (None, True)
