import pygame
import pytest
from pygame import FRect

from tools.driver import Driver
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Handle, Target
from worm_race.engine.widgets import Button


class Toy(Scene, Handle):
    """Two buttons and a tiny piece, which note what is done to them."""

    def __init__(self, stage):
        super().__init__(stage)
        self.log, self.turn, self.animating = [], 0, False

    input_context = property(lambda self: self.turn)

    def targets(self):
        return [
            Target(name="piece", box=FRect(500, 500, 4, 4), handle=self, round=True),
            Button(
                name="other",
                label="",
                box=FRect(0, 0, 90, 50),
                press=lambda: self.log.append("other"),
            ),
            Button(name="end", label="", box=FRect(200, 0, 90, 50), press=self.end_turn, main=True),
        ]

    def end_turn(self):
        self.turn += 1

    def finish_animation(self):
        was, self.animating = self.animating, False
        return was

    def draw(self, canvas): ...

    def grab(self, at):
        self.log.append("grab")

    def move(self, at):
        self.log.append(at)

    def nudge(self, way):
        self.log.append(("nudge", way))

    def drop(self):
        self.log.append("drop")


@pytest.fixture
def driver():
    driver = Driver()
    driver.stage.push(Toy(driver.stage))
    driver.wait()
    return driver


def test_a_double_click_or_key_does_not_end_the_next_turn(driver):
    driver.click("end")
    driver.wait(0.3)
    driver.click("end")
    driver.key(pygame.K_SPACE)
    assert driver.stage.scene.turn == 1
    driver.wait(0.1)
    driver.click("end")
    assert driver.stage.scene.turn == 2


def test_a_press_from_before_the_change_is_not_a_fresh_one(driver):
    driver.press("end")
    driver.stage.scene.end_turn()
    driver.wait()
    driver.release()
    assert driver.stage.scene.turn == 1


def test_a_press_during_an_animation_only_finishes_it(driver):
    driver.stage.scene.animating = True
    driver.click("end")
    assert (driver.stage.scene.animating, driver.stage.scene.turn) == (False, 0)


def test_a_double_click_does_not_skip_the_animation_that_it_starts(driver):
    driver.click("end")
    driver.stage.scene.animating = True
    driver.click("end")
    assert driver.stage.scene.animating


def test_sliding_off_a_button_does_not_press_it(driver):
    driver.drag("end", [600 + 200j])
    assert driver.stage.scene.turn == 0


def test_a_drag_also_works_as_click_move_click(driver):
    driver.click("piece")
    driver.move(600 + 600j)
    driver.click(600 + 600j)
    log = driver.stage.scene.log
    assert (log[0], log[-2:], driver.stage.input.holding) == ("grab", [600 + 600j, "drop"], False)


def test_and_by_keys(driver):
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_LEFT, pygame.K_RETURN):
        driver.key(key)
    assert driver.stage.scene.log == ["grab", ("nudge", -1), "drop"]


def test_arrows_move_the_focus(driver):
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN):
        driver.key(key)
    assert driver.stage.scene.log == ["other"]


@pytest.mark.parametrize("size", [(960, 600), (3840, 2160)])
def test_a_tiny_piece_has_a_target_44_pixels_across(size):
    driver = Driver(size)
    driver.stage.push(Toy(driver.stage))
    driver.press(502 + 502j + 21.9 / driver.stage.canvas.scale)
    assert driver.stage.input.holding


@pytest.mark.parametrize(
    ("kind", "details"),
    [(pygame.WINDOWFOCUSLOST, {}), (pygame.MOUSEMOTION, {"pos": (9, 9), "buttons": (0, 0, 0)})],
)
def test_a_drag_does_not_stick_after_a_release_that_was_not_seen(driver, kind, details):
    driver.press("piece")
    driver.move(600 + 600j)
    driver.send(kind, **details)
    assert driver.stage.scene.log == ["grab", 600 + 600j, "drop"]
