"""The rules of a turn, in the order of the manual."""

import statistics
from collections import Counter

import pytest

from games.contract import CHANCE
from games.dice import events
from games.dice.moves import Die, read
from games.dice.rules import Why
from games.dice.state import Ending, Phase
from games.draft import Draft
from games.faults import BadSetup, Unreadable
from games.simulation import play_out
from tests.helpers import dice, legal, play, refusal, sheet

ROLL = "roll Y4 B3 G5 O2 P6 W2"
SIXES = ("roll Y1 B1 G1 O1 P6 W1", "1 take P purple")
NO_FOURS = {"yellow": "d3 c4"}


def letters(some):
    return "".join(die.name[0] for die in some)


def drafted(match, move):
    draft = Draft(match, 0)
    draft.add(read(move))
    return [str(move).removeprefix("1 ") for move in draft.moves[1:]]


class TestRounds:
    @pytest.mark.parametrize(("seats", "rounds"), [(1, 6), (2, 6), (3, 5), (4, 4)])
    def test_every_seat_is_active_once_a_round_and_picks_in_every_other_turn(self, seats, rounds):
        match = dice(["random"] * seats)
        play_out(match)
        done = [
            (p.before.round, p.move.seat, p.before.passive)
            for p in match.history
            if "done" in str(p.move)
        ]
        turn = [((a + i) % seats, i > 0) for a in range(seats) for i in range(max(2, seats))]
        assert done == [(number, *part) for number in range(1, rounds + 1) for part in turn]

    @pytest.mark.parametrize("seats", [0, 5])
    def test_one_to_four_seats(self, seats):
        with pytest.raises(BadSetup):
            dice(seats)

    @pytest.mark.parametrize(("number", "tokens"), [(2, (1, 1)), (3, (2, 0)), (5, (1, 0))])
    def test_round_gifts(self, number, tokens):
        match = dice(2, round=number - 1, active=1, passive=True, phase=Phase.EXTRA)
        assert [page[1:3] for page in match.state.sheets] == [(1, 0)] * 2
        assert [page[1:3] for page in play(match, "1 done").state.sheets] == [tokens] * 2

    def test_round_4_gives_a_choice_in_seat_order_before_the_first_roll(self):
        match = play(
            dice(2, sheet(green=5), round=3, active=1, passive=True, phase=Phase.EXTRA), "1 done"
        )
        assert len(legal(match, 1)) == 12 + 11 + 3
        assert refusal(match, "1 bonus orange 5") is Why.NO_SUCH_BONUS
        assert play(match, "1 bonus green").actors == (0,)  # its chain comes first
        assert refusal(play(match, "1 bonus blue 7"), ROLL) is Why.BONUS_DUE
        assert play(match, "2 bonus purple 6").actors == (CHANCE,)


class TestActiveSeat:
    def test_the_example_lower_dice_go_to_the_platter(self):
        state = play(dice(2), ROLL, "1 take B blue").state
        assert (state.sheet.written[1], letters(state.platter), letters(state.hand)) == (
            (5,),
            "OW",
            "YGP",
        )

    def test_equal_dice_stay_in_hand(self):
        assert letters(play(dice(2), ROLL, "1 take O orange").state.hand) == "YBGPW"

    def test_exactly_the_dice_in_hand_are_rolled(self):
        match = play(dice(2), ROLL, "1 take B blue")
        for roll in (ROLL, "roll Y1 G1", "roll Y1 G1 G1", "roll Y1 G1 P1 P1"):
            assert refusal(match, roll) is Why.WRONG_DICE
        assert refusal(play(match, "roll P1 Y1 G1"), "1 take O orange") is Why.NOT_IN_HAND

    def test_a_coloured_die_marks_its_own_zone_and_white_any(self):
        match = play(dice(2), ROLL)
        assert refusal(match, "1 take O purple") is Why.WRONG_ZONE
        assert refusal(match, "1 take Y yellow a1") is Why.WRONG_CELL
        white = [move.removeprefix("1 take W ") for move in legal(match, 1) if " W " in move]
        assert white == ["yellow a2", "yellow c3", "blue", "green", "orange", "purple"]

    def test_blue_adds_white_wherever_it_lies(self):
        match = play(dice(2), ROLL, "1 take W orange", "roll Y1 B6 G1 O1 P1", "1 take B blue")
        assert match.state.sheet.written[1] == (8,)

    @pytest.mark.parametrize(
        ("own", "move", "why"),
        [
            (NO_FOURS, "Y yellow d3", Why.YELLOW_CROSSED),
            ({"blue": [5]}, "B blue", Why.BLUE_CROSSED),
            ({"green": 10}, "G green", Why.GREEN_TOO_LOW),
            ({"purple": [2]}, "W purple", Why.PURPLE_TOO_LOW),
            ({"orange": [1] * 11}, "O orange", Why.ZONE_FULL),
        ],
    )
    def test_a_die_that_does_not_fit_says_why(self, own, move, why):
        assert refusal(play(dice(2, sheet(**own)), ROLL), f"1 take {move}") is why

    def test_it_must_take_a_usable_die_and_otherwise_passes_with_the_roll_counted(self):
        assert refusal(play(dice(2), ROLL), "1 pass") is Why.MUST_TAKE
        match = play(dice(2, sheet(**NO_FOURS), hand=(Die.YELLOW,)), "roll Y4")
        assert legal(match, 1) == ["1 pass"]
        assert (play(match, "1 pass").state.rolls, letters(match.state.hand)) == (1, "Y")

    def test_it_rerolls_as_often_as_it_can_pay(self):
        match = play(dice(2, sheet(rerolls=2)), ROLL, "1 reroll", ROLL, "1 reroll", ROLL)
        assert (refusal(match, "1 reroll"), match.state.rolls) == (Why.NO_REROLL, 0)

    def test_after_three_rolls_the_rest_go_to_the_platter(self):
        match = play(dice(2), "roll Y1 B1 G1 O1 P1 W1", "1 take O orange", "roll Y1 B1 G1 P1 W1")
        state = play(match, "1 take G green", "roll Y3 B4 P1 W5", "1 take P purple").state
        assert (letters(state.taken), letters(state.platter), state.phase) == (
            "OGP",
            "YBW",
            Phase.EXTRA,
        )

    def test_or_the_turn_ends_when_the_hand_is_empty(self):
        assert legal(play(dice(2), *SIXES), 1) == ["1 done"]

    def test_a_plus_one_marks_any_die_once_even_one_just_taken(self):
        match = play(dice(2, sheet(plus_ones=2)), ROLL)
        assert refusal(match, "1 extra P purple") is Why.TAKE_DUE
        play(match, "1 take P purple", "1 extra P purple")
        assert refusal(match, "1 extra P purple") is Why.ONE_EXTRA_EACH
        assert refusal(play(match, "1 extra O orange"), "1 extra G green") is Why.NO_PLUS_ONE

    def test_a_plus_one_earned_now_may_be_spent_now(self):
        match = play(dice(2, sheet(purple=[6] * 4)), *SIXES)
        assert "1 extra O orange" in legal(match, 1)


class TestOtherSeats:
    def test_they_pick_in_order_from_the_platter_and_may_pick_the_same(self):
        match = play(dice(3), ROLL, "1 take P purple", "1 done")
        assert refusal(match, "3 pass") is Why.TAKE_DUE
        assert refusal(match, "2 reroll") is Why.ONLY_ACTIVE_REROLLS
        assert refusal(match, "2 take P purple") is Why.PLATTER_FIRST
        assert "2 pass" in legal(match, 2)
        play(match, "2 take W blue", "2 done", "3 take W blue")
        assert [page.written[1] for page in match.state.sheets] == [(), (5,), (5,)]

    def test_only_with_nothing_usable_there_may_they_take_the_active_seats_die(self):
        own = sheet(**NO_FOURS, blue=[5], green=10)
        lying = {"platter": tuple(Die)[:3], "taken": tuple(Die)[3:], "pips": (4, 3, 5, 2, 6, 2)}
        match = dice(2, own, active=1, passive=True, phase=Phase.TAKE, hand=(), **lying)
        assert {"1 take P purple", "1 pass"} <= set(legal(match, 1))

    def test_each_seat_may_use_the_same_die_by_plus_one(self):
        match = dice(2, sheets=(sheet(plus_ones=1),) * 2)
        play(match, *SIXES, "1 extra P purple", "1 done", "2 pass")
        assert "2 extra P purple" in legal(match, 2)

    @pytest.mark.parametrize(
        ("roll", "platter"), [("Y2 B2 G2 O2 P1 W6", "PYB"), ("W6 O2 G2 B2 P1 Y2", "POG")]
    )
    def test_solo_the_three_lowest_go_to_the_platter_the_first_written_first(self, roll, platter):
        state = play(dice(1), *SIXES, "1 done", f"roll {roll}").state
        assert (letters(state.platter), len(state.taken), state.passive) == (platter, 3, True)


class TestBonuses:
    def test_they_come_before_anything_else(self):
        match = play(dice(2, sheet(purple=[6] * 3)), *SIXES)
        assert refusal(match, "1 done") is Why.BONUS_DUE
        assert len(legal(match, 1)) == 11

    def test_green_ignores_its_minimum_and_orange_takes_its_factor(self):
        own = sheet("a2 b2 a3 c3", green=10, orange=[1, 1, 1])
        match = play(dice(2, own), "roll Y4 B5 G5 O5 P5 W5", "1 take Y yellow d3", "1 bonus green")
        play(match, "roll B1 G1 O1 P1 W5", "1 take W yellow d2", "1 bonus orange 4")
        assert match.state.sheet.zone_scores()[2:4] == (66, 11)

    def test_a_chain_that_returns_to_its_own_zone_pays_each_bonus_once(self):
        own = sheet("a1 b1", blue=[5, 6, 7], orange=[1] * 4)
        match = play(dice(2, own), "roll Y5 B6 G6 O6 P6 W6", "1 take Y yellow c1", "1 bonus blue 8")
        play(match, "1 bonus yellow a2")
        assert (match.actors, len(match.state.sheet.written[0])) == ((CHANCE,), 4)

    def test_the_player_picks_the_order_of_several(self):
        match = play(dice(2, sheet(blue=[3, 4, 6, 10])), "roll Y6 B1 G6 O6 P6 W1", "1 take B blue")
        assert sorted(legal(match, 1)) == ["1 bonus green", "1 bonus orange 5"]

    def test_one_with_no_free_cell_is_lost_and_nothing_is_written(self):
        match = play(dice(2, sheet(blue=range(2, 13), purple=[6] * 3)), *SIXES)
        assert legal(match, 1) == ["1 done"]
        assert isinstance(match.history[-1].events[-1], events.Lost)

    def test_a_person_is_not_asked_when_the_order_cannot_matter(self):
        match = play(dice(2, sheet(blue=[3, 4, 6, 10])), "roll Y6 B1 G6 O6 P6 W1")
        assert drafted(match, "1 take B blue") == ["bonus green", "bonus orange 5"]

    @pytest.mark.parametrize(("orange", "asked"), [([], False), ([1, 1], True), ([1] * 10, True)])
    def test_but_is_when_two_orange_bonuses_meet_unlike_cells(self, orange, asked):
        own = sheet("a2 b2", blue=[3, 4, 5, 6, 7], orange=orange)
        match = dice(2, own, phase=Phase.EXTRA, pips=(5, 1, 1, 1, 1, 1))
        state = match.state._replace(sheets=(own._replace(plus_ones=2), own))
        owed = [
            match.judge(state, read(m)).after.due for m in ("1 extra Y yellow d2", "1 extra B blue")
        ]
        match.state = state._replace(due=owed[0] + owed[1])
        assert (not Draft(match, 0).moves) == asked

    def test_done_never_plays_itself(self):
        assert drafted(play(dice(2), SIXES[0]), SIXES[1]) == []


class TestEnd:
    @pytest.mark.parametrize(
        ("other", "winners", "reason"),
        [
            ({"orange": [4], "purple": [5]}, (1,), Ending.TOTAL),
            ({"orange": [4], "purple": [4]}, (0,), Ending.BEST_ZONE),
            ({"orange": [2], "purple": [6]}, (0, 1), Ending.SHARED),
        ],
    )
    def test_total_then_best_zone_then_shared(self, other, winners, reason):
        sheets = sheet(orange=[6], purple=[2]), sheet(**other)
        match = dice(2, sheets=sheets, round=6, active=1, passive=True, phase=Phase.EXTRA)
        assert match.outcome is None
        outcome = play(match, "1 done").outcome
        assert (outcome.winners, outcome.reason) == (winners, reason)


@pytest.mark.parametrize(
    "text",
    [
        "roll",
        "roll Y7",
        "roll Y0",
        "1 roll Y1",
        "1 take Y yellow",
        "1 take B blue 5",
        "1 bonus green 1",
        "1 bonus orange",
    ],
)
def test_nonsense_is_unreadable(text):
    with pytest.raises(Unreadable):
        read(text)


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_dice_are_fair_and_so_is_the_order_of_a_solo_passive_roll():
    rolls = []
    for seed in range(60):
        match = dice(1, seed=seed, passive=True)
        start = match.state
        for _ in range(100):
            rolls.append(match.play(match.game.draw(start, match.rng(CHANCE))).move)
            match.state = start
    pips = [dict(roll.faces) for roll in rolls]
    # The limits are those that fair dice pass 999 times in 1,000.
    assert chi_squared(Counter(face for roll in rolls for face in roll.faces), 36) < 60
    assert chi_squared(Counter((p[Die.BLUE], p[Die.WHITE]) for p in pips), 36) < 67
    assert (
        chi_squared(Counter((a[0], b[0]) for a, b in zip(pips[::2], pips[1::2], strict=True)), 36)
        < 67
    )
    assert chi_squared(Counter(roll.faces[0][0] for roll in rolls), 6) < 21


def test_easy_is_a_sensible_beginner():
    matches = [dice(["easy"], seed=seed) for seed in range(120)]
    for match in matches:
        play_out(match)
    assert 140 <= statistics.fmean(match.scores[0] for match in matches) <= 170


def test_easy_never_passes_a_die_that_it_can_use():
    for seed in range(10):
        match = dice(["easy"] * 3, seed=seed)
        play_out(match)
        passes = [played.before for played in match.history if "pass" in str(played.move)]
        assert not any(state.marks(die) for state in passes for die in state.on_offer())
