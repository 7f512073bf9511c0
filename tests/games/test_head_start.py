"""Head starts in every game, and the places at the end."""

from random import Random

import pytest

from games.catalogue import GAMES
from games.faults import BadSetup, Why
from games.head_start import that_fit
from games.live import LiveMatch
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.course import Course
from games.worms.courses import COURSES
from games.worms.outlook import steps_of
from tests.helpers import WORMS, dice, finished, sheet

SLALOM = {"course": COURSES["slalom"].keys()}


def start(game, sizes, player="human", **options):
    return Match(GAMES[game], [Seat(player)] * len(sizes), {"head_start": sizes, **options}, 1)


def test_a_worm_starts_three_steps_on_for_each():
    assert steps_of(start("worms", [0, 1, 3]).state.race) == [34, 31, 25]


def test_it_goes_the_way_that_the_gate_faces():
    course = Course(gate=(600, 150, 90), finish=(550, 650, 0)).keys()
    level, ahead = (start("worms", [n, 0, 0], course=course).state.race.table for n in (0, 2))
    assert ahead.worms[0][0] - level.worms[0][0] == pytest.approx(108j)
    assert (ahead.worms[1:], ahead.gate) == (level.worms[1:], level.gate)


def test_a_sheet_holds_so_many_plus_ones():
    assert [one.plus_ones for one in start("dice", [0, 3, 1]).state.sheets] == [0, 3, 1]


def test_a_bug_starts_so_many_sections_on():
    bugs = [runner.bug.at for runner in start("bugs", [0, 2]).state.race.runners]
    assert bugs == [(3, 2, 1, 3, 2, 1, 1), (5, 4, 3, 5, 4, 3, 3)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sizes", [[0, 4, 0], [0, -1, 0], [0, True, 0], [0, 1.5, 0], "010", None])
def test_anything_but_small_whole_numbers_is_refused(game, sizes):
    with pytest.raises(BadSetup) as refused:
        Match(GAMES[game], [Seat()] * 3, {"head_start": sizes})
    assert refused.value.why is Why.HEAD_START_VALUE


@pytest.mark.parametrize("game", GAMES)
def test_the_advice_counts_it(game):
    level, ahead = (start(game, [0, n, 0]) for n in (0, 3))
    before, after = (one.game.prospects(one.game.view(one.state, None)) for one in (level, ahead))
    assert after[1] > before[1]


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_it_out(game):
    play_out(match := start(game, [3, 0, 3], "medium"))
    assert match.outcome


def test_it_is_lowered_where_it_does_not_fit():
    assert that_fit(WORMS, {}, [3, 3, 3]) == [3, 3, 3]
    assert that_fit(WORMS, SLALOM, [1, 3, 0]) == [1, 2, 0]


@pytest.mark.parametrize("name", COURSES)
def test_what_fits_can_be_raced(name):
    rng, course = Random(name), COURSES[name].keys()
    for seats in WORMS.seat_counts:
        sizes = that_fit(WORMS, {"course": course}, rng.choices([1, 2, 3, 3], k=seats))
        assert min(steps := steps_of(start("worms", sizes, course=course).state.race)) > 0
        assert max(steps) < 100


def test_it_follows_the_person_into_a_rematch():
    live = LiveMatch(start("bugs", [2, 0, 1])).rematch(["", "", ""])
    assert live.match.options["head_start"] == [0, 1, 2]


def test_a_rematch_lowers_it_in_a_lane_where_it_does_not_fit():
    wanted = that_fit(WORMS, SLALOM, [3] * 5)
    assert len(set(wanted)) > 1
    live = LiveMatch(start("worms", wanted, **SLALOM)).rematch([""] * 5)
    assert live.match.options["head_start"] == list(map(min, wanted, wanted[1:] + wanted[:1]))


@pytest.mark.parametrize("game", GAMES)
def test_the_winners_and_nobody_else_come_first(game):
    match = finished(game, ["easy"] * 4)
    assert tuple(n for n, place in enumerate(match.places) if place == 1) == match.outcome.winners
    assert match.until(5).places == ()


def test_worms_are_placed_by_their_steps_to_go():
    match = finished("worms", ["easy"] * 5)
    steps = steps_of(match.state.race)
    assert match.places == tuple(1 + sum(other < own for other in steps) for own in steps)


def test_equal_sheets_share_a_place():
    over = finished("dice").state.phase
    match = dice(4, phase=over, sheets=tuple(sheet(orange=[n]) for n in (3, 6, 3, 1)))
    assert match.places == (2, 1, 2, 4)
