"""Whole races, played through the input layer."""

from games import matchfile
from games.worms.moves import Step, Swing
from games.worms.race import Ending
from tests.helpers import race, show
from worm_race.engine.geometry import middle


def test_a_whole_race_by_carrying_tails(said):
    driver, screen = show(race(["human", "easy", "easy"], seed=2), (960, 600))
    while not screen.playback.outcome:
        driver.wait()
        names = driver.names()
        if "post A" in names:
            a, b = (middle(driver.target(name).box) for name in ("post A", "post B"))
            driver.drag("post A", [b + (a - b) * 1j ** (turn / 10) for turn in range(1, 8)])
            driver.wait()
            driver.click("done" if driver.target("done").enabled else "leave")
        elif "tail" in names:
            race_now, at = screen.table.turn.planned, screen.table.camera.to_screen
            worm, line = race_now.table.worms[0], race_now.table.line
            way = (line.a + line.b) / 2 - worm[0]
            driver.drag("tail", [at(worm[3]), at(worm[0] + 20 * way / abs(way))])
        elif "done" in names:
            driver.click("done")
        else:
            for face in "X7654":
                if f"face {face}" in driver.names():
                    driver.click(f"face {face}")
        driver.until(lambda: screen.table.turn or screen.playback.outcome)
    match = screen.match
    assert match.outcome.reason is Ending.TOUCHED
    assert {Step, Swing} <= {type(move) for move in match.moves if move.seat == 0}
    assert matchfile.decode(matchfile.encode(match)).replay().outcome == match.outcome
    assert f"{screen.roster.name(match.outcome.winners[0])} wins!" in said(driver)
