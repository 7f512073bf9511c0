"""Reasons compare two options, and what they say is so on the table."""

from functools import cache
from itertools import islice, takewhile
from random import Random

import pytest

from games import reasons
from games.bugs.moves import Keep, Step
from games.bugs.walking import results
from games.dice import rules
from games.dice.moves import Bonus, Done
from games.dice.sheet import PURPLE
from games.worms import crawls
from games.worms.moves import Bid
from games.worms.outlook import steps_of
from tests.helpers import ADVISING, bugs, dice, holding, play, race, sheet, straight
from tools.reasons import samples
from worm_race.words import LANGUAGES, use_language
from worm_race.words.faults import reason_for

NAMES = ["Red", "Blue", "Yellow", "Green", "Violet"]


@cache
def sampled(game):
    return list(islice(samples(game), 60))


def said(match, *made, seed=0):
    view = match.game.view(match.state, 0)
    advice = match.game.advise(view, Random(seed), list(map(match.game.read, made)))
    return reason_for(match.game.reason(view, advice), NAMES)


def claims(game):
    """Each sentence that is about an option, with those that it may be about."""
    for one in sampled(game):
        advised, others = reasons.compared(one.advice)
        yield one.view, one.reason, [advised]
        if one.reason.against:
            yield one.view, one.reason.against, others


@pytest.mark.parametrize("game", ADVISING)
def test_at_most_a_tenth_name_nothing_on_the_table(game):
    found = [one.reason for one in sampled(game)]
    assert sum(isinstance(one.why, reasons.Why) for one in found) <= len(found) / 10
    for code in LANGUAGES:
        use_language(code)
        assert not any(set(reason_for(one, NAMES)) & set("{%") for one in found)


def test_dice_reasons_count_the_dice_and_points_of_one_move_with_its_bonuses():
    def facts(state, option):
        first, *rest = option.moves
        after = state
        for move in [first, *takewhile(lambda move: isinstance(move, Bonus), rest)]:
            after = after if isinstance(move, Done) else rules.play(after, move)[0]
        was, now = state.sheet, after.sheets[state.seat]
        return {
            "dice": len(after.hand),
            "points": now.total() - was.total(),
            "n": now.minimum(PURPLE),
        }

    def rivals(state, options):
        """The runners-up, and what scores most at once."""
        return [*options[:2], max(options, key=lambda one: facts(state, one)["points"])]

    keys = {"KEEPS_DICE": "dice", "FEWER_DICE": "dice", "SCORES": "points", "HARD_PURPLE": "n"}
    checked = [
        reason.facts[key] in [facts(state, option)[key] for option in rivals(state, options)]
        for state, reason, options in claims("dice")
        if (key := keys.get(reason.why.name))
    ]
    assert len(checked) > 10
    assert all(checked)


def test_worm_reasons_count_steps_as_the_mats_do():
    def steps(race, option, seat):
        if isinstance(bid := option.moves[0], Bid):
            return steps_of(race)[bid.seat] - bid.face
        end = crawls.crawled_on(crawls.played(race, option.moves)[0], race.mover)
        return steps_of(end)[race.mover if seat is None else seat]

    checked = [
        reason.facts["steps"] in [steps(view.race, o, reason.facts.get("rival")) for o in options]
        for view, reason, options in claims("worms")
        if "steps" in reason.facts and reason.why.name != "BID_SURE"
    ]
    assert len(checked) > 10
    assert all(checked)


def test_bug_reasons_count_the_steps_that_legs_would_take():
    def steps(view, option):
        if not isinstance(keep := option.moves[0], Keep):
            return sum(isinstance(m, Step) and m.part.name != "BODY" for m in option.moves)
        hands = view.hand.kept, (*view.hand.kept, keep.card)
        ends = (results(view.race.runners[view.seat], hand).values() for hand in hands)
        was, now = (max(bug.leg_sum for bug in bugs) for bugs in ends)
        return now - was

    checked = [
        reason.facts["steps"] == steps(view, options[0])
        for view, reason, options in claims("bugs")
        if reason.why.name in ("STEPS", "FEWER_STEPS")
    ]
    assert len(checked) > 10
    assert all(checked)


def test_a_bid_from_the_mix_gets_a_reason_of_its_own():
    match, faces = race(5), set()
    for seed in range(20):
        advice, reason = match.game.hint(match.game.view(match.state, 0), Random(seed))
        faces.add(face := str(advice.moves[0].face))
        assert reason.facts["move"].facts["face"] == face
        assert reason.against.facts["move"].facts["face"] != face
    assert len(faces) > 2


def test_the_move_that_was_made_is_the_one_to_compare_with():
    match = play(dice(), "roll Y5 B5 G1 O5 P6 W5")
    assert said(match, "1 take P purple") == (
        "The blue 5 keeps 4 dice for your next roll. The purple 6 leaves you no dice to roll."
    )
    match = play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR")
    assert said(match, "1 keep HL+HR") == (
        "Keeping the left card gives you 2 steps. Your choice gives none."
    )
    assert said(race(worms={0: straight(650 + 350j)}), "1 bid 4").endswith("4 falls short.")


def test_the_order_of_two_cards():
    assert said(holding(bugs(), "ML+MR FL+FR", "FL+ML HL+HR")) == (
        "Playing the left card first gives you 4 steps. "
        "Playing the right card first gives only 2 steps."
    )


def test_a_plus_one_is_not_saved_for_a_roll_that_never_comes():
    full = sheet(green=11, orange=[6] * 11, purple=[6] * 11, blue=range(2, 13), plus_ones=1)
    match = play(dice(1, full, round=6, passive=True), "roll Y1 B1 G1 O1 P1 W1", "1 pass")
    assert said(match) == "The game is ending, and no other choice adds to your score."
