"""What the records make of saved matches."""

from datetime import timedelta
from itertools import count

import pytest

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.worms.courses import COURSES
from tests.helpers import VERSION_1, play_on, saving
from worm_race.storage.files import store
from worm_race.storage.home import Home
from worm_race.storage.records import personal_bests
from worm_race.storage.stamp import Stamp, now, stamped

_NUMBERS = count()


def seats_of(names):
    return [Seat(name) if name in GAMES["dice"].players else Seat(name=name) for name in names]


def saved(folder, game, names, options=None, **stamp):
    """A file whose stamp alone tells the result. Each is later than the last."""
    match, number = Match(GAMES[game], seats_of(names), options), next(_NUMBERS)
    stamp = Stamp(date=now() - timedelta(days=9, minutes=-number), **{"winners": (1,), **stamp})
    store(folder / "matches" / f"{number}.json", matchfile.encode(stamped(match, stamp)))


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
