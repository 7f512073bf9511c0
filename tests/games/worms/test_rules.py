"""The rules, a sentence at a time, in the order of the manual."""

from itertools import accumulate, pairwise, permutations

import pytest

from games import faults
from games.match import Seat
from games.worms import events
from games.worms.race import Ending, Phase
from games.worms.rules import Why
from games.worms.table import POST, Line, Thing, direction
from tests.helpers import WORMS, bid, crawl, legal, play, race, refusal, straight
from worm_race.words.seats import seat_colours

WITHIN, BEYOND = 0.0009, 0.0011
HEAD = 400 + 100j


def table(match):
    return match.state.race.table


def worm(match, seat=1):
    return table(match).worms[seat - 1]


def crawling(own=None, rival=None, faces="477", **more):
    """Seat 1 is to crawl, alone at HEAD unless it is placed otherwise."""
    return bid(
        race(worms={0: own or straight(HEAD), **({1: rival} if rival else {})}, **more), faces
    )


def swinging(**more):
    """Seat 1 has crawled for X, and is to swing."""
    return crawl(play(bid(race(**more), "X77"), "1 choose 4"))


def cap(end, heading):
    """Three things that leave an end of a worm no step."""
    return tuple(Thing((end + 21 * direction(heading + turn),), 9) for turn in (-85, 0, 85))


class TestSeats:
    @pytest.mark.parametrize("seats", [0, 2, 6])
    def test_there_are_three_to_five(self, seats):
        with pytest.raises(faults.BadSetup):
            race(seats)

    def test_default_colours(self):
        assert seat_colours("worms", [Seat()] * 5) == ["red", "blue", "yellow", "green", "violet"]

    def test_each_has_a_colour_of_its_choice(self):
        seats = [Seat(colour=colour) for colour in ["", "red", "red", "plaid", "green"]]
        assert seat_colours("worms", seats) == ["blue", "red", "yellow", "violet", "green"]


class TestTable:
    @pytest.mark.parametrize(
        "lanes", [[314, 350, 386], [296, 332, 368, 404], [278, 314, 350, 386, 422]]
    )
    def test_worms_start_in_their_lanes(self, lanes):
        assert table(race(len(lanes))).worms == tuple(
            tuple(complex(x, y) for x in (151, 133, 115, 97, 79, 61, 43)) for y in lanes
        )

    def test_start_posts(self):
        assert table(race()).things == tuple(Thing((160 + y,), 6, POST) for y in (250j, 450j))

    def test_finish_line(self):
        line = table(race()).line
        assert (line.a, line.b) == (770 + 300j, pytest.approx(770 + 400j))

    @pytest.mark.parametrize(
        ("heading", "offset"), [(0, 18), (90, 18j), (270, -18j), (60, 9 + 15.58846j)]
    )
    def test_a_heading_points_along_its_cosine_and_sine(self, heading, offset):
        assert worm(play(crawling(), f"1 step {heading}"))[0] == pytest.approx(HEAD + offset)

    def test_the_start_line_is_only_drawn(self):
        assert worm(crawl(bid(race(), "477")))[0] == 223 + 314j


class TestRound:
    def test_every_seat_chooses_4_5_6_7_or_x(self):
        assert legal(race(), 2) == [f"2 bid {face}" for face in "4567X"]

    def test_a_bid_is_secret_until_all_are_revealed_together(self):
        one, other = play(race(), "1 bid 4", "3 bid 5"), play(race(), "1 bid X", "3 bid 5")
        for seat in (None, 1, 2):
            assert WORMS.view(one.state, seat) == WORMS.view(other.state, seat)
            assert one.history[0].events[0].seen_by(seat) == events.Covered(0, None)
        assert WORMS.view(one.state, 0).own_bid == 4
        assert WORMS.view(play(one, "2 bid 7").state, None).race.bids == (4, 7, 5)

    def test_seats_bid_in_any_order(self):
        orders = permutations(["1 bid 4", "2 bid X", "3 bid 6"])
        assert len({play(race(), *order).state for order in orders}) == 1

    def test_once_each(self):
        assert refusal(play(race(), "2 bid 4"), "2 bid 5") is Why.HAS_BID

    def test_nobody_moves_before_all_have_bid(self):
        assert refusal(play(race(), "1 bid 4"), "1 step 0") is Why.BID_DUE

    @pytest.mark.parametrize("faces", ["555", "XXX", "44XX", "66677"])
    def test_equal_bids_cancel_and_those_worms_stay_still(self, faces):
        match = bid(race(len(faces)), faces)
        assert (match.state.race.round, table(match)) == (2, table(race(len(faces))))

    def test_successful_bids_move_in_rising_order_with_x_last(self):
        match = bid(race(5), "X7464")
        assert match.state.race.movers == (3, 1, 0)
        assert refusal(match, "2 step 0") is Why.STEP_DUE
        assert (crawl(match).actors, crawl(match).actors) == ((1,), (0,))

    def test_a_successful_bid_is_barred_in_the_next_round_only(self):
        match = crawl(bid(race(), "477"))
        assert refusal(match, "1 bid 4") is Why.BARRED
        assert "1 bid 4" not in legal(match, 1)
        assert "1 bid 4" in legal(bid(match, "555"), 1)

    def test_even_if_the_worm_could_not_move(self):
        match = crawling(clutter=cap(HEAD, 0) + cap(HEAD - 108, 180))
        assert refusal(match, "1 bid 4") is Why.BARRED

    def test_after_x_it_is_x_that_is_barred_not_its_number(self):
        assert legal(play(swinging(), "1 leave"), 1) == [f"1 bid {face}" for face in "4567"]

    def test_a_cancelled_bid_may_be_repeated(self):
        assert "2 bid 7" in legal(crawl(bid(race(), "477")), 2)


class TestCrawling:
    @pytest.mark.parametrize("number", [4, 5, 6, 7])
    def test_a_worm_takes_exactly_as_many_steps_as_its_number(self, number):
        match = play(crawling(faces=f"{number}XX"), *["1 step 0"] * (number - 1))
        assert refusal(match, "1 bid 4") is refusal(match, "1 leave") is Why.STEP_DUE
        assert refusal(play(match, "1 step 0"), "1 step 0") is Why.BID_DUE

    def test_a_step_makes_the_tail_the_new_head(self):
        assert worm(play(crawling(), "1 step 0")) == (HEAD + 18, *straight(HEAD)[:-1])

    @pytest.mark.parametrize("heading", [-1, 360])
    def test_headings_are_0_to_359(self, heading):
        assert refusal(crawling(), f"1 step {heading}") is Why.NOT_A_HEADING

    def test_a_worm_bends_freely_and_never_splits(self):
        match = play(crawling(), "1 step 90", "1 step 17", "1 step 283", "1 step 1")
        assert [abs(a - b) for a, b in pairwise(worm(match))] == pytest.approx([18] * 6)

    @pytest.mark.parametrize(
        ("last_spot", "heading"),
        [(1191 + 100j, 0), (400 + 691j, 90), (9 + 100j, 180), (400 + 9j, 270)],
    )
    def test_a_segment_lies_wholly_on_the_table(self, last_spot, heading):
        def over_the_edge(by):
            return crawling(straight(last_spot + (by - 18) * direction(heading), heading))

        assert f"1 step {heading}" in legal(over_the_edge(WITHIN), 1)
        assert refusal(over_the_edge(BEYOND), f"1 step {heading}") is Why.OFF_THE_TABLE

    def test_it_may_touch_its_own_worm_but_not_overlap_it(self):
        assert legal(crawling(), 1) == [f"1 step {h}" for h in [*range(121), *range(240, 360)]]
        assert refusal(crawling(), "1 step 121") is Why.OVERLAPS_ITSELF

    def test_the_lifted_tails_place_is_free_but_not_the_next(self):
        turns = (180, 120, 60, 0, 300, 300)  # a loop, with the tail at 0 and the next at 60
        loop = tuple(accumulate((18 * direction(turn) for turn in turns), initial=HEAD))
        assert worm(play(crawling(loop), "1 step 0"))[0] == pytest.approx(loop[-1])
        assert refusal(crawling(loop), "1 step 1") is Why.OVERLAPS_ITSELF

    def test_it_keeps_a_gap_of_2_from_every_other_worm(self):
        def short_by(amount):
            return crawling(rival=straight(HEAD + 18 + 20 - amount, 180))

        assert "1 step 0" in legal(short_by(WITHIN), 1)
        assert refusal(short_by(BEYOND), "1 step 0") is Why.TOUCHES_RIVAL

    def test_a_rivals_tail_is_not_free(self):
        assert refusal(crawling(rival=straight(HEAD + 30 + 108)), "1 step 0") is Why.TOUCHES_RIVAL

    @pytest.mark.parametrize("post", [160 + 250j, 160 + 450j])
    def test_and_from_the_start_posts(self, post):
        def short_by(amount):
            return crawling(straight(post + 18 + 17 - amount, 180))

        assert "1 step 180" in legal(short_by(WITHIN), 1)
        assert refusal(short_by(BEYOND), "1 step 180") is Why.TOUCHES_THING


class TestBackwards:
    WALL = straight(HEAD + 30 + 54j, 90)

    def test_head_and_tail_swap_and_stay_swapped_and_it_costs_no_step(self):
        match = play(crawling(rival=self.WALL), "1 reverse")
        assert (worm(match), match.state.race.steps_left) == (straight(HEAD)[::-1], 4)
        bid(crawl(match, 180), "577")
        assert worm(play(match, "1 step 180"))[0] == pytest.approx(HEAD - 108 - 5 * 18)

    def test_only_a_blocked_worm_may_reverse(self):
        assert refusal(crawling(), "1 reverse") is Why.NOT_BLOCKED

    @pytest.mark.parametrize(
        "own",
        [
            straight(1180 + 100j),
            straight(190 + 250j, 180),
            (HEAD, *(HEAD + 18 * direction(180 + 60 * i) for i in range(6))),
        ],
        ids=["edge", "post", "itself"],
    )
    def test_any_of_the_three_rules_can_block(self, own):
        assert "1 reverse" in legal(crawling(own), 1)

    def test_or_having_no_legal_step_at_all(self):
        # Straight ahead is free, but lies between two whole degrees that are not.
        spot = HEAD + 18 * direction(0.5)
        jaws = tuple(Thing((spot + side * 41.05 * direction(90.5),), 30) for side in (1, -1))
        assert legal(crawling(straight(HEAD, 0.5), clutter=jaws), 1) == ["1 reverse"]

    def test_it_may_reverse_before_any_step_or_bend_instead(self):
        match = play(crawling(straight(HEAD - 54), self.WALL), *["1 step 0"] * 3)
        assert {"1 reverse", "1 step 100"} <= set(legal(match, 1))
        assert refusal(play(match, "1 step 100"), "1 reverse") is Why.BID_DUE

    def test_a_reverse_needs_a_legal_step_at_the_other_end(self):
        match = crawling(rival=self.WALL, clutter=cap(HEAD - 108, 180))
        assert refusal(match, "1 reverse") is Why.TAIL_SHUT

    def test_it_never_directly_follows_a_reverse(self):
        match = crawling(rival=self.WALL, clutter=(Thing((HEAD - 108 - 30,), 6),))
        assert refusal(play(match, "1 reverse"), "1 reverse") is Why.JUST_REVERSED

    def test_but_may_follow_one_after_a_step(self):
        match = crawling(rival=self.WALL, clutter=(Thing((HEAD - 108 - 48,), 6),))
        assert "1 reverse" in legal(play(match, "1 reverse", "1 step 180"), 1)

    def test_with_both_ends_shut_the_move_is_lost_and_nothing_is_written(self):
        match = crawling(faces="456", clutter=cap(HEAD, 0) + cap(HEAD - 108, 180))
        assert (match.actors, worm(match), len(match.moves)) == ((1,), straight(HEAD), 3)
        assert events.Stuck(0) in match.history[-1].events


class TestX:
    def test_it_chooses_a_number_that_no_other_seat_bid_even_a_cancelled_one(self):
        match = crawl(bid(race(4), "X477"))
        assert legal(match, 1) == ["1 choose 5", "1 choose 6"]
        assert refusal(match, "1 choose 4") is refusal(match, "1 choose 7") is Why.NUMBER_TAKEN
        assert refusal(match, "1 choose 8") is Why.NOT_A_NUMBER
        assert refusal(match, "1 step 0") is Why.CHOICE_DUE

    def test_and_crawls_that_far(self):
        assert worm(crawl(play(bid(race(), "X77"), "1 choose 6")))[0].real == 151 + 6 * 18

    def test_if_all_four_were_bid_it_only_swings(self):
        match = bid(race(5), "4567X")
        for _ in range(4):
            crawl(match)
        assert refusal(match, "5 choose 4") is Why.SWING_DUE
        assert table(play(match, "5 swing A 10")).line.heading == 100

    def test_a_worm_that_is_shut_in_still_chooses_and_swings(self):
        match = crawling(faces="X77", clutter=cap(HEAD, 0) + cap(HEAD - 108, 180))
        assert play(match, "1 choose 4").state.race.phase is Phase.SWING

    def test_it_swings_once(self):
        assert refusal(play(swinging(), "1 swing A 10"), "1 swing A 10") is Why.BID_DUE

    @pytest.mark.parametrize(
        ("move", "a", "b"),
        [
            ("A 90", 770 + 300j, 670 + 300j),
            ("A -90", 770 + 300j, 870 + 300j),
            ("B 90", 870 + 400j, 770 + 400j),
            ("B -180", 770 + 500j, 770 + 400j),
        ],
    )
    def test_one_post_is_pinned_and_positive_is_clockwise(self, move, a, b):
        line = table(play(swinging(), f"1 swing {move}")).line
        assert (line.a, line.b) == pytest.approx((a, b))

    def test_by_1_to_359_degrees_either_way(self):
        match = swinging()
        assert len(legal(match, 1)) == 1 + 1436
        for degrees in (0, 360, -360):
            assert refusal(match, f"1 swing A {degrees}") is Why.NOT_A_SWING

    def test_the_line_keeps_its_length(self):
        line = table(play(swinging(), "1 swing B 137")).line
        assert abs(line.a - line.b) == pytest.approx(100)

    @pytest.mark.parametrize("seat", [0, 1], ids=["its own", "a rival"])
    def test_it_touches_no_worm_on_the_way(self, seat):
        match = swinging(worms={seat: straight(700 - 72 * (seat == 0) + 300j)})
        assert refusal(match, "1 swing A 180") is Why.LINE_HITS_WORM
        assert "1 swing A -180" in legal(match, 1)

    def test_the_line_touches_what_is_within_the_tolerance(self):
        def apart(gap):
            return swinging(worms={1: straight(670 - 17 - gap + 300j)})

        assert refusal(apart(WITHIN), "1 swing A 90") is Why.LINE_HITS_WORM
        assert "1 swing A 89" in legal(apart(WITHIN), 1)
        assert "1 swing A 359" in legal(apart(BEYOND), 1)

    def test_nor_a_start_post(self):
        assert refusal(swinging(line=Line(160 + 170j, 0)), "1 swing A 120") is Why.LINE_HITS_THING

    def test_and_it_lies_wholly_on_the_table(self):
        def over_the_edge(by):
            return swinging(line=Line(1092 + by + 300j, 90))

        assert "1 swing A -180" in legal(over_the_edge(WITHIN), 1)
        assert refusal(over_the_edge(BEYOND), "1 swing A -180") is Why.LINE_OFF_THE_TABLE

    def test_swing_or_leave_is_always_written(self):
        match = swinging()
        assert refusal(match, "2 bid 4") is Why.SWING_DUE
        assert table(play(match, "1 leave")).line == table(race()).line

    def test_the_example_of_four_seats(self):
        match = bid(race(4), "467X")
        for _ in range(3):
            crawl(match)
        assert legal(match, 4) == ["4 choose 5"]
        assert "4 swing A -40" in legal(crawl(play(match, "4 choose 5")), 4)


class TestEnd:
    @pytest.mark.parametrize(
        ("touching", "heading"),
        [(753 + 350j, 0), (787 + 350j, 180), (770 + 283j, 90), (770 + 417j, 270)],
    )
    def test_the_first_segment_to_touch_the_line_wins_from_any_side(self, touching, heading):
        def short_by(gap):
            own = straight(touching - (18 + gap) * direction(heading), heading)
            return play(crawling(own), f"1 step {heading}").outcome

        assert (short_by(WITHIN).winners, short_by(WITHIN).reason) == ((0,), Ending.TOUCHED)
        assert short_by(BEYOND) is None

    def test_overlapping_wins_too_and_steps_and_movers_still_due_are_dropped(self):
        match = play(crawling(straight(750 + 350j), faces="45X"), "1 step 0")
        assert (match.outcome.winners, match.actors) == ((0,), ())
        assert refusal(match, "1 step 0") is refusal(match, "2 step 0") is faults.Why.MATCH_OVER

    def test_a_winning_x_does_not_swing(self):
        match = play(crawling(straight(750 + 350j), faces="X77"), "1 choose 4", "1 step 0")
        assert refusal(match, "1 leave") is faults.Why.MATCH_OVER

    def test_after_round_100_the_worm_with_any_segment_nearest_the_line_wins(self):
        match = bid(
            race(worms={0: straight(600 + 310j), 1: straight(500 + 350j, 180)}, round=99), "444"
        )
        assert match.outcome is None
        outcome = bid(match, "444").outcome
        assert (outcome.winners, outcome.reason) == ((1,), Ending.NEAREST)

    def test_round_100_is_played_to_its_end(self):
        match = swinging(round=100)
        assert match.outcome is None
        assert play(match, "1 leave").outcome.winners == (0,)

    @pytest.mark.parametrize(("behind", "winners"), [(WITHIN, (0, 2)), (BEYOND, (2,))])
    def test_a_tie_is_shared(self, behind, winners):
        worms = {0: straight(600 - behind + 310j), 2: straight(600 + 380j)}
        assert bid(race(worms=worms, round=100), "444").outcome.winners == winners
