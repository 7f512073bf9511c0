"""A race that starts from a position."""

import json
from random import Random

import pytest

from games.faults import BadSetup
from games.match import Match, Seat
from games.players import computer_players
from games.simulation import play_out
from games.worms.course import Course
from games.worms.courses import COURSES, item
from games.worms.position import keys_of, position_of
from tests.helpers import WORMS, finished, legal, saving, submit
from worm_race.storage.home import Home
from worm_race.words.faults import explain


def worm(x, y, headings=(0,) * 6, **keys):
    return {"tail": [x, y], "headings": list(headings), **keys}


POSITION = [worm(560, 300), worm(560, 340, (0, 0, 15, 30, 30, 0), barred="7"), worm(500, 420)]


def start(position=POSITION, players=("human",) * 3, **options):
    return Match(WORMS, list(map(Seat, players)), {"position": position, **options}, seed=1)


def test_the_worms_lie_as_written_and_a_bar_holds_in_round_1():
    match = start()
    head, *_, tail = match.state.race.table.worms[0]
    assert (head, tail) == (668 + 300j, 560 + 300j)
    assert legal(match, 2) == ["2 bid 4", "2 bid 5", "2 bid 6", "2 bid X"]


def test_the_gate_needs_no_room():
    course = Course(things=(item("plate", 60 + 350j),)).keys()
    assert len(start(course=course).state.race.table.clutter) == 1


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (worm(560, 319), "Seat 1's worm is too near Seat 2's."),
        (worm(1100, 100), "Seat 2's worm lies off the table."),
        (worm(100, 236), "Seat 2's worm is too near a start post."),
        (worm(650, 350), "Seat 2's worm touches the finish line."),
        (worm(300, 100, (0, 0, 0, 0, 0, 121)), "Seat 2's worm lies on itself."),
        (worm(300, 100, (0,) * 5), "seat 2 has a missing or wrong key: in 'headings', the number"),
        (worm(300, 100, (360,) * 6), "it must be 359 or less"),
        (worm(300, 100, barred=7), "in 'barred', it must be text in quotes"),
        (worm(300, 100, barred="8"), "in 'barred', it can't be '8'"),
        (worm(300, 100, bared="7"), "there is no key 'bared'"),
    ],
)
def test_a_bad_one_is_refused_with_the_seat_and_the_cause(second, said):
    with pytest.raises(BadSetup) as refused:
        start([POSITION[0], second, POSITION[2]])
    assert said in explain(refused.value)


@pytest.mark.parametrize("player", computer_players(WORMS)[1:])
def test_every_computer_player_races_from_one(player):
    play_out(match := start(players=[player, "easy", "easy"]))
    assert match.outcome.winners


def test_the_worms_of_any_moment_can_be_written_down():
    match = finished("worms", ["easy"] * 5)
    for played in Random(1).sample(match.history, 30):
        race = played.before.race
        position = position_of(race.table.worms, race.barred)
        assert sum((one.worm for one in position), ()) == pytest.approx(
            sum(race.table.worms, ()), abs=1e-3
        )
        assert [one.get("barred") for one in keys_of(position)] == [
            face and str(face) for face in race.barred
        ]


def test_such_a_match_is_practice_and_so_is_its_rematch(home):
    kept = Home(home)
    live = submit(saving(kept, start()), "1 bid 4")
    submit(kept.library.keep(live.rematch(["red", "blue", "green"])), "1 bid 4")
    kept.finish()
    assert [one.stamp.practice for one in Home(home).library.listings()] == ["position"] * 2


def test_the_commands_take_one_from_a_file(run, tmp_path):
    (file := tmp_path / "position.json").write_text(json.dumps(POSITION), encoding="utf-16")

    def simulate(seats="easy,easy,hard", *more):
        flags = ["--games", 1, "--seed", 1, "--out", tmp_path, "--option", f"position={file}"]
        return run("simulate", "worms", "--seats", seats, *flags, *more)

    assert simulate("easy,easy,hard", "--option", "course=sprint")[0] == 0
    played = tmp_path / "worms-1-0001.json"
    options = json.loads(played.read_text())["options"]
    assert options == {"course": COURSES["sprint"].keys(), "position": POSITION}
    assert run("check", played)[0] == run("render", played, "--out", tmp_path / "a.png")[0] == 0
    status, _, error = simulate("easy,easy,easy,easy")
    assert (status, "has 3 worms, and the match 4 seats" in error) == (2, True)
    file.write_text(json.dumps([POSITION[0], worm(1100, 100), POSITION[2]]))
    assert simulate()[::2] == (1, f"worm-race: {file}: Seat 2's worm lies off the table.\n")
    file.unlink()
    assert simulate()[::2] == (1, f"worm-race: {file}: There is no such file or folder.\n")
