"""A walk through every screen and every kind of prompt."""

import pygame

from games.worms.table import Line
from tests.helpers import bid, crawl, play, race, show, straight
from tools.driver import Driver
from worm_race.screens.menu import Menu


def tour(size=(960, 600)):
    """Yields a driver at each stop."""
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    for target in ["rules", "close", "worms", "add", "add", "start", "menu", "give up", "resume"]:
        driver.wait()
        yield driver
        driver.click(target)

    driver, _ = show(race(["human"] * 4 + ["easy"]), size)
    for target in (
        ["mouse", "show", "face 4"] + ["show", "face 4"] * 2 + ["show", "face X", "reveal"]
    ):
        yield driver
        driver.wait(2)
        yield driver
        driver.click(target)
    for _ in range(12):
        driver.wait(0.4)
        yield driver

    near = {0: straight(700 + 350j), 1: straight(728 + 380j, 90)}
    driver, screen = show(bid(race(worms=near), "X77"), size)
    for target in ["face 7", "face 6", "reverse", "undo", "ghost 2", "crawl"]:
        driver.wait()
        yield driver
        driver.click(target)
    driver.until(lambda: screen.flow.draft or screen.flow.outcome)
    driver.send(pygame.MOUSEWHEEL, precise_y=1)
    driver.wait()
    yield driver

    match = crawl(play(bid(race(line=Line(300 + 250j, 90)), "X77"), "1 choose 4"))
    driver, screen = show(match, size)
    yield driver
    driver.press("post B")
    driver.move(screen.table.camera.to_screen(200 + 255j))
    driver.wait()
    yield driver
    driver.release()
    driver.wait()
    yield driver

    yield show(bid(race(5, round=100), "44444"), size)[0]
