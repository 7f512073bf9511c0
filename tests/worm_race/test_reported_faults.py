"""Faults that players report in other desktop games, and that no other test covers."""

from itertools import islice
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

from tests.helpers import at_the_menu, clicks, dice, finished, pixels, race, show
from tests.worm_race.tour import tour
from worm_race.engine import window as windows
from worm_race.engine.geometry import middle
from worm_race.engine.targets import Target
from worm_race.screens.match.screen import replay
from worm_race.storage.settings import Settings


@pytest.fixture
def window(monkeypatch):
    """A window whose surface has two pixels to its unit, and which notes what is asked of it."""
    calls, panes = [], []

    class Dense:
        size, title = (640, 360), ""

        def __init__(self, *args, **options):
            panes.append(self)
            calls.append(("open", options["allow_high_dpi"]))
            self.surface = pygame.Surface((1280, 720), depth=32)

        def get_surface(self):
            return self.surface

        def __getattr__(self, name):
            return lambda *args, **options: calls.append((name, *options.items()))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in (
        "SDL_WINDOWS_DPI_AWARENESS",
        "SDL_QUIT_ON_LAST_WINDOW_CLOSE",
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
    monkeypatch.setattr(windows, "windows_scale", lambda: 1)
    real = windows.Window(Settings())

    def run(stage, *frames):
        script = iter([*frames, [pygame.Event(pygame.QUIT)]])
        monkeypatch.setattr(pygame.event, "get", lambda: next(script))
        scenes, stage.quit = stage.scenes, lambda: setattr(stage, "scenes", [])
        monkeypatch.setattr(stage.woken, "wait", sleep)
        real.run(stage)
        stage.scenes = scenes

    yield SimpleNamespace(run=run, real=real, pane=panes[0], calls=calls, naps=clock.naps)
    real.close()


def press(key):
    return [pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0, unicode="")]


def test_on_a_dense_screen_a_click_lands_where_it_is_aimed(window):
    driver = at_the_menu()
    at = middle(driver.target("settings").box) / 2
    click = [
        pygame.Event(kind, pos=(at.real, at.imag), button=1)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    window.run(driver.stage, click)
    assert (window.calls[0], driver.stage.size) == (("open", True), (1280, 720))
    assert driver.stage.scene.title() == "Settings"


@pytest.mark.parametrize("colours", [(0xFF0000, 0xFF00, 0xFF), (0xFF, 0xFF00, 0xFF0000)])
@pytest.mark.parametrize("alpha", [0, 0xFF000000])
def test_every_screen_is_the_same_in_any_pixel_format(window, colours, alpha):
    """A Mac's has alpha."""
    window.pane.surface = screen = pygame.Surface((640, 400), 0, 32, (*colours, alpha))
    window.pane.size, mac = screen.size, alpha and colours[0] == 0xFF0000
    for driver in islice(tour(screen.size), None if mac else 8):
        window.real.show(driver.stage, whole=False)
        assert not alpha or pygame.surfarray.pixels_alpha(screen).min() == 255
        same = pygame.image.tobytes(screen, "RGB") == pixels(driver)
        assert same, (driver.stage.scene, driver.names())


def test_a_window_that_has_lost_its_pixels_gets_them_all_again(window):
    driver = at_the_menu()
    driver.stage.settings.calm = True
    window.run(driver.stage, [], [])
    window.pane.surface.fill(0)
    window.run(driver.stage, [pygame.Event(pygame.WINDOWEXPOSED)])
    same = pygame.image.tobytes(window.pane.surface, "RGB") == pixels(driver)
    assert same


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
    driver.wait(11)
    window.run(stage, *[[]] * 50)
    assert (len(window.calls) <= 1, sorted(window.naps)[1]) == (True, 0.06)


def test_on_a_dense_screen_a_small_target_is_44_points_across(window):
    driver, _screen = show(race())
    small = Target(name="small", box=FRect(698, 298, 4, 4), round=True, press=list)
    driver.stage.scene.targets = lambda: [small]
    for points, reached in [(21, "small"), (23, "")]:
        move = pygame.Event(pygame.MOUSEMOTION, pos=(350 + points, 150), buttons=(0, 0, 0))
        window.run(driver.stage, [move])
        assert driver.stage.input.hot == reached


def test_in_a_field_a_held_backspace_repeats_and_a_held_enter_does_not(window):
    driver = at_the_menu()
    clicks(driver, "dice", "name 1")
    setup, second = driver.stage.scene, [[]] * 60
    driver.send(pygame.TEXTINPUT, text="Jonathan")
    window.run(driver.stage, press(pygame.K_BACKSPACE), *second[:5])
    assert setup.lineup.seats[0].name == "Jonatha"
    window.run(driver.stage, *second)
    assert setup.lineup.seats[0].name == ""
    window.run(driver.stage, press(pygame.K_RETURN), *second)
    assert (driver.stage.scene, driver.stage.input.editing) == (setup, "")
    assert pygame.key.get_repeat()[0] == 0


def test_a_maximised_window_comes_back_maximised_and_keeps_its_own_size(window):
    stage = at_the_menu().stage

    def happen(*kinds):
        window.run(stage, *([pygame.Event(kind)] for kind in kinds))
        return stage.settings.maximised, stage.settings.window

    window.pane.size = 700, 400
    assert happen(pygame.WINDOWSIZECHANGED) == (False, (700, 400))
    window.pane.size = 1280, 720
    assert happen(pygame.WINDOWMAXIMIZED) == (True, (700, 400))
    assert happen(pygame.WINDOWMINIMIZED, *[pygame.WINDOWRESTORED] * 2) == (True, (700, 400))
    assert ("maximize",) not in window.calls
    windows.Window(stage.settings)
    assert ("maximize",) in window.calls
    window.pane.size = 700, 400
    assert happen(pygame.WINDOWSIZECHANGED) == (False, (700, 400))


def test_the_screen_sleeps_unless_something_plays_or_a_gamepad_is_in_use(window):
    def sleeps():
        window.run(driver.stage, [])
        driver.wait(1)
        return pygame.display.get_allow_screensaver()

    driver = at_the_menu()
    assert sleeps()
    clicks(driver, "learn worms", "tour")
    assert not sleeps()
    clicks(driver, "toggle")
    assert sleeps()
    replay(driver.stage, finished("dice"))
    assert not sleeps()
    driver.play(dice(["easy"]))
    assert not sleeps()
    driver.play(dice())
    assert sleeps()
    driver.plug(0)
    driver.button("dpad_up")
    driver.stage.update(590)
    assert not sleeps()
    driver.stage.update(610)
    assert sleeps()


def test_sdl_is_told_to_measure_in_pixels_and_to_close_once(window):
    assert "SDL_WINDOWS_DPI_SCALING" not in windows.os.environ
    assert windows.os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert windows.os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] == "0"


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_second_press_does_not_play_the_next_persons_turn(device):
    driver, screen = show(dice(2))
    driver.plug(0)
    while screen.table.turn is None or screen.table.turn.draft.seat == 0:
        for _ in range(2):
            driver.button("a") if device == "pad" else driver.key(pygame.K_RETURN)
        made = screen.match.moves + (screen.table.turn.draft.moves if screen.table.turn else [])
        assert all(move.seat != 1 for move in made)
        driver.wait(2)


@pytest.mark.parametrize(
    ("screen", "wanted", "size"),
    [
        ((1920, 1080), None, (1632, 918)),
        ((2560, 1600), None, (2176, 1224)),
        ((960, 540), None, (816, 459)),
        ((1920, 1080), (1000, 700), (1000, 700)),
        ((1920, 1080), (1920, 1017), (1632, 918)),
        ((1920, 1080), (5000, -3), (1632, 600)),
    ],
)
def test_the_window_opens_as_it_was_left_if_that_fits(screen, wanted, size, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    assert windows.fitted(wanted) == size
