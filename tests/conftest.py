import pytest
from hypothesis import settings

from worm_race.engine.canvas import Canvas
from worm_race.words import use_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    yield
    use_language("en")


@pytest.fixture
def said(monkeypatch):
    """Call it with a driver for the lines of text on its screen."""
    lines = []
    draw_text = Canvas.text

    def record(canvas, text, *args, **kwargs):
        lines.append(text)
        return draw_text(canvas, text, *args, **kwargs)

    def read(driver):
        lines.clear()
        driver.stage.canvas._kept.clear()
        driver.stage.draw()
        return list(lines)

    monkeypatch.setattr(Canvas, "text", record)
    return read
