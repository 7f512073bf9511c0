"""The review of a long bug race, against that of one a tenth as long."""

import statistics
from collections.abc import Iterator

from games.catalogue import GAMES
from games.contract import CHANCE
from games.match import Match, Seat
from tools.benchmark.figure import Figure, timed
from tools.driver import Driver
from worm_race.screens.review.screen import Review

ROUNDS, RUNS = 1000, 3


def stalled_race(rounds: int) -> Match:
    """No body ever steps, so it never ends."""
    match = Match(game := GAMES["bugs"], [Seat()] * 2, seed=1)
    while match.state.race.round <= rounds:
        if (seat := match.actors[0]) == CHANCE:
            match.play(game.draw(match.state, match.rng(seat)))
        else:
            legal = game.moves(match.state, seat)
            match.play(next(m for m in legal if not str(m).endswith("body")))
    return match


def measure(match: Match) -> tuple[float, float]:
    """Milliseconds to open it, and until every decision is weighed."""
    driver = Driver()
    opening = timed(lambda: driver.stage.push(Review(driver.stage, match)))
    review = driver.stage.scene
    assert isinstance(review, Review)
    return opening, opening + timed(lambda: driver.until(lambda: not review.findings.busy, 3600))


def figures() -> Iterator[Figure]:
    races = stalled_race(ROUNDS // 10), stalled_race(ROUNDS)
    runs = [[time for race in races for time in measure(race)] for _ in range(RUNS)]
    short_opening, short, opening, whole = map(statistics.median, zip(*runs, strict=True))
    yield Figure("opening it, ten times as long", opening, short_opening, 10, most=100)
    yield Figure("all of it, ten times as long", whole, short, 12.5)
