"""The option that fixes the dice."""

import json
import pickle
from argparse import Namespace
from hashlib import sha256
from random import Random

import pytest

from games import matchfile, review
from games.catalogue import GAMES
from games.challenge import Why
from games.contract import CHANCE
from games.dice.challenge import Why as Rolls
from games.faults import BadSetup
from games.live import LiveMatch
from games.match import Match, Seat
from games.players import computer_players, move_job
from games.simulation import play_out
from tests.helpers import play, refusal, written
from worm_race.commands.values import new_match

DICE = GAMES["dice"]
CODE = "SECRET-42"


def challenge(code=CODE, player="human", seed=1):
    return Match(DICE, [Seat(player)], {"challenge": code}, seed)


def played(code=CODE, player="easy", seed=1):
    play_out(match := challenge(code, player, seed))
    return match


def test_the_first_roll_of_a_day():
    assert written(played("2027-01-01"))[0] == "roll Y4 B6 G1 O6 P1 W1"


def test_everyone_meets_the_same_dice_whatever_they_choose():
    seen, rerolled = {}, 0
    for seed in range(12):
        spent = 0
        for move, before, *_ in played(player="random", seed=seed).history:
            if move.seat != CHANCE:
                spent = spent + 1 if str(move) == "1 reroll" else 0
                continue
            rerolled += spent
            for die, pips in move.faces:
                place = before.round, before.passive, before.rolls, spent, die
                assert seen.setdefault(place, pips) == pips
    assert rerolled
    assert set(seen.values()) == set(range(1, 7))


def test_a_code_is_read_in_capitals_without_its_spaces():
    assert played(" secret-42\n").moves == played().moves != played("SECRET-43").moves


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (42, Why.CODE_NOT_TEXT),
        (None, Why.CODE_NOT_TEXT),
        ("  ", Why.CODE_LENGTH),
        ("A" * 33, Why.CODE_LENGTH),
        ("A B", Why.CODE_LETTER),
        ("straße", Why.CODE_LETTER),  # whose capitals are ASCII
        ("٣", Why.CODE_LETTER),
    ],
)
def test_a_bad_code_is_refused(code, why):
    with pytest.raises(BadSetup) as refused:
        challenge(code)
    assert refused.value.why is why


def test_an_active_roll_may_be_written_in_any_order_but_not_with_other_pips():
    match = challenge("2027-01-01")
    assert refusal(match, "roll Y5 B6 G1 O6 P1 W1") is Rolls.ANOTHER_ROLL
    assert play(match, "roll W1 P1 O6 G1 B6 Y4").state.pips == (4, 6, 1, 6, 1, 1)


def test_a_view_is_that_of_the_same_game_without_a_code():
    match, plain = played(), Match(DICE, [Seat()])
    for one in match.history:
        plain.play(one.move)
        for seat in (None, 0):
            view = DICE.view(one.after, seat)
            assert view == DICE.sample_state(view, Random(0)) == plain.state


def test_no_job_of_a_player_a_hint_or_a_review_holds_the_code():
    match = played().until(10)
    match = match.until(max(n for n in range(10) if match.until(n).actors == (0,)))
    live = LiveMatch(match)
    jobs = [live.hint_job(live.draft(0)), review.weighing(match, 0, [])]
    jobs += [*review.decisions(match, 0), *review.standings(match, match.stops())]
    for player in computer_players(DICE):
        match.seats = (Seat(player),)
        jobs.append(move_job(match, 0))
    assert not any(CODE.encode() in pickle.dumps(job) for job in jobs)
    assert CODE.encode() in pickle.dumps(move_job(match, CHANCE))


def test_the_moves_of_a_running_challenge_are_no_secret(run, tmp_path):
    match = played()
    match = match.until(next(n for n in range(5, 99) if match.until(n).actors == (0,)))
    assert match.last_without_secrets() == len(match.history)
    (file := tmp_path / "a.json").write_bytes(matchfile.encode(match))
    assert json.loads(run("review", file, "--json")[1])["seats"][0]["luck"]
    assert run("hint", file, "--seat", 1)[0] == run("check", file)[0] == 0
    assert run("render", file, "--out", tmp_path / "a.png", "--size", "320x200")[0] == 0


@pytest.mark.parametrize("code", ["007", "abc-d"])
def test_a_code_is_text_on_the_command_line(run, tmp_path, code):
    options = ["--games", 1, "--out", tmp_path, "--option", f"challenge={code}"]
    assert run("simulate", "dice", "--seats", "easy", *options)[0] == 0
    [file] = tmp_path.glob("*.json")
    assert matchfile.read(file).replay().moves[0] == played(code).moves[0]


def test_play_seats_one_person_for_a_code():
    args = Namespace(game="dice", seats=None, seed=None, option=[("challenge", "2027")])
    assert new_match(args, people=True).seats == (Seat(),)


def test_the_command_line_names_the_letter_that_a_code_cannot_have(run):
    status, _out, error = run("play", "dice", "--option", "challenge=ABС")
    assert status == 2
    assert "'С' (U+0421)" in error


@pytest.mark.parametrize(("seats", "digest"), [(1, "c39d2c116889c444"), (3, "d9bfadc5d599fc9f")])
def test_a_seed_rolls_as_it_did_before_there_were_challenges(seats, digest):
    play_out(match := Match(DICE, [Seat("random")] * seats, seed=7))
    assert sha256("\n".join(written(match)).encode()).hexdigest().startswith(digest)
