"""What the records make of saved matches."""

import pytest

from games import matchfile
from games.catalogue import GAMES
from games.match import Match
from games.worms.courses import COURSES
from tests.helpers import VERSION_1, play_on, saving
from tests.worm_race.family import save_a_cup, saved, seats_of
from worm_race.storage.home import Home
from worm_race.storage.records import personal_bests, records, trophies


def played(folder, game, names, options=None, practice=""):
    home = Home(folder)
    live = saving(home, Match(GAMES[game], seats_of(names), options, seed=1), practice)
    play_on(live)
    bests = personal_bests(home.library, live.match)
    home.finish()
    return live.match, bests


def test_a_score_is_a_best_only_if_it_beats_one_with_as_many_seats(tmp_path):
    saved(tmp_path, "dice", ["Ann", "Cy"], scores=(50, 40))
    saved(tmp_path, "dice", ["ann"], scores=(999,))
    saved(tmp_path, "dice", ["Ann", "Bo"], scores=(999, 1), practice="seeded")
    saved(tmp_path, "dice", ["Ann", "Bo"], {"head_start": [0, 1]}, scores=(999, 1))
    match, bests = played(tmp_path, "dice", ["ANN", "Bo"])
    assert bests == [(0, True, match.scores[0], 50)]
    assert played(tmp_path, "dice", ["Ann", "Bo"])[1] == []  # the same again


@pytest.mark.parametrize(
    ("options", "practice", "is_best"),
    [
        ({}, "", True),
        ({"course": COURSES["classic"].keys()}, "", True),
        ({"course": COURSES["sprint"].keys()}, "", False),
        ({"head_start": [0, 0, 1]}, "", False),
        ({}, "seeded", False),
    ],
)
def test_a_quicker_win_on_the_same_course_is_a_best(tmp_path, options, practice, is_best):
    saved(tmp_path, "worms", "ABC", winners=(1, 2, 3), round=40)
    match, bests = played(tmp_path, "worms", "ABC", options, practice)
    assert bests == [(match.outcome.winners[0], False, match.round, 40)] * is_best


def test_the_rounds_of_a_race_of_the_first_release_are_counted_as_a_replay_would():
    library = Home(VERSION_1).library
    races = [one for one in library.listings() if one.stamp.winners and not one.stamp.scores]
    assert len(races) == 2
    assert [one.stamp.round for one in races] == [library.load(one).round for one in races]


def test_the_finish_reads_no_file_that_play_had_time_to_read(tmp_path, monkeypatch):
    for _ in range(9):
        saved(tmp_path, "dice", "A", scores=(5,))
    home = Home(tmp_path)
    live = saving(home, Match(GAMES["dice"], seats_of("A"), seed=1))
    for _ in range(5):
        home.update(0)
    play_on(live)
    read, decode = [], matchfile.decode
    monkeypatch.setattr(matchfile, "decode", lambda data: read.append(data) or decode(data))
    assert personal_bests(home.library, live.match)
    assert len(read) == 1  # its own


def found(folder):
    return {one.name: one for one in records(Home(folder).library.listings())}


def test_head_to_head_goes_by_places_and_in_older_files_by_what_they_tell(tmp_path):
    saved(tmp_path, "worms", "ABC", winners=(3,), places=(3, 2, 1))
    saved(tmp_path, "worms", "ABC", winners=(3,))  # A and B are level
    saved(tmp_path, "dice", "ABC", winners=(3,), scores=(20, 10, 30))
    saved(tmp_path, "bugs", "AB", winners=(1, 2), places=(1, 1))
    a, b, c = map(found(tmp_path).get, "ABC")
    assert (a.met["b"], a.ahead_of["b"], b.ahead_of["a"], c.ahead_of["a"]) == (4, 1, 1, 3)
    assert list(found(tmp_path)) == ["C", "A", "B"]


def test_a_level_is_beaten_by_a_win_that_it_does_not_share(tmp_path):
    saved(tmp_path, "worms", ["A", "easy", "hard"], winners=(1, 3))
    saved(tmp_path, "bugs", ["A", "easy", "medium"], winners=(3,), places=(2, 3, 1))
    saved(tmp_path, "bugs", ["A", "hard"], practice="seeded")
    assert found(tmp_path)["A"].levels == {("worms", "easy")}


def test_a_head_start_wins_but_sets_no_best_and_each_contest_has_its_own(tmp_path):
    saved(tmp_path, "bugs", "AB", {"head_start": [0, 1]}, round=2)
    for options, round in [({}, 15), ({"levels": 9}, 14), ({}, 16), ({"levels": 6}, 9)]:
        saved(tmp_path, "bugs", "AB", options, round=round)
    saved(tmp_path, "worms", "ABC", {"course": {"name": "surprise"}}, round=3)
    a, b, _c = map(found(tmp_path).get, "ABC")
    assert (a.wins.total(), [one.value for one in a.bests.values()], b.bests) == (6, [14, 9], {})


def test_a_trophy_is_for_a_finished_cup_that_counts(tmp_path):
    save_a_cup(tmp_path, "won", "ABC")
    save_a_cup(tmp_path, "by a computer", ["A", "B", "easy"])
    save_a_cup(tmp_path, "unfinished", "ABC", stages=2)
    save_a_cup(tmp_path, "swapped", "ABC", practice="swapped")
    won = trophies(Home(tmp_path).library.listings())
    assert [(one.cup.plan.id, one.key) for one in won] == [("won", "c")]
