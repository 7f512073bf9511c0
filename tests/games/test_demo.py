import pytest

from games.demo import demo_of, feats
from games.faults import BadFile, Why
from tests.helpers import bid, bugs, crawl, dice, holding, play, race, sheet, straight
from worm_race.words.faults import explain


def demo(*steps, seats=3):
    match = crawl(bid(race(seats), "755"))
    match.extras["demo"] = {"title": "Mine", "steps": [{"say": "Look.", **step} for step in steps]}
    return demo_of(match)


def aim(event):
    return {"event": event, "task": "Go.", "nudge": "Again."}


def test_steps_share_out_the_moves():
    passages = demo(
        {"skip": 1, "play": 2}, {}, {"skip": 3, "play": 4, "refused": "1 bid 7"}
    ).passages
    assert [(one.start, one.end) for one in passages] == [(1, 3), (3, 3), (6, 10)]
    assert passages[-1].refusal.facts["face"] == "7"


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ({"play": 11}, Why.STEP_PAST_THE_END),
        ({"refused": "1 bid 4"}, Why.NOT_REFUSED),
        ({"refused": "1 bid 9"}, Why.TRY_UNREADABLE),
        ({"skip": 10, "refused": "1 bid 7", "why": "has bid"}, Why.REFUSED_OTHERWISE),
        ({"play": 2, "aim": aim("bid 7")}, Why.AIM_NOT_A_TURN),
        ({"aim": aim("bid 7")}, Why.AIM_NOT_A_TURN),
        ({"play": 1, "aim": aim("bid 6")}, Why.AIM_MISSED),
    ],
)
def test_a_demo_cannot_claim_what_the_game_would_not_do(step, why):
    with pytest.raises(BadFile) as refused:
        demo({}, step)
    assert (refused.value.why, refused.value.facts["step"]) == (why, 2)


@pytest.mark.parametrize(
    "step",
    [{"plya": 1}, {"why": "barred"}, {"play": -1}, {"say": ""}, {"say": "x" * 151}, {"physics": 0}],
)
def test_a_slip_in_a_step_is_named(step):
    with pytest.raises(BadFile) as refused:
        demo(step)
    assert refused.value.facts["step"] == 1
    assert f"'{next(iter(step))}'" in explain(refused.value)


def test_a_computer_has_no_aim():
    with pytest.raises(BadFile) as refused:
        demo({"play": 1, "aim": aim("bid 7")}, seats=["easy"] * 3)
    assert refused.value.why is Why.AIM_NOT_A_TURN


def brought_about(match, *moves):
    start = len(match.history)
    return feats(match.game, play(match, *moves).history[start:])


def test_what_a_worms_moves_bring_about():
    rivals = ["2 bid 7", "3 bid 5"]
    assert brought_about(play(race(), *rivals), "1 bid 7") == {"bid 7", "cancelled"}
    first = {"bid 4", "not cancelled", "moves first"}
    assert brought_about(play(race(), *rivals), "1 bid 4") == first
    near = {0: straight(740 + 320j), 2: straight(660 + 440j)}
    assert brought_about(bid(race(worms=near), "477"), "1 step 0") == {"nearer", "won"}
    for swing, expected in [("A -80", {"hindered", "snatched", "out of reach"}), ("A 1", set())]:
        match = crawl(play(bid(race(worms={2: near[2]}), "X77"), "1 choose 4"))
        assert brought_about(match, f"1 swing {swing}") - {"nearer"} == {"swung", *expected}


def test_what_dice_and_bugs_bring_about():
    match = play(dice(1, sheet(blue=[9])), "roll Y4 B3 G5 O2 P6 W2")
    marked = {"marked", "marked blue", "marked blue 5", "used blue", "scored blue", "won reroll"}
    assert brought_about(match, "1 take B blue") == {
        *marked,
        "total 2",
        "kept 2 dice",
        "kept 3 dice",
    }
    match = holding(bugs(), "FL+FR ML+MR", "FL+ML HL+HR")
    assert brought_about(match, "1 play FL+FR", "1 step FL") == {"played", "stepped fl", "walked 1"}


@pytest.mark.parametrize(
    ("moves", "event", "why"),
    [
        (["2 bid 7", "3 bid 7", "1 bid 4", "1 step 0"], "nearer", Why.AIM_NOT_A_TURN),
        (["1 bid X", "2 bid 5", "3 bid 5", "4 bid 6", "5 bid 7"], "chose 4", Why.AIM_FORCED),
    ],
)
def test_an_aim_must_be_one_that_a_learner_can_meet_or_miss(moves, event, why):
    match = play(race(3 if why is Why.AIM_NOT_A_TURN else 5), *moves)
    skip = 2
    if why is Why.AIM_FORCED:
        skip = len(crawl(crawl(match)).history)
        play(match, "1 choose 4")
    step = {"say": "Go.", "skip": skip, "play": len(match.history) - skip, "aim": aim(event)}
    match.extras["demo"] = {"title": "Mine", "steps": [step]}
    with pytest.raises(BadFile) as refused:
        demo_of(match)
    assert refused.value.why is why
