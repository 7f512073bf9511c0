"""A walk through every screen and every kind of prompt."""

import shutil
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from games.awards import Award
from games.catalogue import GAMES
from games.live import LiveMatch
from games.look import with_device
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.table import Line
from tests.helpers import (
    VERSION_1,
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    demo_point,
    dice,
    finish_the_stage,
    finished,
    holding,
    play,
    play_on,
    race,
    sheet,
    show,
    straight,
)
from tests.worm_race.family import review_a_series, save_a_family
from tests.worm_race.puzzles.mistakes import make_a_mistake
from tools.driver import Driver
from worm_race.phones.party import Party
from worm_race.screens.dialogs.phones import PATIENCE
from worm_race.screens.menu.screen import Menu
from worm_race.screens.review.screen import Review
from worm_race.storage.records import PersonalBest
from worm_race.storage.settings import SeatChoices
from worm_race.storage.stamp import today
from worm_race.words.sentences import AWARDS


def tour(size=(960, 600)):
    """Yields a driver at each stop."""
    yield from _worms(size)
    yield from _dice(size)
    yield from _real_dice(size)
    yield from _bugs(size)
    yield from _coach(size)
    yield from _demos(size)
    yield from _puzzles(size)
    yield from _recorder(size)
    yield from _library(size)
    yield from _full_library(size)
    yield from _review(size)
    yield from _devices(size)
    yield from _phones(size)
    yield from _cups(size)
    yield from _endings(size)
    yield from _challenges(size)
    driver = at_the_menu(size=size)
    for target in [
        "worms",
        "course",
        "course 5",
        "edit",
        "menu",
        "clear",
        "save",
        "save",
        "close",
    ]:
        clicks(driver, target)
        yield driver
    driver = at_the_menu(size=size)
    for target in ["free", "plus", "plus", "mat 2", "thing 1", "menu", "show physics", "race"]:
        clicks(driver, target)
        yield driver


def _endings(size):
    """With every award, and a personal best."""
    for game, seats in [("worms", 5), ("dice", 1), ("bugs", 4)]:
        driver, screen = show(finished(game, ["easy"] * seats), size)
        screen.ending.bests = [PersonalBest(0, game == "dice", 122, 118)]
        kinds = [kind for kind in AWARDS if game in type(kind).__module__]
        for start in range(0, len(kinds), 3):
            screen.ending.awards = [Award(kind, seats - 1, 25, 0) for kind in kinds[start:][:3]]
            yield driver


def _challenges(size):
    driver = at_the_menu(size=size)
    for back, moves in [(2, 1000), (1, 20)]:
        options = {"challenge": str(today() - timedelta(back))}
        match = Match(GAMES["dice"], [Seat(name="Варфоломей")], options, seed=1)
        play_on(live := driver.home.library.keep(LiveMatch.scripted(match)), moves)
        live.close()
    driver.stage.scene.uncovered()
    driver.wait(1)
    yield driver
    for target in ["daily", "other", "new code", "computer 1", "typed code"]:
        clicks(driver, target)
        yield driver
    driver.send(pygame.TEXTINPUT, text="?")
    yield driver
    driver.touch = True
    for target in ["code", "close", "close", "back", "play"]:
        clicks(driver, target)
        yield driver
    play_on(driver.stage.scene.live)
    driver.stage.scene.finish_animation()
    driver.until(lambda: "beside" in driver.names())
    driver.wait(4)
    for target in ["copy", "beside", "scrub"]:
        clicks(driver, target)
        yield driver


def _cups(size):
    driver = at_the_menu(size=size)
    names = ["Аня", "Варфоломей", "Даша", "Дан", "Ева", "Федя", "Юля"]
    driver.stage.settings.people = [SeatChoices("human", name, "red") for name in names]
    stops = ["worms", *["plus 2"] * 3, "slalom", "guest 1", "guest 2", "keys 1", "more people"]
    stops += ["back", "cups", "guest 2", *["plus 3"] * 3, "cup own", "next", "dice"]
    for target in [*stops, "bugs station 12", "close", "start"]:
        clicks(driver, target)
        yield driver
    finish_the_stage(driver)
    yield driver
    for target in ["back", "continue", "back", "cups", "unfinished 1"]:
        clicks(driver, target)
        yield driver
    clicks(driver, "go")
    finish_the_stage(driver)
    driver.wait(4)
    yield driver


def _devices(size):
    driver = at_the_menu(size=size)
    driver.plug(0)
    for target in ["settings", "close", "worms", "human 2", "human 3", "pad 1"]:
        clicks(driver, target)
        yield driver
    driver.button("a")
    driver.key(pygame.K_q, pygame.KSCAN_Q)
    driver.key(pygame.K_KP_1, pygame.KSCAN_KP_1)
    yield driver
    driver.touch = True
    for target in ["close", "name 1", "key 7", "close", "start"]:
        clicks(driver, target)
        yield driver
    driver.button("dpad_up")
    driver.key(pygame.K_q, pygame.KSCAN_Q)
    driver.key(pygame.K_KP_2, pygame.KSCAN_KP_2)
    yield driver
    driver.plug(0, present=False)
    yield driver
    look = {"look": {"device": "keys 1"}}
    match = bugs(4, cards=4)
    match.seats = (Seat(extras=look), *match.seats[1:])
    driver, _ = show(match, size)
    driver.wait(2)
    yield driver
    driver, _ = show(play(dice(4), "roll Y5 B3 G4 O2 P5 W3"), size, new=True)
    driver.key(pygame.K_TAB)
    driver.tab_to("legend")
    yield driver
    driver.key(pygame.K_RETURN)
    yield driver


def _phones(size):
    match = bid(race(5), "45677")
    match.seats = tuple(with_device(seat, "phone gone") for seat in match.seats)
    driver, _ = show(match, size)
    driver.wait()  # the question opened a frame after the table
    yield driver
    (party := Party.of(driver.stage)).address = "127.0.0.1"
    try:
        for target in ("phones", "close", "away 1"):
            clicks(driver, target)
            yield driver
        driver.wait(PATIENCE)
        yield driver
    finally:
        party.stop()


def _library(size):
    with TemporaryDirectory() as folder:
        shutil.copytree(VERSION_1, folder, dirs_exist_ok=True)
        driver = Driver(size, folder=Path(folder))
        driver.stage.push(Menu(driver.stage))
        stops = ["records", "best 1", "close", "close", "library", "delete 1", "bin", "restore 1"]
        opens = {1: ["replay 1"], **{n: [f"match {n}", f"replay {n}"] for n in (3, 5)}}
        replays = [step for way in opens.values() for step in (*way, "scrub", "next", "close")]
        mistake = ["learn", "mistake 1", "show", "close"]
        reviews = ["match 4", "review 4", "parts", *mistake, "match 6", "review 6", *mistake]
        for target in [*stops, "close", *replays, *reviews]:
            driver.until(lambda target=target: target in driver.names())
            driver.wait()
            driver.click(target)
            driver.wait()
            yield driver
        driver.home.finish()


def _review(size):
    driver, match = at_the_menu(size=size), finished("worms", ["human"] * 5, name="Максимилиан")
    driver.stage.push(review := Review(driver.stage, match.until(match.stops()[40])))
    yield driver
    driver.until(lambda: review.page)
    for target in ["best", "luck", "luckiest", "learn", "next", "show"]:
        clicks(driver, target)
        driver.wait(2)
        yield driver
    review_a_series(driver.home)
    clicks(driver, "close", "records", "more scores")
    yield driver


def _full_library(size):
    with TemporaryDirectory() as folder:
        driver = at_the_menu(Path(folder), size)
        for target in ["records", "library"]:  # while they are empty
            clicks(driver, target)
            yield driver
            clicks(driver, "close")
        save_a_family(Path(folder))
        for target in ["records", "more players", "player 6", "close", "library", "not begun"]:
            clicks(driver, target)
            yield driver
        for target in ["match 2", "match 5", "game worms"]:
            clicks(driver, target)
            yield driver


def _coach(size):
    driver = at_the_menu(size=size)
    clicks(driver, "dice", "coach 1")
    yield driver
    for match, move in [
        (play(dice(2), "roll Y5 B5 G1 O5 P6 W5"), ["white die", "yellow c1", "roll"]),
        (race(["human", "easy", "easy"]), ["face 4"]),
        (play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"), ["card 2"]),
    ]:
        driver, _ = show(match, size)
        for presses in [["menu", "coach", "always 1"], ["close", "hint"], ["options"], move]:
            clicks(driver, *presses)
            yield driver
        clicks(driver, "options")
        yield driver


def _demos(size):
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    stops = ["learn worms", "next", "previous"]
    stops += ["rule x", "steps", "toggle", "more", "present", "next", "close", "try"]
    stops += ["leave", "show me", "more", "take over", "close", "close", "close"]
    stops += ["learn bugs", "take over"]
    for target in [*stops, "start", "slot 1", "choice 3", "close", "close", "learn dice", "tour"]:
        driver.wait(2)
        if target in driver.names():
            driver.click(target)
        else:
            driver.click(demo_point(driver, target))
        driver.wait(1)
        yield driver
    driver.click(complex(*driver.target("steps").box.midright) - 2)
    driver.until(lambda: driver.stage.scene.over)
    yield driver


def _puzzles(size):
    driver = at_the_menu(size=size)
    clicks(driver, "puzzles", "tab own")
    yield driver
    make_a_mistake(driver.home, days_ago=1)
    clicks(driver, "close")
    yield driver
    for target in ["puzzles", "solve", "show me", "close", "tab worms", "solve", "nudge"]:
        clicks(driver, target)
        yield driver


def _recorder(size):
    driver = at_the_menu(size=size)
    clicks(driver, "free", "record", "face X", "face 7", "face 7")
    driver.until(lambda: "face 7" in driver.names())
    driver.wait()
    clicks(driver, "face 7")
    yield driver
    clicks(driver, "face 4")
    stops = ["end step", "at refusal", "keys", "close", "keep", "end step", "remove", "stay"]
    stops += ["keep", "close", "leave", "record", "go on", "finish", "save", "delete"]
    for target in stops:
        clicks(driver, target)
        yield driver


def _worms(size):
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    for target in ["worms", "rules", "close", "add", "add", "start", "menu", "players", "close"]:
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
    for target in [
        "face 7",
        "hint",
        "face 6",
        "hint",
        "reverse",
        "undo",
        "levels",
        "route 1",
        "close",
        "ghost 2",
        "crawl",
        "done",
    ]:
        driver.wait()
        yield driver
        driver.click(target)
    driver.until(lambda: screen.table.turn or screen.playback.outcome)
    driver.send(pygame.MOUSEWHEEL, y=1)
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


def _real_dice(size):
    driver = at_the_menu(size=size)
    faces = [f"choice {pips}" for pips in "326452"]
    steps = [["dice", "dice real"], ["start"], faces, ["right", "orange die"]]
    steps += [["roll", *faces[:2], "right", "correct"], ["previous", "choice 4", *faces[1:]]]
    for step in steps:
        clicks(driver, *step)
        yield driver


def _dice(size):
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    for target in ["dice", "rules", "close", "add", "add", "add", "start", "roll"]:
        driver.wait()
        driver.click(target)
        yield driver

    own = sheet(
        "a1 b1", blue=[2, 3, 6], green=4, orange=[1, 2, 3], purple=[5], rerolls=1, plus_ones=1
    )
    match = play(dice(["human", "easy"], own, round=6), "roll Y5 B3 G4 O2 P5 W3")
    driver, _ = show(match, size)
    for die in ["green", "purple", "blue", "orange", "yellow", "white"]:
        driver.move(f"{die} die")
        yield driver
    for target in [
        "white die",
        "yellow die",
        "yellow c1",
        "blue 4",
        "roll",
    ]:
        driver.click(target)
        for _ in range(2):
            driver.wait(0.2)
            yield driver
        driver.wait(2)
        yield driver

    for players in (["human"] * 4, ["human", "easy", "human", "easy"]):
        opening = ["roll Y4 B3 G5 O2 P6 W1", "1 take P purple", "1 done"]
        driver, _ = show(play(dice(players), *opening), size)
        yield driver
        for target in ["green die", "yellow die"]:
            clicks(driver, target)
            yield driver

    match = play(dice(1, own, round=6, passive=True), "roll Y5 B3 G4 O2 P5 W3")
    driver, _ = show(match, size)
    for target in ["pass", "waste"]:
        yield driver
        driver.click(target)
        driver.wait(1)
    yield driver

    yield show(
        play(dice(1, round=3, passive=True), "roll Y5 B3 G4 O2 P5 W3", "1 pass", "1 done"), size
    )[0]
    match = dice(["easy"] * 4)
    play_out(match)
    yield show(match, size)[0]


def _bugs(size):
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    choices = ["table station", "more", "cards 4", "hands secret", "close"]
    choices += ["character 2", "blue insect"]
    for target in ["bugs", "rules", "close", "add", "add", "human 2", *choices, "start", "show"]:
        driver.wait(2)
        yield driver
        driver.click(target)
    for target in ["card 2", "show", "card 1"]:
        driver.wait(1)
        driver.move(target)
        yield driver
        driver.click(target)

    spread = {0: (6, 5, 3, 7, 5, 4, 4), 1: (7, 5, 4, 6, 5, 4, 4)}
    driver, _ = show(
        play(
            bugs(4, spread),
            *(f"deal {n} FL+M{'LR'[n % 2]} HL+FR+{'HM'[n % 2]}R" for n in range(1, 5)),
        ),
        size,
    )
    driver.move("card 2")
    yield driver

    driver, _ = show(
        holding(
            bugs(3, spread, look={"layout": "lanes"}), "HL+HR FR+MR", "FL+FR ML+MR", "FL+HL FL+HR"
        ),
        size,
    )
    for target in ["switch", "card 2", "fr", "mr", "card 1", "hl", "hr", "done anyway"]:
        driver.move("card 1" if "card 1" in driver.names() else target)
        yield driver
        driver.click(target)
        driver.wait(1)
        yield driver

    near = (11, 10, 9, 11, 10, 8, 9)
    for others in ({}, {1: (12, 10, 9, 12, 10, 8, 9)}):
        match = holding(
            bugs(2, {0: near, **others}, look={"walking": "together"}), "HL+HR FL+ML", "MR+HR FL+FR"
        )
        driver, screen = show(match, size)
        for _ in range(2):
            yield driver
            driver.click("card 1")
            driver.wait()
        yield driver
        driver.until(lambda screen=screen: screen.playback.outcome)
        driver.wait(1)
        yield driver  # the slow replay
        driver.click("skip")
        driver.wait(4)
        yield driver
