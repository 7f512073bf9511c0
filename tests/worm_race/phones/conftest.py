import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.worm_race.phones.clients import Browser, Table


@pytest.fixture
def table(home, monkeypatch):
    # A `Socket` sends no heartbeat, and would be taken for asleep on a slow machine.
    monkeypatch.setattr("worm_race.phones.server.SILENT_SECONDS", 3600)
    yield (table := Table(home))
    table.party.stop()


@pytest.fixture(scope="module")
def chromium():
    # The shell has no browser window to build for each phone, and takes a third less time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=path))
        browser.close()


@pytest.fixture
def browser(table, chromium):
    """Call it for a phone that has scanned the code. None may load anything from elsewhere."""
    opened = []

    def scan(language="en-GB"):
        opened.append(Browser(table, chromium, language))
        return opened[-1]

    yield scan
    for one in opened:
        one.context.close()
        assert all(url.startswith("http://127.0.0.1:") for url in one.requests)
        assert [error for error in one.errors if "WebSocket connection" not in str(error)] == []
