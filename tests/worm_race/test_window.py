"""The real program in a real window. An off-screen twin says what that window should show."""

import os
import select
import shutil
import struct
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from tests.helpers import ROOT, race, written
from tools.driver import Driver
from worm_race.engine.geometry import middle
from worm_race.screens.menu.screen import Menu
from worm_race.storage.home import Home

SIZE = (1000, 640)
# Nothing on screen says when the guard against stray taps is over.
UNGUARDED = """
import runpy, worm_race.engine.stage
worm_race.engine.stage.GUARD_SECONDS = 0
runpy.run_path("main.py", run_name="__main__")
"""


@pytest.fixture
def display(tmp_path):
    if missing := [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
    screen = f"{SIZE[0]}x{SIZE[1]}x24"
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        screen,
        "-fbdir",
        tmp_path,
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND_"))}
        yield env | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        server.terminate()


def screenshot(folder):
    data = (folder / "Xvfb_screen0").read_bytes()
    header = struct.unpack(">25I", data[:100])
    return planes(data[header[0] + 12 * header[19] :])


def planes(bgra):
    """Blue, green and red, each as one row."""
    return np.frombuffer(bgra, np.uint8).reshape(-1, 4).T[:3].astype(np.int16, order="C")


def test_a_round_with_a_goalpost_drag_in_a_real_window(display, tmp_path, home):
    twin, match = Driver(SIZE), race()
    twin.stage.push(Menu(twin.stage))
    twin.play(match)

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=display, check=True, capture_output=True, timeout=60)

    def settle():
        twin.wait(5)
        expected = planes(pygame.image.tobytes(twin.draw(), "BGRA"))
        deadline = time.monotonic() + 30
        while (wrong := (abs(screenshot(tmp_path) - expected).max(axis=0) > 60).sum()) > 400:
            assert time.monotonic() < deadline, f"{wrong} pixels differ at {twin.names()}"
            time.sleep(0.1)

    def point(at):
        pixel = (
            middle(twin.target(at).box) if isinstance(at, str) else at
        ) * twin.stage.canvas.scale
        pixel = complex(round(pixel.real), round(pixel.imag))
        xdotool("mousemove", int(pixel.real), int(pixel.imag))
        return pixel / twin.stage.canvas.scale

    def click(name):
        at = point(name)
        xdotool("click", 1)
        twin.click(at)

    def key(name, code):
        xdotool("key", name)
        twin.key(code)

    command = [sys.executable, "-c", UNGUARDED, "play", "worms", "--seats", "human,human,human"]
    with subprocess.Popen(
        command, cwd=ROOT, env=display, stderr=subprocess.PIPE, text=True
    ) as game:
        try:
            window = int(xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).stdout)
            assert (
                int(xdotool("search", "--onlyvisible", "--class", "^worm-race$").stdout) == window
            )
            assert xdotool("getwindowname", window).stdout == b"Worm Race\n"
            deadline = time.monotonic() + 30
            while not screenshot(tmp_path).any():  # until it has shown its first frame
                assert time.monotonic() < deadline
            xdotool("windowmove", window, 0, 0, "windowsize", window, *SIZE, "windowfocus", window)
            twin.move(point("menu"))
            for face in "x77":
                settle()
                key(face, ord(face))
            for name in ("face 6", "crawl", "done"):
                settle()
                click(name)
            settle()
            pin = middle(twin.target("post B").box)
            twin.press(point("post A"))
            xdotool("mousedown", 1)
            for offset in (-60 - 120j, -120 - 60j, -130):
                twin.move(point(pin + offset))
            xdotool("mouseup", 1)
            twin.release()
            settle()
            click("done")
            settle()
            assert written(match)[-1] == "1 swing B -90"
            key("Escape", pygame.K_ESCAPE)
            settle()
            click("home")
            settle()
            click("quit")
            assert (game.wait(30), game.stderr.read()) == (0, "")
            assert Home(home).settings.window == SIZE
        finally:
            game.kill()


LAYOUT = """
from worm_race.engine.scene import Scene
from worm_race.storage.settings import Settings
from worm_race.engine.stage import Stage
from worm_race.engine.window import Window

class Listener(Scene):
    def targets(self):
        return []

    def draw(self, canvas):
        pass

    def intercept(self, intent):
        if intent.device == "keyboard":
            meaning = getattr(intent, "shortcut", type(intent).__name__)
            print(self.stage.devices.label("keys 1"), meaning)
        return True

window = Window(Settings())
stage = Stage(window.size, None)
stage.push(Listener(stage))
print("listening")
window.run(stage)
"""


@pytest.mark.parametrize(
    ("layout", "heard"), [("fr", ["A Z E R T Zoom", "A Z E R T 6"]), ("us", ["Q W E R T 6"] * 2)]
)
def test_the_sixth_key_with_and_without_shift_on_a_real_layout(display, layout, heard):
    def call(*words):
        return subprocess.check_output(list(map(str, words)), env=display, timeout=60)

    command, shift, sixth = [sys.executable, "-u", "-c", LAYOUT], 50, 15  # X's key codes
    call("xdotool", "key", shift)  # the layout is set for the keyboard that was used last
    call("setxkbmap", layout)
    env = display | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as program:
        try:
            assert program.stdout.readline() == "listening\n"
            window = int(call("xdotool", "search", "--sync", "--onlyvisible", "--pid", program.pid))
            call("xdotool", "windowfocus", "--sync", window)
            # One at a time: pygame gives two presses of a key in one frame the same character.
            for keys, line in zip([sixth, f"{shift}+{sixth}"], heard, strict=True):
                call("xdotool", "key", keys)
                assert select.select([program.stdout], [], [], 60)[0], "the key was not heard"
                assert program.stdout.readline() == f"{line}\n"
        finally:
            program.kill()
