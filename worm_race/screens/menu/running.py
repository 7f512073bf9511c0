"""Running the program, and getting over an error that nobody expected."""

import sys
import time
from collections.abc import Callable

from worm_race.engine.app import App
from worm_race.failure import Failure
from worm_race.screens.menu.screen import Menu

_TOO_SOON = 2  # seconds; an error that comes again by then is the menu's own


def run(app: App, loop: Callable[[App], None], begin: Callable[[Menu], None]) -> None:
    """After an error it goes back to the menu, where the match can be continued."""
    failed_at: float | None = None
    while True:
        try:
            app.push(menu := Menu(app))
            if failed_at is None:
                begin(menu)
            return loop(app)
        except Exception as error:
            news = app.home.after_error(error)
            if failed_at is not None and time.monotonic() - failed_at < _TOO_SOON:
                raise Failure(news) from error
            print(f"worm-race: {news}", file=sys.stderr)
            failed_at = time.monotonic()
            app.start_afresh()
            app.tell(news)
