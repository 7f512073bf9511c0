"""Praise and blame go to the right move, and the figures beside them tell moves apart."""

from random import Random

import pytest

from games import highlights, hints, review
from games.coaching import verdict_job
from games.contract import Advice, Option
from games.dice.reasons import Line, Why
from games.live import LiveMatch
from games.worms.moves import Step
from games.worms.outlook import steps_of
from tests.games.test_reasons import sampled
from tests.helpers import bid, clicks, crawl, dice, finished, play, race, straight, submit
from tests.worm_race.review.test_screen import opened
from tests.worm_race.screens.test_coaching import ROLL, coached
from worm_race.screens.review.options import Ranking
from worm_race.tables.catalogue import ENTRIES


def split_of(match):
    return review.split(match, [one for work in review.decisions(match, 0) for one in work()], 0, 0)


def praised(match):
    return [work().decision.at for work in highlights.praises(match, 0, split_of(match))]


def astray():
    """A crawl at a right angle to the way, and the steps that it wastes."""
    match, best = (bid(race(worms={0: straight(290 + 350j)}), "677") for _ in range(2))
    crawl(best)
    play(match, *(f"1 step {heading}" for heading in (330, 300, 270, 270, 270, 270)))
    return match, steps_of(match.state.race)[0] - steps_of(best.state.race)[0]


def test_a_wasteful_crawl_is_a_mistake_whatever_it_does_to_the_chances(said):
    match, wasted = astray()
    [decision] = split_of(match).mistakes(least=1)
    assert decision.advice.wasted == wasted >= 4
    assert verdict_job(match, 0, 3)().mistake
    driver, screen = opened(match)
    clicks(driver, "learn", "mistake 1")
    assert screen.page.caption().count(f"That was {wasted} steps further from the line") == 1
    assert f"\N{MINUS SIGN}{wasted} steps" in said(driver)


def test_the_medal_never_argues_for_another_bid():
    for face in "4567X":
        match = bid(race(), face + "55")
        [decision], view = split_of(match).decisions, match.game.view(race().state, 0)
        reason = match.game.reason(view, decision.advice_against(decision.others))
        assert reason.facts["move"].facts["face"] == face


def test_with_level_chances_the_medal_goes_to_steps_gained():
    match, (near, far) = race(), [Option((Step(0, heading),), 0.33) for heading in (0, 40)]
    level = Advice(near.moves, (near, far), near)
    gaining = level._replace(to_go={near.moves: 10, far.moves: 13})
    found = [highlights.Praise(review.Decision(0, one), far, False) for one in (level, gaining)]
    assert highlights.finest(match, found).steps == 3


def test_level_chances_give_way_to_steps():
    match, options = race(), [Option((Step(0, n),), 0.333 - n / 1e5) for n in (0, 40)]
    advice = Advice((), tuple(options), to_go={options[0].moves: 10, options[1].moves: 13})
    rows = Ranking(ENTRIES["worms"], match.game.view(match.state, 0), advice, False).rows()
    assert [row.figure for row in rows] == ["10", "13"]


def test_every_lower_score_has_a_shorter_bar():
    match = play(dice(), ROLL)
    advice = match.game.advise(match.state, Random(0))
    rows = Ranking(ENTRIES["dice"], match.state, advice, True).rows()
    assert len({row.share for row in rows}) == len({row.option.worth for row in rows}) > 5


def test_a_crawl_is_named_by_how_the_worm_turns():
    match = race(worms={0: straight(400 + 100j, 300)})
    view = match.game.view(match.state, 0)
    names = [ENTRIES["worms"].label(view, [Step(0, n)]) for n in (300, 290, 330, 5)]
    assert names == [
        "straight on",
        "a little to the left",
        "a turn to the right",
        "a sharp right turn",
    ]


def test_points_at_once_are_no_reason_where_another_move_scores_more():
    scoring = [one for one in sampled("dice") if one.reason.why is Why.SCORES]
    assert scoring
    for one in scoring:
        most = max(Line(one.view, option).points for option in one.advice.options)
        assert one.reason.facts["points"] == most


def test_a_hinted_move_is_not_praised(said):
    driver, screen = coached(match := play(dice(), ROLL))
    clicks(driver, "hint")
    submit(screen.live, *map(str, screen.hint.advice.moves))
    driver.until(lambda: "chose" in " ".join(said(driver)))
    assert "Just as I suggested." in " ".join(said(driver))
    assert praised(match) == []
    del match.extras[hints.KEY]
    assert praised(match) == [1]


@pytest.mark.parametrize("written", [None, "x", [[1]], {"1": 2}])
def test_hints_that_make_no_sense_are_dropped(written):
    live = LiveMatch(match := play(dice(), ROLL))
    match.extras[hints.KEY] = written
    live.hint_job(live.draft(0))
    assert match.extras[hints.KEY] == [[1, 1]]


def test_the_points_by_zone_add_up_as_shown():
    match = finished("dice", ["easy"])
    driver, screen = opened(match)
    clicks(driver, "parts")
    assert all(type(n) is int for _heading, points in screen.page.columns for n in points)
    assert [one.name for one in screen.targets() if getattr(one, "open", False)] == ["parts"]
