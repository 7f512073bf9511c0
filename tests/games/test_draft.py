import pytest

from games.draft import Draft
from games.faults import Illegal
from games.match import Match, Seat
from games.worms.moves import Bid, Choose, Face, Step
from tests.games.coin import Coin, Say
from tests.helpers import bid, crawl, dice, play, race, sheet


def test_a_draft_is_seen_by_its_seat_but_is_not_in_the_match():
    match = bid(race(), "477")
    draft = Draft(match, 0)
    draft.add(Step(0, 0))
    assert draft.view.race.steps_left == 3
    assert match.state.race.steps_left == 4


def test_a_refused_choice_leaves_the_draft_as_it_was():
    draft = Draft(bid(race(), "477"), 0)
    with pytest.raises(Illegal):
        draft.add(Step(0, 0), Step(0, 180))
    assert (draft.moves, draft.can_undo) == ([], False)


def test_undo_takes_back_a_forced_move_with_the_choice_that_caused_it():
    draft = Draft(Match(Coin(), [Seat()]), 0)
    draft.add(Say(0, "h"))
    assert (draft.moves, draft.complete) == ([Say(0, "h"), Say(0, "toss")], True)
    draft.undo()
    assert (draft.moves, draft.complete) == ([], False)


def test_a_move_that_is_forced_from_the_start_cannot_be_undone():
    match = bid(race(4), "467X")
    for _ in range(3):
        crawl(match)
    draft = Draft(match, 3)
    draft.undo()
    assert draft.moves == [Choose(3, 5)]


def test_a_draft_does_not_run_on_into_the_next_round():
    draft = Draft(bid(race(), "477"), 0)
    draft.add(*[Step(0, 0)] * 4)
    assert draft.complete
    with pytest.raises(Illegal):
        draft.add(Bid(0, Face.FIVE))


def test_a_draft_takes_no_other_seats_move():
    with pytest.raises(Illegal):
        Draft(race(), 0).add(Bid(1, Face.FIVE))


def test_redo_makes_a_choice_again_with_what_it_forced_until_another_is_made():
    match = play(dice(1, sheet("a3 c3", green=3)), "roll Y4 B3 G5 O2 P6 W2")
    draft, read = Draft(match, 0), match.game.read
    draft.add(read("1 take Y yellow d3"))
    chain = draft.moves
    draft.undo()
    draft.redo()
    assert (len(chain), draft.moves, draft.can_redo, draft.can_undo) == (2, chain, False, True)
    draft.undo()
    draft.add(read("1 take O orange"))
    assert not draft.can_redo
