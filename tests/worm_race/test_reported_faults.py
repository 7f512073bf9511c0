"""Faults that players report in other desktop games, and that no other test covers."""

from types import SimpleNamespace

import pygame
import pytest

from tests.helpers import at_the_menu, clicks, dice, show
from worm_race.engine import window as windows
from worm_race.engine.geometry import middle


@pytest.fixture
def window(monkeypatch):
    """A window whose surface has two pixels to its unit, and which notes what is asked of it."""
    calls = []

    class Dense:
        size, title = (640, 360), ""

        def __init__(self, *args, **options):
            calls.append(("open", options["allow_high_dpi"]))
            self.surface = pygame.Surface((1280, 720), depth=32)

        def get_surface(self):
            return self.surface

        def __getattr__(self, name):
            return lambda *args, **options: calls.append((name, *options.items()))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in (
        "SDL_WINDOWS_DPI_SCALING",
        "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame, "Window", Dense)
    clock = SimpleNamespace(now=0.0, naps=[])

    def sleep(seconds):
        clock.now += max(seconds, 0.001)
        clock.naps.append(seconds)

    monkeypatch.setattr(
        windows, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep)
    )
    real = windows.Window()

    def run(stage, *frames):
        script = iter([*frames, [pygame.Event(pygame.QUIT)]])
        monkeypatch.setattr(pygame.event, "get", lambda: next(script))
        scenes, stage.quit = stage.scenes, lambda: setattr(stage, "scenes", [])
        real.run(stage)
        stage.scenes = scenes

    yield SimpleNamespace(run=run, calls=calls, naps=clock.naps)
    real.close()


def press(key):
    return [pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0)]


def test_on_a_dense_screen_a_click_lands_where_it_is_aimed(window):
    driver = at_the_menu()
    at = middle(driver.target("settings").box) / 2
    click = [
        pygame.Event(kind, pos=(at.real, at.imag), button=1)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    window.run(driver.stage, click)
    assert (window.calls[0], driver.stage.canvas.pixels) == (("open", True), (1280, 720))
    assert driver.stage.scene.title() == "Settings"


def test_full_screen_is_borderless_and_in_the_one_window(window):
    window.run(at_the_menu().stage, press(pygame.K_F11), press(pygame.K_F11))
    asked = [call for call in window.calls if call[0] not in ("flip", "set_icon")]
    assert asked == [("open", True), ("set_fullscreen", ("desktop", True)), ("set_windowed",)]
    assert windows.os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] == "0"


def test_a_still_menu_sleeps_and_draws_nothing(window):
    stage = (driver := at_the_menu()).stage
    driver.wait(11)  # worms blink for ten seconds after any input
    window.run(stage, [], [])
    window.calls.clear()
    window.naps.clear()
    stage._idle = 60
    window.run(stage, *[[]] * 50)
    assert (len(window.calls) <= 1, sorted(window.naps)[1]) == (True, 0.06)


def test_a_held_key_does_not_repeat_outside_a_field(window):
    driver = at_the_menu()
    clicks(driver, "dice", "name 1")
    window.run(driver.stage, [], press(pygame.K_LSHIFT))
    assert pygame.key.get_repeat()[0] > 0
    window.run(driver.stage, press(pygame.K_RETURN))
    assert pygame.key.get_repeat()[0] == 0


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_second_press_does_not_play_the_next_persons_turn(device):
    driver, screen = show(dice(2))
    driver.plug(0)
    while screen.flow.draft is None or screen.flow.draft.seat == 0:
        for _ in range(2):
            driver.button("a") if device == "pad" else driver.key(pygame.K_RETURN)
        made = screen.match.moves + (screen.flow.draft.moves if screen.flow.draft else [])
        assert all(move.seat != 1 for move in made)
        driver.wait(2)


@pytest.mark.parametrize(
    ("wanted", "size"),
    [(None, (1632, 918)), ((1000, 700), (1000, 700)), ((5000, -3), (1920, 600))],
)
def test_the_window_opens_as_it_was_left_if_that_fits(wanted, size, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert windows._first_size(wanted) == size
