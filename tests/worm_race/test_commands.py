import json
import os
import subprocess
import sys

import pygame
import pytest

from games import matchfile
from games.catalogue import CLASSES, GAMES
from games.match import Match, Seat
from tests.helpers import CASES, ROOT, VERDICTS
from worm_race import __version__
from worm_race.cli import main

WHOLE = str(CASES / "worms-whole-3-seats-1.json")
BAD = str(CASES / "worms-refused-touches-another-worm-1.json")
SIMULATE = ["simulate", "worms", "--seats", "easy,easy,easy", "--games"]


def spawn(*arguments, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "PYGAME_HIDE_SUPPORT_PROMPT")
    env = {k: v for k, v in os.environ.items() if k not in unset and not k.startswith("SDL_")}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=env | environment, capture_output=True, text=True, timeout=120
    )


def match_file(folder, **keys):
    path = folder / "André Игры.json"
    file = {
        "format": "worm-race-match",
        "version": 1,
        "game": "worms",
        "seats": [{}] * 3,
        "moves": [],
    }
    path.write_text(json.dumps(file | keys))
    return path


def test_every_case_has_a_verdict():
    assert sorted(v["file"] for v in VERDICTS) == sorted(p.name for p in CASES.glob("*.json"))


@pytest.mark.parametrize("expected", VERDICTS, ids=lambda verdict: verdict["file"])
def test_case(run, monkeypatch, expected):
    monkeypatch.chdir(CASES)
    status, out, _ = run("check", expected["file"], "--json")
    verdict = json.loads(out)
    assert bool(verdict.pop("error", None)) != expected["ok"]
    assert (verdict, status) == (expected, 0 if expected["ok"] else 1)


def test_check_goes_on_after_a_bad_or_missing_file(run, tmp_path):
    status, out, _ = run("check", "--json", "missing.json", tmp_path, BAD, WHOLE)
    assert (status, [json.loads(line)["ok"] for line in out.splitlines()]) == (
        1,
        [False] * 3 + [True],
    )


def test_check_says_it_in_words(run):
    first, second = run("check", WHOLE, BAD)[1].splitlines()
    assert "Won by Seat 3" in first
    assert "Move 4, '" in second
    assert second.endswith("'s worm.")


def test_names_are_only_text(run, tmp_path):
    name = "{0}%s\x1b[2J\ud800\n"
    path = match_file(tmp_path, seats=[{"name": name}, {}, {}], moves=["1 bid 4", "1 bid 4"])
    assert run("check", path)[1].endswith("{0}%s?[2J? has already bid.\n")


def test_a_terminal_that_lacks_a_letter_still_gets_the_verdict(tmp_path):
    done = spawn("main.py", "check", match_file(tmp_path), PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "OK" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "dance"),
        ("--lang de", "de"),
        ("check", "FILE"),
        ("play chess", "chess"),
        ("play worms --seats human,easy", "3 to 5"),
        ("play worms --seats human,easy,wizard", "wizard"),
        ("play worms --option speed=2", "speed"),
        ("play bugs --option cards=3", "2, 4"),
        ("play worms --option speed", "KEY=VALUE"),
        ("play worms --seed -1", "--seed"),
        (f"play worms --seed {2**53}", "--seed"),
        ("simulate worms --seats human,easy,easy --games 1", "human"),
        ("simulate worms --seats easy,easy,easy --games 0", "--games"),
        ("simulate worms --seats easy,easy,easy --games 1 --jobs 0", "--jobs"),
        ("render FILE --out x.png --size 5x5", "--size"),
        ("render FILE --out x.png --size big", "--size"),
        ("render FILE --out x.png --move 9999", "--move"),
    ],
)
def test_bad_usage_gets_one_message_and_status_2(run, arguments, cause):
    status, out, err = run(*(WHOLE if word == "FILE" else word for word in arguments.split()))
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_what_cannot_be_read_or_written_gets_one_message_and_status_1(run, tmp_path):
    for arguments in [
        ["render", BAD, "--out", tmp_path / "x.png"],
        ["render", "missing.json", "--out", tmp_path / "x.png"],
        ["render", WHOLE, "--out", tmp_path / "no" / "x.png"],
        [*SIMULATE, 1, "--out", match_file(tmp_path)],
    ]:
        status, out, err = run(*arguments)
        assert (status, out, len(err.splitlines())) == (1, "", 1)


@pytest.mark.parametrize("command", [[], ["play"], ["check"], ["simulate"], ["render"]])
def test_help_version_and_lang_work_everywhere(capsys, command):
    for flag, answer in [("--help", "запуск: worm-race"), ("--version", __version__)]:
        with pytest.raises(SystemExit) as exited:
            main([*command, "--lang", "ru", flag])
        assert exited.value.code == 0
        assert answer in capsys.readouterr().out


def test_simulate_gives_the_same_games_whatever_the_jobs(run, tmp_path):
    one, two = (
        json.loads(run(*SIMULATE, 4, "--seed", 9, "--jobs", n, "--out", tmp_path / n, "--json")[1])
        for n in "12"
    )
    files = [[path.read_bytes() for path in sorted((tmp_path / n).iterdir())] for n in "12"]
    assert (one, files[0]) == (two, files[1])
    assert len(set(files[0])) == one["games"] == 4
    verdicts = run("check", "--json", *(tmp_path / "1").iterdir())[1].splitlines()
    winners = [json.loads(line)["winners"] for line in verdicts]
    assert one["wins"] == [winners.count([seat]) for seat in (1, 2, 3)]


def test_simulate_splits_a_shared_win(run, monkeypatch):
    from games.worms import rules
    from games.worms.game import WormRace
    from games.worms.moves import Bid, Face

    monkeypatch.setattr(WormRace, "players", {"easy": lambda view, rng: [Bid(view.seat, Face.X)]})
    monkeypatch.setattr(rules, "LAST_ROUND", 2)
    assert json.loads(run(*SIMULATE, 6, "--json")[1])["wins"] == [2, 2, 2]


def test_simulate_prints_a_table_with_intervals(run):
    status, out, err = run(
        "simulate", "worms", "--seats", "random,easy,random", "--games", 2, "--seed", 1
    )
    assert (status, err) == (0, "")
    assert out.splitlines()[3].split() == ["2", "easy", "2", "100.0%", "34.2%", "-", "100.0%"]


def test_a_game_played_alone_is_not_called_a_win(run, tmp_path):
    table = run("simulate", "dice", "--seats", "easy", "--games", 1, "--out", tmp_path / "out")[1]
    assert table.splitlines()[1].split() == ["Seat", "Player", "Mean", "score", "95%", "interval"]
    assert "OK. Finished in" in run("check", *(tmp_path / "out").iterdir())[1]


def test_an_option_reaches_the_file_as_a_number(run, tmp_path):
    run(
        "simulate",
        "bugs",
        "--seats",
        "easy,easy",
        "--games",
        1,
        "--option",
        "cards=4",
        "--out",
        tmp_path,
    )
    assert json.loads(next(tmp_path.iterdir()).read_text())["options"] == {"cards": 4}


def test_simulate_gives_mean_scores_for_dice(run, tmp_path):
    command = ["simulate", "dice", "--seats", "easy,random", "--games", 5, "--seed", 1]
    report = json.loads(run(*command, "--out", tmp_path, "--json")[1])
    verdicts = run("check", "--json", *tmp_path.iterdir())[1].splitlines()
    scores = zip(*(json.loads(line)["scores"] for line in verdicts), strict=True)
    assert report["mean_scores"] == [sum(seat) / 5 for seat in scores]
    assert f"{report['mean_scores'][0]:.1f}" in run(*command)[1]


@pytest.mark.parametrize(
    "case", ["worms-whole-3-seats-1.json", "dice-whole-2-seats-1.json", "bugs-whole-2-seats-1.json"]
)
def test_render_draws_the_move_and_the_size_asked_for(run, tmp_path, case):
    pictures = []
    for move in ([], ["--move", 0], ["--move", 20]):
        assert (
            run("render", CASES / case, "--out", tmp_path / "x.png", "--size", "640x400", *move)[0]
            == 0
        )
        assert pygame.image.load(tmp_path / "x.png").size == (640, 400)
        pictures.append((tmp_path / "x.png").read_bytes())
    assert len(set(pictures)) == 3


def test_render_keeps_a_secret_bid_and_makes_no_computer_move(run, tmp_path):
    pictures = set()
    for face, seed in [("4", 1), ("X", 2)]:
        path = match_file(
            tmp_path, seats=[{"player": "easy"}] * 3, seed=seed, moves=[f"2 bid {face}"]
        )
        run("render", path, "--out", tmp_path / "x.png", "--size", "640x400")
        pictures.add((tmp_path / "x.png").read_bytes())
    assert len(pictures) == 1


def test_render_does_not_overwrite_its_match(run, tmp_path):
    path = match_file(tmp_path)
    assert run("render", path, "--out", path)[0] == 2
    assert json.loads(path.read_text())["moves"] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the display be taken away")
@pytest.mark.parametrize("start", [["main.py"], ["-m", "worm_race", "play", "worms"]])
def test_with_no_display_it_says_so_and_names_what_works(start, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    done = spawn(*start)
    assert (home / "settings.json").exists()  # nobody could have been told that it was set aside
    assert (done.returncode, done.stdout) == (1, "")
    [message] = done.stderr.splitlines()
    assert all(word in message for word in ("no display", "check", "simulate", "render"))


def test_commands_that_do_not_draw_do_not_import_pygame():
    script = f"from worm_race.cli import main; import sys; main(['check', {WHOLE!r}]); "
    assert spawn("-c", script + "sys.exit('pygame' in sys.modules)").returncode == 0


def test_a_missing_library_is_named():
    done = spawn("-S", "main.py", "--version")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "is not installed" in done.stderr


def test_plain_pygame_gets_the_repair(run, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    status, _, err = run()
    assert status == 1
    assert "pip install pygame-ce" in err


def test_a_game_without_hints_or_demos_says_so(run, tmp_path, monkeypatch):
    monkeypatch.setitem(CLASSES, "coin", "tests.games.coin:Coin")
    (file := tmp_path / "coin.json").write_bytes(matchfile.encode(Match(GAMES["coin"], [Seat()])))
    assert run("hint", file, "--seat", 1) == (1, "", "worm-race: This game has no hints.\n")
    assert run("demo", "coin") == (1, "", "worm-race: This game has no demos.\n")


def test_head_starts_are_typed_as_a_list(run, tmp_path):
    seats = ["--seats", "easy,easy", "--games", 1, "--jobs", 1, "--out", tmp_path]
    assert run("simulate", "bugs", *seats, "--option", "head_start=0, 2")[0] == 0
    assert json.loads(next(tmp_path.glob("*.json")).read_text())["options"] == {
        "head_start": [0, 2]
    }


@pytest.mark.parametrize(
    ("sizes", "cause"),
    [("0,x,0", "'x'"), ("0,4,0", "0 to 3"), ("0,1", "3, not 2"), ("0,3,0", "Seat 2's worm")],
)
def test_a_bad_head_start_is_bad_usage(run, sizes, cause):
    options = ["--option", f"head_start={sizes}", "--option", "course=slalom"]
    status, _, err = run("simulate", "worms", "--seats", "easy,easy,easy", "--games", 1, *options)
    assert (status, cause in err) == (2, True)
