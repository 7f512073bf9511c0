"""The rules of Bug Track, in the order of the manual."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from games.bugs import events
from games.bugs.bug import CARDS, LEGS, Bug, Part
from games.bugs.moves import read
from games.bugs.race import Ending, Hand
from games.bugs.rules import Why
from games.bugs.walking import results
from games.contract import CHANCE
from games.faults import BadSetup, Unreadable
from games.players import move_job
from games.simulation import play_out
from tests.helpers import bugs, holding, legal, play, refusal

OTHER = "FL+FR ML+MR"
ALMOST = (11, 10, 9, 11, 10, 9, 9)


def walking(hand, at=None):
    return holding(bugs(2, at and {0: at}), hand, OTHER)


def cards(text):
    return read(f"deal 1 {text}").cards


def finish(match, seat):
    """Walks a seat's cards as `easy` would."""
    for move in match.game.players["easy"](match.game.view(match.state, seat - 1), Random(0)):
        match.play(move)
    return match


@cache
def positions():
    found, fresh = set(), {Bug(9)}
    while fresh:
        found |= fresh
        fresh = {bug.stepped([p]) for bug in fresh for p in Part if not bug.snag(p)} - found
    return found


class TestTrack:
    def test_there_are_832_positions_and_688_with_the_body_as_far_on_as_it_goes(self):
        assert len(positions()) == 832
        assert sum(bool(bug.snag(Part.BODY)) for bug in positions()) == 688

    def test_there_is_no_dead_end(self):
        assert [bug.at for bug in positions() if all(map(bug.snag, Part))] == [
            (12, 11, 10) * 2 + (10,)
        ]

    def test_no_leg_is_torn_off_or_tangled(self):
        for bug in positions():
            assert all(bug.body - 1 <= bug.at[leg] <= min(12, bug.body + 3) for leg in LEGS)
            assert bug.at[0] > bug.at[1] > bug.at[2]
            assert bug.at[3] > bug.at[4] > bug.at[5]

    def test_walking_a_card_automatically_costs_nothing(self):
        def ends(bug, owed):
            free = [part for part in (*owed, Part.BODY) if not bug.snag(part)]
            further = (ends(bug.stepped([p]), [leg for leg in owed if leg is not p]) for p in free)
            return set().union(*further) if free else {bug}

        for bug in Random(0).sample(sorted(positions()), 60):
            for card in set(CARDS):
                assert ends(bug, card) == {bug.after([card])}

    def test_steps_to_go_is_the_fewest_leg_steps_that_get_the_body_home(self):
        homes = [bug for bug in positions() if bug.home]
        for bug in positions():
            ahead = [h for h in homes if all(a >= b for a, b in zip(h.at, bug.at, strict=True))]
            fewest = min(home.leg_sum - bug.leg_sum for home in ahead)
            assert bug.steps_to_go == max(fewest, not bug.home)

    @pytest.mark.parametrize(
        "setup",
        [{"seats": 1}, {"seats": 5}, {"cards": 3}, {"cards": "4"}, {"cards": 4.0}, {"levels": 7}],
    )
    def test_seats_and_options_that_it_lacks(self, setup):
        with pytest.raises(BadSetup):
            bugs(**setup)

    @pytest.mark.parametrize("levels", [6, 9, 12])
    @pytest.mark.parametrize("count", [2, 4])
    def test_every_option_plays_to_the_end(self, levels, count):
        match = bugs(["easy"] * 3, levels=levels, cards=count)
        winner = play_out(match).winners[0]
        assert match.state.race.runners[winner].bug.body == levels + 1


class TestCards:
    def test_the_stack_has_two_of_each_pair_and_triple(self):
        assert Counter(map(len, CARDS)) == {2: 30, 3: 40}
        assert set(Counter(CARDS).values()) == {2}

    def test_a_deal_is_in_seat_order_of_cards_in_the_stack(self):
        match = bugs()
        assert refusal(match, f"deal 2 {OTHER}") is refusal(match, "1 done") is Why.DEAL_DUE
        assert refusal(match, "deal 1 FL+FR") is Why.CARD_COUNT
        assert refusal(play(match, "deal 1 FL+FR FL+FR"), f"deal 2 {OTHER}") is Why.NOT_IN_STACK

    def test_a_reshuffle_in_the_middle_of_a_deal(self):
        match = bugs(cards=4)
        stack, discards = cards("FL+FR FL+ML"), cards("FL+HL FR+MR HL+HR")
        match.state = match.state._replace(
            stack=stack, race=match.state.race._replace(discards=discards)
        )
        assert refusal(match, "deal 1 FL+FR FL+HL FL+ML HL+HR") is Why.NOT_IN_STACK
        played = match.play(match.game.draw(match.state, match.rng(CHANCE)))
        assert sorted(played.move.cards[:2]) == sorted(stack)
        assert sorted(played.move.cards[2:] + match.state.stack) == sorted(discards)
        assert (match.state.race.discards, played.events[0]) == ((), events.Shuffled())

    def test_no_card_is_ever_lost_or_made(self):
        match = bugs(["easy"] * 4, cards=4, levels=12)
        play_out(match)
        assert any(events.Shuffled() in played.events for played in match.history)
        for state in (played.after for played in match.history):
            held = [card for hand in state.hands for card in hand.kept + hand.offered]
            assert sorted([*held, *state.stack, *state.race.discards]) == list(CARDS)

    def test_a_card_is_read_in_any_order_with_spaces_round_its_plus(self):
        assert str(read("1 keep hr + FL+ mr")) == "1 keep FL+MR+HR"

    @pytest.mark.parametrize(
        "text", ["1 keep FL", "1 keep FL+FL", "1 play FL+ML+HL+FR", "1 step FL+ML", "deal 1"]
    )
    def test_nonsense_is_unreadable(self, text):
        with pytest.raises(Unreadable):
            read(text)


class TestDraft:
    DEALS = (
        "deal 1 FL+ML FL+HL FL+FR FL+MR",
        "deal 2 ML+HL ML+FR ML+MR ML+HR",
        "deal 3 HL+FR HL+MR HL+HR FR+MR",
    )

    def test_each_keeps_one_in_any_order_and_waits(self):
        match = play(bugs(3, cards=4), *self.DEALS, "2 keep ML+HL")
        assert refusal(match, "2 keep ML+FR") is Why.WAITS
        assert refusal(match, "1 keep ML+FR") is Why.NOT_ON_OFFER
        assert refusal(match, "1 play FL+ML") is Why.KEEP_DUE

    def test_the_rest_pass_to_the_next_seat_until_one_is_passed_and_kept(self):
        match = play(bugs(3, cards=4), *self.DEALS)
        for _ in range(3):
            play(match, *(legal(match, seat)[0] for seat in (1, 2, 3)))
        assert match.state.hands[0] == Hand(cards("FL+ML HL+MR ML+MR FL+MR"))

    def test_changing_other_seats_hidden_cards_changes_nothing_in_a_view(self):
        one = play(bugs(["easy"] * 3, cards=4), *self.DEALS, "2 keep ML+HL")
        others = (
            "deal 2 FR+HR MR+HR FL+HR FR+MR",
            "deal 3 FL+ML+HL FL+ML FL+HL FL+FR",
            "2 keep FL+HR",
        )
        two = play(bugs(["easy"] * 3, cards=4), self.DEALS[0], *others)
        for seat in (0, None):
            assert one.game.view(one.state, seat) == two.game.view(two.state, seat)
            seen = [[e.seen_by(seat) for p in m.history for e in p.events] for m in (one, two)]
            assert seen[0] == seen[1]
        assert move_job(one, 0)() == move_job(two, 0)()


class TestWalking:
    def test_each_leg_on_the_card_steps_once_and_may_follow_another(self):
        match = play(walking("FL+ML FR+MR"), "1 play FL+ML")
        assert refusal(match, "1 step ML") is Why.NOTCH_TAKEN
        assert refusal(match, "1 step FR") is Why.NOT_OWED
        assert refusal(play(match, "1 step FL", "1 step ML"), "1 step FL") is Why.NOT_OWED

    def test_no_next_card_and_no_end_while_a_leg_can_step(self):
        match = play(walking("FL+ML FR+MR"), "1 play FL+ML", "1 step FL")
        assert refusal(match, "1 play FR+MR") is refusal(match, "1 done") is Why.LEG_CAN_STEP

    def test_a_card_that_moves_nothing_is_still_played_and_loses_its_steps(self):
        match = walking("HL+HR FL+ML")
        assert refusal(match, "1 done") is Why.CARD_IN_HAND
        assert refusal(match, "1 play FL+FR") is Why.NOT_IN_HAND
        play(match, "1 play HL+HR", "1 play FL+ML", "1 step FL", "1 step ML")
        assert refusal(match, "1 step HL") is Why.NOT_OWED

    def test_the_body_steps_at_any_time_unless_a_leg_would_tear_and_never_has_to(self):
        match = play(walking("FL+FR FL+ML", (4, 2, 1, 3, 2, 1, 1)), "1 play FL+FR", "1 step FR")
        assert refusal(match, "1 step FL") is Why.LEG_TOO_FAR
        assert legal(match, 1) == ["1 step body", "1 play FL+ML"]
        assert refusal(play(match, "1 step body"), "1 step body") is Why.LEG_LEFT_BEHIND
        assert legal(match, 1) == ["1 step FL"]

    def test_the_track_ends(self):
        match = play(walking("FL+ML FR+MR", (12, 11, 10, 12, 11, 10, 10)), "1 play FL+ML")
        assert refusal(match, "1 step FL") is refusal(match, "1 step body") is Why.TRACK_ENDS

    def test_seats_moves_may_interleave(self):
        match = play(
            walking("FL+ML FR+MR"), "2 play FL+FR", "1 play FL+ML", "2 step FR", "1 step FL"
        )
        assert [runner.bug.leg_sum for runner in match.state.race.runners] == [13, 13]

    def test_easy_plays_its_cards_in_the_better_order(self):
        match = walking("HL+HR FL+ML")
        ends = results(match.state.race.runners[0], match.state.hands[0].kept)
        assert sorted(bug.leg_sum for bug in ends.values()) == [14, 15]
        assert finish(match, 1).state.race.runners[0].bug.leg_sum == 15

    def test_easy_keeps_any_card(self):
        match = play(bugs(), "deal 1 HL+HR FL+ML", f"deal 2 {OTHER}")
        view, easy = match.game.view(match.state, 0), match.game.players["easy"]
        assert len({easy(view, Random(seed))[0] for seed in range(20)}) == 2


class TestEnd:
    def test_nobody_has_finished_until_every_seat_is_done(self):
        match = finish(walking("FL+ML FR+MR", ALMOST), 1)
        assert (match.outcome, refusal(match, "1 step body")) == (None, Why.WAITS)
        assert (finish(match, 2).outcome.winners, match.outcome.reason) == ((0,), Ending.ALONE)

    def test_a_head_over_the_line_is_not_a_win(self):
        match = play(walking("HL+HR ML+MR", ALMOST), "1 play HL+HR", "1 play ML+MR", "1 done")
        assert (finish(match, 2).outcome, match.state.race.round) == (None, 2)

    @pytest.mark.parametrize(
        ("hand", "winners"),
        [("FL+ML+HL FR+MR", (0,)), ("FL+ML FR+MR", (0, 1)), ("FL+HR HL+HR", (1,))],
    )
    def test_of_several_the_highest_sum_of_legs_wins_and_a_tie_is_shared(self, hand, winners):
        match = finish(finish(holding(bugs(2, {0: ALMOST, 1: ALMOST}), hand, OTHER), 1), 2)
        assert (match.outcome.winners, match.outcome.reason) == (winners, Ending.PHOTO_FINISH)
