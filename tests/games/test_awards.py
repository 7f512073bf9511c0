"""Awards and deciding moments, on matches that were built to earn them."""

import pytest

from games.awards import Award, given, leaders
from games.bugs import ending as bug_ending
from games.catalogue import GAMES
from games.dice import ending as dice_ending
from games.worms import ending as worm_ending
from games.worms.outlook import steps_of
from games.worms.race import LAST_ROUND
from tests.helpers import bid, bugs, crawl, dice, finished, holding, play, race, sheet, straight

ENDINGS = {"worms": worm_ending, "dice": dice_ending, "bugs": bug_ending}
BESIDE_POST_A = straight(745 + 280j)


def earned(match):
    awards = ENDINGS[match.game.name].awards(match.history)
    return [(kind.name, *rest) for kind, *rest in awards]


def decided_by(match):
    return [str(match.moves[place]) for place in match.game.deciding(match.history)]


def won_by_3(match):
    return play(bid(match, "774"), "3 step 39")


def test_only_the_greatest_earn_an_award_and_only_from_its_threshold():
    kind = dice_ending.Kind.BUSY
    assert [award.seat for award in leaders(kind, [7, 5, 7], 7)] == [0, 2]
    assert leaders(kind, [7, 5, 7], 8) == []


def test_three_are_given_of_different_kinds_and_to_as_many_seats_as_earned_one():
    a, b, c, d, e, _ = dice_ending.Kind
    won = [Award(kind, seat, 1) for kind, seat in [(a, 0), (a, 1), (b, 0), (c, 0), (d, 0), (e, 2)]]
    assert given(won) == [won[0], won[2], won[5]]
    assert given(won[:2]) == won[:1]


@pytest.mark.parametrize(
    ("head", "degrees", "awards"),
    [
        (640 + 400j, -90, [("SNATCH", 0, 2, 1)]),
        (630 + 440j, -90, [("SWING", 0, 3, 1)]),
        (640 + 400j, -1, []),
    ],
)
def test_a_swing_snatches_the_line_only_from_a_worm_that_could_finish(head, degrees, awards):
    match = bid(race(worms={1: straight(head), 2: BESIDE_POST_A}), "X77")
    won_by_3(play(crawl(play(match, "1 choose 4")), f"1 swing A {degrees}"))
    assert earned(match) == [*awards, ("UNLUCKY", 1, 2, None)]


@pytest.mark.parametrize(("heading", "blocks"), [(90, True), (0, False)])
def test_a_block_is_worth_the_steps_that_it_added(heading, blocks):
    worms = {0: straight(625 + 300j, 90), 1: straight(600 + 360j), 2: straight(748 + 280j, 90)}
    match = bid(race(worms=worms), "677")
    before = steps_of(match.state.race)[1]
    added = steps_of(crawl(match, heading).state.race)[1] - before
    play(bid(match, "774"), "3 step 39")
    assert (added >= 2) == blocks
    assert [one for one in earned(match) if one[0] == "BLOCK"] == [("BLOCK", 0, added, 1)] * blocks


def test_a_comeback_past_a_worm_that_was_one_step_away():
    match = bid(race(worms={0: straight(575 + 380j), 1: straight(750 + 320j)}), "444")
    play(bid(crawl(bid(match, "744")), "644"), *["1 step 0"] * 3)
    assert earned(match) == [
        ("COMEBACK", 0, 9, 1),
        ("CLOSE", 1, 1, None),
        ("UNLUCKY", 1, 3, None),
        ("UNLUCKY", 2, 3, None),
        ("SLY", 0, 2, None),
        ("TRAVELLER", 0, 10, None),
    ]
    assert decided_by(match) == ["1 step 0"] * 3


def test_a_worm_that_runs_alone():
    match = race()
    for face in "76767":
        crawl(bid(match, face + "44"))
    play(bid(match, "644"), "1 step 0")
    assert earned(match)[2:] == [
        ("SLY", 0, 6, None),
        ("SEVENS", 0, 3, None),
        ("TRAVELLER", 0, 34, None),
    ]


def test_a_race_that_runs_out_of_rounds_has_no_deciding_moment_and_nothing_is_made_up():
    match = bid(race(round=LAST_ROUND), "444")
    assert match.outcome
    assert (decided_by(match), earned(match)) == ([], [])


def walk(match, *hands):
    holding(match, *hands)
    for seat, hand in enumerate(hands):
        for card in hand.split():
            runner = play(match, f"{seat + 1} play {card}").state.race.runners[seat]
            parts = (part.name.replace("BODY", "body") for part in runner.bug.walk(runner.owed))
            play(match, *(f"{seat + 1} step {part}" for part in parts))
        play(match, f"{seat + 1} done")


def test_a_bug_that_never_stumbles_passes_one_that_is_stuck():
    match = bugs(2, {0: (4, 3, 2, 4, 3, 2, 2), 1: (8, 7, 6, 8, 7, 5, 5)}, levels=6)
    for hands in [
        ("FL+ML+HL FR+MR+HR", "ML+HL ML+MR"),
        ("FL+ML+FR HL+MR+HR", "HL+MR ML+HL+MR"),
    ] * 2:
        walk(match, *hands)
    assert earned(match) == [
        ("COMEBACK", 0, 17, 1),
        ("CLOSE", 1, 1, None),
        ("STRIDE", 0, 6, None),
        ("LEADER", 1, 3, None),
        ("SURE_FOOTED", 0, 4, None),
        ("TANGLED", 1, 18, None),
    ]
    moment = decided_by(match)
    assert (moment[0], moment[-1], moment.count("1 done")) == ("1 play FL+ML+FR", "2 done", 1)


def test_the_last_die_sets_off_a_chain():
    own = sheet("a1 b1 a2 a3", (2, 3), 5, (6, 6, 6), (5, 6), wolves=2)
    chain = ["1 take Y yellow c1", "1 bonus blue 4", "1 bonus orange 5"]
    match = dice(own=own, round=6, passive=True)
    play(match, "roll Y5 B5 G5 O6 P6 W6", *chain, "1 done")
    assert match.state.sheets[0].parts() == (10, 4, 15, 28, 11, 8)
    assert earned(match) == [
        ("CHAIN", 0, 2, None),
        ("WINDFALL", 0, 16, None),
        ("ZONE", 0, 28, None),
        ("BUSY", 0, 19, None),
    ]
    assert decided_by(match) == chain


def test_wolves_and_an_even_sheet():
    own = sheet("a1 a2 a3", (2, 3, 5, 7, 12), 4, (5, 5), (5, 6), wolves=2)
    match = play(dice(own=own, round=6, passive=True), "roll Y5 B5 G5 O6 P6 W6", "1 pass", "1 done")
    assert earned(match)[:2] == [("WOLVES", 0, 20, None), ("ALL_ROUND", 0, 10, None)]
    assert decided_by(match) == []


def test_among_rivals_the_deciding_mark_is_the_one_that_passed_their_final_totals():
    match = finished("dice", ["easy"] * 3)
    moment, [winner] = match.game.deciding(match.history), match.outcome.winners
    before, after = (match.until(n).scores[winner] for n in (moment.start, moment.stop))
    assert before <= sorted(match.scores)[-2] < after


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_match_has_two_or_three_awards(game):
    for seats in GAMES[game].seat_counts[:2]:
        match = finished(game, ["easy"] * seats, seed=seats)
        assert len(match.game.awards(match.history)) in (2, 3)
