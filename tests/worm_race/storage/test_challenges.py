"""First tries, practice and streaks."""

from datetime import date, datetime, timedelta

import pytest

from games.catalogue import GAMES
from games.challenge import day_of, without_code
from games.live import Holder, LiveMatch
from games.match import Match, Seat
from tests.helpers import play_on, saved_files
from worm_race.storage import challenges
from worm_race.storage.challenges import days_played, runs, streak
from worm_race.storage.home import Home
from worm_race.storage.records import records, with_first_tries
from worm_race.storage.stamp import IMPORTED, REPEATED

DAY = date(2027, 1, 10)


def challenge(code="ABC", name="Ann", player="human"):
    return Match(GAMES["dice"], [Seat(player, name)], {"challenge": code}, seed=1)


def go(home, match, moves=1000):
    """In a run of the program of its own. Returns the match and why it is practice."""
    run = Home(home)
    live = challenges.begin(run.library, match)
    for seat in (-1, 0):
        live.assign(seat, Holder.SCRIPT)
    play_on(live, moves)
    run.finish()
    return live.match, run.library.stamp(live).practice


def scores(home):
    found = records(with_first_tries(Home(home).library))
    return {one.name: [result.value for result in one.scores] for one in found}


def test_only_each_persons_first_try_counts(home):
    first, practice = go(home, challenge())
    assert not practice
    assert go(home, challenge(" abc", "ANN "))[1] == REPEATED
    assert not go(home, challenge(name="Bob"), 12)[1]
    assert not go(home, challenge("ABC-2"), 0)[1]
    assert scores(home)["Ann"] == [first.scores[0]]


def test_a_first_try_counts_from_its_first_roll_but_is_no_best(home):
    go(home, challenge(), 1)
    [record] = records(with_first_tries(Home(home).library))
    assert ([one.value for one in record.scores], record.games["dice"]) == ([0], 1)
    assert not record.bests


@pytest.mark.parametrize("deleted", [False, True])
def test_starting_again_goes_on_with_the_first_try(home, deleted):
    begun, _ = go(home, challenge(), 20)
    library = Home(home).library
    if deleted:
        library.delete(library.listings()[0])
        assert scores(home) == {"Ann": [begun.scores[0]]}
    whole, practice = go(home, challenge())
    assert (whole.moves[: len(begun.moves)], practice) == (begun.moves, "")
    assert len(saved_files(home)) == 1
    assert scores(home) == {"Ann": [whole.scores[0]]}


def test_deleting_a_finished_first_try_gives_no_second(home):
    first, _ = go(home, challenge())
    library = Home(home).library
    library.delete(library.listings()[0])
    assert go(home, challenge())[1] == REPEATED
    assert scores(home) == {"Ann": [first.scores[0]]}


def test_watching_a_computer_first_makes_it_practice(home):
    go(home, challenge(player="hard"), 3)
    assert go(home, challenge())[1] == REPEATED
    assert not scores(home)


@pytest.mark.parametrize("peek", ["computer", "copy", "swap"])
def test_a_first_try_stops_counting_where_it_was_when_its_dice_are_seen(home, peek):
    begun, _ = go(home, challenge(), 20)
    run = Home(home)
    [first] = run.library.listings()
    if peek == "computer":
        go(home, challenge(player="hard"), 30)
    elif peek == "copy":
        play_on(run.library.keep(LiveMatch.scripted(begun.until(20)), IMPORTED), 30)
    live = run.library.resume(first)
    if peek == "swap":
        live.reseat([Seat("hard", "Ann")])
    live.assign(0, Holder.SCRIPT)
    play_on(live)
    run.finish()
    assert run.library.stamp(live).practice
    assert scores(home) == {"Ann": [begun.scores[0]]} != {"Ann": [live.match.scores[0]]}
    assert go(home, challenge(), 1)[1] == REPEATED


def test_a_copy_without_the_code_stands_the_same_and_knows_nothing_to_come(home):
    begun, _ = go(home, challenge(), 20)
    copy = without_code(begun)
    assert (copy.options, copy.state) == ({}, begun.game.view(begun.state, None))


def test_days_go_by_their_codes_whatever_the_clock_said(home, monkeypatch):
    for back, year in [(0, 2031), (1, 1999), (2, 2027), (4, 2027)]:
        clock = datetime(year, 6, 1).astimezone()
        monkeypatch.setattr("worm_race.storage.autosave.now", lambda clock=clock: clock)
        go(home, challenge(str(DAY - timedelta(back))), 1)
    go(home, challenge("2027-01-07", "Bob"), 1)
    go(home, challenge("20270107"), 1)
    days = days_played(Home(home).library.challenges(day_of), "ann")
    assert list(map(len, runs(days))) == [1, 3]
    assert [streak(days, DAY + timedelta(ahead)) for ahead in (-1, 0, 1, 2)] == [3, 3, 3, 0]
    assert streak(set(days) - {DAY - timedelta(4)}, date(1999, 1, 1)) == 3


def test_only_the_files_of_a_code_are_read_for_it(home, monkeypatch):
    for code in ("A", "A-2", "CLOSED"):
        go(home, challenge(code), 1)
    read, library = [], Home(home).library
    monkeypatch.setattr(library, "_listing", read.append)
    library.tries(challenge("A"))
    assert [path.name.split(".", 1)[1] for path in read] == ["A.challenge.json"]
    assert Home(home).library.interrupted().start.options == {"challenge": "CLOSED"}
