"""Random input, for every game in the catalogue."""

import shutil
from datetime import UTC, datetime
from functools import partial
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from games.cup import CupStage, Plan
from games.demo import demo_of
from games.live import LiveMatch
from games.match import Match, Seat
from games.simulation import play_out
from tests.helpers import (
    TAUGHT,
    VERSION_1,
    at_the_menu,
    bid,
    clicks,
    race,
    saved_files,
    show,
    straight,
)
from worm_race.engine import intents
from worm_race.engine.geometry import middle
from worm_race.engine.inset import Inset
from worm_race.engine.scene import Scene
from worm_race.phones.party import Party
from worm_race.screens.match.screen import MatchScreen
from worm_race.screens.menu.screen import Menu
from worm_race.storage.loading import load
from worm_race.storage.settings import Speed
from worm_race.storage.stamp import Stamp, stamped
from worm_race.tables.catalogue import ENTRIES

pytestmark = pytest.mark.usefixtures("painting")
SIZE = (640, 400)  # laid out as the smallest window is, with fewer pixels to paint
KEYS = [
    *map(ord, "1234567xrhyzscn \r\t\b\x1b+-"),
    pygame.K_F1,
    pygame.K_F2,
    pygame.K_PAGEDOWN,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_LEFT,
    pygame.K_RIGHT,
]
WAYS_IN = [
    [],
    ["bugs", "more"],
    ["worms", "start", "menu", "players"],
    ["worms", "start", "levels"],
    ["dice", "start", "menu"],
    ["library"],
    ["records"],
    ["settings"],
    ["worms", "course"],
    *[["worms", "course", "course 5", "edit"]] * 2,
    ["worms", "course", "new", "save"],
    ["dice", "name 1"],
    ["worms", "human 2", "pad 1"],
    ["worms", "character 1"],
    ["daily"],
    ["puzzles"],
    *(["puzzles", f"tab {game}", "solve"] for game in TAUGHT),
    ["dice", "dice real", "start", *["choice 3"] * 6, "right", "correct"],
    ["dice", "typed code"],
    ["cups"],
    ["cups", "cup own"],
    ["cups", "unfinished 1"],
    ["library", "replay 1"],
    *(["library", f"match {number}", f"replay {number}"] for number in (3, 5)),
    *([f"learn {game}", "tour", "toggle", "try"] for game in TAUGHT),
    *([f"learn {game}", "tour", "more", "take over"] for game in TAUGHT),
    ["learn dice", "tour", "more"],
    ["learn dice"],
    ["learn worms", "next", "rule course"],
    ["free", "race"],
    ["free", "record", "face 4"],
    ["free", "record", "end step"],
    *(["free", "record", "face 4", "finish", *more] for more in ([], ["save"], ["save", "gif"])),
    *(["library", f"match {n}", f"review {n}", "learn"] for n in (2, 4, 6)),
]


def fumble(game, seed, actions):
    """Random presses, drags, keys and resizes. Returns the driver and the match screen."""
    rng = Random(seed)
    players = [
        rng.choice(["human", "human", "easy"]) for _ in range(rng.choice(game.seat_counts) - 1)
    ]
    entry = ENTRIES[game.name]
    look = {c.key: rng.choice(list(c.values)) for c in entry.choices}
    options = {key: look.pop(key) for key in game.options}
    driver, screen = show(
        Match(game, [*map(Seat, ["human", *players])], options, seed, {"look": look}), SIZE
    )
    stage = driver.stage
    stage.scenes.insert(0, Menu(stage))
    stage.scenes[0].arrange()
    stage.settings.speed = rng.choice(list(Speed))
    for _ in range(actions):
        blunder(driver, rng, avoid=("home", "quit", "rematch", "players"))
        if screen not in stage.scenes:  # the keys found the way out
            matches = [scene for scene in stage.scenes if isinstance(scene, MatchScreen)]
            screen = matches[0] if matches else MatchScreen(stage, LiveMatch(screen.match))
            stage.scenes[1:] = []
            stage.push(screen)
    return driver, screen


def blunder(driver, rng, avoid):
    stage = driver.stage
    boxes = [t.box for t in stage.targets() if t.box and t.name not in avoid]
    near = middle(rng.choice(boxes or [stage.canvas.box]))
    far = near + complex(rng.gauss(0, 90), rng.gauss(0, 90))
    match rng.choice("cccdpmrkkkwzstgg"):
        case "c":
            driver.click(near)
        case "d":
            driver.drag(near, [far])
        case "p":
            driver.press(near)
        case "m":
            driver.move(far)
        case "r":
            driver.release()
        case "k":
            driver.key(
                rng.choice(KEYS),
                rng.choice([0, 0, pygame.KSCAN_Q, pygame.KSCAN_T]),
                mod=pygame.KMOD_CTRL * (rng.random() < 0.1),
            )
        case "g" if rng.random() < 0.1:
            driver.plug(0, present=rng.random() < 0.7)
        case "g":
            driver.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=rng.randrange(16))
        case "w":
            driver.send(pygame.WINDOWFOCUSLOST)
        case "z":
            driver.send(pygame.MOUSEWHEEL, y=rng.randint(-2, 2))
        case "t":
            driver.send(pygame.TEXTINPUT, text=rng.choice(["Я", "{0}", "%s", "\0", "🐛", "W" * 99]))
        case "s" if rng.random() < 0.1:
            stage.resize((rng.randint(640, 870), rng.randint(400, 600)))
    if stage.scenes and rng.random() < 0.7:
        stage.update(rng.choice([0, 0.02, 0.5, 0.5]))


def blunder_on(driver, screen, moves):
    """Presses whatever is on offer, the main button most of all, until that many more are made."""
    rng, stage, goal = Random(0), driver.stage, len(screen.match.moves) + moves
    driver.release()
    stage.settings.speed = Speed.INSTANT
    screen.table.camera.restore()  # a zoom may have left the pieces out of sight
    for _ in range(40 * moves):
        while screen in stage.scenes[:-1]:
            stage.pop()
        stage.update(1)
        stage.update(1)
        if screen.playback.outcome or len(screen.match.moves) >= goal:
            return True
        for holder, seat in screen.simultaneous.claims.items():
            if seat not in screen.playback.ready:  # every press starts the countdown anew
                stage.handle(intents.Shortcut("", holder=holder, slot=rng.randrange(5)))
        turn = screen.table.turn
        picks = [*turn.targets(), *screen.prompt().controls] if getattr(turn, "at_once", 0) else []
        picks += screen.table.mat(turn.seat).controls if turn else []
        at_once = {target.name for target in picks}
        acting = (t for t in screen.targets() if t.box and t.press and t.enabled)
        offered = [t for t in acting if not t.interrupts or t.name in at_once]
        choices = [t for t in offered if t.main] * 10 + [
            t for t in offered if not t.name.startswith("undo")
        ]
        driver.press(middle(rng.choice(choices).box) if choices else 0j)
        driver.release()
    return False


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_fumbling_neither_crashes_nor_wedges_a_match(game, seed, rounds):
    for more in range(rounds):
        driver, screen = fumble(GAMES[game], seed + 3 * more, 600)
        assert blunder_on(driver, screen, 200)


def first_stage():
    """The file of one that is over, and older than any other match."""
    plan = Plan("1", "own", (CupStage("bugs"),) * 2, (0, 0))
    play_out(match := plan.match(0, [Seat("easy")] * 2, (0, 0), 1))
    return matchfile.encode(
        stamped(match, Stamp().updated(match, datetime(2000, 1, 1, tzinfo=UTC)))
    )


def test_fumbling_through_every_scene_records_only_legal_moves(tmp_path, rounds, monkeypatch):
    endless = SimpleNamespace(done=False, cancel=lambda: None)
    monkeypatch.setattr("worm_race.screens.demos.gif_dialog.Job", lambda *_: endless)
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    rng, seen, stage_of_a_cup = Random(1), set(), first_stage()
    inside = Inset.show

    def noted(inset, scene, by_hand=False):
        seen.add(type(scene).__name__)
        inside(inset, scene, by_hand)

    monkeypatch.setattr(Inset, "show", noted)
    for _ in range(rounds):
        for way_in in WAYS_IN:
            (tmp_path / "matches" / "0-cup.json").write_bytes(stage_of_a_cup)
            driver = at_the_menu(tmp_path, SIZE)
            driver.stage.settings.speed = Speed.FAST
            driver.touch = way_in[-1:] == ["name 1"] or rng.random() < 0.3
            driver.plug(0)
            for target in way_in:
                driver.until(partial(offers, driver, target))  # a review takes its time
                clicks(driver, target)
            for _ in range(120):
                if driver.stage.scenes:
                    seen.add(type(driver.stage.scene).__name__)
                    blunder(driver, rng, avoid=("quit", "close", "back", "delete 1", "delete 2"))
            assert driver.home.finish() == ""
            assert leaves(driver)
            driver.home.finish()
            for path in (tmp_path / "demos").rglob("*.json"):
                assert demo_of(load(str(path)))
                path.unlink()  # or a draft would be offered in place of the next recording
            shutil.copytree(VERSION_1 / "matches", tmp_path / "matches", dirs_exist_ok=True)
            # A remembered course would open the picker on another page, or be declined.
            shutil.copy(VERSION_1 / "settings.json", tmp_path)
    driver = at_the_menu(size=SIZE)
    screen = driver.play(bid(race(["easy"] * 3, {1: straight(730 + 350j)}), "747"))
    driver.until(lambda: driver.stage.scene is not screen)
    for _ in range(60):  # through an ending
        seen.add(type(driver.stage.scene).__name__)
        blunder(driver, rng, avoid=("quit", "home", "rematch"))
    play_out(match := Match(GAMES["dice"], [Seat("easy")], {"challenge": "A"}))
    driver.play(match)
    driver.wait(4)
    clicks(driver, "beside")
    for _ in range(60):
        seen.add(type(driver.stage.scene).__name__)
        blunder(driver, rng, avoid=("quit", "home", "rematch", "close"))
    driver = at_the_menu(size=SIZE)
    (party := Party.of(driver.stage)).address = "127.0.0.1"
    try:
        clicks(driver, "worms", "phones")
        for _ in range(30):
            seen.add(type(driver.stage.scene).__name__)
            blunder(driver, rng, avoid=("quit", "close"))
    finally:
        party.stop()
    assert seen >= {scene.__name__ for scene in leaf_classes(Scene)}
    assert all(load(str(path)) for path in saved_files(tmp_path))
    assert not (tmp_path / "damaged").exists()


def offers(driver, target):
    return target in driver.names()


def leaves(driver):
    """Whether the menu can be reached from wherever it is."""
    for _ in range(40):
        if len(driver.stage.scenes) <= 1:
            return True
        driver.release()
        driver.key(pygame.K_ESCAPE)
        driver.wait()
        for way_out in ("home", "leave"):
            if way_out in driver.names() and "dismiss" not in driver.names():
                driver.click(way_out)
        driver.home.news.clear()
    return False


def leaf_classes(kind):
    below = [one for one in kind.__subclasses__() if one.__module__.startswith("worm_race")]
    return [leaf for one in below for leaf in leaf_classes(one)] or [kind]
