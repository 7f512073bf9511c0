import json

import pytest

from games import matchfile
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from tests.helpers import ROOT, bid, finished, play, race


@pytest.fixture
def reviewed(run, tmp_path):
    def reviewed(match):
        (file := tmp_path / "match.json").write_bytes(matchfile.encode(match))
        status, out, _errors = run("review", file, "--json")
        assert status == 0
        return json.loads(out)

    return reviewed


def dice(*moves):
    return play(Match(GAMES["dice"], [Seat()]), *moves)


@pytest.mark.parametrize("seats", [1, 3])
def test_luck_and_mistakes_add_up_to_the_final_score(seats, reviewed):
    match = finished("dice", ["easy"] * seats)
    found = reviewed(match)
    assert len(found["rounds"]) == match.round
    for first, seat, score in zip(found["rounds"][0], found["seats"], match.scores, strict=True):
        assert seat["lost"] > 50
        assert first + seat["luck"] - seat["lost"] == pytest.approx(score, abs=1e-4)


def test_hard_loses_nothing_to_its_decisions(reviewed):
    play_out(match := Match(GAMES["dice"], [Seat("hard")], seed=2))
    assert reviewed(match)["seats"][0]["lost"] < 0.01


def test_a_roll_changes_only_luck_and_a_decision_only_what_is_lost(reviewed):
    roll = "roll Y1 B2 G3 O4 P5 W6"
    rolled, greedy, better = (
        reviewed(match)["seats"][0]
        for match in (dice(roll), dice(roll, "1 take W orange"), dice("roll Y1 B1 G1 O1 P1 W1"))
    )
    assert rolled["lost"] == better["lost"] == 0 < greedy["lost"]
    assert greedy["luck"] == pytest.approx(rolled["luck"], abs=1e-4)
    assert rolled["luck"] != better["luck"]


def test_a_rivals_bid_is_luck(reviewed):
    cancelled, alone = (reviewed(bid(race(), faces))["seats"][0] for faces in ("774", "744"))
    assert cancelled["lost"] == alone["lost"]
    assert cancelled["luck"] < 0 < alone["luck"]


@pytest.mark.parametrize("game", ["worms", "bugs"])
def test_a_race_has_chances_for_each_round(game, reviewed):
    found = reviewed(match := finished(game))
    assert len(found["rounds"]) == match.round
    assert [sum(one) for one in found["rounds"]] == pytest.approx([1] * match.round, abs=1e-4)
    assert len(found["seats"]) == len(match.seats)


@pytest.mark.parametrize(
    ("game", "secrets"),
    [("worms", ["1 bid 4", "1 bid 7"]), ("bugs", ["deal 1 FL+FR ML+MR", "deal 1 HL+HR FL+ML"])],
)
def test_a_secret_that_is_still_in_play_changes_nothing(game, secrets, reviewed):
    one, other = (reviewed(play(Match(GAMES[game], [Seat()] * 3), own)) for own in secrets)
    assert one == other


def test_it_goes_on_after_a_bad_file_and_reports_it_as_check_does(run):
    cases = ROOT / "tests/cases"
    files = [cases / "dice-refused-illegal-take-1.json", "missing.json"]
    status, out, _errors = run("review", *files, cases / "dice-best-known-334-1.json", "--json")
    *bad, good = out.splitlines()
    assert (status, bad) == (1, run("check", *files, "--json")[1].splitlines())
    assert json.loads(good)["ok"]


def test_people_get_a_line_for_each_seat(run):
    out = run("review", ROOT / "tests/cases/dice-best-known-334-1.json")[1]
    assert "Expected final score" in out
    assert out.splitlines()[1].endswith("and now 334")
