"""The live match alone, with no screen."""

import pickle
from itertools import permutations
from random import Random

import pytest

from games import matchfile
from games.catalogue import GAMES
from games.contract import CHANCE
from games.faults import Illegal, Why
from games.live import Holder, LiveMatch
from games.match import Match, Seat
from games.players import move_job
from games.tuples import replaced
from games.worms.moves import Bid, Face, Step
from tests.games.coin import Coin, Say
from tests.helpers import bid, bugs, dice, finished, play, race, submit, written


def drafting(live):
    """The draft of every person who has something to decide."""
    drafts = []
    for seat in live.people:
        try:
            drafts.append(live.draft(seat))
        except Illegal:
            assert seat not in live.awaited
    return drafts


def options(live, draft, rng):
    """A few moves that the seat could add, from its view alone."""
    if draft.complete:
        return []
    moves = list(live.game.moves(live.game.sample_state(draft.view, rng), draft.seat))
    return rng.sample(moves, min(3, len(moves)))


def standing(live):
    return written(live.match), [one.moves for one in drafting(live)], live.viewer().ready


def misbehave(live, rng):
    """Try something that must be refused, and that must change nothing."""
    before, drafts = standing(live), drafting(live)
    if not drafts or not (legal := options(live, draft := rng.choice(drafts), rng)):
        return 0
    others = [seat for seat in range(CHANCE, len(live.match.seats)) if seat != draft.seat]
    seat, moves = rng.choice(
        [(rng.choice(others), legal[:1]), (draft.seat, draft.moves + legal[:1] * 40)]
    )
    with pytest.raises(Illegal):
        rng.choice([live.submit, live.hold])(seat, moves)
    assert standing(live) == before
    return 1


def reseat(live, rng):
    seat, seats = rng.randrange(1, len(live.match.seats)), live.match.seats
    drafts = {one.seat: (one, one.moves) for one in drafting(live)}
    player = "easy" if seat in live.people else "human"
    live.reseat(replaced(seats, seat, Seat(player)))
    assert live.holder(seat) is (Holder.PERSON if player == "human" else Holder.COMPUTER)
    assert seat not in live.viewer().ready
    for owner, (draft, moves) in drafts.items():
        assert (draft.open, draft.moves) == (owner != seat, moves)


def play_at_random(name, seed):
    """Returns the most drafts that were open at once, the refusals, and the moves."""
    rng, live = (
        Random(seed),
        LiveMatch(Match(GAMES[name], [Seat()] * GAMES[name].seat_counts[-1], seed=seed)),
    )
    viewer, seen, most, refused = live.viewer(0), [], 0, 0
    live.listen(lambda: seen.extend(viewer.since(len(seen))))
    for _ in range(700):
        drafts = drafting(live)
        most, chance = max(most, len(drafts)), rng.random()
        computers = [seat for seat in live.awaited if live.holder(seat) is Holder.COMPUTER]
        if chance < 0.01:
            reseat(live, rng)
        elif chance < 0.1:
            refused += misbehave(live, rng)
        elif chance < 0.15:
            live.release()
        elif computers and chance < 0.5:
            live.submit(computers[0], live.job(computers[0])())
        elif drafts:
            draft = rng.choice(drafts)
            if chance > 0.9:
                rng.choice([draft.undo, draft.redo])()
            elif moves := options(live, draft, rng):
                draft.add(moves[0])
            elif chance > 0.8 and draft.moves:
                live.hold(draft.seat, draft.moves)
            else:
                draft.confirm()
                assert not draft.open
        for draft in drafting(live):
            live.check(draft.seat, draft.moves)
            if draft.seat in live.match.actors:
                assert all(one.before is live.match.state for one in draft.played[:1])
    assert matchfile.decode(matchfile.encode(live.match)).replay().state == live.match.state
    assert seen == viewer.since(0)
    return most, refused, len(seen)


@pytest.mark.parametrize("name", ["worms", "dice", "bugs"])  # in each, seats can choose at once
def test_whatever_people_do_at_once_the_match_is_legal_and_no_draft_is_stale(name, rounds):
    drafts, refusals, moves = zip(
        *(play_at_random(name, n) for n in range(5 * rounds)), strict=True
    )
    assert (max(drafts) > 2, sum(refusals) > 50, sum(moves) > 200) == (True, True, True)


def test_a_seat_cannot_move_for_another():
    live = LiveMatch(race())
    with pytest.raises(Illegal) as refused:
        live.submit(1, [live.game.read("3 bid 4")])
    assert (refused.value.why, live.match.moves) == (Why.ANOTHERS_MOVE, [])


def test_an_illegal_second_move_takes_the_first_with_it():
    live = LiveMatch(bid(race(), "477"))
    with pytest.raises(Illegal):
        live.submit(0, [Step(0, 0), Step(0, 180)])
    assert len(live.match.moves) == 3


def test_a_draft_sees_what_another_seat_has_done_since_it_was_begun():
    live = LiveMatch(race())
    (draft := live.draft(0)).add(Bid(0, Face.SIX))
    submit(live, "2 bid 4")
    assert (draft.view.race.covered, draft.view.own_bid) == ({0, 1}, Face.SIX)
    draft.confirm()
    with pytest.raises(Illegal):
        draft.confirm()
    assert written(live.match) == ["2 bid 4", "1 bid 6"]


@pytest.mark.parametrize(
    ("start", "secrets", "own"),
    [
        (lambda: play(race(), "3 bid 5"), ["2 bid 4", "2 bid X"], "1 bid 6"),
        (
            lambda: play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FR+MR FL+FR"),
            ["2 keep FR+MR", "2 keep FL+FR"],
            "1 keep FL+ML",
        ),
    ],
)
def test_neither_a_viewer_a_draft_nor_a_job_gives_away_anothers_secret(start, secrets, own):
    def learnt(secret):
        live = submit(LiveMatch(start()), secret)
        viewer, draft, hint = live.viewer(0), live.draft(0), live.hint_job(live.draft(0))
        draft.add(live.game.read(own))  # it would be the last, and turn everything over
        live.reseat(replaced(live.match.seats, 0, Seat("hard")))
        jobs = pickle.dumps([hint, live.job(0)])
        return viewer.view, viewer.since(0), draft.view, viewer.preview(draft), jobs

    assert learnt(secrets[0]) == learnt(secrets[1])


@pytest.mark.parametrize("secret", "457")
def test_the_last_bidder_learns_nothing_from_trying_to_move_on(secret):
    live = submit(LiveMatch(race()), f"1 bid {secret}", "3 bid 6")
    with pytest.raises(Illegal) as refused:
        live.check(1, [Bid(1, Face.FIVE), Step(1, 0)])
    assert refused.value.why is Why.TURN_OVER


def test_a_closed_match_takes_no_move():
    (live := LiveMatch(race())).close()
    with pytest.raises(Illegal):
        live.submit(0, [Bid(0, Face.X)])


def test_a_held_bid_can_be_changed_or_taken_back_until_it_is_released():
    live = LiveMatch(race())
    for seat, face in [(2, Face.FOUR), (0, Face.FIVE), (1, Face.SIX), (2, Face.X)]:
        live.hold(seat, [Bid(seat, face)])
    live.hold(1, [])
    assert (live.viewer().ready, live.match.moves) == ({0, 2}, [])
    live.release()
    assert (live.viewer().ready, written(live.match)) == (set(), ["1 bid 5", "3 bid X"])


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_picks_from_the_platter_in_any_order_give_the_file_of_picks_in_turn(order):
    whole = finished("dice", ["human"] * 4, seed=4)
    live, picks = LiveMatch(whole.until(0)), {}
    for played in whole.history:
        if not played.before.passive:
            live.submit_script([played.move])
            continue
        picks.setdefault(played.move.seat, []).append(played.move)
        if len(picks) == 3 and str(played.move).endswith("done"):
            for seat in (list(picks)[place] for place in order):
                live.submit(seat, picks[seat])
            picks = {}
    assert matchfile.encode(live.match) == matchfile.encode(whole)


def test_nobody_picks_before_the_platter_is_complete_or_twice():
    live = LiveMatch(play(dice(3), "roll Y1 B2 G3 O4 P5 W6"))
    with pytest.raises(Illegal):
        submit(live, "3 pass", "3 done")
    submit(live, "1 take W orange", "3 pass", "3 done")
    with pytest.raises(Illegal):
        submit(live, "3 pass", "3 done")
    assert (len(live.match.moves), live.viewer().ready) == (2, {2})


def test_chance_acts_only_once_a_draft_is_confirmed():
    live = LiveMatch(Match(Coin(), [Seat()], seed=1))
    live.draft(0).add(Say(0, "h"))
    assert (live.match.moves, live.awaited) == ([], (0,))
    live.draft(0).confirm()
    assert (len(live.match.moves), live.awaited) == (2, (CHANCE,))


def test_a_persons_roll_waits_for_that_person():
    live = LiveMatch(dice(["human", "easy"]))
    assert live.awaited == (0,)
    with pytest.raises(Illegal):
        live.submit(CHANCE, live.job(CHANCE)())
    live.draft(0).confirm()
    assert live.awaited == (CHANCE,)
    assert LiveMatch(dice(["easy", "human"])).awaited == (CHANCE,)


def test_a_jump_closes_every_draft_and_drops_what_is_held():
    live = submit(LiveMatch(race()), "1 bid 4")
    draft = live.draft(1)
    live.hold(2, [Bid(2, Face.X)])
    live.jump(live.match, 0)
    assert (draft.open, live.viewer().ready, live.viewer().count) == (False, set(), 0)


@pytest.mark.parametrize("name", [name for name in GAMES if 3 in GAMES[name].seat_counts])
def test_an_evening_of_rematches_turns_the_seats_and_counts_the_wins(name):
    live, wins = LiveMatch(Match(GAMES[name], [Seat("easy", n) for n in "ABC"], seed=1)), []
    for order in ("ABC", "BCA", "CAB"):
        assert "".join(seat.name for seat in live.match.seats) == order
        live.match.seed = 7
        twin = live.match.until(0)
        while not live.match.outcome:
            seat = live.awaited[0]
            live.submit(seat, live.job(seat)())
            twin.play_all(move_job(twin, seat)())
        assert live.match.moves == twin.moves
        wins += [order[seat] for seat in live.match.outcome.winners]
        assert live.wins == tuple(map(wins.count, order))
        live = live.rematch(["", "", ""])
