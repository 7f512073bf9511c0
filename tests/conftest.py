import gc
import os
from functools import cache
from random import Random

import pytest
from hypothesis import settings

from games.worms import easy, outlook, paths, rating
from sprites import lettering
from tests.helpers import flattened
from tools.driver import Driver
from worm_race.cli import main
from worm_race.engine.canvas import Canvas
from worm_race.engine.sprite_cache import SpriteCache
from worm_race.words import use_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Time matters more here than memory: work things out once, and sweep only what is new."""
    outlook.shortest_way = easy.shortest_way = cache(paths.shortest_way)
    rating.distance = easy.distance = cache(paths.distance)
    for name in ("_font", "width", "wrapped"):
        setattr(lettering, name, cache(getattr(lettering, name).__wrapped__))
    Driver.sprites, Driver.paints = SpriteCache(400_000_000), False
    Driver.sprites.forget_sizes = lambda: None  # the next driver has the old size again
    os.fsync = lambda file: None  # a test that is about the disk sets its own
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(autouse=True)
def _english():
    yield
    use_language("en")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files."""
    monkeypatch.setenv("WORM_RACE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_network(monkeypatch):
    """No stray click may start a server on a real network."""
    monkeypatch.setattr("worm_race.screens.dialogs.phones.private_addresses", list)


@pytest.fixture
def painting(monkeypatch):
    """Drivers paint every frame, and not only those that a test looks at."""
    monkeypatch.setattr(Driver, "paints", True)


@pytest.fixture
def drawn(monkeypatch):
    """Call it with a driver and the name of a canvas's method, for the arguments of each use."""

    def read(driver, method):
        calls, draw = [], getattr(Canvas, method)

        def record(canvas, *args, **kwargs):
            calls.append(args)
            return draw(canvas, *args, **kwargs)

        with monkeypatch.context() as patch:
            patch.setattr(Canvas, method, record)
            flattened(driver.stage.frame())
        return calls

    return read


@pytest.fixture
def said(drawn):
    """Call it with a driver for the lines of text on its screen."""
    return lambda driver: [text for text, *_ in drawn(driver, "text")]


@pytest.fixture
def run(capsys):
    """Call it with a command line, for its status, its output and its errors."""

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def pytest_addoption(parser):
    parser.addoption("--rounds", type=int, default=1, help="run the random tests this much longer")


@pytest.fixture
def rounds(request):
    return request.config.getoption("--rounds")


@pytest.fixture(autouse=True)
def _the_same_luck(monkeypatch):
    """A match that a screen starts takes a new seed, which must not differ from run to run."""
    rng = Random(0)
    monkeypatch.setattr("games.match.SystemRandom", lambda: rng)
