import ctypes
import sys
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sprites.sounds import RATE, SOUNDS
from tests.helpers import at_the_menu, bid, clicks, crawl, finished, play, race, show, straight
from worm_race.engine.speaker import Speaker


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_audible_and_ends_without_a_pop(name):
    samples = SOUNDS[name]()
    assert 0.1 < np.abs(samples).max() <= 1
    assert abs(samples[-1]) < 0.01
    assert len(samples) < 1.5 * RATE


@pytest.mark.parametrize(
    ("game", "heard"),
    [
        ("worms", {"die", "bead", "knock", "fanfare"}),
        ("dice", {"die", "pencil", "prize", "fanfare"}),
        ("bugs", {"card", "step", "knock", "fanfare"}),
    ],
)
def test_a_match_is_heard(game, heard):
    driver, screen = show(finished(game).until(0), (320, 200))
    while not screen.playback.celebrated:
        driver.stage.update(1)
    assert set(driver.stage.sounds) == heard


def test_the_strip_knocks_as_hard_as_it_hits():
    knocks = []
    for frames in (120, 40, 6):
        match = crawl(play(bid(race(worms={2: straight(690 + 340j)}), "X77"), "1 choose 4"))
        driver, screen = show(match, (640, 400))
        turns = (np.radians(90 + 100 * (n + 1) / frames) for n in range(frames))
        driver.press("post B")
        for turn in turns:
            driver.move(screen.table.camera.to_screen(770 + 300j + 100 * np.exp(1j * turn)))
            driver.stage.update(1 / 60)
        driver.wait()
        knocks.append(driver.stage.sounds.get("knock", 0))
    assert knocks == sorted(set(knocks))


def test_volume_and_mute():
    driver, louds = at_the_menu(), []
    clicks(driver, "settings")
    for level in (0, 1, 5):
        clicks(driver, f"volume {level}")
        louds.append(driver.stage.settings.loudness)
    assert louds[0] == 0 < louds[1] < louds[2] == 1


@pytest.mark.parametrize(("device", "playing"), [("dummy", True), ("none at all", False)])
def test_it_plays_with_a_sound_device_and_silently_without(device, playing, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    speaker = Speaker()
    speaker.play("fanfare", 0.5)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == playing
    speaker.close()
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_is_asked_for_a_sound_device_before_sdl_can_wait_for_one(devices, monkeypatch):
    def init(*args, **options):
        tried.append(args)
        raise pygame.error

    tried, winmm = [], SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pygame.mixer, "init", init)
    monkeypatch.setattr(sys, "platform", "win32")
    Speaker().play("click", 1)
    assert len(tried) == devices
