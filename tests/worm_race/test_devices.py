"""Any device alone, and several at once."""

import sys
from dataclasses import replace

import pygame
import pytest

from games.worms.table import Post
from tests.helpers import (
    ADVISING,
    TAUGHT,
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    pixels,
    play,
    race,
    show,
    written,
)
from worm_race.engine import devices, focus
from worm_race.screens.dialogs.devices import DevicesDialog
from worm_race.screens.match.pause import Pause
from worm_race.screens.match.screen import MatchScreen
from worm_race.storage.settings import Speed
from worm_race.table.turn import MAIN

PAD = {"next": "rightshoulder", "press": "a", "right": "dpad_right", "up": "dpad_up", "back": "b"}
KEYS = {
    "next": pygame.K_TAB,
    "press": pygame.K_RETURN,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "back": pygame.K_ESCAPE,
}


class Alone:
    """A person with one device and no other."""

    def __init__(self, driver, device):
        self.driver, self.device = driver, device
        driver.touch = device == "touch"
        driver.plug(0)
        if device != "touch":
            self.do("next")

    def do(self, *actions):
        for action in actions:
            self.driver.button(PAD[action]) if self.device == "pad" else self.driver.key(
                KEYS[action]
            )

    def press(self, *names):
        driver = self.driver
        for name in names:
            driver.wait()
            if self.device == "touch":
                for _ in range(1 + driver.target(name).previewed):
                    driver.click(name)
                continue
            for _ in range(80):
                if (
                    focused := driver.stage.input.focused(driver.stage.targets())
                ) and focused.name == name:
                    break
                self.do("next")
            assert driver.stage.input.focused(driver.stage.targets()).name == name
            self.do("press")

    def move(self, name, ways, spot):
        """Pick a piece up, move it and put it down."""
        self.press(name)
        if self.device == "touch":
            self.driver.click(self.driver.stage.scene.table.camera.to_screen(spot))
        else:
            self.do(*ways, "press")


@pytest.mark.parametrize("device", ["keyboard", "pad", "touch"])
@pytest.mark.parametrize("game", [name for name in TAUGHT if name in ADVISING])
def test_a_whole_match_from_the_menu(game, device, monkeypatch):
    monkeypatch.setattr("worm_race.screens.setup.match.new_seed", lambda: 3)
    driver = at_the_menu(size=(640, 400))
    driver.stage.settings.speed, person = Speed.INSTANT, Alone(driver, device)
    person.press(game, "start")
    screen = driver.stage.scene
    match, steered = screen.match, set()
    if game == "bugs":
        driver.until(lambda: "switch" in driver.names())
        person.press("switch")
    for _ in range(900):
        driver.until(
            lambda: screen.playback.outcome or (screen.table.turn and not screen.playback.motion)
        )
        if screen.playback.outcome:
            break
        turn, names = screen.table.turn, driver.names()
        if "post B" in names and not turn.draft.complete:
            line = turn.settled.table.line
            person.move("post B", ["right"] * 2, line.swung(Post.A, 20).b)
            person.press("done" if turn.draft.complete else "leave")
        elif "tail" in names and "tail" not in steered:
            steered.add("tail")
            person.move("tail", ["right", "up"], turn.steps.worm[0] + 19)
            assert turn.draft.moves
        elif "face X" in names and turn.settled.round == 1:
            person.press("face X")
        elif "crawl" in names:
            person.press("crawl" if "tail" in names else "done")
        elif not turn.takes_hints:
            person.press(next(t.name for t in driver.stage.targets() if t.main))
        else:
            moves = match.game.players["easy"](turn.draft.view, match.rng(0))
            name = turn.gesture(moves).target
            person.press(
                next(t.name for t in driver.stage.targets() if t.main) if name == MAIN else name
            )
    assert match.outcome
    person.press(
        "replay",
        "next",
        "close",
        "review",
        "close",
        "home",
        f"learn {game}",
        "tour",
        "toggle",
        "close",
    )
    assert driver.stage.input.device == {"pad": "pad 1"}.get(device, device)


@pytest.mark.parametrize("device", ["keyboard", "pad", "touch"])
def test_the_line_is_swung_and_a_demo_tried(device):
    driver = at_the_menu()
    person = Alone(driver, device)
    screen = driver.play(crawl(play(bid(race(), "X77"), "1 choose 4")))
    person.move("post B", ["right"] * 9, 670 + 300j)
    person.press("done")
    assert written(screen.match)[-1] == "1 swing A 90"
    person.press("help")
    if device != "touch":
        person.press("toggle", "try")
        driver.wait()
        person.do("press")
        driver.until(lambda: driver.stage.scene.playback.verdict)


@pytest.mark.parametrize("device", ["pad", "touch"])
def test_a_name_is_typed_in_any_alphabet_without_a_keyboard(device):
    driver = at_the_menu()
    Alone(driver, device).press(
        "dice", "name 1", "key Ñ", "key Á", "key B", "erase", "space", "АБВ", "key Я", "close"
    )
    assert driver.stage.scene.lineup.seats[0].name == "Ñá Я"


@pytest.mark.parametrize(
    ("device", "caps"), [("keyboard", {"F1", "F2", "1", "R"}), ("pad", {"Select", "Y"})]
)
def test_the_focus_and_the_keys_that_apply_are_shown(device, caps, said, monkeypatch):
    rings, ring = [], focus.draw_focus
    monkeypatch.setattr(
        focus,
        "draw_focus",
        lambda canvas, target: rings.append(target.name) or ring(canvas, target),
    )
    driver, _ = show(dice())
    assert (rings, caps & set(said(driver)) - {"1"}) == ([], set())
    person = Alone(driver, device)
    person.press("roll")
    driver.wait(2)
    assert rings[-1].endswith(" die")
    assert caps <= set(said(driver))


def test_a_finger_sees_what_a_card_does_before_it_is_kept(said):
    driver, screen = show(play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"))
    driver.touch = True
    clicks(driver, "card 2", "card 1")
    assert "This gives you 2 steps" in " ".join(said(driver))
    assert len(screen.match.moves) == 2
    clicks(driver, "card 1")
    assert written(screen.match)[2] == "1 keep FL+ML"


def test_the_sheets_pictures_are_explained_without_a_pointer(said):
    driver, _ = show(dice())
    person = Alone(driver, "pad")
    person.press("legend")
    person.do("right", "right")
    assert "each wolf scores" in " ".join(said(driver))


def seated(match, *devices):
    looks = [{"look": {"device": device}} if device else {} for device in devices]
    match.seats = tuple(
        replace(seat, extras=look) for seat, look in zip(match.seats, looks, strict=True)
    )
    driver = at_the_menu()
    driver.plug(0)
    screen = driver.play(match)
    driver.wait()
    return driver, screen


def own_key(driver, key):
    driver.key(ord(key.lower()), getattr(pygame, f"KSCAN_{key}"))


def test_devices_are_claimed_at_set_up_and_follow_their_people():
    driver = at_the_menu()
    driver.plug(4)
    clicks(driver, "worms", "human 2", "human 3", "pad 1")
    own_key(driver, "U")
    own_key(driver, "I")  # already somebody's
    driver.button("a", 4)
    clicks(driver, "close", "start")
    screen = driver.stage.scene
    assert screen.simultaneous.claims == {"keys 2": 0, "pad 1": 1}
    again = MatchScreen(driver.stage, screen.live.rematch(screen.roster.colours))
    assert again.simultaneous.claims == {"keys 2": 2, "pad 1": 0}


def test_all_bid_at_once_and_a_slip_can_be_corrected():
    driver, screen = seated(race(["human"] * 3 + ["easy"]), "keys 1", "pad 1", "", "")
    assert not screen.table.turn
    driver.button("dpad_up")
    own_key(driver, "Q")
    driver.wait(2.5)
    own_key(driver, "T")
    driver.wait(2.5)
    assert len(screen.match.moves) == 1  # the computer's
    driver.wait(1.5)
    assert written(screen.match)[1:] == ["1 bid X", "2 bid 5"]
    assert screen.table.turn.draft.seat == 2  # who has no device, and bids in turn


def test_a_barred_bid_does_not_make_a_seat_ready(said):
    driver, screen = seated(crawl(bid(race(), "477")), "keys 1", "keys 2", "keys 3")
    own_key(driver, "Q")
    assert screen.playback.ready == set()
    assert "Red had 4 last round" in " ".join(said(driver))


def filmed(button, key, shared):
    driver, screen = seated(race(4), "keys 1", "pad 1", "", "")
    film, own = [], [lambda: own_key(driver, key), lambda: driver.button(button)] * 2
    for act in [*own, *[lambda: driver.wait(1)] * 5, lambda: driver.key(ord(shared))]:
        act()
        film.append((hash(pixels(driver)), tuple(driver.stage.sounds.items())))
        driver.stage.sounds.clear()
    assert len(screen.match.moves) == 3
    return tuple(film)


def test_frames_and_sounds_are_the_same_whichever_secret_bid_was_made():
    buttons = ["dpad_left", "dpad_up", "dpad_right", "dpad_down", "x"]
    [film] = set(map(filmed, buttons, "QWERT", "4567x"))
    assert film[0][1] == (("ready", 1),)


def test_bugs_are_drafted_and_walked_at_the_same_time():
    match = play(bugs(3), "deal 1 FL+FR HL+HR", "deal 2 FL+ML ML+MR", "deal 3 FR+MR ML+MR")
    driver, screen = seated(match, "keys 1", "pad 1", "")
    driver.button("dpad_up")
    own_key(driver, "Q")
    driver.wait(2)
    clicks(driver, "card 1")
    assert written(match)[3:] == ["2 keep ML+MR", "1 keep FL+FR", "3 keep FR+MR"]
    driver.button("dpad_left")
    own_key(driver, "Q")  # while the other bug is still stepping
    assert {"1 done", "2 done"} <= set(written(match))
    driver.until(lambda: screen.table.turn)
    assert screen.table.turn.draft.seat == 2


def test_secret_hands_stay_behind_the_curtain():
    match = play(bugs(look={"hands": "secret"}), "deal 1 FL+FR HL+HR", "deal 2 FL+ML ML+MR")
    driver, _ = seated(match, "keys 1", "keys 2")
    own_key(driver, "Y")
    assert (driver.names(), len(match.moves)) == (["show"], 2)


def test_pulling_a_gamepad_out_pauses_and_offers_its_seat():
    driver, screen = seated(race(), "keys 1", "pad 1", "")
    for _ in range(2):
        driver.plug(0, present=False)
    assert [type(scene) for scene in driver.stage.scenes[1:]] == [MatchScreen, DevicesDialog]
    own_key(driver, "S")
    driver.wait()
    clicks(driver, "close")
    assert screen.simultaneous.claims == {"keys 1": 0, "keys 3": 1}
    for _ in range(2):
        driver.plug(7)
    assert set(driver.stage.devices.pads) == {"pad 1"}
    driver.button("rightshoulder", 7)
    driver.plug(7, present=False)
    assert isinstance(driver.stage.scene, Pause)


def test_a_seat_whose_gamepad_is_gone_takes_its_turn_at_the_screen():
    driver, screen = seated(race(), "pad 1", "", "")
    driver.plug(0, present=False)
    driver.wait()
    clicks(driver, "close")
    assert screen.table.turn.draft.seat == 0


def test_a_stick_pushes_once_and_two_fingers_zoom():
    driver, screen = show(race(["human", "easy", "easy"]))
    driver.plug(0)
    driver.button("rightshoulder")
    for value in (30_000, 21_000, 31_000, 0, 30_000):
        driver.send(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTX,
            value=value,
        )
    zoom = screen.table.camera.zoom
    assert driver.stage.input.focus == "face 6"
    driver.send(pygame.MULTIGESTURE, num_fingers=2, pinched=0.05)
    assert screen.table.camera.zoom > zoom


def test_a_pad_that_is_passed_round_works_on_anothers_turn():
    driver, screen = seated(bid(race(), "747"), "pad 1", "", "")
    for button in ["dpad_up", "dpad_up"]:
        driver.button(button)
    assert [move.seat for move in screen.table.turn.draft.moves] == [1]


def test_a_bid_that_meets_the_pause_menu_moves_no_focus():
    driver, _ = seated(race(), "keys 1", "pad 1", "")
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    before = pixels(driver)
    driver.button("dpad_down")
    assert pixels(driver) == before


def test_a_barred_correction_starts_the_countdown_again_and_is_then_forgotten(said):
    driver, screen = seated(
        crawl(bid(race(["human", "human", "easy"]), "477")), "keys 1", "keys 2", ""
    )
    own_key(driver, "E")
    own_key(driver, "Y")
    driver.wait(2.5)
    own_key(driver, "Q")
    driver.wait(2.5)
    assert screen.playback.ready == {0, 1}
    assert screen.prompt().alarm
    driver.wait(1)
    driver.until(lambda: screen.table.turn or screen.simultaneous.prompt())
    assert not screen.prompt().alarm


def test_people_who_queue_to_bid_are_offered_keys_of_their_own():
    driver, screen = show(race())
    clicks(driver, "at once")
    for scancode in (pygame.KSCAN_Q, pygame.KSCAN_A):
        driver.key(0, scancode)
    clicks(driver, "close")
    assert (screen.simultaneous.due(), "at once" in driver.names()) == ([0, 1], False)
    assert "at once" not in show(race(["human", "easy", "easy"]))[0].names()


def test_people_with_devices_can_still_take_turns_and_one_alone_always_does():
    driver, screen = seated(race(), "keys 1", "keys 2", "")
    clicks(driver, "turns")
    assert screen.table.turn.draft.seat == 0
    assert "face 4" in seated(race(["human", "easy", "easy"]), "keys 1", "", "")[0].names()


@pytest.mark.parametrize(
    ("model", "undo", "icons"),
    [
        ("Xbox Series X Controller", "X", set()),
        ("Nintendo Switch Pro Controller", "X", set()),
        ("PS4 Controller", "□", {"close", "circle", "square", "triangle"}),
        ("DualSense Wireless Controller", "□", {"close", "circle", "square", "triangle"}),
    ],
)
def test_buttons_are_named_as_the_gamepad_names_them(model, undo, icons, said, monkeypatch):
    driver, _screen = show(play(dice(), "roll Y4 B3 G5 O2 P6 W2"))
    driver.plug(0, model=model)
    clicks(driver, "yellow die")
    driver.button("dpad_up")
    shown, icon = set(), focus.icon
    monkeypatch.setattr(focus, "icon", lambda *args: shown.add(args[1]) or icon(*args))
    letters = set(said(driver)) & set("ABY")
    assert (letters, shown) == (set() if icons else set("ABY"), icons)
    assert driver.stage.devices.slot_caps("pad 1")[-1] == undo


def test_keys_are_named_as_a_mac_and_as_the_layout_name_them(monkeypatch):
    french = devices.Devices(letters={"Q": "A", "W": "Z"})
    assert french.label("keys 1") == "A Z E R T"
    for system, undo in [("darwin", "Cmd+Z"), ("win32", "Ctrl+Z")]:
        monkeypatch.setattr(sys, "platform", system)
        assert french.cap(devices.KEYBOARD, "undo") == undo
