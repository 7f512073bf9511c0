"""The ways into a match: a new one, a saved one, a file, or a position in a replay."""

from pathlib import Path

from games.match import Match
from worm_race.engine.app import App
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.match.screen import MatchScreen, play, replay
from worm_race.screens.review.screen import Review
from worm_race.storage.library import Listing
from worm_race.storage.stamp import IMPORTED, TAKEN_OVER


def resume(app: App, saved: Listing) -> None:
    if live := app.home.library.resume(saved):
        app.push((Takeover if saved.stamp.practice == TAKEN_OVER else MatchScreen)(app, live))


def replay_saved(app: App, listing: Listing, result_of: int | None = None) -> None:
    if match := app.home.library.load(listing):
        replay(app, match, result_of)
    else:
        app.scene.uncovered()


def review_saved(app: App, listing: Listing) -> None:
    if match := app.home.library.load(listing):
        app.push(Review(app, match))
    else:
        app.scene.uncovered()


def open_file(app: App, path: Path, match: Match) -> None:
    """A file from elsewhere is never changed: play goes on in a copy."""
    if match.outcome:
        replay(app, match)
    elif listing := app.home.library.find(path):
        resume(app, listing)
    else:
        play(app, match, IMPORTED)
