"""Nobody gets in who was not asked, and nobody holds the others up."""

import json
import math
import os
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
import websocket

from tests.helpers import ROOT, written
from tests.worm_race.phones.clients import ADDRESS, PATIENCE, Socket, connected, web_socket
from worm_race.phones import server as limits
from worm_race.phones.link import FINAL

POLICY_VIOLATION, TOO_BIG = 1008, 1009


@pytest.fixture
def match(table, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESS_SECONDS", 0.01)
    return table.play("dice", ["human", "human"])


def get(url, path="", method="GET", **headers):
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE)) as connection:
        connection.request(method, parts.path + path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def listening():
    own = psutil.Process().net_connections("tcp")
    return [f"{one.laddr.ip}:{one.laddr.port}" for one in own if one.status == psutil.CONN_LISTEN]


@pytest.mark.skipif(sys.platform == "win32", reason="Wine does not list a process's sockets")
def test_it_listens_only_once_it_is_asked_and_on_one_address(table):
    before = listening()
    table.play("dice", ["human"])
    assert (before, listening()) == ([], [table.server.host])


def test_it_stops_when_phones_are_put_away(table, match):
    phone = Socket(table).sit(1)
    table.click("put away")
    with pytest.raises(ConnectionRefusedError):
        connected(phone.url)
    assert table.screen.live.people == [0, 1]
    assert (phone.read().closed_with, "put away" in phone.text) == (FINAL, True)


def test_the_flag_prints_the_join_address_alone_and_at_once():
    command = [sys.executable, "main.py", "play", "bugs", "--phones", ADDRESS]
    quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        command, cwd=ROOT, env=quiet, stdout=subprocess.PIPE, text=True
    ) as program:
        try:
            url = program.stdout.readline().removesuffix("\n")
            assert get(url)[0] == 200
        finally:
            program.terminate()


def test_the_secret_is_fresh_and_long(table, match):
    first = table.server.url.rpartition("/")[2]
    table.party.start(ADDRESS)
    assert first != table.server.url.rpartition("/")[2]
    assert len(first) * math.log2(len(set(limits.LETTERS))) >= 40


@pytest.mark.parametrize("guess", ["", "x", "aaaaaaaaa", "aaaaaaaaa/page.js", "%ff%00", "page.js"])
def test_a_wrong_guess_gets_404(table, match, guess):
    status, _headers, page = get(f"http://{table.server.host}/", guess)
    assert (status, b"Scan the code" in page, b"<script" in page) == (404, True, False)
    assert not table.server.visited


def test_a_wrong_guess_is_kept_waiting_while_others_are_served(table, match, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESS_SECONDS", 3600)
    with connected(table.server.url) as guesser:
        guesser.sendall(f"GET /guess HTTP/1.1\r\nHost: {table.server.host}\r\n\r\n".encode())
        assert get(table.server.url.upper().replace("HTTP", "http"))[0] == 200
        guesser.setblocking(False)
        with pytest.raises(BlockingIOError):
            guesser.recv(1)


def test_host_and_origin_are_checked(table, match):
    url, port = table.server.url, urlsplit(table.server.url).port
    assert get(url, Host=f"elsewhere.example:{port}")[0] == 403
    assert get(url, Origin="http://elsewhere.example")[0] == 403
    assert get(url, method="POST")[0] == 405
    for origin in [
        {"origin": "http://elsewhere.example"},
        {"origin": "null"},
        {"suppress_origin": True},
    ]:
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            web_socket(url, **origin)


def test_the_policy_is_strict_and_each_phone_gets_a_token_of_its_own(table, match):
    (_, headers, _), (_, others, _) = get(table.server.url), get(table.server.url)
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not [word for word in ("unsafe", "*", "data:") if word in policy]
    assert headers["Set-Cookie"] != others["Set-Cookie"]
    assert "HttpOnly" in headers["Set-Cookie"]


@pytest.mark.parametrize(
    "path",
    [
        "/../../pyproject.toml",
        "/pictures/../palette.py",
        "/pictures/%2e%2e/palette.py",
        "/..%5c..%5cserver.py",
        "/pictures/",
        "/page.html",
        f"/{ROOT.as_posix()}/README.md".replace(" ", "%20"),
    ],
    ids=range(7),
)
def test_no_path_leaves_the_pages_own_files(table, match, path):
    assert get(table.server.url, "/pictures/sheets/wolf.png")[0] == 200
    assert get(table.server.url, path)[::2] == (404, b"")


def test_a_token_plays_its_own_seat_only(table, match):
    ana, ben, stranger = Socket(table).sit(1), Socket(table).sit(2), Socket(table)
    table.until(lambda: "roll" in ana.buttons, 0.1)
    for phone in (ben, stranger):
        for do in ("roll", "seat 1", "drop"):
            phone.send(do, seat=0)
        phone.settle()
    assert (written(match), "roll" in ana.buttons) == ([], True)


def test_a_removed_phone_needs_the_new_code_and_the_others_do_not(table, match):
    ana, ben = Socket(table).sit(1), Socket(table).sit(2)
    table.click("menu", "phones", "remove 1")
    table.until(lambda: ana.read().closed_with == FINAL)
    assert get(ana.url, Cookie=f"phone={ana.token}")[0] == get(ana.url)[0] == 404
    ben.drop()
    ben.connect()
    assert Socket(table).buttons == ["seat 1"]


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[]",
        "{",
        '{"do": 5}',
        '{"do": "aim", "x": 1e999}',
        '{"do": "x", "name": "\\ud800"}',
        b"\0",
    ],
    ids=range(7),
)
def test_a_message_that_makes_no_sense_ends_that_socket_alone(table, match, message):
    ana, ben = Socket(table).sit(1), Socket(table).sit(2)
    (ben.socket.send_binary if isinstance(message, bytes) else ben.socket.send)(message)
    assert table.until(lambda: ben.read().closed_with) == POLICY_VIOLATION
    ana.press("roll")


def test_a_message_that_is_too_long_is_refused(table, match):
    phone = Socket(table)
    phone.send("seat 1", name="a" * limits.MESSAGE_BYTES)
    assert table.until(lambda: phone.read().closed_with) == TOO_BIG
    assert match.seats[0].name == ""


def test_a_flood_ends_that_socket_alone(table, match):
    ana, ben = Socket(table).sit(1), Socket(table).sit(2)
    frame = websocket.ABNF.create_frame(json.dumps({"do": "x"}), websocket.ABNF.OPCODE_TEXT)
    ben.socket.sock.sendall(frame.format() * (limits.MESSAGES_A_SECOND + 1))
    assert table.until(lambda: ben.read().closed_with) == POLICY_VIOLATION
    ana.press("roll")


def test_after_a_flood_a_stranger_is_kept_waiting_and_a_seated_phone_is_not(
    table, match, monkeypatch
):
    ana, flooder = Socket(table).sit(1), Socket(table)
    frame = websocket.ABNF.create_frame(json.dumps({"do": "x"}), websocket.ABNF.OPCODE_TEXT)
    flooder.socket.sock.sendall(frame.format() * (limits.MESSAGES_A_SECOND + 1))
    table.until(lambda: flooder.read().closed_with)
    monkeypatch.setattr(limits, "WRONG_GUESS_SECONDS", 3600)
    with connected(url := table.server.url) as stranger:
        host = table.server.host
        request = f"GET {urlsplit(url).path}/socket HTTP/1.1\r\nHost: {host}\r\n"
        stranger.sendall(f"{request}Origin: http://{host}\r\n\r\n".encode())
        ana.drop()
        ana.connect()
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.recv(1)


def test_a_phone_that_reads_nothing_holds_up_nobody(table, match):
    ana, ben = Socket(table).sit(1), Socket(table).sit(2)
    link = table.party.phone_of(table.screen.host, 1).link
    for number in range(40):  # far more than the system will buffer
        link.send(str(number) * 500_000)
        table.app.update(0)
    ana.press("roll")
    assert ben.closed_with is None


def test_a_silent_phone_is_away(table, match, monkeypatch):
    phone = Socket(table).sit(1)
    table.click("close")
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.05)
    phone.send("ping")
    table.until(lambda: table.screen.away == {0})


def test_connections_beyond_the_limit_are_closed_while_phones_play_on(table, match):
    ana, _ben = Socket(table).sit(1), Socket(table).sit(2)
    with ExitStack() as stack:
        for _ in range(limits.CONNECTIONS_EACH - 1):
            last = stack.enter_context(connected(table.server.url))
        last.settimeout(limits.REQUEST_SECONDS / 2)
        assert is_closed(last)
        ana.press("roll")


def test_a_request_that_never_ends_is_cut_off_but_a_phone_is_not(table, match, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 1)
    ana, _ben = Socket(table).sit(1), Socket(table).sit(2)
    with connected(table.server.url) as slow:
        slow.sendall(b"GET / HT")
        assert is_closed(slow)
    ana.press("roll")


def test_sockets_beyond_the_limit_are_refused_but_a_seated_phone_gets_back_in(
    table, match, monkeypatch
):
    monkeypatch.setattr(limits, "SOCKETS", 2)
    ana, _watcher = Socket(table).sit(1), Socket(table)
    with pytest.raises(websocket.WebSocketBadStatusException, match="503"):
        Socket(table)
    ana.connect()


@pytest.mark.parametrize(
    ("wanted", "language"), [("fr-CH, ES-419;q=0.9, en;q=0.8", "es"), ("ru", "ru"), ("de, *", "en")]
)
def test_the_page_is_in_the_first_of_the_phones_languages_that_it_has(
    table, match, wanted, language
):
    assert f'lang="{language}"'.encode() in get(table.server.url, **{"Accept-Language": wanted})[2]
