"""The commands among pipes, wildcards, signals and full disks."""

import errno
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

import psutil
import pytest

from tests.helpers import CASES, ROOT

WHOLE = CASES / "dice-whole-2-seats-1.json"
PROGRAM = [sys.executable, str(ROOT / "main.py")]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links or descriptors")


@pytest.mark.parametrize(
    "command",
    [
        ["simulate", "dice", "--seats", "random", "--games", 1, "--seed", 1, "--out", "."],
        ["render", WHOLE, "--size", "200x200", "--out", "x.png"],
        ["demo", "dice", "turn", "--export", "."],
    ],
    ids=lambda command: command[0],
)
def test_a_full_disk_leaves_the_earlier_file(run, tmp_path, monkeypatch, command):
    def full(file):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("worm_race.screens.demos.export.gif", lambda demo: b"a film")
    assert run(*command)[0] == 0
    [path] = tmp_path.iterdir()
    path.write_bytes(b"the earlier one")
    monkeypatch.setattr(os, "fsync", full)
    status, _, error = run(*command)
    assert (status, "The disk is full." in error) == (1, True)
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"the earlier one"]


@posix
def test_a_picture_goes_through_a_link_or_a_pipe_and_keeps_its_mode(run, tmp_path):
    picture, link, pipe, piped = tmp_path / "x.png", tmp_path / "link", tmp_path / "pipe", []
    picture.touch(0o600)
    link.symlink_to(picture)
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: piped.append(pipe.read_bytes()), daemon=True)
    reader.start()
    for out in (link, pipe):
        assert run("render", WHOLE, "--size", "200x200", "--out", out)[0] == 0
    reader.join(10)
    assert (link.is_symlink(), stat.S_IMODE(picture.stat().st_mode)) == (True, 0o600)
    assert piped == [picture.read_bytes()]


def test_wildcards_are_expanded_where_the_shell_has_not(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.json", "a[1].json"):
        shutil.copy(WHOLE, name)
    status, out, _ = run("check", "--json", "*.json", "a[1].js?n", "*.txt")
    verdicts = [(one["file"], one["ok"]) for one in map(json.loads, out.splitlines())]
    found = [("a[1].json", True), ("b.json", True), ("a[1].json", True), ("*.txt", False)]
    assert (status, verdicts, "no such file" in out) == (1, found, True)
    assert run("render", "b*", "--size", "200x200", "--out", "x.png")[0] == 0
    assert "more than one file" in run("hint", "*.json", "--seat", 1)[2]


def test_a_pipe_gets_utf_8_whatever_the_systems_encoding():
    old = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    command = [*PROGRAM, "check", "--lang", "ru", WHOLE]
    assert "ход" in subprocess.check_output(command, env=os.environ | old).decode()


@posix
@pytest.mark.parametrize("closing", ["2>&-", "2>&- <&-", "2>/dev/full"])
def test_with_standard_error_gone_the_output_stays_clean(closing):
    if "full" in closing and not os.path.exists("/dev/full"):  # noqa: PTH110
        pytest.skip("needs /dev/full")
    command = [
        "sh",
        "-c",
        f'"$@" {closing}',
        "sh",
        *PROGRAM,
        "hint",
        WHOLE,
        "--seat",
        "9",
        "--json",
    ]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")


def test_a_reader_that_has_gone_is_not_complained_of():
    command = [*PROGRAM, "check", WHOLE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 1)


NAMES_ITS_WORKERS = """
import os, signal, sys
from multiprocessing.process import BaseProcess
from worm_race.cli import main

def start_and_name(process, start=BaseProcess.start):
    start(process)
    print(process.pid, flush=True)

signal.signal(signal.SIGINT, signal.default_int_handler)  # as at a terminal
os.cpu_count = lambda: 2
BaseProcess.start = start_and_name
sys.exit(main("simulate worms --seats hard,hard,hard --games 2000 --jobs 2".split()))
"""


@contextmanager
def simulating(seconds):
    """An hour's games, once its two workers have each worked that long."""
    command = [sys.executable, "-c", NAMES_ITS_WORKERS]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as program:
        try:
            workers = [psutil.Process(int(program.stdout.readline())) for _ in range(2)]
            while min(sum(one.cpu_times()[:2]) for one in workers) < seconds:
                assert not psutil.wait_procs(workers, timeout=0.1)[0], "a worker has ended"
            yield program, workers
        finally:
            program.kill()


@posix
@pytest.mark.parametrize("seconds", [0, 1.5], ids=["while they load", "while they play"])
def test_ctrl_c_ends_the_workers_without_waiting_for_their_games(seconds):
    with simulating(seconds) as (program, workers):
        os.killpg(program.pid, signal.SIGINT)
        assert (*program.communicate(timeout=10), program.returncode) == (b"", b"", 130)
        assert not psutil.wait_procs(workers, timeout=10)[1]


def test_a_worker_that_is_killed_gives_one_line():
    with simulating(1.5) as (program, workers):
        workers[-1].kill()
        out, error = program.communicate(timeout=30)
        assert (out, len(error.splitlines()), program.returncode) == (b"", 1, 1)
        assert b"ended from outside" in error


@posix
def test_a_picture_goes_to_standard_output_whatever_that_is():
    with tempfile.TemporaryFile() as output:
        command = [*PROGRAM, "render", WHOLE, "--size", "200x200", "--out", "/dev/stdout"]
        subprocess.run(command, stdout=output, check=True)
        output.seek(0)
        assert output.read(4) == b"\x89PNG"
