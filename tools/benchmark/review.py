"""The review of a solo dice game against playing it, and of a long bug race against a short."""

import statistics
import time
from collections.abc import Iterator
from functools import partial

from games.catalogue import GAMES
from games.contract import CHANCE
from games.match import Match, Seat
from games.simulation import play_out
from tools.benchmark.figure import Figure, afresh, timed
from tools.driver import Driver
from worm_race.screens.review.findings import Findings
from worm_race.screens.review.screen import Review
from worm_race.workers import InlineExecutor

ROUNDS, RUNS, GAMES_OF_DICE = 1000, 3, 10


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


def solo(player: str) -> tuple[float, float]:
    """Milliseconds of CPU for a whole review of that player's game, and for `hard` to play one."""
    play_out(Match(game := GAMES["dice"], [Seat("hard")], seed=0))  # which loads the network
    reviewing = playing = 0.0
    for seed in range(1, GAMES_OF_DICE + 1):
        play_out(match := Match(game, [Seat(player)], seed=seed))
        start = time.process_time()
        play_out(Match(game, [Seat("hard")], seed=seed))
        played = time.process_time()
        (findings := Findings(match, InlineExecutor())).ask(0)
        while findings.busy:
            findings.update()
        playing, reviewing = playing + played - start, reviewing + time.process_time() - played
    return 1000 * reviewing / GAMES_OF_DICE, 1000 * playing / GAMES_OF_DICE


def figures() -> Iterator[Figure]:
    for player in ("hard", "medium"):
        yield Figure(f"a solo game of {player}'s", *afresh(partial(solo, player)), 2)
    races = stalled_race(ROUNDS // 10), stalled_race(ROUNDS)
    runs = [[took for race in races for took in measure(race)] for _ in range(RUNS)]
    short_opening, short, opening, whole = map(statistics.median, zip(*runs, strict=True))
    yield Figure("opening it, ten times as long", opening, short_opening, 10, most=100)
    yield Figure("all of it, ten times as long", whole, short, 12.5)
